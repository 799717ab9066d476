package net

import (
	"math"

	"zar/ai/internal/kernel"
	"zar/engine/game"
	"zar/engine/tzaar"
)

// SquareEvaluator is one thread's use of a square board's network.
//
// It updates its accumulators incrementally. It keeps one for each side to move, from the
// last such position that it saw. In a search that is mostly a sibling, so few pieces differ.
type SquareEvaluator struct {
	evaluator
	view         squareView
	accumulators [2]accumulator
	anchored     [2]tzaar.Set // of the last position, by side
	entries      []kernel.Entry
}

// accumulator is the sum of the rows of one position's pieces.
type accumulator struct {
	sums     kernel.Chunk
	view     squareView
	occupied tzaar.Set
	features [128][2]Feature // by square
}

// NewSquareEvaluator returns an evaluator with the network of one square board.
func NewSquareEvaluator(network *Network) *SquareEvaluator {
	return &SquareEvaluator{evaluator: newEvaluator(network)}
}

// Evaluate judges a board. The result does not depend on what was judged before.
func (e *SquareEvaluator) Evaluate(b *tzaar.Board) (eval Evaluation) {
	e.features, eval = e.view.look(e.features[:0], b)
	for side := range game.Side(2) {
		e.anchored[side] = b.Anchored(side, e.anchored[side])
	}
	e.features = e.view.appendWalls(e.features, b, &e.anchored)
	e.features = e.view.appendFormation(e.features, b)
	last := &e.accumulators[b.Turn()&1]
	e.update(last, b.Side(game.P1).Or(b.Side(game.P2)))
	eval.Score = e.score(&last.sums, eval.Head)
	return eval
}

// update brings an accumulator to the present view, or starts it afresh if that is less work.
func (e *SquareEvaluator) update(a *accumulator, occupied tzaar.Set) {
	const add, subtract = math.MaxInt16, math.MinInt16
	view, entries, base := &e.view, e.entries[:0], &a.sums
	changed := view.strong.Xor(a.view.strong).Or(view.high.Xor(a.view.high)).Or(view.low.Xor(a.view.low))
	for group := range view.groups {
		changed = changed.Or(view.groups[group].Xor(a.view.groups[group]))
		if view.worths[group] != a.view.worths[group] || view.posts[group/3] != a.view.posts[group/3] {
			changed = changed.Or(view.groups[group])
		}
	}
	stale := changed.And(a.occupied)
	if 2*stale.Len() > a.occupied.Len() {
		changed, stale, base = occupied, tzaar.Set{}, &emptyAccumulator
	}
	for ; !stale.Empty(); stale = stale.Rest() {
		pair := a.features[stale.First()&127]
		entries = append(entries, kernel.Entry{Row: pair[0], Value: subtract}, kernel.Entry{Row: pair[1], Value: subtract})
	}
	for group := range view.groups {
		for fresh := view.groups[group].And(changed); !fresh.Empty(); fresh = fresh.Rest() {
			square := fresh.First() & 127
			pair := view.piece(group, square)
			a.features[square] = pair
			entries = append(entries, kernel.Entry{Row: pair[0], Value: add}, kernel.Entry{Row: pair[1], Value: add})
		}
	}
	e.kernels.Accumulate(&a.sums, base, e.network.Rows, entries)
	a.view, a.occupied, e.entries = *view, occupied, entries
}
