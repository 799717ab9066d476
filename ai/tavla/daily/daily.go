// Package daily gives the position of the day: one Tavla position and roll for
// each UTC date, with a best move that is clear but not obvious.
//
// The puzzles are a frozen list, so a date's puzzle does not change with the
// network. It repeats after its last row, which is more than eleven years after its first.
//
// Each comes from another game of the engine against itself, past the openings that players
// know by heart, with contact, eight moves or more and an equity within ±0.9. The best move is
// model-labelled. It is not that of the level greedy or nuri, so it is not the obvious one. It
// leads by 0.08, 0.12 and 0.16 points at depths 1 to 3, so a better network is unlikely to differ.
package daily

import (
	_ "embed" // for the list
	"fmt"
	"strings"
	"time"

	"zar/engine/game"
	"zar/engine/tavla"
)

// list has a header line, and then a Position ID and the best move on each line.
//
//go:embed puzzles.tsv
var list string

// Puzzle is one day's question and its answer.
type Puzzle struct {
	// Position has p1 on roll with the dice rolled, in points play without house rules.
	Position tavla.Position
	Best     tavla.Move
}

// On returns the puzzle of a moment's UTC date. Every date has one.
func On(moment time.Time) Puzzle {
	const secondsPerDay = 24 * 60 * 60
	rows := strings.Split(strings.TrimSpace(list), "\n")[1:]
	year, month, day := moment.UTC().Date()
	days := time.Date(year, month, day, 0, 0, 0, 0, time.UTC).Unix() / secondsPerDay
	count := int64(len(rows))
	puzzle, err := parse(rows[(days%count+count)%count])
	if err != nil {
		panic(fmt.Sprintf("the embedded list of puzzles is damaged: %v", err)) // the tests read every row
	}
	return puzzle
}

func parse(row string) (Puzzle, error) {
	id, answer, _ := strings.Cut(row, "\t")
	position, err := tavla.ParsePosition(id, game.Rules{})
	if err != nil {
		return Puzzle{}, err
	}
	best, err := position.Resolve(answer)
	return Puzzle{position.Rolled(best.Roll()), best}, err
}
