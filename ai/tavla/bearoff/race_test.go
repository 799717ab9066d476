package bearoff

import (
	"math/rand/v2"
	"testing"

	"zar/ai/tavla/internal/eval"
	"zar/ai/tavla/internal/sample"
	"zar/engine/dice"
	"zar/engine/tavla"
)

// adversary works out the rolls that a side needs for an aim, by trying every roll and every play.
type adversary struct {
	reached func(*tavla.Checkers) bool
	known   map[tavla.Checkers]span
}

func (a *adversary) rolls(c tavla.Checkers) span {
	if a.reached(&c) {
		return span{}
	}
	if known, ok := a.known[c]; ok {
		return known
	}
	const never = 1000
	board, all := tavla.Board{Mover: c}, span{least: never}
	for _, roll := range dice.Distinct() {
		best := span{never, never}
		for _, play := range board.AppendPlays(nil, roll) {
			after := a.rolls(board.After(play).Opponent)
			best = span{min(best.least, after.least+1), min(best.most, after.most+1)}
		}
		all = span{min(all.least, best.least), max(all.most, best.most)}
	}
	a.known[c] = all
	return all
}

// strewn puts so many checkers at random on the points from low to high.
func strewn(rng *rand.Rand, c tavla.Checkers, count, low, high int) tavla.Checkers {
	for range count {
		c[low+rng.IntN(high-low+1)]++
	}
	return c
}

func TestRollsToFinishAreThoseOfTheBestAndWorstDice(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 0))
	exact := adversary{(*tavla.Checkers).Done, map[tavla.Checkers]span{}}
	for range 300 {
		var c tavla.Checkers
		switch rng.IntN(3) {
		case 0:
			c = strewn(rng, c, 1+rng.IntN(3), 1, 24)
		case 1:
			c = strewn(rng, c, 1+rng.IntN(6), 1, 8)
		default:
			c = strewn(rng, strewn(rng, c, rng.IntN(15), 1, 2), 1, 7, 24)
		}
		c = sample.Board(c, c).Mover
		if got, want := rollsToFinish(&c), exact.rolls(c); got != want {
			t.Errorf("%v: got %v, want %v", c, got, want)
		}
	}
}

func TestRollsToLeaveTheFarHomeAreThoseOfTheBestAndWorstDice(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 0))
	exact := adversary{func(c *tavla.Checkers) bool { return c.Rearmost() <= farHome }, map[tavla.Checkers]span{}}
	for range 40 {
		c := strewn(rng, tavla.Checkers{}, 1+rng.IntN(3), farHome+1, 24)
		c = sample.Board(c, c).Mover
		if got, want := rollsToPass(&c, farHome), exact.rolls(c); got != want {
			t.Errorf("%v: got %v, want %v", c, got, want)
		}
	}
}

func TestAFirstCheckerIsOffWithinTheBounds(t *testing.T) {
	type state struct {
		checkers tavla.Checkers
		rolls    int
	}
	known := map[state]float64{}
	// stuck is the chance that no checker is off after so many rolls, with the best play.
	var stuck func(s state) float64
	stuck = func(s state) float64 {
		if s.checkers[tavla.Off] > 0 {
			return 0
		}
		if s.rolls == 0 {
			return 1
		}
		if chance, ok := known[s]; ok {
			return chance
		}
		board, chance := tavla.Board{Mover: s.checkers}, 0.0
		for _, roll := range dice.Distinct() {
			best := 1.0
			for _, play := range board.AppendPlays(nil, roll) {
				if best > 0 {
					best = min(best, stuck(state{board.After(play).Opponent, s.rolls - 1}))
				}
			}
			chance += best * float64(roll.Ways()) / 36
		}
		known[s] = chance
		return chance
	}
	rng := rand.New(rand.NewPCG(3, 0))
	for range 60 {
		outside, low := rng.IntN(3), 1+rng.IntN(6)
		c := strewn(rng, tavla.Checkers{}, tavla.CheckersPerSide-outside, low, min(low+rng.IntN(4), 6))
		c = strewn(rng, c, outside, 7, 9)
		rolls := rollsToFirstOff(&c)
		if chance := stuck(state{c, rolls.most}); chance*eval.Certain > 0.5 {
			t.Errorf("%v: after %d rolls none is off with a chance of %g", c, rolls.most, chance)
		}
		if stuck(state{c, rolls.least - 1}) < 1-1e-9 || stuck(state{c, rolls.least}) > 1-1e-9 {
			t.Errorf("%v: the least is not %d rolls", c, rolls.least)
		}
	}
}
