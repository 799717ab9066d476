package expectimax

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"zar/ai/search"
	"zar/ai/tavla/internal/sample"
	"zar/engine/dice"
	"zar/engine/game"
	"zar/engine/tavla"
)

func TestHighStakesKeepTheBestMoveInTheSearchAndTheRollout(t *testing.T) {
	p := newPlayer(t, search.Config{})
	for _, c := range [][3]string{{"UgAAsPXSAAADAA", "65", "24/18 8/3"}, {"rgAAwJ2qBwAIAA", "54", "8/3 8/4"}} {
		board, err := tavla.ParsePositionID(c[0])
		if err != nil {
			t.Fatal(err)
		}
		history := setUp(t, board, c[1], [2]int{}, game.Rules{TripleMars: true})
		for _, limits := range []search.Limits{{Depth: 3}, {Rollout: 144}} {
			assertMove(t, history, p.Search(context.Background(), search.Request{History: history, Limits: limits}, nil).Best(), c[2])
		}
	}
}

// lastShotBoard has a side that waits in the home of an opponent with a few checkers left.
func lastShotBoard(rng *rand.Rand) tavla.Board {
	var waiter, leader tavla.Checkers
	anchor := 1 + rng.IntN(2)
	waiter[tavla.Bar-anchor] = uint8(1 + rng.IntN(2))
	for range tavla.CheckersPerSide - waiter[tavla.Bar-anchor] {
		waiter[1+rng.IntN(9)]++
	}
	for range 2 + rng.IntN(6) {
		leader[anchor+1+rng.IntN(tavla.HomePoints-anchor)]++
	}
	return sample.Board(waiter, leader)
}

func TestTheFiltersLoseLittleAtTheLastShot(t *testing.T) {
	p, rng := newPlayer(t, search.Config{}), rand.New(rand.NewPCG(3, 4))
	for range 250 {
		roll := dice.Nth(rng.UintN(36))
		if history := setUp(t, lastShotBoard(rng), roll.String(), [2]int{}, game.Rules{TripleMars: true}); !roll.Double() {
			got, want := atDepth(p, history, 3, 1).Lines[0], atDepth(p, history, 3, math.MaxInt32).Lines[0]
			if loss := want.Score.Chances.Equity - got.Score.Chances.Equity; loss > 0.015 {
				t.Errorf("%s: %v loses %.3f against %v", history.Position(), got.Moves[0], loss, want.Moves[0])
			}
		}
	}
}

// choice searches as in a game.
func choice(p *Player, history *game.History, limits search.Limits) search.Report {
	limits.ChoiceOnly = true
	return p.Search(context.Background(), search.Request{History: history, Limits: limits}, nil)
}

func TestWinnowingSettlesMostCloseDecisionsEarlyAndLosesLittleInRealGames(t *testing.T) {
	// One missed joker can cost 0.02, so it takes many turns to see the mean.
	const turns, mostLossPerTurn = 750, 0.01 / 150
	for _, rules := range []game.Rules{{}, backgammon()} {
		full := newPlayer(t, search.Config{})
		near, deep, loss := 0, 0, 0.0
		board, rng := tavla.StartBoard(), rand.New(rand.NewPCG(5, 6))
		for range turns {
			history := setUp(t, board, dice.Nth(rng.UintN(36)).String(), [2]int{}, rules)
			two := atDepth(full, history, 2, 2).Lines
			if board = board.After(two[0].Moves[0].(tavla.Move).Play()); !board.Contact() {
				board = tavla.StartBoard()
			}
			if len(two) < 2 || two[0].Score.CP-two[1].Score.CP > 30 {
				continue
			}
			chosen := choice(full, history, search.Limits{Depth: 3}).Lines[0]
			request := search.Request{History: history, Limits: search.Limits{Depth: 3}, Include: chosen.Moves[0]}
			lines := full.Search(context.Background(), request, nil).Lines
			near, deep, loss = near+1, deep+chosen.Depth/3, loss+float64(lines[0].Score.CP-lines[len(lines)-1].Score.CP)/1000
		}
		if near < 100 || deep == 0 || 2*deep > near || loss > turns*mostLossPerTurn {
			t.Errorf("%+v: of %d close decisions %d got depth 3, and they lose %.3f in all", rules, near, deep, loss)
		}
	}
}

func TestWinnowingLosesLittleOnWildBoardsAndLeavesTheScoresOfDepth3(t *testing.T) {
	for _, rules := range []game.Rules{{}, backgammon()} {
		full := newPlayer(t, search.Config{})
		deep, loss := 0, 0
		for _, turn := range sample.Turns(7, 150) {
			history := setUp(t, turn.Board, turn.Roll.String(), [2]int{}, rules)
			chosen := choice(full, history, search.Limits{Depth: 3}).Lines[0]
			request := search.Request{History: history, Limits: search.Limits{Depth: 3}, Include: chosen.Moves[0]}
			lines := full.Search(context.Background(), request, nil).Lines
			same := lines[len(lines)-1].Score
			if deep, loss = deep+chosen.Depth/3, loss+lines[0].Score.CP-same.CP; chosen.Depth == 3 && chosen.Score.CP != same.CP {
				t.Errorf("%s: got %+v, and in a full search %+v", history.Position(), chosen, lines)
			}
		}
		// A few rolls can miss a joker, so one move in some hundreds loses a hundredth.
		if deep == 0 || loss > 20 {
			t.Errorf("%+v: %d moves got depth 3, and all lose %d thousandths", rules, deep, loss)
		}
	}
}

func TestWinnowingSavesMuchOfDepth4AndLosesLittle(t *testing.T) {
	p := newPlayer(t, search.Config{})
	var spent, saved int64
	loss := 0
	for _, roll := range []string{"21", "32", "41", "43", "51", "64"} {
		history := forPoints(t, tavla.StartBoard(), roll)
		p.Reset()
		chosen := choice(p, history, search.Limits{Depth: 4})
		p.Reset()
		full := p.Search(context.Background(), search.Request{History: history, Limits: search.Limits{Depth: 4}, Include: chosen.Best()}, nil)
		spent, saved = spent+chosen.Nodes, saved+full.Nodes-chosen.Nodes
		loss += full.Lines[0].Score.CP - full.Lines[len(full.Lines)-1].Score.CP
	}
	if 3*saved < spent || loss > 2 {
		t.Errorf("it spends %d nodes, saves %d, and loses %d thousandths", spent, saved, loss)
	}
}

func TestAModestBudgetTakesACloseDecisionToDepth4(t *testing.T) {
	history := forPoints(t, tavla.StartBoard(), "43")
	p := newPlayer(t, search.Config{})
	three := choice(p, history, search.Limits{Depth: 3})
	p.Reset()
	if got := choice(p, history, search.Limits{Nodes: 900_000}); got.Lines[0].Trials > 0 || got.Lines[0].Depth < 3 || got.Nodes < 3*three.Nodes {
		t.Errorf("got %+v, and at depth 3 %+v", got, three)
	}
}

func TestWinnowingKeepsTheBestMoveWhereTheOpponentWillCash(t *testing.T) {
	board, err := tavla.ParsePositionID("cLc5BgC2GQIHGQ")
	if err != nil {
		t.Fatal(err)
	}
	history := setUp(t, board, "53", [2]int{}, backgammon())
	assertMove(t, history, choice(newPlayer(t, search.Config{}), history, search.Limits{Depth: 3}).Best(), "21/16 10/7")
}

func TestAnAmpleBudgetRollsOutMovesThatASmallOneDrops(t *testing.T) {
	p, tried := newPlayer(t, search.Config{}), 0
	for _, roll := range dice.Distinct() {
		history := forPoints(t, tavla.StartBoard(), roll.String())
		two := atDepth(p, history, 3, 2).Lines
		if gap := two[0].Score.CP - two[1].Score.CP; gap < 22 || gap > 38 {
			continue
		}
		tried++
		for nodes, want := range map[int64]bool{999_999: false, 1_000_000: true} {
			best := p.Search(context.Background(), search.Request{History: history, Limits: search.Limits{Nodes: nodes}}, nil).Lines[0]
			if rolledOut := best.Trials > 0; rolledOut != want {
				t.Errorf("%v with %d nodes: got %d trials", roll, nodes, best.Trials)
			}
		}
	}
	if tried == 0 {
		t.Error("no opening roll has a second move at the right distance")
	}
}

func TestAnIncludedMoveIsScoredWithTheBest(t *testing.T) {
	p, history := newPlayer(t, search.Config{}), forPoints(t, tavla.StartBoard(), "31")
	poor, err := history.Position().ParseMove("6/2")
	if err != nil {
		t.Fatal(err)
	}
	for _, limits := range []search.Limits{{Depth: 1}, {Depth: 3}, {Nodes: 2_000_000}, {Rollout: 36, RolloutPlan: search.RolloutPlan{Truncate: 3}}} {
		lines := p.Search(context.Background(), search.Request{History: history, Limits: limits, Include: poor}, nil).Lines
		if len(lines) != 2 || lines[1].Moves[0] != poor || lines[1].Depth != lines[0].Depth || lines[1].Trials != lines[0].Trials || (lines[1].DiffMargin > 0) != (limits.Depth == 0) {
			t.Errorf("%+v: got %+v", limits, lines)
		}
	}
}

func TestAStalemateIsEvenAtEveryDepth(t *testing.T) {
	p := newPlayer(t, search.Config{})
	for _, rules := range []game.Rules{{}, backgammon()} {
		for depth := range 4 {
			history := parsed(t, "27YNAEDbtg0AQA", rules)
			before := p.Evaluate(context.Background(), history, depth)
			history.SetRoll(dice.Nth(7))
			if after := atDepth(p, history, depth+1, 1).Lines[0].Score; before.CP != 0 || after.CP != 0 || math.Abs(after.Chances.Normalised)+math.Abs(before.Chances.Normalised) > 0.001 {
				t.Errorf("depth %d: got %+v and %+v", depth, before.Chances, after.Chances)
			}
		}
	}
}

func TestWinnowingFollowsEveryRollOnce(t *testing.T) {
	got, want := slices.Concat(winnowingStages()...), everyRoll()
	if slices.Sort(got); !slices.Equal(got, want[:]) {
		t.Errorf("got the rolls %v", got)
	}
}
