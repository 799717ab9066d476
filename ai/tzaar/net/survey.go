package net

import (
	"math/bits"

	"zar/engine/tzaarhex"
)

// topHeight is the height above which stacks are not told apart when they are ranked.
const topHeight = 8

// survey is what goes into and comes out of a look along every line of the hexagon.
type survey struct {
	// worths holds the first hexWorth feature, and rivals a byte with the height
	// of the tallest enemy, for each side and type: the low three bits of a cell.
	worths [8]Feature
	rivals uint64
	// posts holds the first hexPost feature by side and type, and above them the height up to 4, less 1.
	posts *[32]Feature

	// armed holds the stacks that can capture, and attacked those that can be captured.
	armed, attacked uint64
	captures        [2]uint16
}

// hexTables are small enough to be built at the start. The whole board fits one
// vector register, and each table of 64 bytes is one shuffle of it.
type hexTables struct {
	// hops holds, for each direction, the point that lies 1, 2 and 4 places on.
	hops [6][3][64]tzaarhex.Point
	// These hold what a stack's height adds to its hexWorth feature, and its point, targets and friends to its hexPost one.
	byHeight, byPoint, byTargets, byFriends [64]uint8
	// postHeight is a height's share of the index into posts.
	postHeight [64]uint8
	// posts is indexed by the action of the turn and the side to act.
	posts [2][2][32]Feature

	// These spare the scalar code its branches: a cell's bit in [hexView.heights], its height as a key stack, what
	// that adds to its hexKey feature, a lead in height from -8 to 7 as a class, and a number bounded at 9.
	heightBits, keyHeights [256]uint8
	byKeyHeight, byLead    [16]Feature
	digit                  [64]Feature
}

var hex = func() *hexTables {
	t := new(hexTables)
	t.fillHops()
	for n := range 64 {
		t.byHeight[n], t.postHeight[n] = uint8(clamp(n, 1, 5)*3*3), uint8(clamp(n, 1, 4)<<3)
		t.byTargets[n], t.byFriends[n] = uint8(clamp(n, 0, 3)*3*2), uint8(clamp(n, 0, 2)*2)
	}
	for cell := range 256 {
		height := max(tzaarhex.Cell(cell).Height(), 1)
		t.heightBits[cell], t.keyHeights[cell] = uint8(8*(cell&7)+min(height, topHeight)-1), uint8(min(height, keyHeights))
		t.digit[cell&63], t.byLead[cell&15] = clamp(cell&63, 0, 9), clamp(int(int8(cell<<4)>>4), -3, 3)
		t.byKeyHeight[cell&15] = clamp(cell&15, 1, 4) * 3 * 3 * 3 * 3
	}
	for point := range tzaarhex.Point(tzaarhex.Points) {
		x, y := point.Coordinates()
		x, y = x-4, y-4
		ring := max(x, -x, y, -y, x-y, y-x)
		if corner := ring == 4 && (x == 0 || y == 0 || x == y); corner {
			ring++
		}
		t.byPoint[point] = uint8(ring-1) * 4 * 3 * 2
	}
	for i := range Feature(2 * 2 * 32) {
		second, turn, height, side := i>>6, i>>5&1, i>>3&3, i>>2&1
		t.posts[second][turn][i&31] = second*hexPhaseRows + hexPost + ((side^turn)*4+height)*5*4*3*2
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

// A stack's tally holds three counts of the stacks that it sees, of four bits each.
const (
	oneTarget   = 1
	oneAttacker = 1 << 4
	oneFriend   = 1 << 8
)

// meetings holds what two stacks that see one another add to their tallies. It
// is indexed by their cells without the types: twice the height, plus the side.
var meetings = func() *[64][64][2]uint16 {
	table := new([64][64][2]uint16)
	for a := 2; a < 64; a++ {
		for b := 2; b < 64; b++ {
			tally := uint16(oneFriend)
			if a&1 != b&1 {
				tally = oneTarget*clamp(a/2-b/2, -1, 0) + oneAttacker*clamp(b/2-a/2, -1, 0)
			}
			table[a][b][0], table[b][a][1] = tally, tally
		}
	}
	return table
}()

// surveyGo writes the hexWorth feature of each stack and then the hexPost
// feature of each. It is the plain twin of the vector kernel.
func surveyGo(b *tzaarhex.Board, s *survey, out *[256]Feature) {
	var tallies [64]uint16
	occupied := b.Occupied()
	count := uint8(bits.OnesCount64(occupied))
	for i, rest := uint8(0), occupied; rest != 0; i, rest = i+1, rest&(rest-1) {
		p := tzaarhex.Point(bits.TrailingZeros64(rest)) & 63
		cell := b.At(p)
		q, r, t := p.Ahead(occupied)
		with := &meetings[cell>>2]
		withQ, withR, withT := with[b.At(q)>>2], with[b.At(r)>>2], with[b.At(t)>>2]
		// The stacks behind p have already added their part.
		tally := tallies[p] + withQ[0] + withR[0] + withT[0]
		tallies[q&63] += withQ[1]
		tallies[r&63] += withR[1]
		tallies[t&63] += withT[1]

		targets, attackers, friends := tally&15, tally>>4&15, tally>>8&15
		rank := clamp(min(cell.Height(), topHeight)-int(uint8(s.rivals>>(8*(cell&7)))), -1, 1)
		out[i] = s.worths[cell&7] + Feature(hex.byHeight[cell>>3]) + rank*3 + min(attackers, 2)
		out[count+i] = s.posts[(hex.postHeight[cell>>3]|uint8(cell&7))&31] +
			Feature(hex.byPoint[p]+hex.byTargets[targets]+hex.byFriends[friends]) + min(attackers, 1)
		s.armed |= uint64(min(targets, 1)) << p
		s.attacked |= uint64(min(attackers, 1)) << p
		s.captures[cell.Side()] += targets
	}
}
