// Package draw shows a position of any game to people: as [Text] for a
// terminal, as an [SVG] file, or as one [Figure] of many on a web page.
package draw

import (
	"fmt"
	"strings"

	"zar/engine/game"
	"zar/engine/pieces"
	"zar/engine/tavla"
)

// Text returns the board, the state of the game and the position's notation, in lines that each end in a newline.
func Text(position game.Position) string {
	var lines []string
	switch p := position.(type) {
	case tavla.Position:
		lines = append(tavlaText(p), "", Caption(p), "ID    "+p.String(), "XGID  "+strings.TrimPrefix(p.XGID(), "XGID="))
	case pieces.Position:
		lines = append(piecesText(p), "", Caption(p), p.String())
	default:
		lines = []string{Caption(p), p.String()}
	}
	for i, line := range lines {
		lines[i] = strings.TrimRight(line, " ")
	}
	return strings.Join(lines, "\n") + "\n"
}

// Caption says in a few words who is to move, or how the game ended.
func Caption(position game.Position) string {
	name, ending := game.Side.String, ""
	if p, ok := position.(pieces.Position); ok {
		name, ending = pieces.Colour, ": "+p.Ending()
	}
	result := position.Result()
	winner, won := result.Winner()
	diced, hasDice := position.(game.Diced)
	switch {
	case won && result.Points > 1:
		return fmt.Sprintf("%s has won %d points by a mars", name(winner), result.Points)
	case won:
		return name(winner) + " has won" + ending
	case result.Over():
		return "Drawn" + ending
	case !hasDice:
		return name(position.Turn()) + " to move"
	case diced.Roll().IsZero():
		return name(position.Turn()) + " to roll"
	default:
		return fmt.Sprintf("%s to play %s, %s", name(position.Turn()), diced.Roll(), diced.RollName())
	}
}

// tallest is the most checkers that are drawn on a point. The last of them shows the count of more.
const tallest = 5

// tavlaText has the side to move at the bottom, so that the numbers are those of its moves.
func tavlaText(p tavla.Position) []string {
	const letters = "XO"
	mover, board := p.Turn(), p.Board()
	cell := func(own, other uint8, level int) string {
		side, count := mover, int(own)
		if own == 0 {
			side, count = mover.Other(), int(other)
		}
		switch {
		case level == tallest-1 && count > tallest:
			return fmt.Sprintf("%2d ", count)
		case level < count:
			return " " + letters[side:side+1] + " "
		}
		return "   "
	}
	row := func(first, step, level int, bar string) string {
		text := "|"
		for n := range 2 * tavla.HomePoints {
			if n == tavla.HomePoints {
				text += "|" + bar + "|"
			}
			point := first + n*step
			if next := cell(board.Mover[point], board.Opponent[tavla.Bar-point], level); next == "   " && level == 0 {
				text += " . "
			} else {
				text += next
			}
		}
		return text + "|"
	}
	const edge = "+------------------+---+------------------+"
	lines := []string{" 13 14 15 16 17 18      19 20 21 22 23 24", edge}
	for level := range tallest {
		lines = append(lines, row(13, 1, level, cell(board.Mover[tavla.Bar], 0, level)))
	}
	lines = append(lines, "|                  |BAR|                  |")
	for level := tallest - 1; level >= 0; level-- {
		lines = append(lines, row(12, -1, level, cell(0, board.Opponent[tavla.Bar], level)))
	}
	lines = append(lines, edge, " 12 11 10  9  8  7       6  5  4  3  2  1")
	for at, side := range map[int]game.Side{2: mover.Other(), 2 + 2*tallest: mover} {
		lines[at] += fmt.Sprintf("  %c %s: %d pips, %d off, score %d", letters[side], side, p.Pips()[side], p.Checkers(side)[tavla.Off], p.Score()[side])
	}
	if length := p.Rules().MatchLength; length > 0 {
		lines[2+tallest] += fmt.Sprintf("  match to %d", length)
	} else {
		lines[2+tallest] += "  points play"
	}
	return lines
}

// piecesText draws the hexagon's columns upright, each half a step from its neighbours.
func piecesText(p pieces.Position) []string {
	const margin, width = 3, 4
	rows := map[int][]byte{}
	top := 0
	write := func(row, column int, text string) {
		for len(rows[row]) < column+len(text) {
			rows[row] = append(rows[row], ' ')
		}
		copy(rows[row][column:], text)
		top = max(top, row)
	}
	var counts [2][pieces.Tzaar + 1]int
	for _, place := range p.Places() {
		x, row, _ := p.Coordinates(place)
		piece, column, below, foot := p.At(place), margin+width*x, 1, place[:1]
		text := string(piece.Letter()) + heightLabel(p, piece)
		if p.Hexagonal() {
			row, below, foot = 2*row-x+6, 2, place
		} else {
			row++
			write(row, 0, string(place[1:]))
		}
		if write(row, column, text); place[1:] == "1" {
			write(row-below, column, string(foot))
		}
		if !piece.Empty() {
			counts[piece.Side][piece.Kind]++
		}
	}
	var lines []string
	for row := top; row >= 0; row-- {
		lines = append(lines, string(rows[row]))
	}
	lines = append(lines, "")
	for side, count := range counts {
		lines = append(lines, fmt.Sprintf("%s (%s): Tzaars %d, Tzarras %d, Totts %d",
			pieces.Colour(game.Side(side)), [...]string{"Z A T", "z a t"}[side], count[pieces.Tzaar], count[pieces.Tzarra], count[pieces.Tott]))
	}
	return lines
}

// heightLabel is what follows a piece's letter: a stack's height, or "+" for a strong piece.
func heightLabel(p pieces.Position, piece pieces.Piece) string {
	switch {
	case piece.Height < 2:
		return ""
	case p.Hexagonal():
		return fmt.Sprint(piece.Height)
	default:
		return "+"
	}
}
