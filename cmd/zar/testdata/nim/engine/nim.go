// Package nim is a toy: one heap, from which each side takes one to three stones. Who takes the last one wins.
package nim

import (
	"errors"
	"fmt"
	"iter"
	"strconv"

	"zar/engine/game"
)

// Game is the rules.
type Game struct{}

// Position is written like "10 p1".
type Position struct {
	Stones int
	turn   game.Side
}

// Move is the number of stones that are taken.
type Move int

func (Game) Name() string { return "nim" }

func (Game) Start(game.Setup) (game.Position, error) { return Position{Stones: 21}, nil }

func (Game) Parse(text string, _ game.Rules) (game.Position, error) {
	for n := range 200 {
		if p := (Position{n / 2, game.Side(n % 2)}); p.String() == text {
			return p, nil
		}
	}
	return nil, errors.New(`a position of Nim is like "10 p1"`)
}

func (m Move) String() string { return "take" + strconv.Itoa(int(m)) }

func (p Position) String() string { return fmt.Sprint(p.Stones, " ", p.turn) }

func (p Position) Turn() game.Side { return p.turn }

func (p Position) Result() game.Result {
	if p.Stones == 0 {
		return game.Win(p.turn.Other(), 1)
	}
	return game.Result{}
}

func (p Position) Moves() iter.Seq[game.Move] {
	return func(yield func(game.Move) bool) {
		for n := 1; n <= min(p.Stones, 3) && yield(Move(n)); n++ {
		}
	}
}

func (p Position) ParseMove(text string) (game.Move, error) {
	for move := range p.Moves() {
		if move.String() == text {
			return move, nil
		}
	}
	return nil, errors.New("take one to three of the stones that are left")
}

func (p Position) Play(move game.Move) game.Position {
	return Position{p.Stones - int(move.(Move)), p.turn.Other()}
}
