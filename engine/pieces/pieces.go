// Package pieces describes the three Tzaar boards in one vocabulary, so that a
// front end can draw and play any of them with the same code.
//
// A [Position] tells which [Piece] stands on each [Place], and splits a move
// into its [Action] steps. A [Hand] builds a turn one action at a time.
package pieces

import (
	"strings"

	"zar/engine/game"
)

// Kind is the type of a piece, from the lowest up.
type Kind uint8

// The three types.
const (
	Tott Kind = iota
	Tzarra
	Tzaar
)

// String returns "Tott", "Tzarra" or "Tzaar".
func (k Kind) String() string { return [...]string{"Tott", "Tzarra", "Tzaar"}[k] }

// Colour returns "White" for the first player and "Black" for the second.
func Colour(side game.Side) string { return [...]string{"White", "Black"}[side] }

// Piece is what stands on a place. The zero value is an empty place.
type Piece struct {
	Side game.Side
	Kind Kind
	// Height is the size of a stack on the hexagon. On a square board it is 1
	// for a plain piece and 2 for a strong one.
	Height int
}

const letters = "TAZtaz"

// FromLetter returns the single piece that a letter of "TAZtaz" stands for.
func FromLetter(letter byte) (Piece, bool) {
	i := strings.IndexByte(letters, letter)
	if i < 0 {
		return Piece{}, false
	}
	return Piece{Side: game.Side(i / 3), Kind: Kind(i % 3), Height: 1}, true
}

// Empty reports whether there is no piece.
func (p Piece) Empty() bool { return p.Height == 0 }

// Letter is the piece's letter, a capital for White, or '.' for an empty place.
func (p Piece) Letter() byte {
	if p.Empty() {
		return '.'
	}
	return letters[3*int(p.Side)+int(p.Kind)]
}

// Place is a square or a point, by its name: "c3".
type Place string

// Position is a position on any of the three boards.
type Position interface {
	game.Position
	// Hexagonal tells the hexagon from the square boards.
	Hexagonal() bool
	// Places lists the board column by column, from a1.
	Places() []Place
	// Coordinates locates a place. On a square board x is the file and y the
	// rank, from 0. On the hexagon x is the column, the centre is (4, 4), and
	// lines run along (1, 0), (0, 1) and (1, 1): draw it at height y - x/2.
	Coordinates(place Place) (x, y int, ok bool)
	// At returns the piece on a place.
	At(place Place) Piece
	// Ending tells why the game is over, as in "Black has no Tzaar left". It is
	// "" if the position, which cannot see repetition, has no result.
	Ending() string
	// Begin starts the turn of the side to move.
	Begin() Hand
}

// Move is a whole turn on any of the three boards.
type Move interface {
	game.Move
	// Actions returns the steps of the turn, in order.
	Actions() []Action
}
