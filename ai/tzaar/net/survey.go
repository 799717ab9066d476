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
