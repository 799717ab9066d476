// Package nim is a toy: one heap, from which each side in turn takes from one stone
// up to the higher die of its roll. Who takes the last stone wins.
package nim

import (
	"errors"
	"fmt"
	"iter"

	"zar/engine/dice"
	"zar/engine/game"
)

// Game is the rules.
type Game struct{}

// Position is written like "10p1", or with its roll like "10p1/31".
type Position struct {
	Stones int
	turn   game.Side
	roll   dice.Roll
}

// Move is written like "31:take2".
type Move struct {
	stones int
	roll   dice.Roll
}

func (Game) Name() string { return "nim" }

func (Game) Start(setup game.Setup) (game.Position, error) {
	return Position{Stones: 21, turn: setup.Turn}, nil
}

func (Game) Parse(text string, _ game.Rules) (game.Position, error) {
	for n := range 200 {
		p := Position{Stones: n / 2, turn: game.Side(n % 2)}
		p.roll, _ = dice.Parse(text[min(len(p.String())+1, len(text)):])
		if p.String() == text {
			return p, nil
		}
	}
	return nil, errors.New(`a position of Nim is like "10p1"`)
}

func (m Move) String() string { return fmt.Sprint(m.roll, ":take", m.stones) }

func (m Move) Roll() dice.Roll { return m.roll }

func (p Position) String() string {
	if p.roll.IsZero() {
		return fmt.Sprintf("%d%v", p.Stones, p.turn)
	}
	return fmt.Sprintf("%d%v/%v", p.Stones, p.turn, p.roll)
}

func (p Position) Turn() game.Side { return p.turn }

func (p Position) Roll() dice.Roll { return p.roll }

func (p Position) RollName() string { return "" }

func (p Position) WithRoll(roll dice.Roll) game.Position {
	p.roll = roll
	return p
}

func (p Position) Result() game.Result {
	if p.Stones == 0 {
		return game.Win(p.turn.Other(), 1)
	}
	return game.Result{}
}

func (p Position) Moves() iter.Seq[game.Move] {
	return func(yield func(game.Move) bool) {
		for n := 1; n <= min(p.Stones, p.roll.High()) && yield(Move{n, p.roll}); n++ {
		}
	}
}

// ParseMove takes the roll from the text, if the position has none.
func (p Position) ParseMove(text string) (game.Move, error) {
	if p.roll.IsZero() {
		p.roll, _ = dice.Parse(text[:min(2, len(text))])
	}
	for move := range p.Moves() {
		if move.String() == text {
			return move, nil
		}
	}
	return nil, errors.New("take from one stone up to the higher die, like 31:take2")
}

func (p Position) Play(move game.Move) game.Position {
	return Position{Stones: p.Stones - move.(Move).stones, turn: p.turn.Other()}
}
