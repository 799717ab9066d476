package expectimax

import (
	"cmp"

	"zar/ai/tavla/bearoff"
	"zar/ai/tavla/internal/lookahead"
	"zar/ai/tavla/internal/odds"
	"zar/engine/tavla"
)

// candidate is a move of the root.
type candidate struct {
	lookahead.Choice
	depth int
	// These are set by a rollout.
	trials             int
	margin, diffMargin float64
}

// deepened takes the value, one turn deeper, that the other side has after the move.
func (c *candidate) deepened(after value, next ply) {
	c.Odds, c.Worth = after.Flipped(), -after.equity(&c.Next, next)
	c.depth++
}

// weigh returns a candidate for each play, with its static value. They are valid until the next call.
func (w *worker) weigh(board *tavla.Board, goal lookahead.Goal, plays []tavla.Play) []candidate {
	w.judge.Aim(board, goal)
	w.choices, w.candidates = lookahead.AppendChoices(w.choices[:0], plays), w.candidates[:0]
	w.judge.WeighBy(w.choices, lookahead.Large)
	for _, choice := range w.choices {
		w.candidates = append(w.candidates, candidate{Choice: choice, depth: 1})
	}
	return w.candidates
}

// filter says which moves are searched one turn deeper.
type filter struct {
	most   int
	within odds.Worth // of the best
}

// filterAfter returns the filter for moves that were judged at a depth. A deeper value is surer, so fewer go on.
func filterAfter(depth int) filter {
	const thousandth = odds.Point / 1000
	switch depth {
	case 1:
		return filter{8, 100 * thousandth}
	case 2:
		return filter{5, 50 * thousandth}
	case 3:
		return filter{3, 20 * thousandth}
	default:
		return filter{3, 12 * thousandth}
	}
}

// keep returns how many of the sorted candidates pass, and at least so many.
func (f filter) keep(candidates []candidate, least int) int {
	n := 1
	for n < len(candidates) && (n < least || n < f.most && candidates[0].Worth-candidates[n].Worth <= f.within) {
		n++
	}
	return n
}

// better orders the best move first. With the cube many moves may tie, as when the opponent
// will cash after any of them: then the best without the cube comes first, and in a lost
// game the one that brings the last checker round. Of all others, it prefers the move that gets on with the bear-off.
func (t *terms) better(a, b candidate) int {
	if a.Worth != b.Worth {
		return cmp.Compare(b.Worth, a.Worth)
	}
	work := cmp.Compare(workLeft(&a.Next.Opponent), workLeft(&b.Next.Opponent))
	if t.goal.Cube == nil {
		return work
	}
	return cmp.Or(
		cmp.Compare(t.points.Worth(b.Odds), t.points.Worth(a.Odds)),
		cmp.Compare(max(a.Next.Opponent.Rearmost(), tavla.HomePoints), max(b.Next.Opponent.Rearmost(), tavla.HomePoints)),
		work,
	)
}

func workLeft(c *tavla.Checkers) int {
	if bearoff.AtHome(c) {
		return bearoff.MeanRolls(c)
	}
	const moreThanAnyBearOff = 1 << 24
	left := moreThanAnyBearOff
	for place := tavla.HomePoints + 1; place <= tavla.Bar; place++ {
		left += int(c[place]) * (place - tavla.HomePoints + 2)
	}
	return left
}
