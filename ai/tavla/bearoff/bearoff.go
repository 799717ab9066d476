// Package bearoff knows what needs no network: what is certain in a race, and
// the probabilities once both sides have all their checkers at home.
//
// With at most six checkers a side they are exact. With more they come from
// each side's chances of needing so many rolls when it plays for the fewest on
// average, which can be a few thousandths of a point from best play.
package bearoff

import (
	"zar/ai/tavla/internal/eval"
	"zar/engine/tavla"
)

//go:generate go test -run TestEmbeddedTablesAreWhatTheSolverBuilds -update

const (
	homeBoards  = 54264 // up to 15 checkers on six points
	firstFull   = 38760 // the index of the first board of 15
	smallBoards = 924   // up to 6 checkers; they have the lowest indexes
	tailLength  = 15
	recordBytes = 1 + 2*tailLength
)

// Index numbers the home boards from 0 for the empty one, those with fewer checkers first. Every move lowers it.
func Index(c *tavla.Checkers) int {
	// The running totals from the 6 point down, made distinct, are a combination; this is its rank.
	a := int(c[6])
	b := a + int(c[5]) + 1
	d := b + int(c[4]) + 1
	e := d + int(c[3]) + 1
	f := e + int(c[2]) + 1
	g := f + int(c[1]) + 1
	return a + b*(b-1)/2 + d*(d-1)*(d-2)/6 + e*(e-1)*(e-2)*(e-3)/24 +
		f*(f-1)*(f-2)*(f-3)*(f-4)/120 + g*(g-1)*(g-2)*(g-3)*(g-4)*(g-5)/720
}

// record tells how many rolls a side needs: the least number, and then the
// chances of needing more than that, more than one more, and so on.
type record string

func recordAt(index int) record { return record(oneSidedTable()[index*recordBytes:][:recordBytes]) }

// firstOffRecord tells how many rolls a board of 15 checkers needs to take the first one off.
func firstOffRecord(index int) record { return recordAt(homeBoards + index - firstFull) }

func (r record) least() int { return int(r[0]) }

// most is the greatest number of rolls whose chance does not round to zero.
func (r record) most() int {
	n := r.least()
	for r.beyond(n) > 0 {
		n++
	}
	return n
}

// beyond is the chance of needing more than n rolls.
func (r record) beyond(n int) uint64 {
	switch n -= r.least(); {
	case n < 0:
		return eval.Certain
	case n >= tailLength:
		return 0
	}
	return uint64(r[1+2*n]) | uint64(r[2+2*n])<<8
}

// beats is the chance of being done first, for a side that rolls first.
func (r record) beats(other record) uint16 {
	var sum uint64
	for n := r.least(); r.beyond(n-1) > 0; n++ {
		sum += (r.beyond(n-1) - r.beyond(n)) * other.beyond(n-1)
	}
	return uint16((sum + eval.Certain/2) / eval.Certain)
}

// AtHome reports whether a side has no checker outside its home.
func AtHome(c *tavla.Checkers) bool {
	home := c[tavla.Off] + c[1] + c[2] + c[3] + c[4] + c[5] + c[6]
	return home == tavla.CheckersPerSide
}

// Covers reports whether [Probabilities] knows the board.
func Covers(b *tavla.Board) bool { return AtHome(&b.Mover) && AtHome(&b.Opponent) }

// Exact reports whether [Probabilities] knows the board exactly.
func Exact(b *tavla.Board) bool {
	const leastOff = tavla.CheckersPerSide - 6
	return b.Mover[tavla.Off] >= leastOff && b.Opponent[tavla.Off] >= leastOff && Covers(b)
}

// Probabilities returns the probabilities before the roll in an unfinished game that [Covers] accepts.
func Probabilities(b *tavla.Board) eval.Probabilities {
	moverAt, opponentAt := Index(&b.Mover), Index(&b.Opponent)
	if moverAt < smallBoards && opponentAt < smallBoards {
		at, twoSided := moverAt*smallBoards+opponentAt, twoSidedTable()
		return eval.Probabilities{Win: uint16(twoSided[at]) | uint16(twoSided[smallBoards*smallBoards+at])<<8}
	}
	mover, opponent := recordAt(moverAt), recordAt(opponentAt)
	o := eval.Probabilities{Win: mover.beats(opponent)}
	if opponentAt >= firstFull {
		o.WinMars = mover.beats(firstOffRecord(opponentAt))
	}
	if moverAt >= firstFull {
		o.LoseMars = eval.Certain - firstOffRecord(moverAt).beats(opponent)
	}
	return o.Ordered()
}

// MeanRolls is the number of rolls that a side [AtHome] needs on average, times [eval.Certain].
func MeanRolls(c *tavla.Checkers) int {
	r := recordAt(Index(c))
	sum := uint64(r.least()) * eval.Certain
	for n := range tailLength {
		sum += r.beyond(r.least() + n)
	}
	return int(sum)
}
