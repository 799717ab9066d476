package expectimax

import (
	"zar/ai/tavla/internal/eval"
	"zar/ai/tavla/internal/lookahead"
	"zar/engine/dice"
	"zar/engine/tavla"
)

// The fast model picks the moves in the tree, and the large one judges the leaves. Below a fork there are
// hundreds of leaves, and the two models differ in much the same way on all. So the large
// model judges only a third of them there, and each of its corrections counts three times.

// thirds is the number of groups that the rolls fall into. Each has seven distinct rolls, and 12 of the 36.
const thirds = 3

func thirdOf(roll dice.Roll) int { return (roll.High() + roll.Low()) % thirds }

// leaf returns the static value of a board whose probabilities are known.
func (w *worker) leaf(b *tavla.Board, o eval.Probabilities, p ply) value {
	v := value{Probabilities: o}
	if p.layer != nil {
		w.evaluator.Cubes.AllRolling(&v.equities, b, o, p.layer)
	}
	return v
}

// afterLast returns the static value that the other side has after a reply of the ply, its cube decision included.
func (w *worker) afterLast(reply *lookahead.Choice, p ply) value {
	next := p.next()
	return w.leaf(&reply.Next, reply.Probabilities.Flipped(), next).decided(&reply.Next, next)
}

// lastReplies finds the moves that lead to leaves. That turn has most of a tree's plays, and each matters least, so the filter is narrow.
// It stays wide where the pruner errs most: in nardy, and while a side bears off against a checker that may hit.
func (w *worker) lastReplies(replies *lookahead.Replies, b *tavla.Board, goal lookahead.Goal) {
	usual := w.evaluator.MoveFilter
	if b.Variant.Hits() && (b.Mover[tavla.Off]+b.Opponent[tavla.Off] == 0 || !b.Contact()) {
		w.evaluator.MoveFilter = w.narrowFilter
	}
	w.evaluator.Replies(replies, b, goal, lookahead.Fast)
	w.evaluator.MoveFilter = usual
}

// lastTurn is [worker.overRolls] where the moves lead to leaves.
func (w *worker) lastTurn(replies *lookahead.Replies, b *tavla.Board, p ply) value {
	w.lastReplies(replies, b, p.goal)
	var sum mean
	// Rival moves meet the same pip counts, so the sample adds little noise to their difference.
	third, sampled := (b.Mover.Pips()+b.Opponent.Pips())%thirds, b.Contact()
	sample, ways := w.sample[:0], make([]int, 0, len(w.sample))
	for i, roll := range dice.Distinct() {
		weight := roll.Ways()
		if sampled && thirdOf(roll) == third {
			sample, ways = append(sample, replies[i]), append(ways, weight)
			weight *= 1 - thirds
		}
		sum.add(w.afterLast(&replies[i], p), p, weight)
	}
	if sampled {
		w.evaluator.WeighCubeless(sample, lookahead.Large)
	}
	for i := range sample {
		sum.add(w.afterLast(&sample[i], p), p, thirds*ways[i])
	}
	return sum.value()
}
