package bearoff

import (
	"sync"

	"zar/ai/tavla/internal/eval"
	"zar/engine/tavla"
)

// In a race, the best and the worst dice bound the rolls that a side needs for each of its aims.
// Where the two sides' bounds do not overlap, the outcome is sure.
// The best roll is 6-6. The worst is 2-1, except for taking a first checker off, where a large die can miss.

// span is the fewest and the most rolls that a side may need.
type span struct{ least, most int }

// WithCertainty takes estimates for the side to roll in an unfinished race.
// It sets each outcome that no dice can change to exactly certain or impossible.
func WithCertainty(b *tavla.Board, o eval.Probabilities) eval.Probabilities {
	mover, opponent := rollsToFinish(&b.Mover), rollsToFinish(&b.Opponent)
	// The opponent rolls second, so it loses a tie.
	behind := span{opponent.least + 1, opponent.most + 1}
	o.Win = chanceOfFirst(mover, opponent, o.Win)
	if loss := b.Variant.Loss(&b.Opponent); loss != tavla.PlainLoss {
		o.WinMars = chanceOfFirst(mover, rollsToFirstOff(&b.Opponent), o.WinMars)
		if loss == tavla.TripleLoss {
			o.WinTriple = chanceOfFirst(mover, rollsToPass(&b.Opponent, farHome), o.WinTriple)
		}
	}
	if loss := b.Variant.Loss(&b.Mover); loss != tavla.PlainLoss {
		o.LoseMars = chanceOfFirst(behind, rollsToFirstOff(&b.Mover), o.LoseMars)
		if loss == tavla.TripleLoss {
			o.LoseTriple = chanceOfFirst(behind, rollsToPass(&b.Mover, farHome), o.LoseTriple)
		}
	}
	return o.Ordered()
}

// farHome is the last point before the opponent's home.
const farHome = tavla.Bar - 1 - tavla.HomePoints

// chanceOfFirst is the chance that one side needs no more rolls than the other. If that is open, it is the estimate.
func chanceOfFirst(own, other span, estimate uint16) uint16 {
	switch {
	case own.most <= other.least:
		return eval.Certain
	case own.least > other.most:
		return 0
	}
	return estimate
}

// way is the work of bringing every checker to a point, or past it.
type way struct {
	pips int
	// sixes counts the moves with dice of six. twos counts them with dice of two, and odd those twos for which a one would do.
	sixes, twos, odd int
}

// packedWays has the way of one checker by its distance, with 16 bits to a field, so that one addition sums all four.
var packedWays = func() (ways [tavla.Bar + 1]uint64) {
	for distance := range ways {
		ways[distance] = uint64(distance) | uint64(divideUp(distance, 6))<<16 | uint64(divideUp(distance, 2))<<32 | uint64(distance%2)<<48
	}
	return ways
}()

func wayTo(c *tavla.Checkers, point int) way {
	var sum uint64
	for place := c.Rearmost(); place > point; place-- {
		sum += uint64(c[place]) * packedWays[place-point]
	}
	return way{pips: int(uint16(sum)), sixes: int(uint16(sum >> 16)), twos: int(uint16(sum >> 32)), odd: int(sum >> 48)}
}

// rolls takes a 6-6 as four moves, and a 2-1 as two moves and three pips.
func (w way) rolls() span {
	return span{divideUp(w.sixes, 4), max(divideUp(w.pips, 3), divideUp(w.twos, 2))}
}

func divideUp(n, by int) int { return (n + by - 1) / by }

func rollsToPass(c *tavla.Checkers, point int) span { return wayTo(c, point).rolls() }

func rollsToFinish(c *tavla.Checkers) span {
	off, home := wayTo(c, tavla.Off), wayTo(c, tavla.HomePoints)
	// Until all are home, no one can take a checker off the ace point. Ones that find
	// no other odd distance are paired up, and each pair is a move more than a two would be.
	spareOnes := (home.twos - home.odd - 1) - (off.odd - int(c[1]))
	off.twos += divideUp(max(spareOnes, 0), 3)
	return off.rolls()
}

// rollsToFirstOff takes a side with all its checkers. On the way home, the most is a little too high.
func rollsToFirstOff(c *tavla.Checkers) span {
	home := wayTo(c, tavla.HomePoints)
	least := divideUp(home.sixes+1, 4)
	if home.pips == 0 {
		return span{least, firstOffRecord(Index(c)).most()}
	}
	return span{least, home.rolls().most + mostRollsByPoints()[c.AtLeast(1)&tavla.Home>>1]}
}

// mostRollsByPoints has the most rolls to a first checker off, for any full home that holds at least a set of points.
var mostRollsByPoints = sync.OnceValue(func() (most *[1 << tavla.HomePoints]int) {
	most = new([1 << tavla.HomePoints]int)
	var c tavla.Checkers
	var fill func(point int, left uint8)
	fill = func(point int, left uint8) {
		if point == tavla.HomePoints {
			c[point] = left
			held := c.AtLeast(1) >> 1
			most[held] = max(most[held], firstOffRecord(Index(&c)).most())
			return
		}
		for n := range left + 1 {
			c[point] = n
			fill(point+1, left-n)
		}
	}
	fill(1, tavla.CheckersPerSide)
	for some := range most {
		for held := range most {
			if held&some == some {
				most[some] = max(most[some], most[held])
			}
		}
	}
	return most
})
