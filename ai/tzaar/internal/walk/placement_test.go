package walk

import (
	"math/rand/v2"
	"testing"

	"zar/engine/game"
	"zar/engine/tzaarhex"
)

func TestAGuessKeepsThePlacedPiecesAndUsesUpTheRest(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	start, _ := tzaarhex.Game{}.Start(game.Setup{Placement: true})
	for _, guess := range guesses() {
		for board := start.(tzaarhex.Position).Board(); board.Phase() == tzaarhex.Placing; {
			full, kinds := complete(&board, guess), map[tzaarhex.Cell]int{}
			for point := range tzaarhex.Point(tzaarhex.Points) {
				if placed := board.At(point); placed != 0 && full.At(point) != placed {
					t.Fatalf("the guess changes %s", point)
				}
				kinds[full.At(point)]++
			}
			for cell, count := range kinds {
				if cell.Height() != 1 || count != tzaarhex.Supply(cell.Kind()) {
					t.Fatalf("the guess holds %v", kinds)
				}
			}
			actions := board.AppendActions(nil)
			board.Apply(actions[random.IntN(len(actions))])
		}
	}
}
