package book

import (
	"strings"
	"testing"

	"zar/engine/game"
	"zar/engine/tzaar"
	"zar/engine/tzaarhex"
)

func TestEachSquareBoardHasThousandsOfOpenPositions(t *testing.T) {
	for _, rules := range []game.Game{tzaar.Small, tzaar.Large} {
		positions, err := Positions(rules)
		if err != nil {
			t.Fatal(err)
		}
		open := map[game.Position]bool{}
		for _, position := range positions {
			if !position.Result().Over() {
				open[position] = true
			}
		}
		if len(open) < 2000 || len(open) != len(positions) {
			t.Errorf("%s: %d of %d positions are open and different", rules.Name(), len(open), len(positions))
		}
		if text, _ := files.ReadFile(rules.Name() + ".txt"); !strings.HasPrefix(string(text), "# zar book --game "+rules.Name()+" ") {
			t.Errorf("%s: the book does not say how it was made", rules.Name())
		}
	}
}

func TestThereAreNoOtherBooks(t *testing.T) {
	if positions, err := Positions(tzaarhex.Game{}); positions != nil || err != nil {
		t.Error("a book was found")
	}
}
