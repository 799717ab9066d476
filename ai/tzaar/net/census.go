package net

import (
	"math/bits"

	"zar/engine/game"
	"zar/engine/pieces"
	"zar/engine/tzaarhex"
)

// whole is the type that stands for all three. A group is the low three bits of a cell: a side and a type.
const whole = 3

// census sums up a board of the hexagon, by group.
type census struct {
	// These count all stacks, those that can capture (for a whole side only), and those that can be captured.
	stacks, armed, attacked [8]uint8
	// tallest is the greatest height, from 1 to keyHeights.
	tallest  [8]uint8
	captures [2]uint16
}

// takeCensusGo fills in a census, and returns the number of key stacks. It writes two features for each
// stack, leaves room for the sideFeatures, and writes one for each key stack.
func takeCensusGo(b *tzaarhex.Board, bases *hexBases, c *census, out *[256]Feature) int {
	s := survey{posts: &bases.posts}
	var groups [8]uint64
	keys := b.Tall()
	c.tallest = [8]uint8{1, 1, 1, 1, 1, 1, 1, 1}
	for tall := keys; tall != 0; tall &= tall - 1 {
		cell := b.At(tzaarhex.Point(bits.TrailingZeros64(tall)))
		c.tallest[cell&7] = max(c.tallest[cell&7], hex.keyHeights[cell])
	}
	for side := range game.Side(2) {
		first := 4 * int(side)
		for kind := range pieces.Kind(3) {
			group, stacks := (first+int(kind))&7, b.Stacks(side, kind)
			count := bits.OnesCount64(stacks)
			groups[group], s.worths[group] = stacks, bases.worths[group]+Feature(hex.worthByCount[count&63])
			keys |= stacks & uint64(int64(count-3)>>63)
		}
		groups[first+whole], c.tallest[first+whole] = b.Side(side), max(c.tallest[first], c.tallest[first+1], c.tallest[first+2])
		s.rivals |= uint64(min(c.tallest[first+whole], topHeight)) * 0x010101 << (32 - 8*first)
	}
	surveyStacks(b, &s, out)
	for group, stacks := range groups {
		c.stacks[group], c.attacked[group] = uint8(bits.OnesCount64(stacks)), uint8(bits.OnesCount64(stacks&s.attacked))
	}
	for side := whole; side < len(groups); side += 4 {
		c.armed[side] = uint8(bits.OnesCount64(groups[side] & s.armed))
	}
	c.captures = s.captures
	return c.putKeys(out[2*bits.OnesCount64(b.Occupied())+sideFeatures:], b, bases, keys, s.attacked)
}
