// Package bench measures the speed of the players on fixed work.
package bench

import (
	"context"
	"hash/fnv"
	"math/rand/v2"
	"slices"
	"strconv"
	"time"

	"zar/ai/search"
	"zar/engine/dice"
	"zar/engine/game"
)

// Positions returns n positions to search, from games of the player against
// itself at depth 1 that follow two random turns. They are the same on every run.
func Positions(player search.Player, start game.Position, n int) []*game.History {
	const randomTurns, spacing = 2, 5
	rng := rand.NewPCG(1, 1)
	var positions []*game.History
	for history := game.NewHistory(start); len(positions) < n; {
		history.SetRoll(dice.Nth(uint(rng.Uint64() % 36)))
		if history.Len()%spacing == randomTurns {
			positions = append(positions, history.Clone())
		}
		if history.Len() < randomTurns {
			moves := slices.Collect(history.Position().Moves())
			history.Play(moves[rng.Uint64()%uint64(len(moves))])
		} else {
			history.Play(player.Search(context.Background(), search.Request{History: history, Limits: search.Limits{Depth: 1}}, nil).Best())
		}
		const longest = 60
		if history.Result().Over() || history.Len() == longest {
			history = game.NewHistory(start)
		}
	}
	return positions
}

// Result is the work of a benchmark, and the time that it took.
type Result struct {
	Count   int64
	Elapsed time.Duration
	// Signature is a hash of all that was found. It changes only when the search or the evaluation does.
	Signature uint32
}

// PerSecond is the rate of the work.
func (r Result) PerSecond() int64 {
	return int64(float64(r.Count) / max(r.Elapsed, time.Microsecond).Seconds())
}

// Search searches each position afresh to a depth, and counts the nodes.
func Search(ctx context.Context, player search.Player, positions []*game.History, depth int) (Result, error) {
	var result Result
	hash := fnv.New32a()
	for _, history := range positions {
		player.Reset()
		report := player.Search(ctx, search.Request{History: history, Limits: search.Limits{Depth: depth}}, nil)
		result.Count += report.Nodes
		result.Elapsed += report.Elapsed
		hash.Write([]byte(report.Best().String() + " " + strconv.Itoa(report.Lines[0].Score.CP) + " " + strconv.FormatInt(report.Nodes, 10)))
	}
	result.Signature = hash.Sum32()
	return result, ctx.Err()
}
