package levels

import (
	"cmp"
	"context"
	"hash/fnv"
	"math/rand/v2"
	"slices"
	"time"

	"zar/ai/internal/poll"
	"zar/ai/search"
	"zar/ai/tzaar/internal/walk"
	"zar/engine/game"
	"zar/engine/pieces"
	"zar/engine/tzaar"
	"zar/engine/tzaarhex"
)

// player looks one turn ahead and no further. It is the floor that every other level is measured from.
type player struct {
	seed   uint64
	greedy bool
}

// Random returns a player that takes each legal turn with the same chance.
func Random(config search.Config) (search.Player, error) { return player{seed: config.Seed}, nil }

// Greedy returns a player that wins at once if it can, and otherwise gains
// the most material, where a piece of a scarce type counts for more. It breaks ties by lot.
func Greedy(config search.Config) (search.Player, error) {
	return player{seed: config.Seed, greedy: true}, nil
}

func (p player) Search(ctx context.Context, request search.Request, progress func(search.Report)) search.Report {
	start, position := time.Now(), request.History.Position()
	moves := slices.Clone(request.Moves)
	if len(moves) == 0 {
		moves = walk.Turns(position)
	}
	// The lot depends on the seed and the position alone, not on earlier searches.
	hash := fnv.New64a()
	hash.Write([]byte(position.String()))
	rand.New(rand.NewPCG(hash.Sum64(), p.seed)).Shuffle(len(moves), func(i, j int) { moves[i], moves[j] = moves[j], moves[i] })

	wanted := min(max(request.MultiPV, 1), len(moves))
	if !p.greedy {
		moves = moves[:wanted]
	}
	budget, timed := request.Limits.Budget(1)
	lines := make([]search.Line, 0, len(moves))
	for i, move := range moves {
		// Out of time, the best of those so far will do: they are in no order.
		if i >= wanted && i%pollInterval == 0 && (poll.Err(ctx) != nil || timed && time.Since(start) >= budget.Hard) {
			break
		}
		lines = append(lines, search.Line{Moves: moves[i : i+1 : i+1], Score: score(position.Play(move), position.Turn()), Depth: 1})
	}
	if p.greedy {
		slices.SortStableFunc(lines, func(a, b search.Line) int {
			return cmp.Or(b.Score.Mate-a.Score.Mate, b.Score.CP-a.Score.CP)
		})
	}
	report := search.Report{Lines: lines[:wanted], Nodes: int64(len(lines)), Elapsed: time.Since(start)}
	if progress != nil {
		progress(report)
	}
	return report
}

// pollInterval is the number of turns that are scored between two looks at the clock. Few positions of a square board have more.
const pollInterval = 512

func (player) Evaluate(_ context.Context, history *game.History, _ int) search.Score {
	return score(history.Position(), history.Position().Turn())
}

func (player) Reset() {}

func score(position game.Position, side game.Side) search.Score {
	if result := position.Result(); result.Over() {
		return search.Score{Mate: result.PointsFor(side)}
	}
	cp := 0
	for kind := pieces.Tott; kind <= pieces.Tzaar; kind++ {
		cp += worth(count(position, side, kind)) - worth(count(position, side.Other(), kind))
	}
	return search.Score{CP: cp}
}

// worth is the value of so many pieces of one type: each is worth less than the one before.
func worth(count int) int { return 50*count - 600/(count+1) }

func count(position game.Position, side game.Side, kind pieces.Kind) int {
	if square, ok := position.(tzaar.Position); ok {
		board := square.Board()
		return board.Side(side).And(board.Kind(kind)).Len()
	}
	board := position.(tzaarhex.Position).Board()
	return board.Count(side, kind)
}
