package expectimax

import (
	"math"
	"testing"

	"zar/ai/search"
	"zar/engine/dice"
	"zar/engine/game"
	"zar/engine/tavla"
)

func TestTheLuckOfTheRollsThatCanStartAGameAddsUpToZero(t *testing.T) {
	player, err := New(tavla.Tavla, search.Config{})
	if err != nil {
		t.Fatal(err)
	}
	for _, thrown := range []bool{true, false} {
		start, err := tavla.Game{}.Start(game.Setup{Rules: game.Rules{OpeningDice: thrown, MatchLength: 5}})
		if err != nil {
			t.Fatal(err)
		}
		var sum search.Luck
		for n := range uint(36) {
			if roll := dice.Nth(n); !thrown || !roll.Double() {
				luck := player.LuckIn(game.NewHistory(start.(game.Diced).WithRoll(roll)))
				sum = search.Luck{Equity: sum.Equity + luck.Equity, MWC: sum.MWC + luck.MWC, Normalised: sum.Normalised + luck.Normalised}
			}
		}
		if math.Abs(sum.Equity)+math.Abs(sum.MWC)+math.Abs(sum.Normalised) > 1e-9 {
			t.Errorf("OpeningDice %t: the sum is %+v", thrown, sum)
		}
	}
}
