package expectimax

import (
	"slices"
	"time"

	"zar/ai/search"
	"zar/ai/tavla/internal/eval"
)

// Past depth 3, ample time goes into truncated rollouts of what is still close. They see further than a deeper search
// of the same cost. A few games are noisier than the search was wrong, so a result
// lies between the search's and the rollout's, and comes nearer to the rollout's as its margin falls.

// refiningBlock is the games between two looks at the standing: one for each first roll.
const refiningBlock = 36

// allowance tells whether a search without a fixed depth has time for one more block.
type allowance struct {
	job    *job
	budget search.Budget
	timed  bool
	// last is when the last block began, and size how many games it had.
	last time.Time
	size int
}

func (a *allowance) allows(games int) bool {
	now, fits := time.Now(), true
	if used := now.Sub(a.job.began); a.timed && a.size > 0 {
		fits = used < a.budget.Soft && used+now.Sub(a.last)/time.Duration(a.size)*time.Duration(games) < a.budget.Hard
	} else if a.timed {
		fits = used < a.budget.Soft
	}
	a.last, a.size = now, games
	return fits
}

// reaches reports whether the limits allow at least so much time, and so many nodes.
func (a *allowance) reaches(least time.Duration, nodes int64) bool {
	return (!a.timed || a.budget.Soft >= least) && (a.job.maxNodes == 0 || a.job.maxNodes >= nodes)
}

// trust is the weight of a rollout against a search, in 1,024ths. It takes the 95%
// margin of a rolled-out difference, and the search's usual error in it, in thousandths.
func trust(margin float64, searchError int) int {
	noise, usual := int64(min(margin, widestMargin)*1e6/1.96), 1000*int64(searchError)
	return int(1024 * usual * usual / max(usual*usual+noise*noise, 1))
}

func blend[N uint16 | eval.Equity](searched, rolled N, trust int) N {
	return N(int64(searched) + (int64(rolled)-int64(searched))*int64(trust)/1024)
}

func blendProbabilities(searched, rolled eval.Probabilities, trust int) eval.Probabilities {
	return eval.Probabilities{
		Win:     blend(searched.Win, rolled.Win, trust),
		WinMars: blend(searched.WinMars, rolled.WinMars, trust), WinTriple: blend(searched.WinTriple, rolled.WinTriple, trust),
		LoseMars: blend(searched.LoseMars, rolled.LoseMars, trust), LoseTriple: blend(searched.LoseTriple, rolled.LoseTriple, trust),
	}.Ordered()
}

// refines reports whether a search goes on by rollouts, if it gets past depth 3.
func (j *job) refines(limits search.Limits) bool {
	return limits.Depth == 0 && limits.Rollout == 0 && j.tuning.truncation > 0
}

// refine rolls out the moves that the search left close, until the best is clear or a limit is reached.
func (r *root) refine(live []candidate, allowed allowance) search.Report {
	searched := slices.Clone(live)
	moves, field, plan := slices.Clone(live), r.fieldOf(live), search.RolloutPlan{Truncate: r.tuning.truncation}
	for field[0].trials < search.MaxRollout && allowed.allows(len(field)) && r.playBlock(field, plan, refiningBlock) {
		margin := 0.0
		for _, c := range field[1:] {
			margin += field[0].lead[c.id].Margin() / float64(len(field)-1)
		}
		weight := trust(margin, r.tuning.searchError*r.filters.margins/100)
		for _, c := range field {
			move, before := &moves[c.id], &searched[c.id]
			move.rolledOut(c, r.terms.goal)
			move.Probabilities, move.Equity = blendProbabilities(before.Probabilities, move.Probabilities, weight), blend(before.Equity, move.Equity, weight)
			if r.terms.goal.Cube == nil {
				move.Set(move.Probabilities, r.terms.goal.Stakes)
			}
		}
		live = r.rank(live[:0], field, moves)
		var decided bool
		if field, decided = r.dropBeaten(field, moves, refiningMargins); decided {
			break
		}
		if reportDue(field[0].trials) {
			r.report(live)
		}
	}
	return r.report(live)
}

// refine is [root.refine] for a cube decision.
func (q *cubeQuestion) refine(allowed allowance) {
	probabilities, searched := q.probabilities, q.decision
	field, plan := q.field(), search.RolloutPlan{Truncate: q.tuning.truncation}
	for q.trials < search.MaxRollout && allowed.allows(len(field)) && q.playBlock(field, plan, refiningBlock) {
		q.rolledOut(field)
		// The cube is decided by equities and not by their small differences, and the search is further off in those.
		weight := trust(q.margin, 3*q.tuning.searchError)
		q.probabilities = blendProbabilities(probabilities, q.probabilities, weight)
		q.decision = q.terms.goal.Cube.Weigh(blend(searched.NoDouble, q.decision.NoDouble, weight), blend(searched.Taken(), q.decision.Taken(), weight))
		if q.trials >= leastTrials && bothClear(field[0], field[1]) {
			return
		}
		if reportDue(q.trials) {
			q.report()
		}
	}
}
