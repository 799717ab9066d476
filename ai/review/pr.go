package review

import (
	"context"
	"math"

	"zar/ai/search"
	"zar/engine/game"
)

// trifle is the least difference in equity that makes a choice a decision.
const trifle = 0.001

// Rate is a loss over so many decisions that count for PR.
type Rate struct {
	Decisions int
	Loss      float64
}

// Add counts a turn, if PR does.
func (r *Rate) Add(turn Turn) {
	if turn.Counted {
		r.Decisions++
		r.Loss += turn.Loss
	}
}

// Plus returns the rate of both together.
func (r Rate) Plus(other Rate) Rate { return Rate{r.Decisions + other.Decisions, r.Loss + other.Loss} }

// Mean is the loss per decision, or 0 without decisions.
func (r Rate) Mean() float64 { return r.Loss / float64(max(r.Decisions, 1)) }

// PR is eXtreme Gammon's performance rating.
func (r Rate) PR() float64 { return 500 * r.Mean() }

// Few reports whether the decisions are too few for a rating.
func (r Rate) Few() bool { return r.Decisions < 20 }

// counts reports whether a move is a decision for PR: one whose best and worst choices differ by more than a trifle.
func counts(ctx context.Context, player search.Player, history *game.History, turn Turn) bool {
	const fewMoves, everyMove = 4, 1 << 20
	if turn.Forced || turn.Best.Score.Chances == nil || turn.Loss >= trifle {
		return !turn.Forced
	}
	for _, wanted := range [...]int{fewMoves, everyMove} { // a few nearly always tell
		lines := player.Search(ctx, search.Request{History: history, Limits: search.Limits{Depth: 1}, MultiPV: wanted}, nil).Lines
		if Loss(lines[0].Score, lines[len(lines)-1].Score) >= trifle {
			return true
		}
	}
	return false
}

// Obvious reports whether PR leaves the decision out. By eXtreme Gammon's rule that is a right choice
// not to double, where a double changes nothing, would lose 0.2 or more, or comes in a game that is all but lost.
func (t CubeTurn) Obvious() bool {
	const wide, hopeless = 0.2, -0.9
	if t.Played != game.NoDouble || t.Loss >= trifle {
		return false
	}
	stay, double := t.Report.NoDouble, t.Report.Doubled()
	return math.Abs(stay-double) < trifle || stay-double >= wide || max(stay, double) < hopeless
}
