package expectimax

import (
	"zar/ai/tavla/bearoff"
	"zar/ai/tavla/cube"
	"zar/ai/tavla/internal/eval"
	"zar/ai/tavla/internal/lookahead"
	"zar/engine/dice"
	"zar/engine/tavla"
)

// ply is one turn of the tree: what the side to roll plays for, and the states that the cube can be in.
type ply struct {
	// goal picks the moves. It is that of the cube as it stands at the root.
	goal  lookahead.Goal
	layer *cube.Layer // nil without a cube
}

func (w *worker) plyOf(goal lookahead.Goal) ply {
	if goal.Cube == nil {
		return ply{goal: goal}
	}
	return ply{goal: goal, layer: w.evaluator.Cubes.Layers(goal.Cube)}
}

func (p ply) next() ply {
	if p.goal = p.goal.Flipped(); p.layer != nil {
		p.layer = p.layer.Next
	}
	return p
}

// settled reports whether looking ahead cannot change the value of a board.
func settled(b *tavla.Board, goal lookahead.Goal) bool {
	if goal.Cube != nil {
		return cube.Exact(b)
	}
	return b.Opponent.Done() || b.Mover.Done() || bearoff.Exact(b) || eval.Stalemate(b)
}

// value is what a board is worth to the side to roll.
type value struct {
	eval.Probabilities
	// equities are those of rolling without a double, by the states of the ply's layer.
	equities cube.Equities
}

// rolling is the equity, at the ply's goal, if the side does not double.
func (v *value) rolling(p ply) eval.Equity {
	if p.layer == nil {
		return p.goal.Stakes.Equity(v.Probabilities)
	}
	return v.equities[0]
}

// decided returns the value with the choice to double added, which nobody has once the game is over.
func (v value) decided(b *tavla.Board, p ply) value {
	if p.layer != nil && !cube.Ended(b) {
		p.layer.Decide(&v.equities)
	}
	return v
}

// equity is the equity, at the ply's goal, before the cube decision.
func (v value) equity(b *tavla.Board, p ply) eval.Equity {
	v = v.decided(b, p)
	return v.rolling(p)
}

// mean adds up the values after the 21 rolls of a ply.
type mean struct {
	probabilities eval.Sum
	equities      [len(cube.Equities{})]eval.Sum36
}

// add counts the value that the other side has after a roll, its cube decision included.
func (m *mean) add(after value, p ply, ways int) {
	if m.probabilities.Add(after.Flipped(), ways); p.layer != nil {
		for i := range p.layer.States {
			m.equities[i].Add(-after.equities[i], ways)
		}
	}
}

func (m *mean) value() value {
	v := value{Probabilities: m.probabilities.Mean()}
	for i, sum := range m.equities {
		v.equities[i] = sum.Mean()
	}
	return v
}

// value looks depth turns ahead, below a fork. Once the job has stopped, the result means nothing.
func (w *worker) value(b *tavla.Board, p ply, depth int) value {
	if depth == 0 || settled(b, p.goal) {
		return w.leaf(b, w.evaluator.Static(b, p.goal), p)
	}
	// The cache has no room for a cube's equities, so with one it holds only the network's answers.
	cache, key := w.evaluator.Cache, lookahead.Key{}
	if p.layer != nil {
		cache = nil
	} else if cache != nil {
		key = cache.Key(b, w.way(p, depth))
		if cached, ok := cache.Get(key); ok {
			return value{Probabilities: cached}
		}
	}
	if w.halted() {
		return value{}
	}
	result := w.overRolls(b, p, depth)
	if cache != nil && !w.job.stopped.Load() {
		cache.Put(key, result.Probabilities)
	}
	return result
}

// overRolls takes the mean over the rolls, each answered by its statically best move.
func (w *worker) overRolls(b *tavla.Board, p ply, depth int) value {
	if len(w.replies) < depth {
		w.replies = make([]lookahead.Replies, depth)
	}
	replies, next := &w.replies[depth-1], p.next()
	if depth == 1 {
		return w.lastTurn(replies, b, p)
	}
	var sum mean
	w.evaluator.Replies(replies, b, p.goal, lookahead.Fast)
	for i, roll := range dice.Distinct() {
		after := &replies[i].Next
		sum.add(w.value(after, next, depth-1).decided(after, next), p, roll.Ways())
	}
	return sum.value()
}

// way hashes all but the board on which a searched value depends.
func (w *worker) way(p ply, depth int) uint64 {
	stakes := p.goal.Stakes
	depth *= 2
	if w.evaluator.NoHitAndRun {
		depth++
	}
	wins := uint64(stakes.WinMars)<<32 | uint64(stakes.WinTriple)
	losses := uint64(stakes.LoseMars)<<32 | uint64(stakes.LoseTriple)
	return lookahead.Mix(lookahead.Mix(wins, losses), uint64(depth))
}
