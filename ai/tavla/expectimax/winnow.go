package expectimax

import (
	"cmp"
	"slices"
	"strings"
	"sync"

	"zar/ai/tavla/internal/eval"
	"zar/ai/tavla/internal/lookahead"
	"zar/engine/dice"
)

// A depth corrects the one before for each of the opponent's rolls, and the corrections are much alike.
// So a few rolls tell most moves apart, and only those that stay need the rest.
// The numbers here were fitted to full searches of depth 3 in some hundred games, for the least loss in the time.

// winnowingStages lists the rolls between two looks at the standing, by their index in [dice.Distinct].
// Each stage mixes small dice with large ones, and the first has no extreme roll. The doubles tell least, so they come last.
var winnowingStages = sync.OnceValue(func() (stages [][]int) {
	for _, stage := range []string{"52 43", "61 21", "64 53", "41 63", "32 54", "62 31", "65 42 51", "11 22 33 44 55 66"} {
		var rolls []int
		for i, roll := range dice.Distinct() {
			if strings.Contains(stage, roll.String()) {
				rolls = append(rolls, i)
			}
		}
		stages = append(stages, rolls)
	}
	return stages
})

// byRoll has an equity of a move for each of the opponent's rolls, or for some of them.
type byRoll []eval.Equity

func (b byRoll) mean() (sum eval.Equity) {
	for _, equity := range b {
		sum += equity
	}
	return sum / eval.Equity(max(len(b), 1))
}

// spread tells how unevenly the rolls treat two moves: it is the mean deviation of their difference.
func (b byRoll) spread(other byRoll) (sum eval.Equity) {
	usual := b.mean() - other.mean()
	for i := range b {
		sum += abs(b[i] - other[i] - usual)
	}
	return sum / eval.Equity(max(len(b), 1))
}

func abs(e eval.Equity) eval.Equity { return max(e, -e) }

// entrant is a candidate on its way to the next depth.
type entrant struct {
	candidate
	// shallow are the equities of its own depth, and corrections what the next adds to them, for the rolls so far.
	shallow, corrections byRoll
}

// newEntrant takes the ply that follows the opponent's reply.
func newEntrant(c candidate, next ply) *entrant {
	const rolls = len(lookahead.Replies{})
	e := &entrant{candidate: c, shallow: make(byRoll, rolls), corrections: make(byRoll, 0, rolls)}
	for roll := range e.shallow {
		e.shallow[roll] = c.fork.after[roll].rolling(next)
	}
	return e
}

// waysLeft counts those of the 36 rolls that have no correction yet.
func (e *entrant) waysLeft() eval.Equity { return 36 - 2*eval.Equity(len(e.corrections)) }

// expected is the likely equity at the next depth. That mostly takes back some of the swing, a guess which weighs as much as three rolls.
func (e *entrant) expected() eval.Equity {
	const guessWeight = 3
	seen, mean, guess := eval.Equity(len(e.corrections)), e.corrections.mean(), -e.swing*3/10
	others := (seen*mean + guessWeight*guess) / (seen + guessWeight)
	return e.Equity + (2*seen*mean+e.waysLeft()*others)/36
}

// leeway is how far an entrant may trail another and stay.
// The doubt is great where the last two depths disagree, or the moves lead to unlike games. It falls with every roll.
func (e *entrant) leeway(other *entrant, f filters) eval.Equity {
	margin := f.after(e.depth).within
	doubt := (55*margin + 70*abs(e.swing-other.swing) + 15*e.shallow.spread(other.shallow)) / 100
	doubt = doubt*10/(10+7*eval.Equity(len(e.corrections))) + e.corrections.spread(other.corrections)*7/10
	if f.effort == thrifty {
		const notWorthTheTime = 2 * eval.Point / 1000
		return (doubt - notWorthTheTime) * e.waysLeft() / 36
	}
	// What is still near at the end may get a further look.
	return doubt*e.waysLeft()/36 + margin/6
}

// winnows reports whether the next depth has only to find the best move: it is the last, or it is one of those that a modest budget allows.
// The corrections are those of a cube that stays, so they tell nothing of a move that the opponent doubles.
func (r *root) winnows(live []candidate) bool {
	const deepestOnABudget = 4
	next := live[0].depth + 1
	due := next == r.limits.Depth || r.limits.Depth == 0 && r.filters.effort != ample && next <= deepestOnABudget
	return r.limits.ChoiceOnly && due && next > 2 && !slices.ContainsFunc(live, func(c candidate) bool { return c.doubled })
}

// dropTrailing sorts the field, and leaves out those that are unlikely to catch up with the best.
func (r *root) dropTrailing(field []*entrant) []*entrant {
	slices.SortStableFunc(field, func(a, b *entrant) int { return cmp.Compare(b.expected(), a.expected()) })
	best := field[0]
	return slices.DeleteFunc(field, func(e *entrant) bool {
		return e != best && best.expected()-e.expected() > e.leeway(best, r.filters)
	})
}

// winnow takes candidates one turn deeper, and drops on the way those that trail. It returns the rest, the best first.
// They keep their depth if only one was left before the doubles, or if it was stopped. Then the rolls so far give their order.
func (r *root) winnow(live []candidate) []candidate {
	at := r.first().plyOf(r.terms.goal.Flipped())
	field, next := make([]*entrant, len(live)), at.next()
	for i, c := range live {
		field[i] = newEntrant(c, next)
	}
	for _, rolls := range winnowingStages() {
		field, live = r.dropTrailing(field), live[:0]
		for _, e := range field {
			live = append(live, e.candidate)
		}
		if len(live) == 1 || !r.follow(forksOf(live), rolls, at, live[0].depth) {
			return live
		}
		for _, e := range field {
			for _, roll := range rolls {
				e.corrections = append(e.corrections, e.fork.after[roll].rolling(next)-e.shallow[roll])
			}
		}
	}
	r.takeValues(live, at)
	return live
}
