package expectimax

import (
	"context"
	"math"
	"math/rand/v2"
	"reflect"
	"strconv"
	"testing"

	"zar/ai/review"
	"zar/ai/search"
	"zar/ai/tavla/cube"
	"zar/ai/tavla/internal/eval"
	"zar/ai/tavla/internal/lookahead"
	"zar/ai/tavla/internal/sample"
	"zar/engine/dice"
	"zar/engine/game"
	"zar/engine/tavla"
)

func cubeAt(p *Player, history *game.History, limits search.Limits) search.CubeReport {
	report := p.Cube(context.Background(), history, limits, nil)
	report.Elapsed, report.Nodes = 0, 0
	return report
}

// plainRolling is the cubeful search's twin: it follows each state of the cube down the tree by itself.
// As in the search, the moves are those that are best for the goal.
func plainRolling(w *worker, b tavla.Board, goal lookahead.Goal, s *cube.State, depth int) eval.Equity {
	if depth == 0 || cube.Exact(&b) {
		w.evaluator.Cubes.Set(&b, w.evaluator.Static(&b, goal), s)
		return w.evaluator.Cubes.Rolling(s)
	}
	var replies lookahead.Replies
	var sum eval.Sum36
	if depth == 1 {
		w.lastReplies(&replies, &b, goal)
	} else {
		w.evaluator.Replies(&replies, &b, goal, lookahead.Fast)
	}
	for i, roll := range dice.Distinct() {
		next, theirs := replies[i].Next, s.Flipped()
		decided := func(rolling func(*cube.State) eval.Equity) eval.Equity {
			if theirs.Doubled() == nil || cube.Ended(&next) {
				return rolling(theirs)
			}
			return theirs.Decide(rolling(theirs), rolling(theirs.Doubled())).Equity()
		}
		fast, large := leafWeights(&b, roll, depth == 1)
		sum.Add(-decided(func(s *cube.State) eval.Equity {
			w.evaluator.Cubes.Set(&next, replies[i].Probabilities.Flipped(), s)
			return w.evaluator.Cubes.Rolling(s)
		}), fast)
		sum.Add(-decided(func(s *cube.State) eval.Equity { return plainRolling(w, next, goal.Flipped(), s, depth-1) }), large)
	}
	return sum.Mean()
}

func TestOnePassForAllStatesOfTheCubeIsItsPlainTwin(t *testing.T) {
	p := newPlayer(t, search.Config{Threads: 2})
	for i, turn := range sample.Turns(7, 90) {
		rules, score := backgammon(), [2]int{}
		if rules.Jacoby, rules.Beaver = i%4 == 1, i%4 == 1; i%2 == 0 {
			rules.MatchLength, score = 9, [2]int{i % 7, i % 5}
		}
		if history := setUp(t, turn.Board, "", score, rules); i%9 == 8 {
			w := p.newJob(context.Background(), history.Position().(tavla.Position)).first()
			state := w.job.terms.goal.Cube
			rolling := func(s *cube.State) eval.Equity { return plainRolling(w, turn.Board, lookahead.GoalOf(s), s, 2) }
			want := state.Decide(rolling(state), rolling(state.Doubled()))
			if got := cubeAt(p, history, search.Limits{Depth: 3}); got.NoDouble != want.NoDouble.Float() || got.DoubleTake != want.DoubleTake.Float() {
				t.Errorf("%s: got %+v, want %+v", history.Position(), got, want)
			}
		}
	}
}

func TestMostCubeChoicesAreClearEarlyAndLoseLittle(t *testing.T) {
	p, board, rng := newPlayer(t, search.Config{}), tavla.StartBoard(), rand.New(rand.NewPCG(7, 8))
	var depths [defaultDepth + 1]int
	loss := 0.0
	for range 200 {
		history := setUp(t, board, "", [2]int{}, backgammon())
		quick, full := cubeAt(p, history, search.Limits{ChoiceOnly: true}), cubeAt(p, history, search.Limits{})
		depths[quick.Depth]++
		loss += review.CubeLoss(full, quick.Action) + review.CubeLoss(full, quick.Reply)
		history.SetRoll(dice.Nth(rng.UintN(36)))
		board = board.After(atDepth(p, history, 1, 1).Best().(tavla.Move).Play())
		if board.Opponent.Done() {
			board = tavla.StartBoard()
		}
	}
	if depths[1] < 80 || depths[3] == 0 || depths[3] > 60 || loss > 0.01 {
		t.Errorf("the choices by depth are %v, and they lose %.3f in all", depths[1:], loss)
	}
}

func race(t *testing.T, rules game.Rules, score [2]int, behind int) *game.History {
	trailer := tavla.Checkers{8: 1, 6: 4, 5: 3, 4: 3, 3: 2}
	trailer[8+behind/2]++
	trailer[8+(behind+1)/2]++
	return setUp(t, sample.Board(tavla.Checkers{8: 3, 6: 4, 5: 3, 4: 3, 3: 2}, trailer), "", score, rules)
}

func TestARaceIsDoubledAndDroppedAsTheLeadGrows(t *testing.T) {
	p := newPlayer(t, search.Config{})
	for behind, want := range map[int][2]game.CubeAction{1: {game.NoDouble, game.Take}, 8: {game.Double, game.Take}, 14: {game.Double, game.Drop}} {
		history := race(t, backgammon(), [2]int{}, behind)
		asked := cubeAt(p, history, search.Limits{})
		if asked.Action != want[0] || asked.Reply != want[1] {
			t.Errorf("%d pips ahead: got %+v", behind, asked)
		}
		history.Play(game.Double)
		asked.Offered = true
		if offered := cubeAt(p, history, search.Limits{}); !reflect.DeepEqual(offered, asked) {
			t.Errorf("once it is offered: got %+v, want %+v", offered, asked)
		}
		if taker := p.Evaluate(context.Background(), history, 2).Chances; taker.Cubeful != -asked.Doubled() || taker.Win > 0.5 {
			t.Errorf("the taker has %+v of %+v", taker, asked)
		}
	}
}

func TestTheScoreChangesTheCube(t *testing.T) {
	p, rules := newPlayer(t, search.Config{}), backgammon()
	rules.MatchLength = 7
	if got := cubeAt(p, race(t, rules, [2]int{2, 6}, 0), search.Limits{}); got.Action != game.Double || got.Reply != game.Take {
		t.Errorf("after the Crawford game the trailer doubles at once: got %+v", got)
	}
	atOnce, forPoints := cubeAt(p, race(t, rules, [2]int{5, 5}, 3), search.Limits{}), cubeAt(p, race(t, backgammon(), [2]int{}, 3), search.Limits{})
	if atOnce.Action != game.Double || forPoints.Action != game.NoDouble {
		t.Errorf("a small lead is a double with two points left each, and not for points: got %+v and %+v", atOnce, forPoints)
	}
}

func TestACubefulRolloutAgreesWithTheSearchInARace(t *testing.T) {
	match := backgammon()
	match.MatchLength = 7
	for _, history := range []*game.History{race(t, backgammon(), [2]int{}, 7), race(t, match, [2]int{1, 3}, 6)} {
		p, limits := newPlayer(t, search.Config{}), search.Limits{Rollout: 216, RolloutPlan: search.RolloutPlan{NoEarlyStop: true}}
		searched, rolled := cubeAt(p, history, search.Limits{}), cubeAt(p, history, limits)
		if rolled.Trials != 216 || rolled.Margin > 0.03 || math.Abs(rolled.NoDouble-searched.NoDouble) > 0.04 || math.Abs(rolled.DoubleTake-searched.DoubleTake) > 0.05 {
			t.Errorf("the search has %+v, and the rollout %+v", searched, rolled)
		}
		if threaded := cubeAt(newPlayer(t, search.Config{Threads: 3}), history, limits); !reflect.DeepEqual(threaded, rolled) {
			t.Errorf("three threads give %+v", threaded)
		}
	}
}

func TestLuckWithTheCubeAddsUpToZeroAndCountsItsValue(t *testing.T) {
	p := newPlayer(t, search.Config{})
	position, err := race(t, backgammon(), [2]int{}, 3).Position().(tavla.Position).WithCube(game.Cube{Value: 4, Owned: true})
	if err != nil {
		t.Fatal(err)
	}
	sum := 0.0
	for n := range uint(36) {
		luck := p.Luck(position.Rolled(dice.Nth(n)))
		if sum += luck.Equity; luck.Equity != 4*luck.Normalised || luck.Equity == 0 {
			t.Errorf("%v: got %+v", dice.Nth(n), luck)
		}
	}
	if math.Abs(sum) > 1e-9 {
		t.Errorf("the sum is %g", sum)
	}
}

func BenchmarkSearchWithTheCube(b *testing.B) {
	turns := sample.Turns(4, 40)
	for _, length := range []int{0, 7} {
		rules := backgammon()
		rules.MatchLength = length
		b.Run("length"+strconv.Itoa(length), func(b *testing.B) {
			p := newPlayer(b, search.Config{})
			for i := 0; b.Loop(); i++ {
				p.Reset()
				atDepth(p, setUp(b, turns[i%len(turns)].Board, turns[i%len(turns)].Roll.String(), [2]int{}, rules), 3, 1)
			}
		})
	}
}
