package expectimax

import (
	"context"
	"math"
	"reflect"
	"testing"

	"zar/ai/search"
	"zar/ai/tavla/internal/lookahead"
	"zar/ai/tavla/internal/sample"
	"zar/engine/dice"
	"zar/engine/game"
	"zar/engine/tavla"
)

func rollOut(p *Player, history *game.History, trials, lines int) []search.Line {
	request := search.Request{History: history, Limits: search.Limits{Rollout: trials, Depth: 2}, MultiPV: lines}
	return p.Search(context.Background(), request, nil).Lines
}

// exactWin is the chance of the side to roll under best play, straight from the rules.
func exactWin(known map[tavla.Board]float64, b tavla.Board) float64 {
	win, ok := known[b]
	if ok || b.Opponent.Done() {
		return win
	}
	for _, roll := range dice.Distinct() {
		least := 1.0
		for _, play := range b.AppendPlays(nil, roll) {
			least = min(least, exactWin(known, b.After(play)))
		}
		win += (1 - least) * float64(roll.Ways()) / 36
	}
	known[b] = win
	return win
}

// playedWin is the chance of the side to roll if both sides play as in a rollout: the figure that one estimates.
func playedWin(w *worker, known map[tavla.Board]float64, b tavla.Board) float64 {
	win, ok := known[b]
	if ok {
		return win
	} else if settled(&b, lookahead.Goal{}) {
		return exactWin(known, b)
	}
	var replies lookahead.Replies
	w.evaluator.Replies(&replies, &b, w.job.terms.goal, lookahead.Fast)
	for i, roll := range dice.Distinct() {
		win += (1 - playedWin(w, known, replies[i].Next)) * float64(roll.Ways()) / 36
	}
	known[b] = win
	return win
}

func TestTheIntervalCoversTheExactValueOfABearOff(t *testing.T) {
	// Each side has a checker outside, so the network evaluates the first turns and the games differ.
	b := sample.Board(tavla.Checkers{12: 1, 10: 1, 3: 1}, tavla.Checkers{9: 1, 8: 1})
	history, known, covered := forPoints(t, b, "21"), map[tavla.Board]float64{}, 0
	w := newPlayer(t, search.Config{}).newJob(context.Background(), history.Position().(tavla.Position)).first()
	solved := map[tavla.Board]float64{}
	const seeds = 20
	for seed := range uint64(seeds) {
		line := rollOut(newPlayer(t, search.Config{Seed: seed}), history, 72, 1)[0]
		next := b.After(line.Moves[0].(tavla.Move).Play())
		exact := 1 - 2*playedWin(w, known, next)
		if best := 1 - 2*exactWin(solved, next); math.Abs(exact-best) > 0.01 {
			t.Fatalf("play at depth 1 gives %.4f, and best play %.4f", exact, best)
		}
		if line.Trials != 72 || line.Margin <= 0 || line.Margin > 0.05 {
			t.Fatalf("got %+v", line)
		}
		if math.Abs(line.Score.Chances.Equity-exact) <= line.Margin {
			covered++
		}
	}
	if covered < 17 {
		t.Errorf("only %d of %d intervals cover the exact value", covered, seeds)
	}
}

func TestARolloutDependsOnTheSeedAndNotOnTheThreads(t *testing.T) {
	history := forPoints(t, tavla.StartBoard(), "43")
	run := func(config search.Config) []search.Line { return rollOut(newPlayer(t, config), history, 3, 2) }
	one := run(search.Config{Seed: 1})
	if !reflect.DeepEqual(one, run(search.Config{Seed: 1, Threads: 3})) {
		t.Error("three threads gave another result")
	}
	if reflect.DeepEqual(one, run(search.Config{Seed: 2})) {
		t.Error("another seed gave the same result")
	}
}

func TestRememberedOpeningsChangeNeitherAGameNorItsNodes(t *testing.T) {
	for _, rules := range []game.Rules{{}, backgammon()} {
		position := parsed(t, "4HPwATDgc/ABMA", rules).Position().(tavla.Position)
		j := newPlayer(t, search.Config{}).newJob(context.Background(), position)
		play := func(trial int) (tally, int64) {
			w, before := j.first(), j.nodes.Load()
			result := w.trial(j.rootCourse(position.Board()), search.RolloutPlan{Truncate: 3}, trialDice(1, trial))
			return result, j.nodes.Load() + w.evaluator.Nodes - before
		}
		for trial := range 36 {
			j.first().openings = nil
			fresh, freshNodes := play(trial)
			if again, nodes := play(trial); again != fresh || nodes != freshNodes || len(j.first().openings) != openingTurns {
				t.Fatalf("%+v, game %d: %v in %d nodes, and then %v in %d", rules, trial, fresh, freshNodes, again, nodes)
			}
		}
	}
}

func TestARolloutStopsWhenTheBestMoveIsClear(t *testing.T) {
	history := forPoints(t, sample.Board(tavla.Checkers{6: 4, 5: 2, 1: 2}, tavla.Checkers{6: 3, 4: 4}), "61")
	lines := rollOut(newPlayer(t, search.Config{}), history, 100_000, 2)
	if assertMove(t, history, lines[0].Moves[0], "6/off 1/off"); len(lines) != 2 || lines[1].Trials != leastTrials {
		t.Errorf("got %+v", lines)
	}
}

func TestTheFirstTwoRollsAreStratified(t *testing.T) {
	seen := map[[2]dice.Roll]bool{}
	for trial := range 36 * 36 {
		roll := trialDice(7, trial)
		seen[[2]dice.Roll{roll(0), roll(1)}] = true
	}
	if len(seen) != 36*36 {
		t.Errorf("1,296 trials begin in %d ways", len(seen))
	}
}

func TestAPlanSetsTheDepthTheTruncationAndTheStop(t *testing.T) {
	p, history := newPlayer(t, search.Config{}), forPoints(t, sample.Board(tavla.Checkers{6: 4, 5: 2, 1: 2}, tavla.Checkers{6: 3, 4: 4}), "61")
	run := func(trials int, plan search.RolloutPlan) search.Report {
		return p.Search(context.Background(), search.Request{History: history, Limits: search.Limits{Rollout: trials, Depth: 1, RolloutPlan: plan}, MultiPV: 2}, nil)
	}
	if lines := run(300, search.RolloutPlan{NoEarlyStop: true}).Lines; lines[1].Trials != 300 || lines[0].DiffMargin != 0 {
		t.Errorf("without an early stop: got %+v", lines)
	}
	history = forPoints(t, tavla.StartBoard(), "43")
	short, long, deep := run(2, search.RolloutPlan{Truncate: 2}), run(2, search.RolloutPlan{Truncate: 8}), run(2, search.RolloutPlan{Truncate: 8, Depth: 2})
	if long.Nodes < 2*short.Nodes || deep.Nodes < 3*long.Nodes/2 {
		t.Errorf("the nodes are %d, %d and %d", short.Nodes, long.Nodes, deep.Nodes)
	}
}

func TestARolloutOfAPositionCoversItsExactValue(t *testing.T) {
	b := sample.Board(tavla.Checkers{12: 1, 10: 1, 3: 1}, tavla.Checkers{9: 1, 8: 1})
	got := newPlayer(t, search.Config{}).Rollout(context.Background(), forPoints(t, b, ""), search.Limits{Rollout: 500}, nil)
	if exact := 2*exactWin(map[tavla.Board]float64{}, b) - 1; got.Trials != 500 || got.Margin > 0.01 || math.Abs(got.Score.Chances.Equity-exact) > 2*got.Margin {
		t.Errorf("got %+v with %+v, want %.4f", got, got.Score.Chances, exact)
	}
}

func TestNodesPastDepthThreeGoIntoRolloutsAlikeEveryTime(t *testing.T) {
	run := func(config search.Config) search.Line {
		request := search.Request{History: forPoints(t, tavla.StartBoard(), "43"), Limits: search.Limits{Nodes: 1_500_000}}
		return newPlayer(t, config).Search(context.Background(), request, nil).Lines[0]
	}
	line := run(search.Config{})
	if line.Depth != 3 || line.Trials < refiningBlock || !reflect.DeepEqual(line, run(search.Config{})) {
		t.Errorf("got %+v", line)
	}
	if deeper := run(search.Config{Parameters: map[string]int{"Truncation": 0}}); deeper.Depth < 4 || deeper.Trials != 0 {
		t.Errorf("with no truncation: got %+v", deeper)
	}
}
