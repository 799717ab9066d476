package train

import (
	"cmp"
	"context"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"

	"zar/ai/safefile"
	"zar/ai/tavla/internal/inputs"
	"zar/ai/tavla/net"
	"zar/ai/tavla/train/internal/lesson"
	"zar/ai/tavla/train/internal/model"
	"zar/ai/tavla/train/internal/selfplay"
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
			r.study(ctx)
		}
		if due || ctx.Err() != nil {
			if err := cmp.Or(r.save(checkpointPath), ctx.Err()); err != nil {
				return nil, err
			}
		}
		if done {
			for role := range r.values {
				r.students[role].average.Pair(r.values[role].sample(rand.New(rand.NewPCG(r.plan.Seed, 0))))
			}
		}
		network, err := net.Quantize(r.plan.Name, r.averages())
		if err != nil || done {
			return network, err
		}
		lessons, err := r.round(ctx, network)
		if err != nil {
			return nil, err
		}
		reports.exam.sit(net.NewEvaluator(network, r.kernel), lessons.Part(0, 4))
		r.enrol(lessons)
	}
}

func (r *run) averages() (models [net.Roles][]net.Matrix[float32]) {
	for role, s := range r.students {
		models[role] = s.average.Export()
	}
	return models
}

// save writes the checkpoint, unless the weights have gone astray: then the last good one stays.
func (r *run) save(path string) error {
	r.state.average = r.averages()
	for role, s := range r.students {
		r.state.weights[role] = s.weights.Export()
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
	students [net.Roles]*student
	values   [net.Pruner]valueCourse
	rankings rankingCourse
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
	// Half the threads study, and join the others at play when they are done.
	studying := max(threads/2, 1)
	if len(plan.Shards) > 0 {
		r.shards, studying = &shardReader{paths: plan.Shards}, threads
		if err := r.shards.seek(state.rounds); err != nil {
			return nil, err
		}
	}
	fresh, encoder := r.untrained && state.done == 0 && r.shards == nil, inputs.NewEncoder()
	for role := range r.students {
		r.students[role] = newStudent(model.Import(state.weights[role]), model.Import(state.average[role]), studying)
	}
	for role := range r.values {
		r.values[role] = valueCourse{role: net.Role(role), fresh: fresh, encoder: encoder}
	}
	r.rankings = rankingCourse{fresh: fresh, encoder: encoder}
	return r, nil
}

// round studies what is due, and meanwhile gets new lessons.
func (r *run) round(ctx context.Context, network *net.Network) (*lesson.Set, error) {
	if r.shards != nil {
		r.study(ctx)
		return r.shards.next()
	}
	positions, lambda := min(roundPositions, r.plan.Positions/reports), r.plan.Lambda
	if r.untrained {
		// An untrained network needs news from the end of the game, and needs it often.
		const settling = 1_000_000
		positions = min(positions, 2000+r.state.done/40)
		lambda += (1 - lambda) * max(1-float64(r.state.done)/settling, 0)
	}
	round := &selfplay.Round{
		Network: network, Kernel: r.kernel, Seed: r.plan.Seed, Number: uint64(r.state.rounds),
		Games: int(positions/selfplay.PositionsPerGame) + 1, Lambda: float32(lambda),
	}
	each(r.threads-len(r.students[0].passes)+1, func(worker int) {
		if worker > 0 {
			round.Work(ctx)
			return
		}
		r.study(ctx)
		each(len(r.students[0].passes), func(int) { round.Work(ctx) })
	})
	return round.Lessons(), nil
}

// enrol puts new lessons in the windows, and notes how much study they call for.
func (r *run) enrol(lessons *lesson.Set) {
	r.state.rounds++
	positions := lessons.Positions()
	r.state.done += positions
	r.filled += positions
	reuse := r.plan.Reuse
	if trained := !r.untrained || r.filled < r.state.done; trained {
		// A trained network would learn a nearly empty window by heart.
		reuse *= min(float64(r.filled)/float64(min(int64(r.plan.Window), r.plan.Positions)/4+1), 1)
	}
	for role, most := range [...]int{net.Contact: r.plan.Window / 2, net.Race: r.plan.Window / 8} {
		r.values[role].add(lessons.Values[role], most)
		r.students[role].owed += reuse * float64(len(lessons.Values[role]))
	}
	r.rankings.add(lessons.Rankings, r.plan.Window/16)
	// A ranking has many plays, and the small pruner needs fewer lessons.
	const rankingReuse = 0.25
	r.students[net.Pruner].owed += reuse * rankingReuse * float64(len(lessons.Rankings))
}

func (r *run) study(ctx context.Context) {
	share := min(float64(r.state.done)/float64(r.plan.Positions), 1)
	rate := float32(r.plan.Rate + (r.plan.FinalRate-r.plan.Rate)*share)
	batch := r.plan.Batch
	if r.untrained {
		batch = min(batch, 1024+int(r.state.done/1000))
	}
	// The small models have fewer lessons, and need as many steps.
	passes := [...]int{net.Contact: batch / model.PassRows, net.Race: batch/model.PassRows/5 + 1, net.Pruner: batch/model.PassRows/2 + 1}
	for role, c := range [...]course{&r.values[net.Contact], &r.values[net.Race], &r.rankings} {
		for s := r.students[role]; s.owed > 0 && ctx.Err() == nil; {
			s.owed -= float64(s.step(c, passes[role], rate, r.plan.Seed+uint64(r.state.rounds)<<20))
		}
	}
}
