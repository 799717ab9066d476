package train

import (
	"cmp"
	"context"
	"fmt"

	"zar/ai/safefile"
	"zar/ai/tavla/net"
	"zar/ai/tavla/train/internal/dataset"
	"zar/engine/tavla"
)

// roundPositions is about the most positions in a round.
const roundPositions = 100_000

// shardReader serves the samples of shard files, a round at a time.
type shardReader struct {
	variant     tavla.Variant
	paths       []string
	file        int // the next to load
	loaded      *dataset.Set
	part, parts int
}

// seek checks every file, so that a bad one does not end a run hours in, and passes over so many rounds.
func (r *shardReader) seek(rounds int64) error {
	var parts []int64
	var cycle int64
	for range r.paths {
		if err := r.load(); err != nil {
			return err
		}
		parts, cycle = append(parts, int64(r.parts)), cycle+int64(r.parts)
	}
	for r.file, rounds = 0, rounds%cycle; rounds >= parts[r.file]; r.file++ {
		rounds -= parts[r.file]
	}
	err := r.load()
	r.part = int(rounds)
	return err
}

func (r *shardReader) load() error {
	r.loaded = nil // so that memory holds one shard, and not two
	loaded, err := dataset.Load(r.variant, r.paths[r.file%len(r.paths)])
	if err == nil {
		r.file++
		r.loaded, r.part, r.parts = loaded, 0, int(loaded.Positions()/roundPositions)+1
	}
	return err
}

func (r *shardReader) next() (*dataset.Set, error) {
	if r.part == r.parts {
		if err := r.load(); err != nil {
			return nil, err
		}
	}
	r.part++
	return r.loaded.Part(r.part-1, r.parts), nil
}

// WriteShard writes a new file with the samples of about the plan's number of positions, played
// by its From network, or the shipped one. If ctx ends, the shard holds the games so far.
func WriteShard(ctx context.Context, plan Plan, path string, threads int, progress func(Progress)) error {
	if err := unwritten(path); err != nil {
		return err
	}
	if plan.Positions > dataset.MaxPositions {
		return fmt.Errorf("a shard holds at most %d positions", dataset.MaxPositions)
	}
	network, err := net.Load(plan.Variant, plan.From)
	if err != nil {
		return err
	}
	kernel, err := net.ChooseKernel()
	if err != nil {
		return err
	}
	var all dataset.Set
	all.Samples[net.Contact] = make([]dataset.Sample, 0, plan.Positions*6/10)
	reports := newReporter(plan.Positions, 0, progress)
	for number, done := uint64(0), int64(0); done < plan.Positions && ctx.Err() == nil; number++ {
		round := plan.round(network, kernel, number).Fill(min(plan.Positions-done, roundPositions))
		each(threads, func(int) { round.Work(ctx) })
		samples := round.Samples()
		all.Append(samples)
		done += samples.Positions()
		reports.validation.add(net.NewLargeEvaluator(network, kernel), samples)
		reports.reached(done)
	}
	if all.Positions() == 0 {
		return ctx.Err()
	}
	return cmp.Or(safefile.Create(path, safefile.Shared, safefile.Bytes(all.Encode(plan.Variant))), ctx.Err())
}
