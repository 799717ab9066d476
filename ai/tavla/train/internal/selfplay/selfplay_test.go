package selfplay

import (
	"context"
	"math/rand/v2"
	"reflect"
	"slices"
	"sync"
	"testing"

	"zar/ai/tavla/internal/eval"
	"zar/ai/tavla/internal/lookahead"
	"zar/ai/tavla/net"
	"zar/ai/tavla/train/internal/dataset"
	"zar/engine/dice"
	"zar/engine/tavla"
)

func TestARoundIsTheSameWhoeverPlaysItsGames(t *testing.T) {
	network, err := net.Load(tavla.Tavla, "")
	if err != nil {
		t.Fatal(err)
	}
	play := func(goroutines int) *dataset.Set {
		round := Round{Network: network, Kernel: net.Kernels()[0], Seed: 1, Games: 8, Strewn: 0.25, Lambda: 0.7, RivalTurns: 3}
		var wait sync.WaitGroup
		for range goroutines {
			wait.Go(func() { round.Work(context.Background()) })
		}
		wait.Wait()
		return round.Samples()
	}
	if alone := play(1); alone.Positions() < 200 || !reflect.DeepEqual(alone, play(3)) {
		t.Errorf("one goroutine made %d positions, and three must make the same", alone.Positions())
	}
}

func TestACorrectionFadesAndChangesSidesOnItsWayBack(t *testing.T) {
	even := eval.Probabilities{Win: 30000, WinMars: 8000, LoseMars: 8000}
	calm := node{tavla.StartBoard(), even, even}
	surprise := calm
	surprise.ahead.Win, surprise.ahead.WinMars = 34000, 10000
	// The first rival meets the surprise a turn before the game does, and then shares that one too.
	p := player{samples: &dataset.Set{}, turns: []turn{{node: calm, rival: []node{calm, surprise}}, {node: calm}, {node: surprise}}}
	p.addTargets(0.5)
	oneBack, twoBack := eval.Probabilities{Win: 28000, WinMars: 8000, LoseMars: 9000}, eval.Probabilities{Win: 31000, WinMars: 8500, LoseMars: 8000}
	var got [][2]eval.Probabilities
	for _, sample := range p.samples.Samples[net.Contact] {
		got = append(got, sample.Probabilities)
	}
	if want := [][2]eval.Probabilities{
		{oneBack, {Win: 32000, WinMars: 10000, LoseMars: 9000}}, {twoBack, {Win: 29000, WinMars: 8500, LoseMars: 9000}},
		{oneBack}, {surprise.ahead},
	}; !reflect.DeepEqual(got, want) {
		t.Errorf("\n got %v\nwant %v", got, want)
	}
}

func TestEveryMadeUpBoardIsAGameThatCanGoOn(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for range 20000 {
		for _, b := range [...]tavla.Board{siege(rng), strewn(rng), nardySiege(rng), nardyStrewn(rng)} {
			if b.Check() != nil || b.Mover.Done() || b.Opponent.Done() {
				t.Fatalf("%v: %v", b, b.Check())
			}
		}
	}
}

func TestTheLargeModelsSampleOfRollsIsFair(t *testing.T) {
	drawn := map[dice.Roll]int{}
	for lot := range 36 / sampledRolls {
		for _, roll := range sample(lot) {
			drawn[roll]++
		}
	}
	for _, roll := range dice.Distinct() {
		if drawn[roll] != roll.Ways() {
			t.Errorf("%v is drawn %d times over all lots, want %d", roll, drawn[roll], roll.Ways())
		}
	}
}

func TestASampledLookAheadIsTheLargeModelsOnAverage(t *testing.T) {
	network, err := net.Load(tavla.Tavla, "")
	if err != nil {
		t.Fatal(err)
	}
	rng := rand.New(rand.NewPCG(1, 1))
	p := player{hasLarge: true, rng: rng, evaluator: lookahead.New(network, net.Kernels()[0], lookahead.MoveFilter{Most: 3, Margin: net.LogitUnit})}
	stakes, board := randomStakes(rng, tavla.Tavla), tavla.StartBoard()
	want := p.evaluator.Replies(&p.replies, &board, lookahead.Goal{Stakes: stakes.Values()}, lookahead.Large)
	byLot := map[int]int{}
	for turn := 0; len(byLot) < 36/sampledRolls; turn++ {
		n, _ := p.look(&lookahead.Choice{Next: board}, stakes, turn)
		byLot[p.lot(turn)] = int(n.ahead.Win)
	}
	sum := 0
	for _, win := range byLot {
		sum += win
	}
	if miss := sum/len(byLot) - int(want.Win); miss < -2 || miss > 2 {
		t.Errorf("the chances to win are %v by lot, and their mean must be %d", byLot, want.Win)
	}
}

func TestAPlayThatOnlyTheFastModelPrefersIsAlwaysFollowed(t *testing.T) {
	network, err := net.Load(tavla.Tavla, "")
	if err != nil {
		t.Fatal(err)
	}
	rng := rand.New(rand.NewPCG(1, 1))
	newEvaluator := func() *lookahead.Evaluator { return lookahead.New(network, net.Kernels()[0], lookahead.MoveFilter{}) }
	p, judge := player{hasLarge: true, rng: rng, samples: &dataset.Set{}, evaluator: newEvaluator()}, newEvaluator()
	stakes, disputes := dataset.TavlaStakes(), 0
	for range 30 {
		for board := tavla.StartBoard(); board.Contact(); {
			made, rival := p.choose(&board, dice.Nth(rng.UintN(36)), stakes)
			judge.Focus(&board, lookahead.Goal{Stakes: stakes.Values()})
			favourite := func(size lookahead.Size) tavla.Play {
				choices := slices.Clone(p.choices)
				judge.Weigh(choices, size)
				return lookahead.BestOf(choices).Play
			}
			if fast, large := favourite(lookahead.Fast), favourite(lookahead.Large); fast != large {
				disputes++
				if pair := [...]tavla.Play{made.Play, rival.Play}; !slices.Contains(pair[:], fast) || !slices.Contains(pair[:], large) {
					t.Errorf("%v: the plays are %v, want %v and %v", board, pair, large, fast)
				}
			}
			board = made.Next
		}
	}
	if disputes < 20 {
		t.Errorf("the models differ in only %d positions", disputes)
	}
}
