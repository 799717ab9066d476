package inputs

import (
	"math/bits"

	"zar/engine/tavla"
)

// Long nardy is won by blocks, and by having moves to spare while the other side's block has to break.
// A side's trap is the place on its way where the most rolls are blocked. A checker is a spare
// unless it is the last on a point that the other side has yet to pass.

// The features of long nardy that are one number for each side.
const (
	scarceFace   = 0              // 6 rows: how few spares can play each face
	longestBlock = scarceFace + 6 // 4 rows: the longest block in the way, of 3, 4, 5 or more points
)

// These follow them.
const (
	behindLongest = longestBlock + 4 + iota // the checkers that have yet to pass that block
	stuckPips                               // the faces that no checker can play, by their pips
	headBlocked                             // rolls that take no checker off the head
	headTurns                               // the turns that it takes to clear the head
	trapStrength                            // the rolls that are blocked in the trap
	trapPlace                               // where it is
	behindTrap                              // the checkers that have yet to pass it, times its strength
	lastTrapped                             // rolls that do not take the rearmost checker past the nearest wall
	allBlocked                              // the blocked rolls of all checkers together
	fewSparePips                            // how few pips the spares can play until they are home
	fewFreePips                             // the same, if none gets out of the trap
	pointsHeld                              // the points that it holds in the other side's way
	pointsInReach                           // the empty ones that one die can take
	bannedStretch                           // the points on which it may not build a block of six
	marsRace                                // its race to bear off one checker before the other side is done
	marsSaved                               // whether it has
	nardyNumbers
)

// The rows of a side's features in long nardy, from its first.
const (
	nardyRearmost     = 0                  // 24 rows: which point the rearmost checker is on
	blockedAtPoint    = nardyRearmost + 24 // 18 rows: the rolls that a checker outside home cannot play
	firstNardyNumber  = blockedAtPoint + 24 - tavla.HomePoints
	nardySideFeatures = firstNardyNumber + nardyNumbers
)

// The features must fit in the rows.
const _ = uint(FeatureRows - firstSideFeature - 2*nardySideFeatures)

// nardySide is one side's view of a board of long nardy, in its own numbering.
type nardySide struct {
	checkers *tavla.Checkers
	occupied tavla.Places
	rearmost int
	pips     int
	walls    tavla.Places // the enemy's checkers that are still in the way
	inTheWay tavla.Places // the points that an enemy checker has yet to pass
	trap     int
	numbers  [nardyNumbers]int16
}

// nardyFeatures is [Encoder.Features] for long nardy.
func (e *Encoder) nardyFeatures(list *List, n int, b *tavla.Board) int {
	var sides [2]nardySide
	sides[Mover].look(&b.Mover)
	sides[Opponent].look(&b.Opponent)
	lead, curve := race(sides[Mover].pips, sides[Opponent].pips)
	n = put(list, put(list, n, raceLead, lead), raceOdds, curve)

	contact := b.Contact()
	for i := range sides {
		s, enemy, first := &sides[i], &sides[1-i], firstSideFeature+i*nardySideFeatures
		n = put(list, n, first+nardyRearmost+s.rearmost-1, One)
		s.addMars(enemy)
		if contact {
			s.face(enemy)
			s.addTrap(&e.escapes)
			n = s.addCheckers(list, n, first+blockedAtPoint, &e.escapes)
			s.addLongestBlock()
			s.addMobility()
		}
		for feature, value := range &s.numbers {
			n = put(list, n, first+firstNardyNumber+feature, value)
		}
	}
	return n
}

func (s *nardySide) look(c *tavla.Checkers) {
	s.checkers, s.occupied = c, c.AtLeast(1)
	s.rearmost = s.occupied.Highest()
	mid, high := eightFrom(c, 9), eightFrom(c, 17)
	s.pips = rampSum(eightFrom(c, 1)+mid+high) + 8*count(mid+2*high)
}

func below(point int) tavla.Places { return 1<<(point&31) - 1 }

func (s *nardySide) face(enemy *nardySide) {
	s.walls = tavla.Nardy.AllAcross(enemy.occupied) & below(s.rearmost)
	s.inTheWay = tavla.Nardy.AllAcross(below(enemy.rearmost))
	if enemy.checkers[tavla.Off] == 0 {
		s.numbers[bannedStretch] = int16(max(enemy.occupied.Lowest()-tavla.BlockLength, 0)) * (One / 18)
	}
}

// from counts the side's checkers on a point and behind it.
func (s *nardySide) from(point int) int {
	total := 0
	for before := 0; before < 24; before += 8 {
		total += count(eightFrom(s.checkers, before+1) >> (8 * uint(max(point-1-before, 0))))
	}
	return total
}

func (s *nardySide) addMars(enemy *nardySide) {
	if s.checkers[tavla.Off] > 0 {
		s.numbers[marsSaved] = One
		return
	}
	// Coming home and bearing off one checker wastes about as many pips as a whole bear-off.
	near, mid, far := eightFrom(s.checkers, 7), eightFrom(s.checkers, 15), eightFrom(s.checkers, 17)>>48
	toHome := rampSum(near+mid+far) + 8*count(mid+2*far)
	_, curve := race(toHome, enemy.pips)
	s.numbers[marsRace] = int16((One - int32(curve)) / 2)
}

// addTrap finds the trap. Of several that are as strong it takes the last, which the most checkers have to pass.
func (s *nardySide) addTrap(table *escapeTable) {
	worst, ahead := uint(36<<8), uint64(s.walls)<<window
	for open := below(s.rearmost+1) &^ s.walls & tavla.Points; open != 0; open &= open - 1 {
		place := open.Lowest() & 31
		worst = min(worst, uint(table[ahead>>place&(1<<window-1)].played)<<8|uint(place))
	}
	s.trap = int(worst & 31)
	blocked := 36 - int(worst>>8)
	s.numbers[trapStrength] = int16(blocked * blocked * (One / (36 * 36)))
	s.numbers[trapPlace] = int16(s.trap * (One / 24))
	s.numbers[behindTrap] = int16(s.from(s.trap) * blocked * blocked * One / (36 * 36 * tavla.CheckersPerSide))
	s.numbers[lastTrapped] = int16(36-table.at(s.walls, s.rearmost).cleared) * perRoll
}

// addCheckers sets the features that add up over the checkers outside home. It puts the
// blocked rolls of each point, from the given row for point 7, and returns the next free index.
func (s *nardySide) addCheckers(list *List, n, firstRow int, table *escapeTable) int {
	var blockedSum, sparePips, freePips int
	for points := s.occupied &^ tavla.Home; points != 0; points &= points - 1 {
		point := points.Lowest()
		checkers, blocked := int(s.checkers[point]), 36-int(table.at(s.walls, point).played)
		n = put(list, n, firstRow+point-tavla.HomePoints-1, int16(blocked)*perRoll)
		blockedSum += checkers * blocked

		spares, stop := checkers-int(s.inTheWay>>(point&31)&1), tavla.HomePoints
		if point >= s.trap {
			stop = max(s.trap, stop)
		}
		sparePips += spares * (point - tavla.HomePoints)
		freePips += spares * (point - stop)
	}
	s.numbers[allBlocked] = int16(blockedSum * (One / (36 * tavla.CheckersPerSide)))
	s.numbers[fewSparePips], s.numbers[fewFreePips] = shortage(sparePips), shortage(freePips)
	return n
}

func (s *nardySide) addLongestBlock() {
	const shortest, longest = 3, 6
	length, lowest := shortest, s.walls&(s.walls>>1)&(s.walls>>2)
	if lowest == 0 {
		return
	}
	for length < longest && lowest&(lowest>>1) != 0 {
		length, lowest = length+1, lowest&(lowest>>1)
	}
	s.numbers[longestBlock+length-shortest] = One
	s.numbers[behindLongest] = int16(s.from(lowest.Lowest()) * (One / tavla.CheckersPerSide))
}

// addMobility sets the features of what the side's next roll can do.
func (s *nardySide) addMobility() {
	const head = 1 << tavla.Head
	c, open := s.checkers, tavla.Points&^s.walls
	// A point counts for up to three spares, and the head for one, as no more may leave it.
	two, three := c.AtLeast(2), c.AtLeast(3)
	first := s.occupied&^s.inTheWay | two
	second := (two&^s.inTheWay | three) &^ head
	third := (three&^s.inTheWay | c.AtLeast(4)) &^ head
	// With all checkers at home a die may also bear one off, which counts here as no move.
	var stuck int16
	var reach tavla.Places
	for face := 1; face <= 6; face++ {
		sources := open << face
		movers := bits.OnesCount64(uint64(first&sources)<<32|uint64(second&sources)) + (third & sources).Count()
		s.numbers[scarceFace+face-1] = [...]int16{One, One * 3 / 5, One / 3, One / 6, 0}[min(movers, 4)]
		stuck += int16(face) * isZero(uint64(s.occupied&sources))
		reach |= first >> face
	}
	s.numbers[stuckPips] = stuck * (One / 21)
	s.numbers[pointsHeld] = int16((s.occupied & s.inTheWay).Count()) * (One / tavla.CheckersPerSide)
	s.numbers[pointsInReach] = int16((reach & open & s.inTheWay &^ s.occupied).Count()) * (One / 24)

	closed := faces(s.walls>>(tavla.Head-6)) & allFaces * faces(s.occupied>>tavla.Head)
	blocked := closed.count() * closed.count()
	s.numbers[headBlocked] = int16(blocked) * perRoll
	const mostTurns = 32
	s.numbers[headTurns] = int16(min(int(c[tavla.Head])*36*(One/mostTurns)/max(36-blocked, 1), One))
}
