// Package tzaarhex holds the rules of Kris Burm's TZAAR, on its hexagonal board.
//
// Stacks move along lines and capture stacks that are not taller. A turn is a
// capture and then a second capture, a stacking move or a pass. A player loses
// on running out of a type, or of captures. [Game], [Position] and [Move] serve
// the interfaces of packages game and pieces. A search uses the layer below
// them, which allocates nothing and goes one [Action] at a time on a [Board].
package tzaarhex

import (
	"zar/engine/game"
	"zar/engine/pieces"
)

// Position is a board between two turns.
type Position struct{ board Board }

// Board returns the position as bitboards.
func (p Position) Board() Board { return p.board }

// Position returns the board as a position, unless it stands in the middle of a turn.
func (b *Board) Position() (Position, bool) {
	if b.phase == Second {
		return Position{}, false
	}
	return Position{*b}, true
}

// Turn is the side to move.
func (p Position) Turn() game.Side { return p.board.turn }

// Result tells whether the game is over.
func (p Position) Result() game.Result { return p.board.Result() }

// Ending tells why the game is over, or is "".
func (p Position) Ending() string {
	winner, over := p.Result().Winner()
	if !over {
		return ""
	}
	loser := pieces.Colour(winner.Other())
	for kind := pieces.Tott; kind <= pieces.Tzaar; kind++ {
		if p.board.Count(winner.Other(), kind) == 0 {
			return loser + " has no " + kind.String() + " left"
		}
	}
	return loser + " cannot capture"
}

// Play returns the position after a move that this position gave.
func (p Position) Play(move game.Move) game.Position {
	for _, action := range move.(Move).Steps() {
		p.board.Apply(action)
	}
	return p
}

// Hexagonal reports true.
func (p Position) Hexagonal() bool { return true }

// Places lists the points column by column, from a1.
func (p Position) Places() []pieces.Place {
	places := make([]pieces.Place, Points)
	for point := range Point(Points) {
		places[point] = point.place()
	}
	return places
}

// Coordinates locates a point as [Point.Coordinates] does.
func (p Position) Coordinates(place pieces.Place) (x, y int, ok bool) {
	point, err := find(place)
	x, y = point.Coordinates()
	return x, y, err == nil
}

// At returns the stack on a point.
func (p Position) At(place pieces.Place) pieces.Piece {
	point, err := find(place)
	if err != nil {
		return pieces.Piece{}
	}
	return p.board.At(point).piece()
}

func (c Cell) piece() pieces.Piece {
	return pieces.Piece{Side: c.Side(), Kind: c.Kind(), Height: c.Height()}
}
