// Package bench measures the speed of the engines on fixed work.
package bench

import (
	"cmp"
	"context"
	"fmt"
	"hash/fnv"
	"math/rand/v2"
	"slices"

	"zar/ai"
	"zar/ai/internal/room"
	"zar/ai/internal/rooms"
	"zar/engine/dice"
	"zar/engine/game"
)

// Work is what one part of a benchmark did.
type Work = room.Work

// Job is the benchmark of one engine.
type Job struct {
	Engine *ai.Engine
	// Config is what the engine was made with.
	Config ai.Config
	Start  game.Position
	// Positions are searched to Depth, or if that is 0 to the depth that the game declares.
	Positions, Depth int
}

// Run counts static evaluations, if the game declares a way to, and then the nodes of searches. It shows each part when it is done.
func Run(ctx context.Context, job Job, show func(unit string, work Work) error) error {
	entry, _ := rooms.Of(job.Engine.Game())
	part := func(unit string, n int, do func([]*game.History) (Work, error)) error {
		histories, err := positions(job.Engine, job.Start, n)
		if err != nil {
			return err
		}
		work, err := do(histories)
		if err != nil {
			return fmt.Errorf("stopped: %w", err)
		}
		return show(unit, work)
	}
	if entry.BenchEvaluations != nil {
		// Enough positions that the CPU cannot learn their branches.
		const perSearched, passes = 100, 100
		if err := part("evaluations", perSearched*job.Positions, func(histories []*game.History) (Work, error) {
			return entry.BenchEvaluations(ctx, job.Config, histories, passes)
		}); err != nil {
			return err
		}
	}
	return part("nodes", job.Positions, func(histories []*game.History) (Work, error) {
		return searchAll(ctx, job.Engine, histories, cmp.Or(job.Depth, entry.BenchDepth, 1))
	})
}

// positions returns n positions to search, from games of the engine against
// itself at depth 1 that follow two random turns. They are the same on every run.
func positions(engine *ai.Engine, start game.Position, n int) ([]*game.History, error) {
	const randomTurns, spacing, longest = 2, 5, 60
	rng := rand.NewPCG(1, 1)
	var found []*game.History
	for history := game.NewHistory(start); len(found) < n; {
		history.SetRoll(dice.Nth(uint(rng.Uint64() % 36)))
		if history.Len()%spacing == randomTurns {
			found = append(found, history.Clone())
		}
		if history.Len() < randomTurns {
			moves := slices.Collect(history.Position().Moves())
			history.Play(moves[rng.Uint64()%uint64(len(moves))])
		} else {
			report, err := engine.Search(context.Background(), ai.Request{History: history, Limits: ai.Limits{Depth: 1}}, nil)
			if err != nil {
				return nil, err
			}
			history.Play(report.Best())
		}
		if history.Result().Over() || history.Len() == longest {
			history = game.NewHistory(start)
		}
	}
	return found, nil
}

// searchAll searches each position afresh to a depth, and counts the nodes.
func searchAll(ctx context.Context, engine *ai.Engine, histories []*game.History, depth int) (Work, error) {
	var work Work
	hash := fnv.New32a()
	for _, history := range histories {
		engine.Reset()
		report, err := engine.Search(ctx, ai.Request{History: history, Limits: ai.Limits{Depth: depth}}, nil)
		if err != nil {
			return Work{}, err
		}
		work.Count += report.Nodes
		work.Elapsed += report.Elapsed
		fmt.Fprintf(hash, "%v %d %d", report.Best(), report.Lines[0].Score.CP, report.Nodes)
	}
	work.Signature = hash.Sum32()
	return work, ctx.Err()
}
