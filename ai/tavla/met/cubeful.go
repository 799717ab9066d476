package met

import (
	"zar/ai/tavla/internal/eval"
	"zar/engine/game"
	"zar/engine/tavla"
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

// Cubeful returns zar's own table for a match with the cube.
func Cubeful(variant tavla.Variant, rules game.Rules) *Table {
	return Build(rules, Measured(variant, rules).measure)
}
