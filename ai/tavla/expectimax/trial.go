package expectimax

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"zar/ai/search"
	"zar/ai/tavla/cube"
	"zar/ai/tavla/internal/eval"
	"zar/ai/tavla/internal/lookahead"
	"zar/engine/dice"
	"zar/engine/game"
	"zar/engine/tavla"
)

// longestTrial bounds the turns of one game. The network evaluates what is left.
const longestTrial = 1000

// tally is a sum of results in 36ths, with variance reduction: so one game's chances may lie outside 0 to 1.
type tally struct {
	chances [5]int64
	// cubeful is the equity, in a game with the cube.
	cubeful int64
}

func (t *tally) addTally(other *tally) {
	for i, chance := range other.chances {
		t.chances[i] += chance
	}
	t.cubeful += other.cubeful
}

// equity is that of one game, in points.
func (t *tally) equity(goal lookahead.Goal) float64 {
	if goal.Cube != nil {
		return float64(t.cubeful) / (36 * eval.Certain)
	}
	s, c := goal.Stakes, &t.chances
	extra := int64(s.WinMars)*c[1] + int64(s.WinTriple)*c[2] - int64(s.LoseMars)*c[3] - int64(s.LoseTriple)*c[4]
	return float64((2*c[0]-36*eval.Certain)*eval.Certain+extra) / (36 * eval.Certain * eval.Certain)
}

func (t *tally) mean(trials int, goal lookahead.Goal) (eval.Probabilities, eval.Equity) {
	chance := func(i int) uint16 {
		return uint16(min(max((t.chances[i]+18*int64(trials))/(36*int64(trials)), 0), eval.Certain))
	}
	o := eval.Probabilities{Win: chance(0), WinMars: chance(1), WinTriple: chance(2), LoseMars: chance(3), LoseTriple: chance(4)}.Ordered()
	if goal.Cube != nil {
		return o, eval.Sum36(t.cubeful / int64(trials)).Mean()
	}
	return o, goal.Stakes.Equity(o)
}

// trialDice returns the dice of a trial. Every 36 trials have each first roll
// once, and each second roll; every 1,296 have each pair of them once.
func trialDice(seed uint64, trial int) func(turn int) dice.Roll {
	rng, shift := rand.NewPCG(seed, lookahead.Mix(seed, uint64(trial))), uint(lookahead.Mix(seed, 0)%1296)
	return func(turn int) dice.Roll {
		// A stride that shares no factor with 36 spreads a short run over the faces.
		switch n := uint(trial); turn {
		case 0:
			return dice.Nth(13*n + shift)
		case 1:
			return dice.Nth(17*n + n/36 + shift/36)
		}
		return dice.Nth(uint(rng.Uint64() % 36))
	}
}

// course is a game of a rollout at one of its turns, with the way back to the root's view of it.
type course struct {
	board tavla.Board
	goal  lookahead.Goal
	// theirs tells that the side to roll is the root's opponent.
	theirs bool
	// unit converts the cubeful equities of the side to roll to the root's.
	unit cube.Unit
	// mayDouble is false where the first turn's cube decision has been made.
	mayDouble bool
	// static are the probabilities of the side to roll. They are needed only if it may double.
	static eval.Probabilities
}

// after returns the course once the side to roll has made a move.
func (c course) after(move *lookahead.Choice) course {
	return course{move.Next, c.goal.Flipped(), !c.theirs, c.unit.Flipped(), true, move.Probabilities.Flipped()}
}

// taken returns the course once the side to roll has doubled, and got a take or a beaver.
func (c course) taken(reply game.CubeAction) course {
	state, unit := c.goal.Cube.Doubled(), c.goal.Cube.FromDoubled()
	if reply == game.Beaver {
		state, unit = c.goal.Cube.Beavered(), unit.After(unit)
	}
	c.goal, c.unit, c.mayDouble = lookahead.GoalOf(state), c.unit.After(unit), false
	return c
}

// count adds a result of the side to roll to a tally, so many times.
func (c *course) count(t *tally, o eval.Probabilities, equity eval.Equity, times int) {
	if c.theirs {
		o = o.Flipped()
	}
	for i, chance := range [...]uint16{o.Win, o.WinMars, o.WinTriple, o.LoseMars, o.LoseTriple} {
		t.chances[i] += int64(times) * int64(chance)
	}
	t.cubeful += int64(times) * c.unit.Of(equity)
}

// trial plays one game on, and returns the result of the root's side, less the luck of every roll.
func (w *worker) trial(c course, plan search.RolloutPlan, roll func(turn int) dice.Roll) (result tally) {
	var replies lookahead.Replies
	for turn := 0; turn < cmp.Or(plan.Truncate, longestTrial) && !settled(&c.board, c.goal) && !w.halted(); turn++ {
		if decision, doubles := w.doubles(&c, plan.Depth); doubles && decision.Reply == game.Drop {
			c.count(&result, c.static, eval.Point, 36)
			return result
		} else if doubles {
			c = c.taken(decision.Reply)
		}
		w.lookAhead(&replies, &c, turn)
		for i, each := range dice.Distinct() {
			c.count(&result, replies[i].Probabilities, replies[i].Equity, each.Ways())
		}
		rolled := roll(turn)
		made := replies.Of(rolled)
		if c.count(&result, made.Probabilities, made.Equity, -36); plan.Depth > 1 {
			made = w.choose(&c.board, c.goal, rolled, plan.Depth)
		}
		c = c.after(made)
	}
	at := w.plyOf(c.goal)
	last := w.value(&c.board, at, 0)
	if c.mayDouble {
		last = last.decided(&c.board, at)
	}
	c.count(&result, last.Probabilities, last.rolling(at), 36)
	return result
}

// doubles makes the cube decision of a turn. One that the static evaluation finds close gets a look at the next rolls.
func (w *worker) doubles(c *course, depth int) (cube.Decision, bool) {
	const near = eval.Point / 10
	state := c.goal.Cube
	// The bound is for points play, whose states do not count the cube's value.
	if !c.mayDouble || state == nil || state.Doubled() == nil || max(c.unit.Scale, -c.unit.Scale) >= game.MaxCube*cube.ScaleUnit {
		return cube.Decision{}, false
	}
	cubes := &w.evaluator.Cubes
	cubes.Set(&c.board, c.static, state)
	decision := state.Decide(cubes.Rolling(state), cubes.Rolling(state.Doubled()))
	if min(decision.DoubleTake, eval.Point) > decision.NoDouble-near {
		rolling := func(s *cube.State) eval.Equity {
			return w.look(&c.board, w.plyOf(lookahead.GoalOf(s)), max(depth-1, 1)).equities[0]
		}
		decision = state.Decide(rolling(state), rolling(state.Doubled()))
	}
	return decision, decision.Action == game.Double
}

// choose finds the best move of a roll at a depth, on the worker's own goroutine. It is valid until the next call.
func (w *worker) choose(b *tavla.Board, goal lookahead.Goal, roll dice.Roll, depth int) *lookahead.Choice {
	w.evaluator.Focus(b, goal)
	filters := w.job.tuning.filtersAt(b, goal, usual)
	live := w.weigh(b, goal, w.evaluator.Plays(roll, w.evaluator.MoveFilter), shortlist{filters: filters, least: 1})
	next := w.plyOf(goal.Flipped())
	for d := 1; ; d++ {
		slices.SortStableFunc(live, w.job.terms.better)
		if live = filters.after(d).pass(live, 1); d == depth || len(live) == 1 {
			return &live[0].Choice
		}
		for i := range live {
			live[i].deepened(w.look(&live[i].Next, next, d), next)
		}
	}
}
