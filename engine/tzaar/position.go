// Package tzaar holds the rules of Tzaar on the square boards, 6×6 and 9×9.
//
// Pieces step, jump in chains and combine into strong pieces, and a player who
// runs out of a type loses. [Small] and [Large] are the two games, and
// [Position] and [Move] serve the interfaces of packages game and pieces. A
// search uses the layer below them, which allocates nothing: a [Generator]
// lists each [Change] of a [Board].
package tzaar

import (
	"fmt"

	"zar/engine/game"
	"zar/engine/pieces"
)

// Position is a board between two turns.
type Position struct{ board Board }

// Board returns the position as bitboards.
func (p Position) Board() Board { return p.board }

// Position returns the board as a position.
func (b *Board) Position() Position { return Position{*b} }

// Turn is the side to move.
func (p Position) Turn() game.Side { return p.board.turn }

// Result judges the position by every rule but repetition.
func (p Position) Result() game.Result { return p.board.Result() }

// Ending tells why the game is over, or is "".
func (p Position) Ending() string {
	if !p.Result().Over() {
		return ""
	}
	reason, lost := p.board.missing(p.board.turn), true
	if reason == "" {
		reason, lost = pieces.Colour(p.board.turn)+" has no move", !p.board.canMove()
	}
	if !lost {
		return fmt.Sprintf("the number of pieces has not fallen for %d turns", QuietLimit)
	}
	if other := p.board.missing(p.board.turn.Other()); other != "" {
		return reason + ", and " + other
	}
	return reason
}

func (b *Board) missing(side game.Side) string {
	for kind, squares := range b.kinds {
		if squares.And(b.Side(side)).Empty() {
			return fmt.Sprintf("%s has no %s left", pieces.Colour(side), pieces.Kind(kind))
		}
	}
	return ""
}

// Play returns the position after a move that this position gave.
func (p Position) Play(move game.Move) game.Position {
	p.board.Apply(move.(Move).change)
	return p
}

// Quiet is the number of turns since the number of pieces last fell.
func (p Position) Quiet() int { return p.board.Quiet() }

// Repeats reports whether an earlier position has the same board and side to move.
func (p Position) Repeats(earlier game.Position) bool {
	other, ok := earlier.(Position)
	other.board.quiet = p.board.quiet
	return ok && other == p
}

// Hexagonal reports false.
func (p Position) Hexagonal() bool { return false }

// Places lists the squares file by file, from a1.
func (p Position) Places() []pieces.Place {
	var places []pieces.Place
	for squares := p.board.squares; !squares.Empty(); squares = squares.Rest() {
		places = append(places, squares.First().place())
	}
	return places
}

// Coordinates returns a square's file and rank, from 0.
func (p Position) Coordinates(place pieces.Place) (x, y int, ok bool) {
	square, err := p.board.find(place)
	return square.File(), square.Rank(), err == nil
}

// At returns the piece on a square.
func (p Position) At(place pieces.Place) pieces.Piece {
	square, err := p.board.find(place)
	if err != nil {
		return pieces.Piece{}
	}
	return p.board.at(square)
}

func (b *Board) at(square Square) pieces.Piece {
	if !b.occupied().Has(square) {
		return pieces.Piece{}
	}
	piece := pieces.Piece{Kind: b.KindAt(square), Height: 1}
	if b.sides[game.P2].Has(square) {
		piece.Side = game.P2
	}
	if b.strong.Has(square) {
		piece.Height = 2
	}
	return piece
}

func (s Square) place() pieces.Place { return pieces.Place(s.String()) }

func (b *Board) find(place pieces.Place) (Square, error) {
	if len(place) != 2 || place[0]-'a' >= b.size || place[1]-'1' >= b.size {
		return 0, pieces.RuleNotation.Errorf("the board has no square %.8q", place)
	}
	return Square((place[0]-'a')*stride + place[1] - '1'), nil
}
