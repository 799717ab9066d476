package search

import (
	"context"
	"time"

	"zar/engine/game"
)

// CubePlayer is a Player that makes cube decisions.
type CubePlayer interface {
	// Cube judges a position in which a double is possible or offered. It treats ctx and progress as Search does.
	Cube(ctx context.Context, history *game.History, limits Limits, progress func(CubeReport)) CubeReport
}

// Roller is a Player that can roll out a position before its roll.
type Roller interface {
	// Rollout plays Limits.Rollout games. It treats ctx and progress as Search does.
	Rollout(ctx context.Context, history *game.History, limits Limits, progress func(Estimate)) Estimate
}

// Estimate is the score of a position, for the side to move, with the work behind it.
type Estimate struct {
	Score Score
	// Depth is the number of turns that the score looks at. In a cube decision the
	// decision counts as one, as a move does: depth 1 is the static evaluation.
	Depth int
	// Trials and Margin are those of a rollout, as in a [Line].
	Trials  int
	Margin  float64
	Nodes   int64
	Elapsed time.Duration
}

// CubeReport is the analysis of a cube decision. Its equities and its Score are for
// the side that doubles, even once the double is offered. A plain win at the cube's
// value before the double is 1.
type CubeReport struct {
	Estimate
	// NoDouble, DoubleTake and DoubleDrop are the equities of the three courses. Where
	// a beaver is allowed and right, DoubleTake is the equity after the beaver.
	NoDouble, DoubleTake, DoubleDrop float64
	// Action is NoDouble or Double, and Reply is Take, Drop or Beaver. They
	// are the player's choices, so at a weak level they may go against the equities.
	Action, Reply game.CubeAction
	// Offered tells that the double is made, and waits for its reply.
	Offered bool
}

// Best returns what the side that has to decide does: Reply if the double is offered, else Action.
func (r CubeReport) Best() game.CubeAction {
	if r.Offered {
		return r.Reply
	}
	return r.Action
}

// Doubled is the equity of a double that gets the right reply.
func (r CubeReport) Doubled() float64 { return min(r.DoubleTake, r.DoubleDrop) }

// TooGood reports whether playing on for a mars is worth more than a double that is dropped. The right reply may still be a take.
func (r CubeReport) TooGood() bool { return r.NoDouble > r.DoubleDrop }
