package expectimax

import (
	"context"
	"math"
	"testing"

	"zar/ai/search"
	"zar/ai/tavla/internal/eval"
	"zar/ai/tavla/internal/sample"
	"zar/engine/game"
	"zar/engine/tavla"
)

func newNardyPlayer(t *testing.T, config search.Config) *Player {
	t.Helper()
	p, err := New(tavla.Nardy, config)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func nardyBoard(mover, opponent tavla.Checkers) tavla.Board {
	b := sample.Board(mover, opponent)
	b.Variant = tavla.Nardy
	return b
}

func TestTheSearchOfNardyIsItsPlainTwinAndKnowsNoTriple(t *testing.T) {
	p, stakes := newNardyPlayer(t, search.Config{}), eval.PointsPlay(false)
	openMoveFilters(p)
	for i, turn := range sample.TurnsOf(tavla.Nardy, 1, 100) {
		if i%10 != 0 {
			continue
		}
		depth := 1 + i/10%2
		got := p.Evaluate(context.Background(), forPoints(t, turn.Board, ""), depth).Chances
		want := stakes.Equity(plainOf(p).value(turn.Board, stakes, depth)).Float()
		if got.Equity != want || got.WinTriple != 0 || got.LoseTriple != 0 {
			t.Errorf("%s at depth %d: got %+v, want the equity %g", turn.Board.PositionID(), depth, got, want)
		}
	}
}

func TestABearOffOfNardyIsTavlasWithAndWithoutTheCube(t *testing.T) {
	mover, opponent := tavla.Checkers{6: 1, 4: 2}, tavla.Checkers{5: 1, 3: 2}
	for _, rules := range []game.Rules{{}, {Cube: true}} {
		score := func(p *Player, b tavla.Board) search.Chances {
			return *p.Evaluate(context.Background(), setUp(t, b, "", [2]int{}, rules), 2).Chances
		}
		got := score(newNardyPlayer(t, search.Config{}), nardyBoard(mover, opponent))
		if want := score(newPlayer(t, search.Config{}), sample.Board(mover, opponent)); got != want {
			t.Errorf("under %+v: got %+v, want %+v", rules, got, want)
		}
	}
}

func TestNardysNetworkSeesThatABlockWins(t *testing.T) {
	// The mover trails by 94 pips on both boards. On the first, its six points in a row shut five checkers in on their head.
	mover := tavla.Checkers{24: 3, 22: 3, 20: 3, 11: 1, 10: 1, 9: 1, 8: 1, 7: 1, 6: 1}
	p := newNardyPlayer(t, search.Config{})
	win := func(opponent tavla.Checkers) float64 {
		return p.Evaluate(context.Background(), forPoints(t, nardyBoard(mover, opponent), ""), 0).Chances.Win
	}
	shutIn, escaped := win(tavla.Checkers{24: 5, 4: 5, 3: 5}), win(tavla.Checkers{11: 10, 9: 5})
	const rolledOut = 0.49 // the chance against those that have escaped, by 648 games
	if shutIn < 0.95 || math.Abs(escaped-rolledOut) > 0.15 {
		t.Errorf("it wins %.3f against the checkers that are shut in, and %.3f against those that have escaped", shutIn, escaped)
	}
}
