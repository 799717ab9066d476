package levels

import (
	"context"
	"reflect"
	"slices"
	"testing"

	"zar/ai/search"
	"zar/engine/game"
	"zar/engine/tavla"
)

const opening = "XGID=-b----E-C---eE---c-e----B-:0:0:1:43:0:0:0:0:10"

func TestAMoveDependsOnTheSeedAndNotOnEarlierSearches(t *testing.T) {
	positions := decisions(t, 100)
	for _, name := range []string{"easy", "husnu", "random"} {
		first, same, other := newPlayer(t, name, 1), newPlayer(t, name, 1), newPlayer(t, name, 2)
		moves, differences := map[tavla.Position]tavla.Move{}, 0
		for _, position := range positions {
			moves[position] = choice(first, position)
		}
		for _, position := range slices.Backward(positions) {
			if again := choice(same, position); again != moves[position] {
				t.Errorf("%s plays %v and then %v at %v", name, moves[position], again, position)
			}
			if choice(other, position) != moves[position] {
				differences++
			}
		}
		if differences == 0 {
			t.Errorf("%s plays alike with two seeds", name)
		}
	}
}

func TestEveryPlayerKeepsToTheRequest(t *testing.T) {
	position := mustParse(t, opening)
	allowed := slices.Collect(position.Moves())[5:8]
	ended, cancel := context.WithCancel(context.Background())
	cancel()
	for _, name := range everyName() {
		for wanted, lines := range map[int]int{0: 1, 2: 2, 9: 3} {
			var last search.Report
			request := search.Request{History: game.NewHistory(position), Moves: allowed, MultiPV: wanted}
			report := newPlayer(t, name, 0).Search(ended, request, func(r search.Report) { last = r })
			if len(report.Lines) != lines || !reflect.DeepEqual(last, report) {
				t.Errorf("%s answers MultiPV %d with %+v, after the progress %+v", name, wanted, report, last)
			}
			for _, line := range report.Lines {
				if !slices.Contains(allowed, line.Moves[0]) || line.Score.Chances == nil {
					t.Errorf("%s gives the line %+v", name, line)
				}
			}
		}
	}
}

func TestLimitsCannotMakeALevelStronger(t *testing.T) {
	position, hard := mustParse(t, opening), newPlayer(t, "hard", 0)
	for limits, depth := range map[search.Limits]int{{}: 2, {Depth: 1}: 1, {Depth: 5}: 2, {Infinite: true}: 2, {Rollout: 1000}: 2} {
		got := ask(hard, position, search.Request{Limits: limits, MultiPV: 3})
		want := ask(newJudge(t), position, search.Request{Limits: search.Limits{Depth: depth}, MultiPV: 3})
		if !reflect.DeepEqual(got.Lines, want.Lines) {
			t.Errorf("with %+v hard gives %+v, want the engine's lines at depth %d", limits, got.Lines, depth)
		}
	}
}

func TestNobodyOverlooksTheLastChecker(t *testing.T) {
	// 6/off 1/off wins; 6/5 5/off does not.
	position := mustParse(t, "XGID=-A----A------------e------:0:0:1:61:0:0:0:0:10")
	for _, name := range everyName()[1:] {
		if move := choice(newPlayer(t, name, 0), position); !position.After(move).Result().Over() {
			t.Errorf("%s plays %v", name, move)
		}
	}
}

func TestGreedyHitsTheBlotThatLosesMost(t *testing.T) {
	position := mustParse(t, "XGID=-b--a----B---------a----A-:0:0:1:51:0:0:0:0:10")
	greedy := newPlayer(t, "greedy", 0)
	move := choice(greedy, position)
	if after := position.After(move).Checkers(game.P1); after[tavla.Bar-19] != 0 {
		t.Errorf("greedy plays %v", move)
	}
	if score := greedy.Evaluate(context.Background(), game.NewHistory(position), 0); score.CP <= 0 || score.Chances.Win <= 0.5 {
		t.Errorf("a lead of 42 pips to 75 scores %+v", score)
	}
}

func TestRandomPlaysEveryMoveAboutAsOften(t *testing.T) {
	const each = 200
	position, counts := mustParse(t, opening), map[tavla.Move]int{}
	for seed := range each * len(position.Plays()) {
		counts[choice(newPlayer(t, "random", uint64(seed)), position)]++
	}
	for move := range position.Moves() {
		if count := counts[move.(tavla.Move)]; count < each*3/4 || count > each*5/4 {
			t.Errorf("%v is played %d times, want about %d", move, count, each)
		}
	}
}
