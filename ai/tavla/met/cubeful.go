package met

import (
	_ "embed" // the measured equities
	"fmt"
	"strconv"
	"strings"

	"zar/ai/tavla/internal/eval"
	"zar/engine/game"
)

// Start names the start of a game with the cube: the score as the starter sees it,
// and at match point whether the Crawford game has been played.
type Start struct {
	Away
	PostCrawford bool
}

// Measure returns the cubeful equity of the side that starts a game, in thousandths of
// a plain win. The table is complete for every score that the game can lead to.
type Measure func(start Start, sofar *Table) int

// Build computes the table of a match with the cube, from the shortest scores up.
func Build(rules game.Rules, measure Measure) *Table {
	t := new(Table)
	t.fill(rules, func(start Start) Chance { return t.starter(start, measure(start, t)) })
	return t
}

// starter converts the equity of the side that starts a game, in thousandths, to its chance in the match.
func (t *Table) starter(start Start, equity int) Chance {
	return t.Standing(start.Away, 1, false).Chance(eval.Equity(equity) * eval.Point / 1000)
}

// fill sets every entry from the starter's chance, for which it asks in an order that lets that use the table so far.
func (t *Table) fill(rules game.Rules, starter func(Start) Chance) {
	set := func(table *[Longest + 1][Longest + 1]Chance, at Away, postCrawford bool) {
		own := starter(Start{at, postCrawford})
		other := own
		if at.Own != at.Other {
			other = starter(Start{at.Flipped(), postCrawford})
		}
		if rules.OpeningDice { // either side is as likely to start
			own, other = (own+Certain-other)/2, (other+Certain-own)/2
		}
		table[at.Own][at.Other], table[at.Other][at.Own] = own, other
	}
	scores(rules.MatchLength, func(at Away) {
		if at.Own > at.Other {
			return
		}
		if at.MatchPoint() {
			set(&t.post, at, true)
		}
		set(&t.pre, at, at.MatchPoint() && (rules.NoCrawford || at.Other == 1))
	})
}

// The equities that scripts/metgen measured by rollouts, for Tavla and for backgammon.
var (
	//go:embed tavla.txt
	tavlaStarts string
	//go:embed backgammon.txt
	backgammonStarts string
)

// Cubeful returns zar's own table for a match with the cube.
func Cubeful(rules game.Rules) *Table { return Build(rules, Measured(rules).measure) }

// Equities are what a [Measure] gave for every start. As text they are a row for each
// number of points that the starter lacks, with a column for each of the opponent's. Two more rows
// follow for the games after the Crawford game: the leader starts, and the trailer does.
type Equities [Longest + 2][Longest]int

// Measured returns the shipped equities of the rules that are nearest to the given ones.
func Measured(rules game.Rules) *Equities {
	text, e := tavlaStarts, new(Equities)
	if rules.TripleMars {
		text = backgammonStarts
	}
	for n, word := range strings.Fields(text) {
		e[n/Longest][n%Longest], _ = strconv.Atoi(word) // a test reads the files back
	}
	return e
}

// At returns the place of a start's equity.
func (e *Equities) At(start Start) *int {
	switch {
	case !start.PostCrawford:
		return &e[start.Own-1][start.Other-1]
	case start.Own == 1:
		return &e[Longest][start.Other-1]
	}
	return &e[Longest+1][start.Own-1]
}

func (e *Equities) measure(start Start, _ *Table) int { return *e.At(start) }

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
