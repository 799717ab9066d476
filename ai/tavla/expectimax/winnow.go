package expectimax

import (
	"slices"

	"zar/ai/tavla/internal/eval"
	"zar/ai/tavla/internal/lookahead"
	"zar/engine/dice"
	"zar/engine/tavla"
)

// Depth 3 corrects depth 2 for each of the opponent's rolls, and the corrections are much alike. So a few rolls
// tell most moves apart. The work is not lost on those that stay: the cache keeps it for the full search.
// With the cube it keeps only the network's answers.

// winnowing is, after each third of the rolls that are no doubles, how far a move may trail: in percent of the filter's margin.
func winnowing() [3]eval.Equity { return [...]eval.Equity{18, 10, 5} }

// winnows reports whether only the best move at depth 3 is wanted, and that depth is next.
func (r *root) winnows(live []candidate) bool {
	return r.tuning.deepenAlone == 0 && r.limits.Depth == 3 && live[0].depth == 2 && r.lines == 1 && !r.limits.Infinite &&
		!slices.ContainsFunc(live, func(c candidate) bool { return c.included })
}

// winnow returns those candidates of depth 2 that might still be best at depth 3. If it is stopped, all stay that were left.
func (r *root) winnow(live []candidate) []candidate {
	corrections, ways := map[tavla.Play]eval.Equity{}, eval.Equity(0)
	for third, percent := range winnowing() {
		all := dice.Distinct()
		rolls := slices.DeleteFunc(all[:], func(roll dice.Roll) bool { return roll.Ways() == 1 || (roll.High()+roll.Low())%3 != third })
		found := make([]eval.Equity, len(rolls)*len(live))
		if len(live) == 1 || !r.share(len(found), r.sharedCache(), func(w *worker, i int) {
			found[i] = w.correction(&live[i%len(live)].Next, rolls[i/len(live)])
		}) {
			break
		}
		for i, correction := range found {
			corrections[live[i%len(live)].Play] += 2 * correction
		}
		ways += 2 * eval.Equity(len(rolls))
		// The other rolls are expected to bring two thirds of what these did.
		expected := func(c candidate) eval.Equity {
			return c.Equity + corrections[c.Play]/ways*(ways+(36-ways)*2/3)/36
		}
		best := expected(live[0])
		for _, c := range live {
			best = max(best, expected(c))
		}
		margin := r.filters.after(2).within * percent / 100
		live = slices.DeleteFunc(live, func(c candidate) bool { return best-expected(c) > margin })
	}
	return live
}

// correction is what depth 3 adds to depth 2's equity of a move, if the opponent has that roll on the board after it.
func (w *worker) correction(b *tavla.Board, roll dice.Roll) eval.Equity {
	goal, tuning := w.job.terms.goal, &w.job.tuning
	if settled(b, goal.Flipped()) {
		return 0
	}
	var reply lookahead.Choice
	w.evaluator.Focus(b, goal.Flipped())
	w.evaluator.Best(&reply, roll)
	at := w.plyOf(goal.Flipped()).next()
	at.leaves = tuning.leavesAt(3)
	static := w.leaf(&reply.Next, reply.Probabilities.Flipped(), at)
	if tuning.leavesAt(2) == lookahead.Large {
		static = w.value(&reply.Next, at, 0)
	}
	return w.value(&reply.Next, at, 1).equity(&reply.Next, at) - static.equity(&reply.Next, at)
}
