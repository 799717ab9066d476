package met

import (
	"math"
	"testing"

	"zar/ai/tavla/internal/eval"
	"zar/engine/game"
	"zar/engine/tavla"
)

func TestAMarsCountsOnlyForASideThatCanUseIt(t *testing.T) {
	table := Cubeless(tavla.Tavla, game.Rules{MatchLength: 3})
	if got := table.Standing(Away{1, 1}, 1, false).Stakes; got != (eval.Stakes{}) {
		t.Errorf("with one point to go each, the stakes are %v", got)
	}
	trailer := table.Standing(Away{2, 1}, 1, false)
	if trailer.Stakes.WinMars < eval.Point*3/2 || trailer.Stakes.LoseMars != 0 || trailer.Stakes.WinTriple != 0 {
		t.Errorf("with two to go against one, the stakes are %v", trailer.Stakes)
	}
	if got := trailer.MWC(eval.Point + trailer.Stakes.WinMars); math.Abs(got-1) > 1e-4 {
		t.Errorf("a mars that wins the match is worth %g", got)
	}
}

func TestBothSidesSeeTheSameMatch(t *testing.T) {
	for _, rules := range []game.Rules{{MatchLength: 25}, {MatchLength: 5, TripleMars: true, OpeningDice: true}} {
		table := Cubeless(tavla.Tavla, rules)
		standing := func(own, other int) Standing {
			return table.Standing(Away{rules.MatchLength - own, rules.MatchLength - other}, 1, rules.TripleMars)
		}
		for own := range rules.MatchLength {
			for other := range rules.MatchLength {
				a, b := standing(own, other), standing(other, own)
				if sum := a.MWC(eval.Point/3) + b.MWC(-eval.Point/3); a.Stakes != b.Stakes.Flipped() || math.Abs(sum-1) > 1e-9 {
					t.Fatalf("%d-%d: %+v and %+v", own, other, a, b)
				}
				if own > 0 && a.MWC(0) <= standing(own-1, other).MWC(0) {
					t.Fatalf("%d-%d is no better than a point less", own, other)
				}
			}
		}
	}
}

func TestTheStarterIsASlightFavourite(t *testing.T) {
	share := func(rules game.Rules) float64 {
		return float64(Cubeless(tavla.Tavla, rules).pre[3][3]) / float64(Certain)
	}
	if got := share(game.Rules{MatchLength: 3}); got < 0.509 || got > 0.516 {
		t.Errorf("the starter wins %.4f of matches to 3", got)
	}
	if got := share(game.Rules{MatchLength: 3, OpeningDice: true}); math.Abs(got-0.5) > 1e-9 {
		t.Errorf("with opening dice it is %.4f", got)
	}
}

func TestAMarsCountsAtTheLongestLead(t *testing.T) {
	rules := game.Rules{MatchLength: Longest}
	for name, table := range map[string]*Table{"cubeless": Cubeless(tavla.Tavla, rules), "cubeful": Cubeful(tavla.Tavla, rules)} {
		near := table.Standing(Away{24, 3}, 1, false).Stakes
		far := table.Standing(Away{Longest, 3}, 1, false).Stakes
		if miss := (far.WinMars - near.WinMars).Float(); math.Abs(miss) > 0.1 {
			t.Errorf("%s: the stakes are %v at 24 against 3, and %v at %d", name, near, far, Longest)
		}
	}
}
