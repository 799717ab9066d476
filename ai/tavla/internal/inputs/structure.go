package inputs

import "zar/engine/tavla"

// addTiming sets the features of how far the side has yet to go, and how long it can wait.
func (s *side) addTiming() {
	const lowestAnchor = 17
	c := s.checkers
	s.numbers[manyOnBar] = One * int16(min(c[tavla.Bar]/2, 1))
	s.numbers[anchor] = int16(8-(s.gates>>lowestAnchor|1<<8).Lowest()) * (One / 8)

	toPass := int(c[tavla.Bar]) * (tavla.Bar - s.enemyRear)
	for before := 0; before < 24; before += 8 {
		counts := eightFrom(c, before+1) >> (8 * uint(max(s.enemyRear-before, 0)))
		toPass += rampSum(counts) + count(counts)*max(before-s.enemyRear, 0)
	}
	s.numbers[pipsToPass] = int16(min(toPass, 255)) * (One / 255)

	far := eightFrom(c, 15) & (1<<32 - 1) // the points 15 to 18
	free := rampSum(eightFrom(c, 7)+far) + 8*count(far)
	s.numbers[outOfTime] = shortage(free)
}

// shortage is the feature outOfTime, for so many free pips.
func shortage(free int) int16 { return int16(One * 16 / uint32(16+free)) }

// addMobility sets the features of what the side's next roll can do.
func (s *side) addMobility() {
	// Places are moved up by six here, so that a step past the edge lands on a bit.
	const lift, offBoard = 6, 1<<7 - 1
	outside := uint64(s.occupied&^tavla.Home) << lift
	open := uint64(tavla.Points&^s.walls) << lift
	safe := uint64(s.gates|tavla.Points&(1<<(s.enemyRear&31)-1))<<lift | offBoard*uint64(isZero(outside))
	s.numbers[stuckFaces] = facesThatMiss(outside, open) * (One / 6)
	s.numbers[unsafeFaces] = facesThatMiss(uint64(s.spares)<<lift, safe) * (One / 6)
	clearing := int16((faces(safe>>(s.rearmost&31)) & allFaces).count())
	s.numbers[clearingRolls] = clearing * clearing * perRoll

	const wanted = 0b11111 << 4
	var making rolls
	for points := wanted &^ s.gates &^ s.walls; points != 0; points &= points - 1 {
		point := points.Lowest()
		builders := reaching(s.spares, point)
		// One builder is enough to cover a blot.
		making |= pairs(builders, builders|allFaces*faces(s.occupied>>(point&31)&1))
	}
	s.numbers[makingRolls] = making.value()
}

// facesThatMiss counts the faces that take none of some places to any of others.
func facesThatMiss(from, to uint64) int16 {
	return isZero(from>>1&to) + isZero(from>>2&to) + isZero(from>>3&to) +
		isZero(from>>4&to) + isZero(from>>5&to) + isZero(from>>6&to)
}

// isZero is 1 for 0, and 0 for any other number under 1<<63.
func isZero(n uint64) int16 { return int16((n - 1) >> 63) }
