// Package train learns the networks of Tavla and its variants from their own play.
//
// A run is a series of rounds. In each, the network plays games against itself
// and turns them into samples, while it learns from a window of the latest samples
// in random batches. The samples may instead come from shard files that other
// machines have played. docs/training.md explains the method.
package train

import (
	"cmp"
	"fmt"
	"time"

	"zar/ai/internal/kernel"
	"zar/ai/tavla/internal/inputs"
	"zar/ai/tavla/net"
	"zar/ai/tavla/train/internal/selfplay"
	"zar/engine/tavla"
)

// Plan is all that a run's result depends on.
type Plan struct {
	// Name is the name of the network that is made.
	Name string
	// Variant is the game that it plays.
	Variant tavla.Variant
	// From is the network to start from. "" starts from random weights.
	From string
	// Shards, if any, are read in turn and again, in place of self-play.
	Shards []string
	// Widths are those of the contact model's hidden layers, when it starts from random weights.
	Widths []int
	// Large, if any, are the widths to which the large model grows at the start. A network without one grows it from its contact model.
	Large []int
	// Positions is how many positions to learn from.
	Positions int64
	// Rate is the learning rate, which falls in a straight line to FinalRate.
	Rate, FinalRate float64
	// Reuse is how often each position is learnt from, on average.
	Reuse float64
	// Batch is the number of positions in a step.
	Batch int
	// Window is the number of latest positions that batches are drawn from.
	Window int
	// Lambda is the share of what is learnt about a turn that is passed to the turn before.
	Lambda float64
	// RivalTurns is how many turns the game after a rival play is followed.
	RivalTurns int
	// Strewn is the share of games that start from checkers strewn at random.
	Strewn float64
	Seed   uint64
}

// DefaultPlan returns a plan that gives a good network in a few minutes.
func DefaultPlan() Plan {
	return Plan{
		Name: "unnamed", Widths: []int{512, 64, 64}, Positions: 5_000_000, Rate: 0.004, FinalRate: 0.0002,
		Reuse: 6, Batch: 4096, Window: 4_000_000, Lambda: 0.7, RivalTurns: 2, Strewn: 0.25, Seed: 1,
	}
}

// Check names the first field that is out of its range.
func (p *Plan) Check() error {
	within := func(name string, value, least, most float64) error {
		if value >= least && value <= most {
			return nil
		}
		return fmt.Errorf("%s must be from %g to %g, not %g", name, least, most, value)
	}
	for _, err := range []error{
		within("positions", float64(p.Positions), 1, 1e15), within("rate", p.Rate, 0, 0.1), within("final-rate", p.FinalRate, 0, 0.1),
		within("reuse", p.Reuse, 0.01, 1000), within("batch", float64(p.Batch), 128, 1<<20),
		within("window", float64(p.Window), 1000, 2e8), within("lambda", p.Lambda, 0, 1), within("strewn", p.Strewn, 0, 1),
		within("rival-turns", float64(p.RivalTurns), 1, 100), within("the number of large widths", float64(len(p.Large)), 0, net.MaxLayers-1),
		within("the number of widths", float64(len(p.Widths)), 1, net.MaxLayers-1), net.CheckName(p.Name),
	} {
		if err != nil {
			return err
		}
	}
	return cmp.Or(checkWidths(p.Widths), checkWidths(p.Large))
}

func checkWidths(widths []int) error {
	chunk := kernel.ChunkWidth
	for _, width := range widths {
		if width < chunk || width > net.MaxWidth || width%chunk != 0 {
			return fmt.Errorf("the width %d is not a multiple of %d up to %d", width, chunk, net.MaxWidth)
		}
		chunk = kernel.LayerChunk
	}
	return nil
}

func (p *Plan) inputs() inputs.Set { return inputs.Newest(p.Variant) }

func (p *Plan) round(network *net.Network, k net.Kernel, number uint64) *selfplay.Round {
	return &selfplay.Round{
		Network: network, Kernel: k, Seed: p.Seed, Number: number,
		Lambda: float32(p.Lambda), RivalTurns: p.RivalTurns, Strewn: p.Strewn,
	}
}

// Progress is the state of a run.
type Progress struct {
	Positions, Total int64
	// Elapsed and Fresh are the time and the positions since the run was last started or resumed.
	Elapsed time.Duration
	Fresh   int64
	// Metrics cover the samples since the last report.
	Metrics Metrics
}
