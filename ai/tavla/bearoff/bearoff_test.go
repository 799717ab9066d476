package bearoff

import (
	"math"
	"math/rand/v2"
	"testing"

	"zar/ai/tavla/internal/eval"
	"zar/ai/tavla/internal/sample"
	"zar/engine/dice"
	"zar/engine/tavla"
)

// bruteForce is the equity of the side to roll under best play, straight from the rules.
type bruteForce map[tavla.Board]float64

func (known bruteForce) equity(b tavla.Board) float64 {
	if b.Opponent.Done() {
		return -float64(min(b.Mover.Loss(), tavla.MarsLoss))
	}
	if equity, ok := known[b]; ok {
		return equity
	}
	sum := 0.0
	for _, roll := range dice.Distinct() {
		best := math.Inf(-1)
		for _, play := range b.AppendPlays(nil, roll) {
			best = max(best, -known.equity(b.After(play)))
		}
		sum += best * float64(roll.Ways()) / 36
	}
	known[b] = sum
	return sum
}

func assertAgrees(t *testing.T, solver bruteForce, b tavla.Board, tolerance float64) {
	t.Helper()
	got, want := eval.PointsPlay(false).Equity(Probabilities(&b)).Float(), solver.equity(b)
	if !Covers(&b) || math.Abs(got-want) > tolerance {
		t.Errorf("%s: the tables give %.5f, brute force %.5f", b.PositionID(), got, want)
	}
}

func TestOddsAgreeWithBruteForce(t *testing.T) {
	rng, solver := rand.New(rand.NewPCG(1, 1)), bruteForce{}
	home := func(checkers, points int) (c tavla.Checkers) {
		for range checkers {
			c[1+rng.IntN(points)]++
		}
		return c
	}
	for range 10 {
		for _, b := range []tavla.Board{sample.Board(home(4, 6), home(3, 6)), sample.Board(home(6, 3), home(6, 3))} {
			if assertAgrees(t, solver, b, 0.0001); !Exact(&b) {
				t.Errorf("%s is not called exact", b.PositionID())
			}
		}
		oneSided := sample.Board(home(7, 4), home(5, 4))
		if assertAgrees(t, solver, oneSided, 0.005); Exact(&oneSided) {
			t.Errorf("%s is called exact", oneSided.PositionID())
		}
	}
}

func TestTheOddsOfSavingTheMarsAgreeWithBruteForce(t *testing.T) {
	solver := bruteForce{}
	for _, loser := range []tavla.Checkers{{6: 15}, {6: 8, 5: 7}, {6: 5, 4: 9, 2: 1}, {1: 1, 6: 14}} {
		for _, winner := range []tavla.Checkers{{1: 1}, {2: 2}, {1: 3}, {1: 4}} {
			b := sample.Board(loser, winner)
			assertAgrees(t, solver, b, 0.001)
			assertAgrees(t, solver, b.Flipped(), 0.001)
		}
	}
}

func TestMeanRollsOfKnownBoards(t *testing.T) {
	// One checker on the 6 point misses with 1-1, 2-1, 3-1, 4-1 and 3-2.
	b := sample.Board(tavla.Checkers{6: 1}, tavla.Checkers{1: 2})
	if got, want := MeanRolls(&b.Mover), eval.Certain*(36+9)/36; got < want || got > want+1 {
		t.Errorf("got %d, want %d", got, want)
	}
	if got := MeanRolls(&b.Opponent); got != eval.Certain {
		t.Errorf("two checkers on the 1 point need %d", got)
	}
}
