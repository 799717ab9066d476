package walk

import (
	"math/bits"
	"strconv"
	"sync"

	"zar/engine/game"
	"zar/engine/pieces"
	"zar/engine/tzaarhex"
)

// guesses are full boards from which the rest of a placement is guessed.
var guesses = sync.OnceValue(func() (boards [16][tzaarhex.Points]tzaarhex.Cell) {
	for i := range boards {
		position, _ := tzaarhex.Game{}.Start(game.Setup{Seed: "guess " + strconv.Itoa(i)})
		board := position.(tzaarhex.Position).Board()
		for point := range boards[i] {
			boards[i][point] = board.At(tzaarhex.Point(point))
		}
	}
	return boards
})

// judgePlacement fills the empty points in several ways, and takes the mean of
// the network's scores for the full boards. Every position starts from the same
// guesses and changes them as little as it can, so most of their noise cancels.
func (w *hexWalker) judgePlacement() int {
	total := 0
	for _, cells := range guesses() {
		full := complete(&w.top.board, cells)
		total += int(w.evaluator.Evaluate(&full).Score)
	}
	if w.Turn() != game.P1 {
		total = -total
	}
	return total / len(guesses())
}

// complete swaps the pieces of a guess until it agrees with the board, and places the rest.
func complete(board *tzaarhex.Board, guess [tzaarhex.Points]tzaarhex.Cell) tzaarhex.Board {
	var spare [8]uint64 // the points where the guess has a piece that is not yet matched, by side and type
	for point, cell := range guess {
		if board.At(tzaarhex.Point(point)) != cell {
			spare[cell&7] |= 1 << point
		}
	}
	for point := range guess {
		if want, have := board.At(tzaarhex.Point(point)), guess[point]; want != 0 && want != have {
			other := bits.TrailingZeros64(spare[want&7])
			guess[point], guess[other] = want, have
			spare[want&7] &^= 1 << other
			spare[have&7] &^= 1 << point
			if board.At(tzaarhex.Point(other)) != have {
				spare[have&7] |= 1 << other
			}
		}
	}
	full := *board
	for full.Phase() == tzaarhex.Placing {
		kind := pieces.Tott
		for spare[4*int(full.Turn())+int(kind)] == 0 {
			kind++
		}
		points := &spare[4*int(full.Turn())+int(kind)]
		full.Apply(tzaarhex.Action{Verb: pieces.Put, To: tzaarhex.Point(bits.TrailingZeros64(*points)), Kind: kind})
		*points &= *points - 1
	}
	return full
}
