package draw

import (
	"fmt"

	"zar/engine/game"
	"zar/engine/tavla"
)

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
			if next := cell(board.Mover[point], board.Opponent[board.Variant.Across(point)], level); next == "   " && level == 0 {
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
	middle := "|                  |BAR|                  |"
	if !board.Variant.Hits() {
		middle = "|                  |   |                  |"
	}
	lines = append(lines, middle)
	for level := tallest - 1; level >= 0; level-- {
		lines = append(lines, row(12, -1, level, cell(0, board.Opponent[tavla.Bar], level)))
	}
	lines = append(lines, edge, " 12 11 10  9  8  7       6  5  4  3  2  1")
	for at, side := range map[int]game.Side{2: mover.Other(), 2 + 2*tallest: mover} {
		lines[at] += fmt.Sprintf("  %c %s: %d pips, %d off, score %d", letters[side], side, p.Pips()[side], p.Checkers(side)[tavla.Off], p.Score()[side])
	}
	lines[2+tallest] += "  " + tavlaTerms(p)
	if p.Rules().Cube && !p.Cube().Crawford {
		lines[3+tallest] += "  " + cubeText(p.Cube())
	}
	return lines
}

func tavlaTerms(p tavla.Position) string {
	rules, terms := p.Rules().InForce(), "points play"
	if rules.MatchLength > 0 {
		terms = fmt.Sprintf("match to %d", rules.MatchLength)
	}
	if p.Cube().Crawford {
		terms += ", Crawford game"
	}
	if rules.Jacoby {
		terms += ", Jacoby"
	}
	if rules.Beaver {
		terms += ", beavers"
	}
	return terms
}

func cubeText(cube game.Cube) string {
	switch {
	case cube.Offered:
		return fmt.Sprintf("cube offered at %d", 2*cube.Value)
	case cube.Owned:
		return fmt.Sprintf("cube at %d, owned by %s", cube.Value, cube.Owner)
	default:
		return fmt.Sprintf("cube at %d, in the middle", cube.Value)
	}
}

// tavlaEnding words the points of a win, and how they came about.
func tavlaEnding(p tavla.Position) string {
	switch points := p.Result().Points; {
	case p.OnRoll() != p.Turn() && points == 1:
		return ": the double was dropped"
	case p.OnRoll() != p.Turn():
		return fmt.Sprintf(" %d points: the double was dropped", points)
	case points == int(tavla.TripleLoss)*p.Cube().Value && tavla.IsBackgammon(p):
		return fmt.Sprintf(" %d points by a backgammon", points)
	case points > p.Cube().Value && tavla.IsBackgammon(p):
		return fmt.Sprintf(" %d points by a gammon", points)
	case points > p.Cube().Value:
		return fmt.Sprintf(" %d points by a mars", points)
	case points > 1:
		return fmt.Sprintf(" %d points", points)
	default:
		return ""
	}
}
