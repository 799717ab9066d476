package train

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"slices"

	"zar/ai/internal/frame"
	"zar/ai/safefile"
	"zar/ai/tavla/internal/inputs"
	"zar/ai/tavla/net"
	"zar/ai/tavla/train/internal/model"
)

// checkpoint is what a run needs to go on. The window and the optimisers' state
// are large and soon made again, so they are left out.
type checkpoint struct {
	plan             string // its fingerprint
	rounds, done     int64
	weights, average [net.Roles][]net.Matrix[float32]
}

// A checkpoint's file holds the name of the input set, and then those fields in order.
func checkpointFormat() frame.Format {
	return frame.Format{Game: "Tavla", Kind: "checkpoint", Version: 1, MaxBytes: 768 << 20}
}

// fingerprint tells whether a checkpoint belongs to a plan. The length of the
// run and its step sizes are left out, so that a run can be resumed with others.
func (p *Plan) fingerprint() string {
	return fmt.Sprintf("%x", sha256.Sum256(fmt.Appendf(nil, "%q %q %d %d", p.From, p.Shards, p.Widths, p.Seed)))
}

// begin returns the checkpoint at the path if there is one, and else the start of the plan.
func begin(plan *Plan, path string) (*checkpoint, error) {
	c, err := frame.Load(checkpointFormat(), path, decodeCheckpoint)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return firstCheckpoint(plan)
	case err != nil:
		return nil, err
	case c.plan != plan.fingerprint():
		return nil, fmt.Errorf("%s: the checkpoint is of a run with another start, seed, widths or shards", path)
	}
	return c, nil
}

func firstCheckpoint(plan *Plan) (*checkpoint, error) {
	c := &checkpoint{plan: plan.fingerprint()}
	if plan.From == "" {
		rng := rand.New(rand.NewPCG(plan.Seed, 0))
		c.weights[net.Contact] = model.Random(rng, inputs.Rows, plan.Widths).Export()
		c.weights[net.Race] = model.Random(rng, inputs.Rows, []int{128, 64, 64}).Export()
		c.weights[net.Pruner] = model.Random(rng, inputs.BoardRows, []int{net.PrunerWidth}).Export()
	} else {
		network, err := net.Load(plan.From)
		if err != nil {
			return nil, err
		}
		c.weights = network.Floats()
	}
	c.average = c.weights
	return c, nil
}

func decodeCheckpoint(data []byte) (*checkpoint, error) {
	r, err := checkpointFormat().NewReader(data)
	if err != nil {
		return nil, err
	}
	net.ReadInputSet(r)
	c := &checkpoint{
		plan: r.Text(), rounds: r.Int("the number of rounds", 1<<50), done: r.Int("the number of positions", 1<<50),
		weights: net.ReadModels(r, r.Float32s), average: net.ReadModels(r, r.Float32s),
	}
	if err := r.Finish(); err != nil {
		return nil, err
	}
	if err := c.check(); err != nil {
		return nil, err
	}
	return c, nil
}

// check finds why no run could go on from the checkpoint.
func (c *checkpoint) check() error {
	for _, models := range [...][net.Roles][]net.Matrix[float32]{c.weights, c.average} {
		if _, err := net.Quantize("check", models); err != nil {
			return err
		}
	}
	for role, layers := range c.weights {
		sameSize := func(a, b net.Matrix[float32]) bool { return a.Cols == b.Cols }
		if !slices.EqualFunc(layers, c.average[role], sameSize) {
			return fmt.Errorf("the %s model and its average differ in shape", net.Role(role))
		}
	}
	return nil
}

func (c *checkpoint) save(path string) error {
	w := checkpointFormat().NewWriter()
	w.Text(inputs.Name)
	w.Text(c.plan)
	w.Int(c.rounds)
	w.Int(c.done)
	net.WriteModels(w, c.weights, w.Float32s)
	net.WriteModels(w, c.average, w.Float32s)
	return safefile.Replace(path, safefile.Shared, safefile.Bytes(w.Finish()))
}
