package arena

import (
	"time"

	"zar/engine/game"
	"zar/protocol/format/ledger"
	"zar/protocol/internal/peer"
)

// clock is one engine's time in one game.
type clock struct {
	limit ledger.Limit
	left  time.Duration
	moves int
}

func newClock(limit ledger.Limit) *clock {
	return &clock{limit: limit, left: milliseconds(limit.Clock)}
}

func milliseconds(n int64) time.Duration { return time.Duration(n) * time.Millisecond }

// allowance is the time for the next move. It reports false if the limit holds no time.
func (c *clock) allowance() (time.Duration, bool) {
	perMove := milliseconds(c.limit.MoveTime)
	if c.limit.Clock > 0 && (perMove == 0 || c.left < perMove) {
		return c.left, true
	}
	return perMove, perMove > 0
}

// spend charges a decision. What the engine overstepped within the margin is forgiven.
func (c *clock) spend(spent time.Duration) { c.left = max(c.left-spent, 0) }

// press ends a move. A cube action is none, and earns no time.
func (c *clock) press() {
	c.moves++
	c.left += milliseconds(c.limit.Increment)
	if c.limit.Period > 0 && c.moves%c.limit.Period == 0 {
		c.left += milliseconds(c.limit.Clock)
	}
	c.left = min(c.left, longest)
}

// showClocks returns what the side to move is told. An opponent without a clock seems to have the same time.
func showClocks(clocks [2]*clock, mover game.Side) peer.Clocks {
	var shown peer.Clocks
	own := clocks[mover]
	for side, c := range clocks {
		if c.limit.Clock == 0 {
			c = own
		}
		shown.Left[side], shown.Increment[side] = c.left, milliseconds(c.limit.Increment)
	}
	if period := own.limit.Period; period > 0 {
		shown.MovesToGo = period - own.moves%period
	}
	return shown
}
