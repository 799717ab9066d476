package review

import (
	"math"

	"zar/engine/game"
)

// Trifle is the least difference in equity that makes a choice a decision.
const Trifle = 0.001

// PR is eXtreme Gammon's performance rating: 500 times the loss per decision. It is 0 without decisions.
func PR(loss float64, decisions int) float64 { return 500 * loss / float64(max(decisions, 1)) }

// Obvious reports whether [PR] leaves the decision out. By eXtreme Gammon's rule that is a right choice
// not to double, where a double changes nothing, would lose 0.2 or more, or comes in a game that is all but lost.
func (t CubeTurn) Obvious() bool {
	const wide, hopeless = 0.2, -0.9
	if t.Played != game.NoDouble || t.Loss >= Trifle {
		return false
	}
	stay, double := t.Report.NoDouble, t.Report.Doubled()
	return math.Abs(stay-double) < Trifle || stay-double >= wide || max(stay, double) < hopeless
}
