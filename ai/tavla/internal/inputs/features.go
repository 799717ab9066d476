package inputs

import (
	"encoding/binary"
	"math/bits"

	"zar/engine/tavla"
)

// The features that are one number for each side.
const (
	shots            = iota // rolls that hit a blot
	doubleShots             // rolls that hit two
	pointingShots           // rolls that make a point on a blot
	pipsHit                 // the mean pips that the enemy loses
	dance                   // the chance of not entering
	danceIfHit              // the same, were a checker on the bar
	rearBlocked             // rolls that the rearmost checker cannot play
	rearTrapped             // rolls that do not take it past the nearest wall
	containment             // the worst blockade on its way home
	containmentIfHit        // the same from the bar
	pipsToPass              // pips until contact is broken
	outOfTime               // how few pips the checkers between the two homes can still play
	stuckFaces              // faces that no checker outside home can play
	unsafeFaces             // faces with which no spare checker lands safely
	clearingRolls           // rolls that move two checkers safely off the rearmost point
	makingRolls             // rolls that make a new point from 4 to 8
	anchor                  // how advanced the best anchor is
	someOff                 // whether the mars is saved
	manyOnBar               // whether two or more are on the bar
	numbers
)

// The rows of a side's features, from its first. Points are in its own numbering.
const (
	rearmostPlace = 0                  // 25 rows: which place the rearmost checker is on
	shotsAtPoint  = rearmostPlace + 25 // 24 rows: the rolls that hit a blot on each point
	firstNumber   = shotsAtPoint + 24
	sideFeatures  = firstNumber + numbers
)

// The features of the whole board use the rows between the checkers' and the sides'.
const (
	raceLead = 1 + 2*sideRows + iota
	raceOdds
	firstSideFeature
)

// The features must fit in the rows.
const _ = uint(FeatureRows - firstSideFeature - 2*sideFeatures)

// perRoll is the value of one of the 36 rolls.
const perRoll = One / 36

// side is one side's view of the board, in its own numbering.
type side struct {
	checkers                *tavla.Checkers
	occupied, gates, spares tavla.Places
	walls, blots            tavla.Places // the enemy's gates and lone checkers
	rearmost                int
	enemyRear               int // the lowest place at which the enemy stands
	numbers                 [numbers]int16
}

// Eight counts are handled at a time, as the bytes of a word. The top byte of a
// product is the sum of the counts, each times a byte of the constant; 15 checkers cannot overflow it.
const (
	ones = 0x0101010101010101
	ramp = 0x0102030405060708
)

func eightFrom(c *tavla.Checkers, point int) uint64 { return binary.LittleEndian.Uint64(c[point:]) }

func count(counts uint64) int { return int(counts * ones >> 56) }

func rampSum(counts uint64) int { return int(counts * ramp >> 56) }

// look takes note of the side's own checkers, and returns their pips.
func (s *side) look(c *tavla.Checkers) int {
	s.checkers, s.occupied = c, c.AtLeast(1)
	s.rearmost = s.occupied.Highest()
	s.numbers[someOff] = One * int16(min(c[tavla.Off], 1))
	mid, high := eightFrom(c, 9), eightFrom(c, 17)
	return rampSum(eightFrom(c, 1)+mid+high) + 8*count(mid+2*high) + tavla.Bar*int(c[tavla.Bar])
}

func (s *side) lookCloser() {
	s.gates = s.checkers.AtLeast(2) & tavla.Points
	s.spares = s.occupied&^s.gates | s.checkers.AtLeast(3)
}

func (s *side) face(enemy *side) {
	s.walls = enemy.gates.Mirrored()
	s.blots = (enemy.occupied &^ enemy.gates).Mirrored() & tavla.Points
	s.enemyRear = tavla.Bar - enemy.rearmost
}

// put writes an entry at index n, and returns the next free index. A zero is
// left to be overwritten, which saves a branch that cannot be predicted.
func put(list *List, n, row int, value int16) int {
	list[n&(Most-1)] = Entry{Row: uint16(row), Value: value}
	return n + int(-uint(uint16(value))>>(bits.UintSize-1))
}

// race returns the features of the sides' pips. The lead counts the roll as four
// pips. The curve rises with it about as the chance of winning a race does.
func race(mover, opponent int) (lead, curve int16) {
	pips := opponent - mover + 4
	return int16(min(max(pips, -127), 127) * (One / 127)), int16(int32(pips*One) / int32(max(pips, -pips)+6+(mover+opponent)/24))
}

// Features adds the features of an unfinished game. They fit if n is at most 50.
func (e *Encoder) Features(list *List, n int, b *tavla.Board) int {
	if e.set.Variant == tavla.Nardy {
		return e.nardyFeatures(list, n, b)
	}
	var sides [2]side
	mover, opponent := sides[Mover].look(&b.Mover), sides[Opponent].look(&b.Opponent)
	lead, curve := race(mover, opponent)
	n = put(list, put(list, n, raceLead, lead), raceOdds, curve)

	contact := sides[Mover].rearmost+sides[Opponent].rearmost > tavla.Bar
	if contact {
		sides[Mover].lookCloser()
		sides[Opponent].lookCloser()
	}
	for i := range sides {
		s, first := &sides[i], firstSideFeature+i*sideFeatures
		n = put(list, n, first+rearmostPlace+s.rearmost-1, One)
		if !contact {
			n = put(list, n, first+firstNumber+someOff, s.numbers[someOff])
			continue
		}
		s.face(&sides[1-i])
		n = s.addShots(list, n, first+shotsAtPoint)
		s.addBlockade(&e.escapes)
		s.addTiming()
		s.addMobility()
		for feature, value := range &s.numbers {
			n = put(list, n, first+firstNumber+feature, value)
		}
	}
	return n
}
