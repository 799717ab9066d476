package train

import (
	"math/rand/v2"

	"zar/engine/game"
	"zar/engine/tzaar"
)

// scrambleChains bounds the chains among which a random turn is picked.
const scrambleChains = 256

// scramble plays random turns from a square board's set-up, until the walls have opened and pieces have
// gone. The two sides capture with different eagerness, so mostly one is ahead. The game is not over.
func scramble(rules tzaar.Game, random *rand.Rand) game.Position {
	start, _ := rules.Start(game.Setup{}) // the plain set-up is always there
	board := start.(tzaar.Position).Board()
	var generator tzaar.Generator
	pieces := board.Side(game.P1).Len()
	eagerness := [2]int{5 + random.IntN(35), 5 + random.IntN(35)} // in percent of the turns
	for turns := pieces/2 + random.IntN(pieces*board.Size()/2); turns > 0; turns-- {
		changes, greedy := generator.Generate(&board, scrambleChains), random.IntN(100) < eagerness[board.Turn()]
		change := changes[random.IntN(len(changes))]
		for range 20 {
			if change.Taken.Len() == 0 != greedy && change.Taken.Len() <= 2 && !change.Combine {
				break
			}
			change = changes[random.IntN(len(changes))]
		}
		next := board
		if next.Apply(change); next.Result().Over() || next.Lacks(board.Turn()) {
			break
		}
		board = next
	}
	return board.Position()
}
