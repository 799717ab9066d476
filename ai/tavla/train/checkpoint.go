package train

import (
	"cmp"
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
	inputs           inputs.Set
	plan             string // its fingerprint
	rounds, done     int64
	weights, average net.Models[float32]
}

// A checkpoint's file holds those fields in order, the input set by its name. Version 1 lacks the large model.
func checkpointFormat() frame.Format {
	return frame.Format{Game: "Tavla", Kind: "checkpoint", Version: 2, MaxBytes: 768 << 20}
}

// fingerprint tells whether a checkpoint belongs to a plan. The length of the
// run and its learning rates are left out, so that a run can be resumed with others.
func (p *Plan) fingerprint() string {
	facts := fmt.Appendf(nil, "%q %q %d %d", p.From, p.Shards, p.Widths, p.Seed)
	if len(p.Large) > 0 {
		facts = fmt.Appendf(facts, " %d", p.Large)
	}
	return fmt.Sprintf("%x", sha256.Sum256(facts))
}

// begin returns the checkpoint at the path if there is one, and else the start of the plan.
func begin(plan *Plan, path string) (*checkpoint, error) {
	c, err := frame.Load(checkpointFormat(), path, decodeCheckpoint)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return firstCheckpoint(plan)
	case err != nil:
		return nil, err
	case c.inputs.Variant != plan.Variant:
		return nil, fmt.Errorf("%s: the checkpoint is of a run for %s, not %s", path, c.inputs.Variant, plan.Variant)
	case c.plan != plan.fingerprint():
		return nil, fmt.Errorf("%s: the checkpoint is of a run with another start, seed, widths or shards", path)
	}
	return c, nil
}

func firstCheckpoint(plan *Plan) (*checkpoint, error) {
	c, rng := &checkpoint{inputs: plan.inputs(), plan: plan.fingerprint()}, rand.New(rand.NewPCG(plan.Seed, 0))
	if plan.From == "" {
		for role, widths := range [...][]int{net.Contact: plan.Widths, net.Race: {128, 64, 64}, net.Pruner: {net.PrunerWidth}} {
			rows := net.Role(role).Rows(c.inputs)
			c.weights[role] = model.Random(rng, rows, widths).Export(rows)
		}
	} else {
		network, err := net.Load(plan.Variant, plan.From)
		if err != nil {
			return nil, err
		}
		c.weights = network.Floats()
	}
	if len(plan.Large) > 0 {
		from := c.weights[net.Large]
		if from == nil {
			from = c.weights[net.Contact]
		}
		large, err := model.Import(from).Grown(rng, plan.Large)
		if err != nil {
			return nil, err
		}
		c.weights[net.Large] = large.Export(from[0].Rows)
	}
	c.average = c.weights
	return c, nil
}

func decodeCheckpoint(data []byte) (*checkpoint, error) {
	r, err := checkpointFormat().NewReader(data)
	if err != nil {
		return nil, err
	}
	c := &checkpoint{
		inputs: net.ReadInputSet(r),
		plan:   r.Text(), rounds: r.Int("the number of rounds", 1<<50), done: r.Int("the number of positions", 1<<50),
		weights: net.ReadModels(r, r.Float32s), average: net.ReadModels(r, r.Float32s),
	}
	if err := r.Finish(); err != nil {
		return nil, err
	}
	if err := c.check(); err != nil {
		return nil, err
	}
	variant := c.inputs.Variant
	c.inputs, c.weights, c.average = inputs.Newest(variant), net.WithNewestInputs(variant, c.weights), net.WithNewestInputs(variant, c.average)
	return c, nil
}

// check finds why no run could go on from the checkpoint.
func (c *checkpoint) check() error {
	if err := cmp.Or(net.Check(c.inputs, c.weights), net.Check(c.inputs, c.average)); err != nil {
		return err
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
	w.Text(c.inputs.Name)
	w.Text(c.plan)
	w.Int(c.rounds)
	w.Int(c.done)
	net.WriteModels(w, c.weights, w.Float32s)
	net.WriteModels(w, c.average, w.Float32s)
	return safefile.Replace(path, safefile.Shared, safefile.Bytes(w.Finish()))
}
