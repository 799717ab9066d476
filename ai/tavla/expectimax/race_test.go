package expectimax

import (
	"context"
	"math/rand/v2"
	"testing"

	"zar/ai/search"
	"zar/ai/tavla/internal/sample"
	"zar/engine/dice"
	"zar/engine/game"
	"zar/engine/tavla"
)

// strewnRace has checkers anywhere, but no contact. Either side may have borne some off.
func strewnRace(rng *rand.Rand) tavla.Board {
	side := func(rearmost int) (c tavla.Checkers) {
		count := tavla.CheckersPerSide
		if rng.IntN(2) == 0 {
			count = 1 + rng.IntN(count)
		}
		for range count {
			c[1+rng.IntN(rearmost)]++
		}
		return c
	}
	border := 1 + rng.IntN(23)
	return sample.Board(side(border), side(1+rng.IntN(24-border)))
}

// fewestRolls brings every checker to a point with nothing but 6-6, and then makes some more moves.
func fewestRolls(c *tavla.Checkers, point, moves int) int {
	for place := point + 1; place < tavla.Bar; place++ {
		moves += int(c[place]) * ((place - point + 5) / 6)
	}
	return (moves + 3) / 4
}

// mostRolls is enough to bear off with any dice. A roll plays three pips, or takes two checkers off the ace point.
func mostRolls(c *tavla.Checkers) int {
	return (c.Pips() + tavla.CheckersPerSide - int(c[tavla.Off]) + 2) / 3
}

func TestADecidedRaceHasExactValues(t *testing.T) {
	p, rng := newPlayer(t, search.Config{}), rand.New(rand.NewPCG(8, 9))
	seen := map[string]int{}
	for n := range 1500 {
		b, rules := strewnRace(rng), [...]game.Rules{{}, {TripleMars: true}, backgammon()}[n%3]
		history := setUp(t, b, "", [2]int{}, rules)
		scores := []search.Score{p.Evaluate(context.Background(), history, n%2)}
		history.SetRoll(dice.Nth(rng.UintN(36)))
		scores = append(scores, atDepth(p, history, 1+n%2, 1).Lines[0].Score)
		own, other := &b.Mover, &b.Opponent
		won, lost := mostRolls(own) <= fewestRolls(other, tavla.Off, 0), mostRolls(other) < fewestRolls(own, tavla.Off, 0)
		for _, score := range scores {
			c := score.Chances
			check := func(name string, decided bool, got, want float64) {
				if !decided {
					return
				}
				seen[name]++
				if got != want {
					t.Errorf("%s: %s: got %g, want %g", history.Position(), name, got, want)
				}
			}
			check("sure win", won, c.Win, 1)
			check("sure loss", lost, c.Win, 0)
			check("no mars against a sure winner", won, c.LoseMars, 0)
			check("plain win", won && other[tavla.Off] > 0, c.Normalised, 1)
			check("plain loss", lost && own[tavla.Off] > 0, c.Normalised, -1)
			check("sure mars", other[tavla.Off] == 0 && mostRolls(own) <= fewestRolls(other, tavla.HomePoints, 1), c.WinMars, 1)
			check("sure mars against", own[tavla.Off] == 0 && mostRolls(other) < fewestRolls(own, tavla.HomePoints, 1), c.LoseMars, 1)
			// With every point of the home held, each roll takes a checker off.
			check("no mars", other.AtLeast(1) == tavla.Home && fewestRolls(own, tavla.Off, 0) > 1, c.WinMars, 0)
		}
	}
	if len(seen) < 8 {
		t.Errorf("only these cases came up: %v", seen)
	}
}
