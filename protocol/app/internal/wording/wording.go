// Package wording writes moves, figures and tables for people.
package wording

import (
	"fmt"
	"strings"

	"zar/ai/review"
	"zar/engine/game"
	"zar/engine/tavla"
)

// Move writes a move or a cube action of a position as people do, without the dice.
func Move(position game.Position, move game.Move) string {
	switch move := move.(type) {
	case tavla.Move:
		return move.Compact()
	case game.CubeAction:
		return review.ActionName(move, Cube(position))
	default:
		return move.String()
	}
}

// Cube returns the state of a position's cube, or the zero value in a game without one.
func Cube(position game.Position) game.Cube {
	if cubed, ok := position.(game.Cubed); ok {
		return cubed.Cube()
	}
	return game.Cube{}
}

// Roll returns a position's dice, or "" if it has none.
func Roll(position game.Position) string {
	if diced, ok := position.(game.Diced); ok && !diced.Roll().IsZero() {
		return diced.Roll().String()
	}
	return ""
}

// Signed writes a figure with its sign and three decimals, and never as "-0.000".
func Signed(figure float64) string {
	return strings.Replace(fmt.Sprintf("%+.3f", figure), "-0.000", "+0.000", 1)
}

// Count writes a number of things, like "1 move" or "2 moves".
func Count(n int, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return fmt.Sprintf("%d %s", n, many)
}
