package tavla

import (
	"context"
	"time"

	"zar/ai/internal/room"
	"zar/ai/search"
	"zar/ai/tavla/internal/eval"
	"zar/ai/tavla/net"
	"zar/engine/game"
	rules "zar/engine/tavla"
)

// evaluationsOf is the static evaluations of a variant.
type evaluationsOf rules.Variant

// bench counts static evaluations by the contact model of the configured network.
// It goes so many times through those of the positions that have contact. Each is evaluated from
// scratch, features included, with no cache. They go through the network in batches, as in a search.
func (variant evaluationsOf) bench(ctx context.Context, config search.Config, positions []*game.History, passes int) (room.Work, error) {
	network, err := net.Load(rules.Variant(variant), config.EvalFile)
	if err != nil {
		return room.Work{}, err
	}
	kernel, err := net.ChooseKernel()
	if err != nil {
		return room.Work{}, err
	}
	var boards []rules.Board
	for _, history := range positions {
		if board := history.Position().(rules.Position).Board(); board.Contact() {
			boards = append(boards, board)
		}
	}
	results := make([]eval.Probabilities, len(boards))
	evaluator, began := net.NewEvaluator(network, kernel), time.Now()
	var result room.Work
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
