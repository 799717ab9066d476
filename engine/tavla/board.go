package tavla

import (
	"encoding/binary"
	"errors"
	"fmt"

	"zar/engine/game"
)

// Places and counts of the board.
const (
	// Off is the place of the checkers that are borne off.
	Off = 0
	// HomePoints is the number of points in a side's home: 1 to 6.
	HomePoints = 6
	// Bar is the place of the checkers that were hit.
	Bar = 25
	// CheckersPerSide is the number of checkers that each side has.
	CheckersPerSide = 15
)

// Checkers counts one side's checkers at each place, in its own numbering:
// Off, the points 1 to 24, and Bar. The counts add up to CheckersPerSide.
type Checkers [Bar + 1]uint8

// Board is the checkers of both sides, always seen by the side to move.
// [Variant.Across] turns a side's point into the other side's: 25-p in Tavla.
type Board struct {
	Mover, Opponent Checkers
	Variant         Variant
}

// StartBoard returns the board at the start of a game of Tavla. [Variant.Start] gives the others.
func StartBoard() Board { return Tavla.Start(game.Rules{}) }

// Check returns why no game can have this board, or nil.
func (b *Board) Check() error {
	if !b.Variant.known() {
		return fmt.Errorf("there is no %s", b.Variant)
	}
	for _, side := range [...]*Checkers{&b.Mover, &b.Opponent} {
		total := 0
		for _, count := range side {
			total += int(count)
		}
		if total != CheckersPerSide {
			return fmt.Errorf("a side has %d checkers, not %d", total, CheckersPerSide)
		}
	}
	if shared := b.Mover.AtLeast(1) & b.Variant.AllAcross(b.Opponent.AtLeast(1)); shared != 0 {
		return fmt.Errorf("both sides stand on the mover's point %d", shared.Lowest())
	}
	if b.Mover.Done() && b.Opponent.Done() {
		return errors.New("neither side has a checker on the board")
	}
	if b.Variant == Nardy {
		return b.checkNardy()
	}
	return nil
}

// Flipped returns the board as the other side sees it.
func (b *Board) Flipped() Board { return Board{b.Opponent, b.Mover, b.Variant} }

// Contact reports whether a checker of one side can still get in the way of one of the other.
func (b *Board) Contact() bool {
	mover, opponent := b.Mover.Rearmost(), b.Opponent.Rearmost()
	if b.Variant.SameWay() {
		// The first half of a side's way is the second half of the other's.
		return max(mover, opponent) > halfWay && min(mover, opponent) > Off
	}
	return mover+opponent > Bar
}

// Pips is the sum of the dice that the side needs at least to bear off.
func (c *Checkers) Pips() int {
	pips := 0
	for place, count := range c {
		pips += place * int(count)
	}
	return pips
}

// Done reports whether every checker is borne off.
func (c *Checkers) Done() bool { return c[Off] == CheckersPerSide }

// Rearmost is the highest place that holds a checker, or Off if none is left.
func (c *Checkers) Rearmost() int { return c.AtLeast(1).Highest() }

// AtLeast returns the places, Off excepted, that hold n checkers or more; n is from 1 to 15.
func (c *Checkers) AtLeast(n uint8) Places {
	// Eight counts at a time: the addition carries into a byte's top bit where
	// the count is high enough, and the product gathers those bits.
	const ones, tops, gather = 0x0101010101010101, 0x8080808080808080, 0x0002040810204081
	carry := ones * uint64(0x80-n)
	low := (binary.LittleEndian.Uint64(c[1:]) + carry) & tops * gather >> 56
	mid := (binary.LittleEndian.Uint64(c[9:]) + carry) & tops * gather >> 56
	high := (binary.LittleEndian.Uint64(c[17:]) + carry) & tops * gather >> 56
	return Places(low<<1|mid<<9|high<<17) | Places((c[Bar]+0x80-n)>>7)<<Bar
}

// Loss is how badly a side has lost.
type Loss uint8

// The losses, each with the value of its points when TripleMars is on.
const (
	// PlainLoss is a loss with a checker borne off.
	PlainLoss Loss = iota + 1
	// MarsLoss is a loss with none borne off.
	MarsLoss
	// TripleLoss is a mars with a checker on the bar or in the winner's home.
	TripleLoss
)

// Loss tells how badly the side loses if a game of Tavla ends now. [Variant.Loss] knows the other variants.
func (c *Checkers) Loss() Loss {
	switch {
	case c[Off] > 0:
		return PlainLoss
	case c.Rearmost() >= Bar-HomePoints:
		return TripleLoss
	default:
		return MarsLoss
	}
}
