// Package bench measures the speed of the players on fixed work.
package bench

import (
	"context"
	"hash/fnv"
	"math/rand/v2"
	"slices"
	"strconv"
	"time"

	"zar/ai/internal/odds"
	"zar/ai/net"
	"zar/ai/search"
	"zar/engine/dice"
	"zar/engine/game"
	"zar/engine/tavla"
	"zar/engine/tzaar"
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

// Depth is a depth to which the game's positions are searched in about a hundredth of a second.
func Depth(g game.Game) int {
	switch g {
	case tzaar.Small:
		return 6
	case tzaar.Large:
		return 4
	}
	return 3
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

// Evaluate counts static evaluations by the contact model of the network at a path,
// or the shipped one for "". It goes so many times through those of the Tavla positions
// that have contact. Each is judged from scratch, features included, with no cache.
// They go through the network in batches, as in a search.
func Evaluate(ctx context.Context, path string, positions []*game.History, passes int) (Result, error) {
	network, err := net.Load(path)
	if err != nil {
		return Result{}, err
	}
	kernel, err := net.ChooseKernel()
	if err != nil {
		return Result{}, err
	}
	var boards []tavla.Board
	for _, history := range positions {
		if board := history.Position().(tavla.Position).Board(); board.Contact() {
			boards = append(boards, board)
		}
	}
	results := make([]odds.Odds, len(boards))
	evaluator, began := net.NewEvaluator(network, kernel), time.Now()
	var result Result
	for pass := 0; pass < passes && ctx.Err() == nil; pass++ {
		for i := range boards {
			evaluator.Queue(&results[i], &boards[i])
		}
		evaluator.Flush()
		result.Count += int64(len(boards))
	}
	for _, o := range results {
		result.Signature = 31*result.Signature + uint32(o.Win)
	}
	result.Elapsed = time.Since(began)
	return result, ctx.Err()
}
