package review

import (
	"math"
	"testing"

	"zar/ai/search"
	"zar/engine/dice"
	"zar/engine/game"
	"zar/engine/tavla"
)

// doublesMeter finds a double worth 6 more than any other roll.
type doublesMeter struct{}

func (doublesMeter) Luck(position game.Position) search.Luck {
	if position.(game.Diced).Roll().Double() {
		return search.Luck{Equity: 5, MWC: 5, Normalised: 5}
	}
	return search.Luck{Equity: -1, MWC: -1, Normalised: -1}
}

func TestAThrowForTheStartIsNotUnluckyForBeingNoDouble(t *testing.T) {
	for opening, want := range map[bool]float64{true: 0, false: -1} {
		start, err := tavla.Game{}.Start(game.Setup{Rules: game.Rules{OpeningDice: opening}})
		if err != nil {
			t.Fatal(err)
		}
		history := game.NewHistory(start)
		history.SetRoll(dice.Nth(1))
		if got := luckOf(doublesMeter{}, history); math.Abs(got.Equity-want)+math.Abs(got.MWC-want)+math.Abs(got.Normalised-want) > 1e-9 {
			t.Errorf("OpeningDice %t: got %+v, want %v", opening, got, want)
		}
	}
}
