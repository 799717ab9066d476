package levels

import (
	"hash/fnv"
	"math/rand/v2"

	"zar/engine/tavla"
)

// chanceAt returns the source of a player's random choices in one position. It
// depends on nothing else than the seed, the board and the roll, so a move is
// the same whatever was searched before it.
func chanceAt(position tavla.Position, seed uint64) *rand.Rand {
	board, hash := position.Board(), fnv.New64a()
	hash.Write(board.Mover[:])
	hash.Write(board.Opponent[:])
	hash.Write([]byte(position.Roll().String()))
	return rand.New(rand.NewPCG(hash.Sum64(), seed))
}
