package review

import (
	"fmt"
	"slices"

	"zar/engine/game"
	"zar/protocol/app/internal/wording"
	"zar/protocol/app/progress"
)

// Among picks matches by their date and opponent. The zero value picks all.
type Among struct {
	// Since is the first day, like "2026-03-14", or the start of one, like "2026-03". A match without a date is before any.
	Since string
	// Opponent is a name, in which letter case and accents do not count.
	Opponent string
}

// Picks reports whether a match is wanted. If the player's side is not known, the opponent may be either.
func (a Among) Picks(date string, names [2]string, side game.Side, known bool) bool {
	opponents := names[:]
	if known {
		opponents = []string{names[side.Other()]}
	}
	return date >= a.Since && (a.Opponent == "" || slices.ContainsFunc(opponents, Player{a.Opponent}.Resembles))
}

// Flags names those that pick, for a message.
func (a Among) Flags() string {
	switch {
	case a.Opponent == "":
		return "--since"
	case a.Since == "":
		return "--opponent"
	}
	return "--since and --opponent"
}

// Remark gives a notice of so many matches that were not picked.
func (a Among) Remark(display *progress.Display, unwanted int) {
	if unwanted > 0 {
		Remark(display, fmt.Sprintf("passed over %s by %s", wording.Count(unwanted, "match", "matches"), a.Flags()))
	}
}
