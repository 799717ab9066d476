package tavla

import (
	"errors"
	"fmt"

	"zar/engine/dice"
)

// Head is the point on which all of a side's checkers start in long nardy.
const Head = 24

// BlockLength is the number of points in a row that no checker can pass.
const BlockLength = 6

// headAllowance is how many checkers may leave the head in a turn. On the first
// turn the other side's head stops a lone checker short with these three doubles.
func headAllowance(side *Checkers, roll dice.Roll) int {
	die := roll.High()
	if side[Head] == CheckersPerSide && roll.Double() && (die == 3 || die == 4 || die == 6) {
		return 2
	}
	return 1
}

// Unreached returns the points that lie ahead of all of a side's checkers, in its own numbering.
// In long nardy the other side may not hold six of them in a row. There are none once a checker is off.
func (c *Checkers) Unreached() Places {
	if c[Off] > 0 {
		return 0
	}
	occupied := c.AtLeast(1)
	return (occupied&-occupied - 1) & Points
}

// bannedBlocks returns the lowest point of each block that a side may not hold, in the other side's numbering.
func bannedBlocks(occupied, unreached Places) Places {
	held := occupied.halfTurned() & unreached
	twos := held & (held >> 1)
	return twos & (twos >> 2) & (twos >> 4)
}

// checkNardy returns why no game of long nardy can have this board, though one of Tavla's kind could.
func (b *Board) checkNardy() error {
	if b.Mover[Bar] > 0 || b.Opponent[Bar] > 0 {
		return errors.New("a checker is on the bar, and long nardy has none")
	}
	sides := [...]*Checkers{&b.Mover, &b.Opponent}
	for n, name := range [...]string{"mover", "opponent"} {
		blocks := bannedBlocks(sides[n].AtLeast(1), sides[1-n].Unreached())
		if blocks != 0 {
			last := blocks.Lowest()
			return fmt.Errorf("the %s holds six points in a row, its %d to %d, ahead of all the other side's checkers",
				name, Nardy.Across(last+BlockLength-1), Nardy.Across(last))
		}
	}
	return nil
}

// nardyBarrier returns the rule of long nardy that stops a step, or "". So many checkers may still leave the head.
func (b *Board) nardyBarrier(step Step, fromHead int) Rule {
	after := *b
	after.Step(step)
	switch {
	case step.To != Off && b.Opponent[Nardy.Across(int(step.To))] > 0:
		return RuleClosed
	case step.From == Head && fromHead == 0:
		return RuleHead
	case bannedBlocks(after.Mover.AtLeast(1), b.Opponent.Unreached()) != 0:
		return RuleBlock
	default:
		return ""
	}
}
