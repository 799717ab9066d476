package record

import (
	"math"
	"strconv"
	"strings"

	"zar/engine/game"
	"zar/engine/tavla"
	"zar/protocol/format/ledger"
)

// A note is a line like "Cube (2, p1)", which holds what a format has no place for. In .mat
// it follows a semicolon. gnubg reads a line from its first ")" on, and so passes over it.
const (
	cubeNote     = "Cube"     // the cube is set: its value, and "p1", "p2" or "none"
	crawfordNote = "Crawford" // "yes" or "no", where the scores before the game would mislead
	boardNote    = "Board"    // the board is set up: its variant, and its Position ID as the left player sees it
	thoughtNote  = "Thought"  // the side that moved, and then its ledger.Thought
)

func formatNote(name string, values ...string) string {
	return name + " (" + strings.Join(values, ", ") + ")"
}

// parseNote returns the values of a note of that name, with their spacing mended.
func parseNote(text, name string) ([]string, bool) {
	rest, named := strings.CutPrefix(strings.TrimSpace(text), name)
	rest, opened := strings.CutPrefix(strings.TrimSpace(rest), "(")
	rest, closed := strings.CutSuffix(rest, ")")
	if !named || !opened || !closed {
		return nil, false
	}
	return strings.Split(squeeze(rest), ", "), true
}

func parseSide(text string) (game.Side, bool) {
	if text == game.P2.String() {
		return game.P2, true
	}
	return game.P1, text == game.P1.String()
}

func formatCubeNote(cube game.Cube) string {
	return formatNote(cubeNote, strings.Fields(cube.String())...)
}

func formatBoardNote(board tavla.Board) string {
	return formatNote(boardNote, board.Variant.String(), board.PositionID())
}

func formatThoughtNote(side game.Side, thought *ledger.Thought) string {
	return formatNote(thoughtNote, side.String(), thought.String())
}

func parseCubeNote(text string) (cube game.Cube, ok bool) {
	values, ok := parseNote(text, cubeNote)
	if !ok || len(values) != 2 {
		return cube, false
	}
	value, err := strconv.ParseUint(values[0], 10, 15)
	cube.Value = int(value)
	cube.Owner, cube.Owned = parseSide(values[1])
	return cube, err == nil
}

func parseThoughtNote(text string) (game.Side, *ledger.Thought, bool) {
	values, ok := parseNote(text, thoughtNote)
	if !ok {
		return 0, nil, false
	}
	side, ok := parseSide(values[0])
	var thought ledger.Thought
	for _, value := range values[1:] {
		ok = ok && parseFigure(value, &thought)
	}
	return side, &thought, ok && len(values) > 1
}

// parseFigure reads one part of [ledger.Thought.String].
func parseFigure(text string, thought *ledger.Thought) bool {
	first, second, _ := strings.Cut(text, " ")
	if second == "ms" {
		milliseconds, err := strconv.ParseFloat(first, 64)
		thought.Time = max(int64(math.Round(1000*milliseconds)), 1)
		return err == nil
	}
	if second == "nodes" {
		first, second = second, first
	}
	number, err := strconv.ParseInt(second, 10, 64)
	switch first {
	case "score":
		thought.CP = new(int(number))
	case "mate":
		thought.Mate = int(number)
	case "depth":
		thought.Depth = int(number)
	case "nodes":
		thought.Nodes = number
	default:
		return false
	}
	return err == nil
}
