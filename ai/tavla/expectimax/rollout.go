package expectimax

import (
	"cmp"
	"context"
	"slices"
	"time"

	"zar/ai/search"
	"zar/ai/stats"
	"zar/ai/tavla/cube"
	"zar/engine/dice"
	"zar/engine/game"
	"zar/engine/tavla"
)

const (
	// trialsPerBlock is how many games of each course are played between two looks at the standing.
	trialsPerBlock = 72
	// A difference is clear once it is clearMargins times its 95% margin.
	// That is well over 1, because the standing is looked at often.
	clearMargins = 1.7
	// refiningMargins is the same for a search that only has to find the best move in its time.
	refiningMargins = 1.4
	leastTrials     = 2 * trialsPerBlock
	// widestMargin is the margin of too few games: no interval is wider than the whole range of results.
	widestMargin = 3
)

// contender is a course that is being rolled out, on the same dice as its rivals.
type contender struct {
	course
	id     int
	trials int
	sum    tally
	equity stats.Mean
	// lead is its lead over each rival, by id.
	lead []stats.Mean
}

func newField(courses ...course) []*contender {
	field := make([]*contender, len(courses))
	for id, c := range courses {
		field[id] = &contender{course: c, id: id, lead: make([]stats.Mean, len(courses))}
	}
	return field
}

func (c *contender) margin() float64 { return min(c.equity.Margin(), widestMargin) }

// rootCourse returns the course in which the root's side is to roll, and does not double first.
func (j *job) rootCourse(board tavla.Board) course {
	return course{board: board, goal: j.terms.goal, unit: cube.Same()}
}

// playBlock plays the next n trials of each contender. It reports false, and counts none, if the job was stopped first.
func (j *job) playBlock(field []*contender, plan search.RolloutPlan, n int) bool {
	first, results := field[0].trials, make([]tally, n*len(field))
	if !j.share(len(results), nil, func(w *worker, i int) {
		results[i] = w.trial(field[i%len(field)].course, plan, trialDice(j.config.Seed, first+i/len(field)))
	}) {
		return false
	}
	for trial := range slices.Chunk(results, len(field)) {
		for i, c := range field {
			c.sum.addTally(&trial[i])
			c.trials++
			equity := trial[i].equity(j.terms.goal)
			c.equity.Add(equity)
			for k, other := range field {
				c.lead[other.id].Add(equity - trial[k].equity(j.terms.goal))
			}
		}
	}
	return true
}

// reportDue spaces out the reports of a long rollout.
func reportDue(trials int) bool {
	blocks := trials / trialsPerBlock
	return trials%trialsPerBlock == 0 && (blocks&(blocks-1) == 0 || blocks%64 == 0)
}

// Rollout scores a position before its roll by playing games from it.
func (p *Player) Rollout(ctx context.Context, history *game.History, limits search.Limits, progress func(search.Estimate)) search.Estimate {
	position := history.Position().(tavla.Position).Rolled(dice.Roll{})
	if position.MustDecide() || position.Allows(game.Double) {
		return p.rollOutWithCube(ctx, position, limits, progress)
	}
	board, j := position.Board(), p.newJob(ctx, position)
	j.limit(limits, &board)
	at := j.first().plyOf(j.terms.goal)
	static := j.first().value(&board, at, 0)
	field := newField(j.rootCourse(board))
	report := func() search.Estimate {
		o, equity, c := static.Probabilities, static.rolling(at), field[0]
		estimate := search.Estimate{Depth: 1, Trials: c.trials, Nodes: j.nodes.Load(), Elapsed: time.Since(j.began)}
		if c.trials > 0 {
			o, equity = c.sum.mean(c.trials, j.terms.goal)
			estimate.Margin = c.margin()
		}
		if estimate.Score = j.terms.score(o, equity); progress != nil {
			progress(estimate)
		}
		return estimate
	}
	for c := field[0]; j.playBlock(field, limits.RolloutPlan, min(trialsPerBlock, limits.Rollout-c.trials)) && c.trials < limits.Rollout; {
		if reportDue(c.trials) {
			report()
		}
	}
	return report()
}

// rollOut picks the close moves by a search, and plays games after each until the best is clear or the limit is reached.
func (r *root) rollOut(live []candidate) search.Report {
	r.report(live)
	for depth := 1; depth < cmp.Or(r.limits.Depth, defaultDepth); depth++ {
		if live = r.filters.after(depth).pass(live, max(r.lines, 2)); !r.deepen(live) {
			return r.report(live)
		}
		r.report(live)
	}
	live = r.filters.after(min(live[0].depth, 2)).pass(live, max(r.lines, 2))
	moves, field, plan := slices.Clone(live), r.fieldOf(live), r.limits.RolloutPlan
	for r.playBlock(field, plan, min(trialsPerBlock, r.limits.Rollout-field[0].trials)) {
		for _, c := range field {
			moves[c.id].rolledOut(c, r.terms.goal)
		}
		live = r.rank(live[:0], field, moves)
		trials, decided := field[0].trials, false
		if trials >= leastTrials && !plan.NoEarlyStop {
			field, decided = r.dropBeaten(field, moves, clearMargins)
		}
		if decided || trials == r.limits.Rollout {
			break
		}
		if reportDue(trials) {
			r.report(live)
		}
	}
	return r.report(live)
}

func (r *root) fieldOf(moves []candidate) []*contender {
	courses := make([]course, len(moves))
	for i := range moves {
		courses[i] = r.rootCourse(r.position.Board()).after(&moves[i].Choice)
	}
	return newField(courses...)
}

// rank sorts the field by its moves, which are listed by id, and appends those to live.
func (r *root) rank(live []candidate, field []*contender, moves []candidate) []candidate {
	slices.SortStableFunc(field, func(a, b *contender) int { return r.terms.better(moves[a.id], moves[b.id]) })
	for place, c := range field {
		if live = append(live, moves[c.id]); place > 0 {
			live[place].diffMargin = min(field[0].lead[c.id].Margin(), widestMargin)
		}
	}
	return live
}

// dropBeaten drops the sorted contenders that trail the best by so many margins, but for
// those whose lines are wanted. It reports whether there are others, and all of them trail so.
func (r *root) dropBeaten(field []*contender, moves []candidate, margins float64) (kept []*contender, decided bool) {
	decided = len(field) > 1
	for place, c := range field {
		lead := &field[0].lead[c.id]
		beaten := place > 0 && lead.Value() >= margins*lead.Margin()
		if decided = decided && (beaten || place == 0); !beaten || place < r.lines || moves[c.id].included {
			kept = append(kept, c)
		}
	}
	return kept, decided
}
