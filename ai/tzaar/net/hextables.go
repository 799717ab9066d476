package net

import "zar/engine/tzaarhex"

// hexBases holds the first feature of each block, for one action of a turn and one side to act.
type hexBases struct {
	// These are indexed by group, and above it the height up to 4, less 1.
	posts, keys [32]Feature
	// These are indexed by group, and the rest by side.
	worths, counts, guards   [8]Feature
	fights, captures, stacks [2]Feature
}

func newHexBases(second, turn Feature) (b hexBases) {
	base := second * hexPhaseRows
	for i := range Feature(32) {
		height, group, side, kind := i>>3, i&7, i>>2&1, i&3
		whose := side ^ turn
		b.posts[i] = base + hexPost + (whose*4+height)*5*4*3*2
		b.keys[i] = hexNarrowRows + second*hexExtraRows + hexKey + (whose*4+height)*3*3*3*3
		b.worths[group] = base + hexWorth + (whose*3+kind)*6*5*3*3
		b.counts[group], b.guards[group] = base+hexCount+(whose*3+kind)*12*3, base+hexGuard+whose*6*7
		b.fights[side], b.captures[side], b.stacks[side] = base+hexFight+whose*10*10, base+hexCaptures+whose*32, base+hexStacks+whose*32
	}
	return b
}

// hexTables are small enough to be built at the start. The whole board fits one
// vector register, and each table of 64 bytes is one shuffle of it.
type hexTables struct {
	// hops holds, for each direction, the point that lies 1, 2 and 4 places on.
	hops [6][3][64]tzaarhex.Point
	// These hold what a stack's height adds to its hexWorth feature, and its point, targets and friends to its hexPost one.
	byHeight, byPoint, byTargets, byFriends [64]uint8
	// These hold what the number of stacks of a type adds to its hexWorth, hexCount, hexGuard and hexKey features.
	worthByCount, countByCount, guardByCount, keyByCount [64]uint8
	// postHeight is a height's share of the index into [hexBases.posts], and points numbers the points from 64 on.
	postHeight, points [64]uint8
	// bases is indexed by the action of the turn and the side to act.
	bases [2][2]hexBases

	// These spare the scalar code its branches: a cell's height as a key stack, and a lead in height from -8 to 7 as a class.
	keyHeights [256]uint8
	byLead     [16]uint8
}

var hex = func() *hexTables {
	t := new(hexTables)
	t.fillHops()
	for n := range 64 {
		t.byHeight[n], t.postHeight[n], t.points[n] = uint8(clamp(n, 1, 5)*3*3), uint8(clamp(n, 1, 4)<<3), uint8(64+n)
		t.byTargets[n], t.byFriends[n] = uint8(clamp(n, 0, 3)*3*2), uint8(clamp(n, 0, 2)*2)
		t.worthByCount[n], t.countByCount[n] = uint8(plenty(n)*5*3*3), uint8(clamp(n, 1, 12)*3)
		t.guardByCount[n], t.keyByCount[n] = uint8(plenty(n)*7), uint8(clamp(n, 1, 3)*3*3*3)
	}
	for cell := range 256 {
		t.keyHeights[cell] = uint8(min(max(tzaarhex.Cell(cell).Height(), 1), keyHeights))
		t.byLead[cell&15] = uint8(clamp(int(int8(cell<<4)>>4), -3, 3))
	}
	for point := range tzaarhex.Point(tzaarhex.Points) {
		t.byPoint[point] = uint8(point.Ring()-1) * 4 * 3 * 2
	}
	for i := range Feature(4) {
		t.bases[i>>1][i&1] = newHexBases(i>>1, i&1)
	}
	return t
}()

func (t *hexTables) fillHops() {
	for d := range t.hops {
		for p := range 64 {
			t.hops[d][0][p] = tzaarhex.Nowhere
		}
	}
	for p := range tzaarhex.Point(tzaarhex.Points) {
		a, b, c := p.Ahead(1<<tzaarhex.Points - 1)
		for d, q := range [3]tzaarhex.Point{a, b, c} {
			if q != tzaarhex.Nowhere {
				t.hops[d][0][p], t.hops[3+d][0][q] = q, p
			}
		}
	}
	for d := range t.hops {
		for size, hops := 1, &t.hops[d]; size < 3; size++ {
			for p, q := range hops[size-1] {
				hops[size][p] = hops[size-1][q]
			}
		}
	}
}
