package train

import (
	"cmp"
	"context"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"

	"zar/ai/safefile"
	"zar/ai/tavla/net"
	"zar/ai/tavla/train/internal/dataset"
	"zar/ai/tavla/train/internal/model"
)

// Files says where a run keeps its work.
type Files struct {
	// Network is written at the end, and must not exist. Until then the run keeps a
	// checkpoint beside it, under that name with ".checkpoint" added.
	Network string
	// Resume goes on from the checkpoint if there is one. Without it there must be none.
	Resume bool
}

func (f Files) checkpoint() string { return f.Network + ".checkpoint" }

// vacant returns an error that wraps [fs.ErrExist] if the path is taken.
func vacant(path string) error {
	if _, err := os.Lstat(path); err == nil {
		return fmt.Errorf("%s: %w", path, fs.ErrExist)
	}
	return nil
}

// unwritten refuses a result's path that is taken. No run can be resumed then, so the error is not [fs.ErrExist].
func unwritten(path string) error {
	if vacant(path) != nil {
		return fmt.Errorf("%s exists already, and is not overwritten", path)
	}
	return nil
}

// Run carries out a plan. It writes the checkpoint before the first round, with
// each report, and when ctx ends; then the error is that of ctx.
func Run(ctx context.Context, plan Plan, files Files, threads int, progress func(Progress)) error {
	if err := unwritten(files.Network); err != nil {
		return err
	}
	if err := vacant(files.checkpoint()); err != nil && !files.Resume {
		return err
	}
	r, err := newRun(plan, files.checkpoint(), threads)
	if err != nil {
		return err
	}
	network, err := r.finish(ctx, files.checkpoint(), newReporter(plan.Positions, r.state.done, progress))
	if err != nil {
		return err
	}
	if err := safefile.Create(files.Network, safefile.Shared, safefile.Bytes(network.Encode())); err != nil {
		return err
	}
	return os.Remove(files.checkpoint())
}

func (r *run) finish(ctx context.Context, checkpointPath string, reports *reporter) (*net.Network, error) {
	for due := true; ; due = reports.reached(r.state.done) {
		done := r.state.done >= r.plan.Positions
		if done {
			r.learn(ctx)
		}
		if due || ctx.Err() != nil {
			if err := cmp.Or(r.save(checkpointPath), ctx.Err()); err != nil {
				return nil, err
			}
		}
		if done {
			r.polish()
		}
		network, err := net.Quantize(r.plan.Name, r.plan.Variant, r.averages())
		if err != nil || done {
			return network, err
		}
		samples, err := r.round(ctx, network)
		if err != nil {
			return nil, err
		}
		reports.validation.add(net.NewLargeEvaluator(network, r.kernel), samples.Part(0, 8))
		r.add(samples)
	}
}

// polish readies the averages for play.
func (r *run) polish() {
	for _, t := range r.trainers {
		if values, ok := t.objective.(*valueObjective); ok {
			t.average.Pair(values.someBoards(rand.New(rand.NewPCG(r.plan.Seed, 0))))
		}
	}
}

func (r *run) averages() (models net.Models[float32]) {
	for role, s := range r.trainers {
		models[role] = s.average.Export(net.Role(role).Rows(r.plan.inputs()))
	}
	return models
}

// save writes the checkpoint, unless the weights have gone astray: then the last good one stays.
func (r *run) save(path string) error {
	r.state.average = r.averages()
	for role, s := range r.trainers {
		r.state.weights[role] = s.weights.Export(net.Role(role).Rows(r.plan.inputs()))
	}
	if err := r.state.check(); err != nil {
		return err
	}
	return r.state.save(path)
}

// run is a plan under way.
type run struct {
	plan     Plan
	threads  int
	kernel   net.Kernel
	state    *checkpoint
	shards   *shardReader
	trainers []*trainer // by role; the large model may be missing
	values   [net.Pruner]valueObjective
	rankings rankingObjective
	// filled counts the positions that have entered the windows, which start empty.
	filled int64
	// untrained tells that the run began from random weights.
	untrained bool
}

func newRun(plan Plan, checkpointPath string, threads int) (*run, error) {
	kernel, err := net.ChooseKernel()
	if err != nil {
		return nil, err
	}
	state, err := begin(&plan, checkpointPath)
	if err != nil {
		return nil, err
	}
	r := &run{plan: plan, threads: threads, kernel: kernel, state: state, untrained: plan.From == ""}
	// Half the threads learn, and join the others at play when they are done.
	learning := max(threads/2, 1)
	if len(plan.Shards) > 0 {
		r.shards, learning = &shardReader{variant: plan.Variant, paths: plan.Shards}, threads
		if err := r.shards.seek(state.rounds); err != nil {
			return nil, err
		}
	}
	fresh, encoder := r.untrained && state.done == 0 && r.shards == nil, plan.inputs().NewEncoder()
	contact := &r.values[net.Contact]
	for role, o := range [...]objective{contact, &r.values[net.Race], &r.rankings, contact} {
		if len(state.weights[role]) > 0 {
			r.trainers = append(r.trainers, newTrainer(o, model.Import(state.weights[role]), model.Import(state.average[role]), learning))
		}
	}
	for role := range r.values {
		r.values[role] = valueObjective{role: net.Role(role), fresh: fresh, encoder: encoder}
	}
	r.rankings = rankingObjective{fresh: fresh, encoder: encoder}
	return r, nil
}

// round learns what is due, and meanwhile gets new samples.
func (r *run) round(ctx context.Context, network *net.Network) (*dataset.Set, error) {
	if r.shards != nil {
		r.learn(ctx)
		return r.shards.next()
	}
	positions, lambda := min(roundPositions, r.plan.Positions/reports), r.plan.Lambda
	if r.untrained {
		// An untrained network needs news from the end of the game, and needs it often.
		const settling = 1_000_000
		positions = min(positions, 2000+r.state.done/40)
		lambda += (1 - lambda) * max(1-float64(r.state.done)/settling, 0)
	}
	round := r.plan.round(network, r.kernel, uint64(r.state.rounds)).Fill(positions)
	round.Lambda = float32(lambda)
	each(r.threads-len(r.trainers[0].passes)+1, func(worker int) {
		if worker > 0 {
			round.Work(ctx)
			return
		}
		r.learn(ctx)
		each(len(r.trainers[0].passes), func(int) { round.Work(ctx) })
	})
	return round.Samples(), nil
}
