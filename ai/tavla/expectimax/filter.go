package expectimax

import (
	"slices"
	"time"

	"zar/ai/search"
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
	effort      effort
}

// effort scales the filters to what the search can afford, in percent.
type effort int

const (
	// thrifty is the best play for the time at depths 2 and 3.
	thrifty effort = 65
	usual   effort = 100
	// ample is for a search that ends in rollouts. They find errors that are wider than the usual filters.
	ample effort = 200
)

// effortOf picks the effort for a search's limits.
func (j *job) effortOf(limits search.Limits, allowed allowance) effort {
	const (
		shortTime, shortNodes = 5 * time.Millisecond, 50_000
		longTime, longNodes   = 100 * time.Millisecond, 1_000_000
	)
	short := limits.Depth == 2 || limits.Depth == 3 || !allowed.reaches(shortTime, shortNodes)
	switch {
	case limits.ChoiceOnly && short:
		return thrifty
	case j.refines(limits) && allowed.reaches(longTime, longNodes):
		return ample
	}
	return usual
}

func (t *tuning) filtersAt(b *tavla.Board, goal lookahead.Goal, e effort) filters {
	const point = int(eval.Point)
	// An error in the chance of a mars costs what a mars is worth. At Tavla's stakes this is 100.
	s := goal.Stakes
	f := filters{margins: t.filterWidth * (6*point + int(s.WinMars+s.LoseMars)) / (8 * point), counts: t.filterWidth, firstCounts: t.filterWidth, effort: e}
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
	case e == thrifty && !b.Contact():
		f.margins /= 3
	case threatens(&b.Mover, &b.Opponent, s.WinTriple) || threatens(&b.Opponent, &b.Mover, s.LoseTriple):
		f.margins, f.counts, f.firstCounts = 5*f.margins, 3*f.counts, 4*f.counts
	case max(b.Mover[tavla.Off], b.Opponent[tavla.Off]) >= shotsOff && b.Variant.Hits() && b.Contact():
		f.margins, f.firstCounts = 2*f.margins, 3*f.counts
	}
	return f
}

// after returns the filter for moves that were evaluated at a depth. A deeper value is surer, so fewer go on.
func (f filters) after(depth int) filter {
	const thousandth = eval.Point / 1000
	base := [...]filter{{8, 100 * thousandth}, {5, 50 * thousandth}, {3, 20 * thousandth}, {3, 12 * thousandth}}[min(depth, 4)-1]
	if depth == 1 {
		f.counts = f.firstCounts
	}
	const mostCounts = 150 // more moves would leave each too few games
	counts, margins := f.counts*min(int(f.effort), mostCounts)/100, f.margins*int(f.effort)/100
	return filter{max(base.most*counts/100, 2), base.within * eval.Equity(margins) / 100}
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
