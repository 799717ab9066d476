package expectimax

import (
	"cmp"
	"context"
	"math"
	"time"

	"zar/ai/search"
	"zar/ai/tavla/cube"
	"zar/ai/tavla/internal/eval"
	"zar/ai/tavla/internal/lookahead"
	"zar/engine/game"
	"zar/engine/tavla"
)

// cubeQuestion is the analysis of one cube decision, from the view of the side that doubles.
type cubeQuestion struct {
	*job
	board    tavla.Board
	offered  bool
	progress func(search.CubeReport)
	// forks are the searches without a double and with one.
	forks [2]fork

	// These are the answer so far.
	probabilities eval.Probabilities
	decision      cube.Decision
	depth, trials int
	margin        float64
}

func (p *Player) newCubeQuestion(ctx context.Context, position tavla.Position, progress func(search.CubeReport)) *cubeQuestion {
	doubler := position.BeforeDouble()
	q := &cubeQuestion{job: p.newJob(ctx, doubler), board: doubler.Board(), offered: position.MustDecide(), progress: progress}
	q.forks[0].board, q.forks[1].board = q.board, q.board
	return q
}

// Cube evaluates a position in which a double is possible or offered.
func (p *Player) Cube(ctx context.Context, history *game.History, limits search.Limits, progress func(search.CubeReport)) search.CubeReport {
	q := p.newCubeQuestion(ctx, history.Position().(tavla.Position), progress)
	return q.answer(limits)
}

func (q *cubeQuestion) answer(limits search.Limits) search.CubeReport {
	limits = completed(limits)
	allowed := q.limit(limits, &q.board)
	effort := q.effortOf(limits, allowed)
	for depth := 1; depth <= cmp.Or(limits.Depth, defaultDepth); depth++ {
		if !q.deepenTo(depth) || limits.ChoiceOnly && !q.close(doubtAfter(depth, effort)) {
			return q.report()
		}
	}
	switch {
	case limits.Rollout > 0:
		q.report()
		q.rollOut(limits.Rollout, limits.RolloutPlan)
	case q.refines(limits) && !cube.Exact(&q.board) && (limits.Infinite || q.close(doubtAfter(defaultDepth, ample))):
		q.report()
		q.refine(allowed)
	}
	return q.report()
}

// doubtAfter is the gap between two courses that a look past a depth may well close.
func doubtAfter(depth int, e effort) eval.Equity {
	const thousandth = eval.Point / 1000
	return [...]eval.Equity{300, 110, 42}[min(depth, 3)-1] * thousandth * eval.Equity(e) / 100
}

// close reports whether a half of the decision that is still to be made hangs on less than a gap.
func (q *cubeQuestion) close(within eval.Equity) bool {
	near := func(gap eval.Equity) bool { return abs(gap) < within }
	d := q.decision
	if q.offered {
		return near(d.DoubleTake-eval.Point) || near(d.Taken()) // the second is for a beaver
	}
	return near(min(d.DoubleTake, eval.Point)-d.NoDouble) || near(d.DoubleTake-eval.Point)
}

// deepenTo searches deeper and deeper, and reports whether it got to the depth. Not doubling and
// doubling each get a search of their own, since the cube's value and owner change the best moves.
func (q *cubeQuestion) deepenTo(depth int) bool {
	state := q.terms.goal.Cube
	for q.depth < depth {
		if q.depth > 0 {
			q.report()
		}
		var values [2]value
		for i, s := range [...]*cube.State{state, state.Doubled()} {
			at := q.first().plyOf(lookahead.GoalOf(s))
			if q.depth == 0 {
				values[i] = q.first().value(&q.board, at, 0)
				q.nodes.Add(1)
			} else if f := &q.forks[i]; q.expand([]*fork{f}, at, q.depth) {
				values[i] = q.first().join(f, at)
			} else {
				return false
			}
		}
		q.probabilities, q.decision = values[0].Probabilities, state.Decide(values[0].equities[0], values[1].equities[0])
		if cube.Ended(&q.board) { // in a stalemate a double changes nothing
			q.decision.Action = game.NoDouble
		}
		q.depth++
	}
	return true
}

// rollOut plays games with the cube as it is and once it is taken, until both decisions are clear.
func (q *cubeQuestion) rollOut(most int, plan search.RolloutPlan) {
	for field := q.field(); q.playBlock(field, plan, min(trialsPerBlock, most-q.trials)); {
		q.rolledOut(field)
		if q.trials == most || !plan.NoEarlyStop && q.trials >= leastTrials && bothClear(field[0], field[1]) {
			return
		}
		if reportDue(q.trials) {
			q.report()
		}
	}
}

// field returns the two courses of a rollout: no double, and a double that is taken.
func (q *cubeQuestion) field() []*contender {
	noDouble := q.rootCourse(q.board)
	return newField(noDouble, noDouble.taken(game.Take))
}

// rolledOut takes the results of the field's games so far.
func (q *cubeQuestion) rolledOut(field []*contender) {
	q.trials, q.margin = field[0].trials, max(field[0].margin(), field[1].margin())
	probabilities, rolling := field[0].sum.mean(q.trials, q.terms.goal)
	_, taken := field[1].sum.mean(q.trials, q.terms.goal)
	q.probabilities, q.decision = probabilities, q.terms.goal.Cube.Weigh(rolling, taken)
}

// bothClear reports whether more games are unlikely to change the choice to double, or the reply.
func bothClear(noDouble, taken *contender) bool {
	apart := func(gap, margin float64) bool { return math.Abs(gap) >= clearMargins*margin }
	if take := taken.equity.Value(); take > 1 {
		return apart(take-1, taken.margin()) && apart(noDouble.equity.Value()-1, noDouble.margin())
	}
	gain := &taken.lead[noDouble.id]
	return apart(taken.equity.Value()-1, taken.margin()) && apart(gain.Value(), gain.Margin())
}

// report passes the answer so far to the caller, and returns it.
func (q *cubeQuestion) report() search.CubeReport {
	d := q.decision
	report := search.CubeReport{
		Estimate: search.Estimate{
			Score: q.terms.score(q.probabilities, d.Equity()), Depth: q.depth,
			Trials: q.trials, Margin: q.margin, Nodes: q.nodes.Load(), Elapsed: time.Since(q.began),
		},
		NoDouble: d.NoDouble.Float(), DoubleTake: d.DoubleTake.Float(), DoubleDrop: 1,
		Action: d.Action, Reply: d.Reply, Offered: q.offered,
	}
	if q.progress != nil {
		q.progress(report)
	}
	return report
}

// scoreOfTurn is the score of the side that has to decide.
func (q *cubeQuestion) scoreOfTurn() search.Score {
	if !q.offered {
		return q.terms.score(q.probabilities, q.decision.Equity())
	}
	taker := q.terms.flipped()
	return taker.score(q.probabilities.Flipped(), -min(q.decision.DoubleTake, eval.Point))
}

// rollOutWithCube is [Player.Rollout] where a cube decision comes first.
func (p *Player) rollOutWithCube(ctx context.Context, position tavla.Position, limits search.Limits, progress func(search.Estimate)) search.Estimate {
	var estimate search.Estimate
	q := p.newCubeQuestion(ctx, position, nil)
	q.progress = func(report search.CubeReport) {
		estimate = report.Estimate
		if estimate.Score = q.scoreOfTurn(); progress != nil {
			progress(estimate)
		}
	}
	limits.Depth, limits.RolloutPlan.NoEarlyStop = 1, true
	q.answer(limits)
	return estimate
}
