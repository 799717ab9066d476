// Package met holds match equity tables: the chance of winning a match from each score.
//
// A table is computed for the rules in force, from what zar's own play says of a
// single game, or read from a file of GNU Backgammon. All of it is in fixed point.
package met

import (
	"zar/ai/tavla/internal/eval"
	"zar/engine/tavla"
)

// Longest is the length of the longest match.
const Longest = tavla.MaxMatchLength

// Chance is a chance of winning a match, out of Certain.
type Chance int64

// Certain is the chance of a match that is won.
const Certain Chance = 1 << 44

// Float returns the chance as a share of 1.
func (c Chance) Float() float64 { return float64(c) / float64(Certain) }

// Away is a score as one side sees it: the points that it and the other side lack.
type Away struct{ Own, Other int }

// Flipped returns the score as the other side sees it.
func (a Away) Flipped() Away { return Away{a.Other, a.Own} }

// MatchPoint reports whether a side is one point short.
func (a Away) MatchPoint() bool { return a.Own == 1 || a.Other == 1 }

// Table gives the chance of the side that won the last game, which in Tavla starts the next.
type Table struct {
	// pre is for the games up to the Crawford game, and post for those after it.
	pre, post [Longest + 1][Longest + 1]Chance
}

// AfterWin is a side's chance once it has won so many points in a game at a score.
func (t *Table) AfterWin(at Away, points int) Chance {
	switch {
	case at.Own <= points:
		return Certain
	case at.MatchPoint():
		return t.post[at.Own-points][at.Other]
	}
	return t.pre[at.Own-points][at.Other]
}

// scores calls visit for every score of a match of that length, each after all that it can lead to.
func scores(length int, visit func(Away)) {
	for sum := 2; sum <= 2*length; sum++ {
		for own := max(1, sum-length); own <= min(sum-1, length); own++ {
			visit(Away{own, sum - own})
		}
	}
}

// Standing is what the game in hand means to one side of a match.
type Standing struct {
	// Stakes rank probabilities by the chance of winning the match.
	Stakes eval.Stakes
	// Lost and Won are that chance after a plain loss and a plain win. Won is the larger.
	Lost, Won Chance
}

// leastSwing is the smallest difference between a win and a loss that still shows what a mars is worth.
const leastSwing = Certain >> 28

// withinPrecision shortens a lead so long that a game changes the chances by less than leastSwing.
// What a mars is worth has long stopped changing there. Steps of two keep the trailer's parity.
func (t *Table) withinPrecision(at Away, cube int) Away {
	for max(at.Own, at.Other) > LongestMeasured && t.AfterWin(at, cube)+t.AfterWin(at.Flipped(), cube)-Certain < leastSwing {
		if at.Own > at.Other {
			at.Own -= 2
		} else {
			at.Other -= 2
		}
	}
	return at
}

// Standing returns that of a side at a score, with the cube at a value; without a cube that is 1.
func (t *Table) Standing(at Away, cube int, tripleMars bool) Standing {
	const mostExtra = 16 * Chance(eval.Point)
	at = t.withinPrecision(at, cube)
	s := Standing{Lost: Certain - t.AfterWin(at.Flipped(), cube), Won: t.AfterWin(at, cube)}
	s.Lost = min(s.Lost, s.Won-leastSwing) // a table from a file may be too coarse to tell the two apart
	extra := func(at Away, times int) eval.Equity {
		gain := t.AfterWin(at, times*cube) - t.AfterWin(at, (times-1)*cube)
		return eval.Equity(min(max(2*gain*Chance(eval.Point)/(s.Won-s.Lost), 0), mostExtra))
	}
	s.Stakes = eval.Stakes{WinMars: extra(at, 2), LoseMars: extra(at.Flipped(), 2)}
	if tripleMars {
		s.Stakes.WinTriple, s.Stakes.LoseTriple = extra(at, 3), extra(at.Flipped(), 3)
	}
	return s
}

// Chance converts an equity under the standing's stakes to the chance of winning the match.
func (s Standing) Chance(equity eval.Equity) Chance {
	// The swing is split, so that no product overflows.
	const perPoint = 2 * Chance(eval.Point)
	swing, above := s.Won-s.Lost, Chance(equity+eval.Point)
	rest := swing % perPoint * above
	if rest < 0 { // round down
		rest -= perPoint - 1
	}
	return min(max(s.Lost+swing/perPoint*above+rest/perPoint, 0), Certain)
}

// MWC is [Standing.Chance] as a share of 1.
func (s Standing) MWC(equity eval.Equity) float64 { return s.Chance(equity).Float() }
