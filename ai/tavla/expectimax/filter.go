package expectimax

import (
	"slices"

	"zar/ai/tavla/internal/eval"
	"zar/ai/tavla/internal/lookahead"
	"zar/engine/tavla"
)

// filter says which moves are searched one turn deeper.
type filter struct {
	most   int
	within eval.Equity // of the best
}

// filters are the move filters of one position. They are as wide as its evaluations are likely to be wrong.
type filters struct {
	// margins and counts scale the usual filters, in percent.
	margins, counts int
	// firstCounts stands for counts after depth 1, where one more move costs little.
	firstCounts int
	// ample lets more moves through. Rollouts find errors of the search that are wider than its filters.
	ample bool
}

func (t *tuning) filtersAt(b *tavla.Board, goal lookahead.Goal) filters {
	const point = int(eval.Point)
	// An error in the chance of a mars costs what a mars is worth. At Tavla's stakes this is 100.
	s := goal.Stakes
	f := filters{margins: t.filterWidth * (6*point + int(s.WinMars+s.LoseMars)) / (8 * point), counts: t.filterWidth, firstCounts: t.filterWidth}
	if goal.Cube != nil { // a cubeful equity moves further than the probabilities do
		f.margins += f.margins / 3
	}
	// Where a side waits for a last shot, a roll or two decide between a win and a mars, and a move
	// may look far worse than it is. That holds the more when a triple mars is near.
	const shotsOff, tripleOff = 5, 8
	threatens := func(leader, waiter *tavla.Checkers, triple eval.Equity) bool {
		return triple > eval.Point/4 && leader[tavla.Off] >= tripleOff && waiter.Loss() == tavla.TripleLoss
	}
	switch {
	case threatens(&b.Mover, &b.Opponent, s.WinTriple) || threatens(&b.Opponent, &b.Mover, s.LoseTriple):
		return filters{margins: 5 * f.margins, counts: 3 * f.counts, firstCounts: 4 * f.counts}
	case max(b.Mover[tavla.Off], b.Opponent[tavla.Off]) >= shotsOff && b.Variant.Hits() && b.Contact():
		return filters{margins: 2 * f.margins, counts: f.counts, firstCounts: 3 * f.counts}
	}
	return f
}

// after returns the filter for moves that were evaluated at a depth. A deeper value is surer, so fewer go on.
func (f filters) after(depth int) filter {
	const thousandth = eval.Point / 1000
	usual := [...]filter{{8, 100 * thousandth}, {5, 50 * thousandth}, {3, 20 * thousandth}, {3, 12 * thousandth}}[min(depth, 4)-1]
	if depth == 1 {
		f.counts = f.firstCounts
	}
	if f.ample {
		usual = filter{usual.most * 3 / 2, 2 * usual.within}
	}
	return filter{max(usual.most*f.counts/100, 2), usual.within * eval.Equity(f.margins) / 100}
}

// pass returns those of the sorted candidates that pass, and at least so many.
func (f filter) pass(candidates []candidate, least int) []candidate {
	n := 1
	for n < len(candidates) && (n < least || n < f.most && candidates[0].Equity-candidates[n].Equity <= f.within) {
		n++
	}
	return firstOf(candidates, n)
}

// firstOf returns the first n candidates, and after them one that is included whatever its rank.
func firstOf(candidates []candidate, n int) []candidate {
	if n >= len(candidates) {
		return candidates
	}
	if at := slices.IndexFunc(candidates[n:], func(c candidate) bool { return c.included }); at >= 0 {
		candidates[n], candidates[n+at] = candidates[n+at], candidates[n]
		n++
	}
	return candidates[:n]
}
