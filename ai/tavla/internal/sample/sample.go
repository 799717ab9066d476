// Package sample makes boards for tests.
package sample

import (
	"math/rand/v2"

	"zar/engine/dice"
	"zar/engine/game"
	"zar/engine/tavla"
)

// Turn is a board with a roll and one of its plays.
type Turn struct {
	Board tavla.Board
	Roll  dice.Roll
	Play  tavla.Play
}

// Turns returns n turns from games of random moves, which are rich in blots and
// hits. No turn ends its game.
func Turns(seed uint64, n int) []Turn { return TurnsOf(tavla.Tavla, seed, n) }

// TurnsOf is [Turns] for any variant.
func TurnsOf(variant tavla.Variant, seed uint64, n int) []Turn {
	rng, board := rand.New(rand.NewPCG(seed, 0)), variant.Start(game.Rules{})
	var turns []Turn
	for len(turns) < n {
		turn := Turn{Board: board, Roll: dice.Nth(rng.UintN(36))}
		plays := board.AppendPlays(nil, turn.Roll)
		turn.Play = plays[rng.IntN(len(plays))]
		if board = board.After(turn.Play); board.Opponent.Done() {
			board = variant.Start(game.Rules{})
		} else {
			turns = append(turns, turn)
		}
	}
	return turns
}

// Board returns the board with those checkers, and all others borne off.
func Board(mover, opponent tavla.Checkers) tavla.Board {
	for _, side := range [...]*tavla.Checkers{&mover, &opponent} {
		side[tavla.Off] = tavla.CheckersPerSide
		for _, count := range side[1:] {
			side[tavla.Off] -= count
		}
	}
	return tavla.Board{Mover: mover, Opponent: opponent}
}
