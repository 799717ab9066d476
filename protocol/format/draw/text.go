// Package draw shows a position of any game to people: as [Text] for a
// terminal, as an [SVG] file, or as one [Figure] of many on a web page.
package draw

import (
	"fmt"
	"strings"

	"zar/engine/game"
	"zar/engine/games"
	"zar/engine/pieces"
	"zar/engine/tavla"
)

// Text returns the board, the state of the game and the position's notation, in lines that each end in a newline.
func Text(position game.Position) string {
	return textUnder(position, game.Notation(position), games.RulesOf(position))
}

// Undecided is [Text] for a match that may be Tavla or backgammon. Its notation leaves that open.
func Undecided(position game.Position) string {
	return textUnder(position, position.String(), "tavla or backgammon+Cube")
}

func textUnder(position game.Position, notation, rules string) string {
	var lines []string
	switch p := position.(type) {
	case tavla.Position:
		lines = append(tavlaText(p), "", Caption(p), "Rules "+rules, "ID    "+notation)
		if xgid := p.XGID(); xgid != "" {
			lines = append(lines, "XGID  "+strings.TrimPrefix(xgid, "XGID="))
		}
	case pieces.Position:
		lines = append(piecesText(p), "", Caption(p), notation)
	default:
		lines = []string{Caption(p), notation}
	}
	for i, line := range lines {
		lines[i] = strings.TrimRight(line, " ")
	}
	return strings.Join(lines, "\n") + "\n"
}

// Caption says in a few words who is to move, or how the game ended.
func Caption(position game.Position) string {
	name, ending := game.Side.String, ""
	switch p := position.(type) {
	case pieces.Position:
		name, ending = pieces.Colour, ": "+p.Ending()
	case tavla.Position:
		if p.MustDecide() {
			return fmt.Sprintf("%s to take or drop the cube at %d", p.Turn(), 2*p.Cube().Value)
		}
		ending = tavlaEnding(p)
	}
	result := position.Result()
	winner, won := result.Winner()
	diced, hasDice := position.(game.Diced)
	switch {
	case won:
		return name(winner) + " has won" + ending
	case result.Over():
		return "Drawn" + ending
	case !hasDice:
		return name(position.Turn()) + " to move"
	case diced.Roll().IsZero():
		return name(position.Turn()) + " to roll"
	case tavla.SpokenRoll(position) == "":
		return fmt.Sprintf("%s to play %s", name(position.Turn()), diced.Roll())
	default:
		return fmt.Sprintf("%s to play %s, %s", name(position.Turn()), diced.Roll(), diced.RollName())
	}
}

// Move is a move as people write it: "11: 24/20" for Tavla's token "11:24/23,23/22,22/21,21/20".
func Move(move game.Move) string {
	if play, ok := move.(tavla.Move); ok {
		return play.Roll().String() + ": " + play.Compact()
	}
	return move.String()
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
