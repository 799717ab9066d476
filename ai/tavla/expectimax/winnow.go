package expectimax

import (
	"cmp"
	"slices"

	"zar/ai/tavla/internal/eval"
	"zar/engine/dice"
)

// Depth 3 corrects depth 2 for each of the opponent's rolls, and the corrections are much alike.
// So a few rolls tell most moves apart, and only those that stay need the rest.

// leeway is how far a move may trail and stay: a percentage of the filter's margin, and one of how unevenly the rolls treat it and the leader.
type leeway struct{ ofMargin, ofSpread eval.Equity }

// winnowing is the leeway after each third of the rolls that are no doubles.
func winnowing() [thirds]leeway { return [...]leeway{{8, 80}, {4, 50}, {2, 30}} }

// entrant is a candidate of depth 2 on its way to depth 3.
type entrant struct {
	candidate
	fork
	// corrections are what depth 3 adds to depth 2's equity, for each roll so far.
	corrections []eval.Equity
}

// expected is the equity at depth 3, if the other rolls bring two thirds of what these did.
func (e *entrant) expected() eval.Equity {
	ways := 2 * eval.Equity(len(e.corrections))
	return e.Equity + e.meanCorrection()*(ways+(36-ways)*2/3)/36
}

func (e *entrant) meanCorrection() (sum eval.Equity) {
	for _, correction := range e.corrections {
		sum += correction
	}
	return sum / eval.Equity(len(e.corrections))
}

// spread is the mean deviation of the differences between two entrants' corrections.
func (e *entrant) spread(other *entrant) (sum eval.Equity) {
	usual := e.meanCorrection() - other.meanCorrection()
	for i, correction := range e.corrections {
		deviation := correction - other.corrections[i] - usual
		sum += max(deviation, -deviation)
	}
	return sum / eval.Equity(len(e.corrections))
}

// winnows reports whether only the best move at depth 3 is wanted, and that depth is next.
// The corrections are those of a cube that stays, so they tell nothing of a move that the opponent doubles.
func (r *root) winnows(live []candidate) bool {
	lastDepth := r.limits.Depth == 3 || r.limits.Depth == 0 && r.filters.effort != ample
	return r.limits.ChoiceOnly && lastDepth && live[0].depth == 2 && !slices.ContainsFunc(live, func(c candidate) bool { return c.doubled })
}

// winnow takes candidates of depth 2 to depth 3, and drops on the way those that trail. It returns the rest, the best first.
// They are still of depth 2 if only one was left before the doubles, or if it was stopped. Then the rolls so far give their order.
func (r *root) winnow(live []candidate) []candidate {
	field, at := make([]*entrant, len(live)), r.first().plyOf(r.terms.goal.Flipped())
	for i, c := range live {
		field[i] = &entrant{candidate: c, fork: fork{board: c.Next}}
	}
	at.sampled = true
	follow := func(rolls []int) bool {
		forks := make([]*fork, len(field))
		for i, e := range field {
			forks[i] = &e.fork
		}
		return len(field) > 1 && r.follow(forks, rolls, at, 2)
	}
	for third, leeway := range winnowing() {
		rolls := rollsWhere(func(roll dice.Roll) bool { return !roll.Double() && thirdOf(roll) == third })
		if !follow(rolls) {
			break
		}
		for _, e := range field {
			for _, roll := range rolls {
				e.corrections = append(e.corrections, r.first().correction(&e.fork, roll, at))
			}
		}
		slices.SortStableFunc(field, func(a, b *entrant) int { return cmp.Compare(b.expected(), a.expected()) })
		best := field[0]
		field = slices.DeleteFunc(field, func(e *entrant) bool {
			return best.expected()-e.expected() > (r.filters.after(2).within*leeway.ofMargin+e.spread(best)*leeway.ofSpread)/100
		})
	}
	whole := follow(rollsWhere(dice.Roll.Double))
	live = live[:0]
	for _, e := range field {
		if whole {
			e.deepened(r.join(&e.fork, at), at)
		}
		live = append(live, e.candidate)
	}
	if whole {
		slices.SortStableFunc(live, r.terms.better)
	}
	return live
}

// correction is what depth 3 adds to depth 2's equity of a move, if the opponent has that roll on the fork after it.
func (w *worker) correction(f *fork, roll int, p ply) eval.Equity {
	if settled(&f.board, p.goal) {
		return 0
	}
	reply, next := &f.replies[roll], p.next()
	static := w.evaluator.Static(&reply.Next, next.goal)
	return f.after[roll].rolling(next) - w.leaf(&reply.Next, static, next).equity(&reply.Next, next)
}
