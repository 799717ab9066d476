package net

import (
	"math/bits"

	"zar/engine/game"
	"zar/engine/tzaarhex"
)

// The features that stacks-2 adds to stacks-1, again with a set for each action of a turn.
// A key stack is one that is tall, or of a type that has at most two left.
const (
	// For each key stack: whose, height, plenty of the type, danger, prey, growth.
	hexKey = 0
	// The height of the mover's tallest stack, and its lead over the tallest enemy.
	hexTallest = hexKey + 2*4*3*3*3*3
	hexBias    = hexTallest + 10*9
	// One feature more, where their number would be odd.
	hexPadding = hexBias + 1

	hexExtraRows = hexPadding + 1
	hexRows      = hexNarrowRows + 2*hexExtraRows
)

// keyHeights is the height above which key stacks are not told apart.
const keyHeights = 14

// maxKeys bounds the key stacks: a side has at most 18, with six single pieces and twelve stacks of two.
const maxKeys = 36

// putKeys writes the features of the key stacks, which decide most games, and returns their number.
//
// A stack's danger is none, a capture by an enemy's second action, or by its first.
// Its prey is none, a single piece of a plentiful type, or a key stack.
// Its growth is none, onto a friend, or onto one that takes it above every enemy.
func (c *census) putKeys(out []Feature, b *tzaarhex.Board, bases *hexBases, keys, allAttacked uint64) int {
	var stacks [maxKeys]struct {
		sight               uint64
		point, height, cell uint8
	}
	var atLeast [16]uint64 // the stacks of a height or more
	occupied, count := b.Occupied(), 0
	for rest := keys; rest != 0; rest, count = rest&(rest-1), count+1 {
		point := tzaarhex.Point(bits.TrailingZeros64(rest))
		cell, stack := b.At(point), &stacks[count]
		height := hex.keyHeights[cell] & 15
		stack.sight, stack.point, stack.height, stack.cell = point.Sees(occupied), uint8(point), height, uint8(cell)
		atLeast[height] |= rest & -rest
	}
	top := int(max(c.tallest[whole], c.tallest[4+whole]))
	spreadDown(&atLeast, top, occupied)

	var reach [16]uint64 // the stacks that an enemy of a height or more can capture
	for i := range stacks[:count] {
		stack := &stacks[i]
		reach[stack.height&15] |= stack.sight &^ (b.Side(game.Side(stack.cell>>2)) | atLeast[(stack.height+1)&15])
	}
	spreadDown(&reach, top, allAttacked)

	for i := range stacks[:count] {
		stack := &stacks[i]
		height, side := int(stack.height&15), game.Side(stack.cell>>2&1)
		friends := stack.sight & b.Side(side)
		targets := stack.sight &^ (friends | atLeast[(height+1)&15])
		attacked, lack := allAttacked>>(stack.point&63)&1, int(c.tallest[(stack.cell^4|whole)&7])+1-height
		danger := some(friends&reach[height]|attacked) + Feature(attacked)
		prey := some(targets) + some(targets&keys)
		growth := some(friends) + some(friends&atLeast[lack&^(lack>>31)&15])
		class := bases.keys[(hex.postHeight[height]|stack.cell&7)&31] + Feature(hex.keyByCount[c.stacks[stack.cell&7]&63])
		out[i] = class + (danger*3+prey)*3 + growth
	}
	return count
}

// spreadDown adds to the set of each height those of the greater ones, and gives the heights below 2 a set of their own.
func spreadDown(sets *[16]uint64, top int, low uint64) {
	var above uint64
	for height := top; height > 1; height-- {
		above |= sets[height&15]
		sets[height&15] = above
	}
	sets[0], sets[1] = low, low
}
