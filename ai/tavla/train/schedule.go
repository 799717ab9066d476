package train

import (
	"context"
	"math"

	"zar/ai/tavla/net"
	"zar/ai/tavla/train/internal/dataset"
	"zar/ai/tavla/train/internal/model"
)

// add puts new samples in the windows, and notes how much learning they call for.
func (r *run) add(samples *dataset.Set) {
	r.state.rounds++
	positions := samples.Positions()
	r.state.done += positions
	r.filled += positions
	reuse := r.plan.Reuse
	if trained := !r.untrained || r.filled < r.state.done; trained {
		// A trained network would learn a nearly empty window by heart.
		reuse *= min(float64(r.filled)/float64(min(int64(r.plan.Window), r.plan.Positions)/4+1), 1)
	}
	for role, most := range [...]int{net.Contact: r.plan.Window / 2, net.Race: r.plan.Window / 8} {
		r.values[role].add(samples.Samples[role], most)
	}
	r.rankings.add(samples.Rankings, r.plan.Window/16)
	contact := len(samples.Samples[net.Contact])
	added := [...]int{contact, len(samples.Samples[net.Race]), len(samples.Rankings), contact}
	for role, t := range r.trainers {
		t.owed += reuse * r.share(net.Role(role)).reuse * float64(added[role])
	}
}

// share is a model's part of the plan's reuse, batch and learning rate.
type share struct{ reuse, batch, rate float64 }

func (r *run) share(role net.Role) share {
	// The small models have fewer samples, and need as many steps. A ranking has many plays.
	shares := [...]share{net.Contact: {1, 1, 1}, net.Race: {1, 0.2, 1}, net.Pruner: {0.25, 0.5, 1}, net.Large: {1, 1, 1}}
	if len(r.trainers) > int(net.Large) {
		// The time goes to the large model. These two have learnt most of what they can hold.
		shares[net.Contact], shares[net.Pruner] = share{0.25, 1, 0.4}, share{0.15, 0.5, 0.4}
	}
	return shares[role]
}

// learn takes the steps that are due.
func (r *run) learn(ctx context.Context) {
	done := min(float64(r.state.done)/float64(r.plan.Positions), 1)
	rate, batch := r.plan.Rate+(r.plan.FinalRate-r.plan.Rate)*done, r.plan.Batch
	if r.untrained {
		batch = min(batch, 1024+int(r.state.done/1000))
	}
	for role, t := range r.trainers {
		share := r.share(net.Role(role))
		passes := int(math.Ceil(share.batch * float64(batch) / model.PassRows))
		for t.owed > 0 && ctx.Err() == nil {
			t.owed -= float64(t.step(passes, float32(share.rate*rate), r.plan.Seed+uint64(r.state.rounds)<<20))
		}
	}
}
