package expectimax

import (
	"cmp"
	"slices"

	"zar/ai/tavla/bearoff"
	"zar/ai/tavla/internal/eval"
	"zar/ai/tavla/internal/lookahead"
	"zar/engine/tavla"
)

// candidate is a move of the root.
type candidate struct {
	lookahead.Choice
	depth int
	// swing is what the last depth added to the equity.
	swing eval.Equity
	// fork is that of the board after the move, from depth 2 on.
	fork *fork
	// included keeps the move in the search to the end.
	included bool
	// doubled tells that the search has the opponent double after it.
	doubled bool
	// These are set by a rollout.
	trials             int
	margin, diffMargin float64
}

func forksOf(candidates []candidate) []*fork {
	forks := make([]*fork, len(candidates))
	for i := range candidates {
		forks[i] = candidates[i].fork
	}
	return forks
}

// deepened takes the value, one turn deeper, that the other side has after the move.
func (c *candidate) deepened(after value, next ply) {
	equity := -after.equity(&c.Next, next)
	c.Probabilities, c.Equity, c.swing = after.Flipped(), equity, equity-c.Equity
	c.depth, c.doubled = c.depth+1, c.Equity != -after.rolling(next)
}

// rolledOut takes the results of the move's games so far.
func (c *candidate) rolledOut(games *contender, goal lookahead.Goal) {
	c.Probabilities, c.Equity = games.sum.mean(games.trials, goal)
	c.trials, c.margin = games.trials, games.margin()
}

// shortlist says which moves of a position are wanted after a first look.
type shortlist struct {
	filters filters
	least   int
	include *tavla.Play // nil for none
}

// weigh returns candidates for the plays, with their static values. They are valid until the next call.
// If the network has a large model, that evaluates the moves that the fast one puts on a wide shortlist, and the rest are left out.
func (w *worker) weigh(board *tavla.Board, goal lookahead.Goal, plays []tavla.Play, list shortlist) []candidate {
	w.evaluator.Focus(board, goal)
	w.choices = lookahead.AppendChoices(w.choices[:0], plays)
	wide := list.filters.after(1)
	if wide.most += 2; w.job.network.HasLarge() && board.Contact() && len(plays) > max(list.least, wide.most/2) {
		first := w.weighChoices(lookahead.Fast, list)
		slices.SortStableFunc(first, w.job.terms.better)
		wide.within += wide.within / 4
		// They keep their order, so that equal moves rank alike however many are wanted.
		passed := wide.pass(first, list.least)
		w.choices = slices.DeleteFunc(w.choices, func(choice lookahead.Choice) bool {
			return !slices.ContainsFunc(passed, func(c candidate) bool { return c.Play == choice.Play })
		})
	}
	return w.weighChoices(lookahead.Large, list)
}

func (w *worker) weighChoices(size lookahead.Size, list shortlist) []candidate {
	w.evaluator.Weigh(w.choices, size)
	w.candidates = w.candidates[:0]
	for _, choice := range w.choices {
		w.candidates = append(w.candidates, candidate{Choice: choice, depth: 1, included: list.include != nil && choice.Play == *list.include})
	}
	return w.candidates
}

// better orders the best move first. With the cube many moves may tie, as when the opponent will
// cash after any of them: then the best without the cube comes first, and in a game that is decided the one
// that brings the last checkers round. Of all others, it prefers the move that gets on with the bear-off.
func (t *terms) better(a, b candidate) int {
	left, right := &a.Next.Opponent, &b.Next.Opponent
	if t.goal.Cube != nil && hopeless(&a, &b) {
		return cmp.Or(compareStragglers(left, right), cmp.Compare(b.Equity, a.Equity))
	}
	if a.Equity != b.Equity {
		return cmp.Compare(b.Equity, a.Equity)
	}
	if t.goal.Cube != nil {
		if order := cmp.Or(cmp.Compare(t.points.Equity(b.Probabilities), t.points.Equity(a.Probabilities)), compareStragglers(left, right)); order != 0 {
			return order
		}
	}
	return cmp.Compare(workLeft(left), workLeft(right))
}

// hopeless reports whether two moves lose a race by a mars, and differ by no more than the network's rounding.
func hopeless(a, b *candidate) bool {
	const allButSure, rounding = eval.Certain - eval.Certain/1000, eval.Point / 10000
	return min(a.Probabilities.LoseMars, b.Probabilities.LoseMars) >= allButSure && abs(a.Equity-b.Equity) <= rounding && !a.Next.Contact()
}

func compareStragglers(a, b *tavla.Checkers) int {
	for place := tavla.Bar; place > tavla.HomePoints; place-- {
		if a[place] != b[place] {
			return cmp.Compare(a[place], b[place])
		}
	}
	return 0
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
