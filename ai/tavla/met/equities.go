package met

import (
	_ "embed" // the measured equities
	"fmt"
	"strconv"
	"strings"

	"zar/engine/game"
	"zar/engine/tavla"
)

// LongestMeasured is the most points that a side lacks at a score that was rolled out.
const LongestMeasured = 25

// The equities that scripts/metgen measured by rollouts, for Tavla, backgammon and long nardy.
var (
	//go:embed tavla.txt
	tavlaStarts string
	//go:embed backgammon.txt
	backgammonStarts string
	//go:embed nardy.txt
	nardyStarts string
	// In nardy the start is worth so much that it matters whether the winner gets it.
	//
	//go:embed nardy-opening.txt
	nardyOpeningStarts string
)

// Equities are what a [Measure] gave for every start up to [LongestMeasured]. As text they are a row for each
// number of points that the starter lacks, with a column for each of the opponent's. Two more rows
// follow for the games after the Crawford game: the leader starts, and the trailer does.
type Equities [LongestMeasured + 2][LongestMeasured]int

// Measured returns a variant's shipped equities for the rules that are nearest to the given ones.
func Measured(variant tavla.Variant, rules game.Rules) *Equities {
	text, e := tavlaStarts, new(Equities)
	switch {
	case variant == tavla.Nardy && rules.OpeningDice:
		text = nardyOpeningStarts
	case variant == tavla.Nardy:
		text = nardyStarts
	case rules.TripleMars:
		text = backgammonStarts
	}
	for n, word := range strings.Fields(text) {
		e[n/LongestMeasured][n%LongestMeasured], _ = strconv.Atoi(word) // a test reads the files back
	}
	return e
}

// At returns the place of a measured start's equity.
func (e *Equities) At(start Start) *int {
	switch {
	case !start.PostCrawford:
		return &e[start.Own-1][start.Other-1]
	case start.Own == 1:
		return &e[LongestMeasured][start.Other-1]
	}
	return &e[LongestMeasured+1][start.Own-1]
}

// Equity returns the equity of any start.
func (e *Equities) Equity(start Start) int {
	if max(start.Own, start.Other) <= LongestMeasured {
		return *e.At(start)
	}
	return e.scaled(start, LongestMeasured-2) // the last two scores have few neighbours to be smoothed with
}

// scaled estimates a long start's equity from the one at which the trailer lacks fewer points.
// What a game is worth depends on the ratio of the two sides' needs, and hardly on their size.
func (e *Equities) scaled(start Start, shorter int) int {
	// A leader's last few points are not scaled, since they decide how far its cube can go.
	const unscaled = 5
	leader, trailer := min(start.Own, start.Other), max(start.Own, start.Other)
	if leader == 1 {
		shorter -= (trailer - shorter) & 1 // at match point the trailer's parity counts
	}
	at := func(leader int) int {
		away := Away{leader, shorter}
		if start.Own > start.Other {
			away = away.Flipped()
		}
		return *e.At(Start{away, start.PostCrawford})
	}
	whole, rest := leader*shorter/trailer, leader*shorter%trailer
	if whole < unscaled {
		return at(min(leader, unscaled))
	}
	if rest == 0 {
		return at(whole)
	}
	return (at(whole)*(trailer-rest) + at(whole+1)*rest) / trailer
}

func (e *Equities) measure(start Start, _ *Table) int { return e.Equity(start) }

// String is the text of the embedded files.
func (e *Equities) String() string {
	var text strings.Builder
	for _, row := range e {
		for _, equity := range row {
			fmt.Fprintf(&text, "%5d", equity)
		}
		text.WriteByte('\n')
	}
	return text.String()
}
