package expectimax

import (
	"zar/ai/tavla/internal/eval"
	"zar/ai/tavla/internal/lookahead"
	"zar/engine/dice"
	"zar/engine/tavla"
)

// The fast model picks the moves in the tree, and the large one judges the leaves. From depth 3 on there are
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

// lastTurn is [worker.overRolls] where the moves lead to leaves.
func (w *worker) lastTurn(replies *lookahead.Replies, b *tavla.Board, p ply) value {
	var sum mean
	next := p.next()
	add := func(reply *lookahead.Choice, ways int) {
		after := w.leaf(&reply.Next, reply.Probabilities.Flipped(), next)
		sum.add(after.decided(&reply.Next, next), p, ways)
	}
	if !p.sampled || !b.Contact() {
		w.evaluator.Replies(replies, b, p.goal, lookahead.Large)
		for i, roll := range dice.Distinct() {
			add(&replies[i], roll.Ways())
		}
		return sum.value()
	}
	w.evaluator.Replies(replies, b, p.goal, lookahead.Fast)
	// Rival moves meet the same pip counts, so the sample adds little noise to their difference.
	third := (b.Mover.Pips() + b.Opponent.Pips()) % thirds
	sample, ways := w.sample[:0], make([]int, 0, len(w.sample))
	for i, roll := range dice.Distinct() {
		if thirdOf(roll) == third {
			add(&replies[i], (1-thirds)*roll.Ways())
			sample, ways = append(sample, replies[i]), append(ways, roll.Ways())
		} else {
			add(&replies[i], roll.Ways())
		}
	}
	w.evaluator.WeighCubeless(sample, lookahead.Large)
	for i := range sample {
		add(&sample[i], thirds*ways[i])
	}
	return sum.value()
}
