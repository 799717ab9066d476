// Package train learns Tavla networks from their own play.
//
// A run is a series of rounds. In each, the network plays games against itself
// and turns them into lessons, while it studies a window of the latest lessons
// in random batches. The lessons may instead come from shard files that other
// machines have played. docs/training.md explains the method.
package train

import (
	"fmt"
	"time"

	"zar/ai/tavla/net"
	"zar/ai/tavla/train/internal/linalg"
)

// Plan is all that a run's result depends on.
type Plan struct {
	// Name is the name of the network that is made.
	Name string
	// From is the network to start from. "" starts from random weights.
	From string
	// Shards, if any, are read in turn and again, in place of self-play.
	Shards []string
	// Widths are those of the contact model's hidden layers, when it starts from random weights.
	Widths []int
	// Positions is how many positions to learn from.
	Positions int64
	// Rate is the step size, which falls in a straight line to FinalRate.
	Rate, FinalRate float64
	// Reuse is how often each position is studied, on average.
	Reuse float64
	// Batch is the number of positions in a step.
	Batch int
	// Window is the number of latest positions that batches are drawn from.
	Window int
	// Lambda is the share of what is learnt about a turn that is passed to the turn before.
	Lambda float64
	Seed   uint64
}

// DefaultPlan returns a plan that gives a good network in a few minutes.
func DefaultPlan() Plan {
	return Plan{
		Name: "unnamed", Widths: []int{512, 64, 64}, Positions: 5_000_000, Rate: 0.004, FinalRate: 0.0002,
		Reuse: 6, Batch: 4096, Window: 4_000_000, Lambda: 0.7, Seed: 1,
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
		within("window", float64(p.Window), 1000, 2e8), within("lambda", p.Lambda, 0, 1),
		within("the number of widths", float64(len(p.Widths)), 1, net.MaxLayers-1), net.CheckName(p.Name),
	} {
		if err != nil {
			return err
		}
	}
	chunk := linalg.GatherChunk
	for _, width := range p.Widths {
		if width < chunk || width > net.MaxWidth || width%chunk != 0 {
			return fmt.Errorf("the width %d is not a multiple of %d up to %d", width, chunk, net.MaxWidth)
		}
		chunk = linalg.GatherChunk / 2
	}
	return nil
}

// Progress is the state of a run.
type Progress struct {
	Positions, Total int64
	// Elapsed and Fresh are the time and the positions since the run was last started or resumed.
	Elapsed time.Duration
	Fresh   int64
	// Marks cover the lessons since the last report.
	Marks Marks
}
