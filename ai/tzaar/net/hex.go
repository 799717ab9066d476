package net

import (
	"math/bits"
	"slices"

	"zar/engine/game"
	"zar/engine/pieces"
	"zar/engine/tzaarhex"
)

// The features of the hexagon, block by block. "Whose" is 0 for the side to act.
// The first and the second action of a turn each have a set of their own.
const (
	// For each stack: whose, type, plenty of the type, height, rank against the tallest enemy, attackers.
	hexWorth = 0
	// For each stack: whose, height, ring, targets, friends in sight, whether it is attacked.
	hexPost = hexWorth + 2*3*6*5*3*3
	// For each type: whose, type, count, how many are attacked.
	hexCount = hexPost + 2*4*5*4*3*2
	// For each type: whose, plenty, and the lead of its tallest stack over the tallest enemy.
	hexGuard = hexCount + 2*3*12*3
	// For each side: whose, and its stacks that can capture against its stacks that are attacked.
	hexFight = hexGuard + 2*6*7
	// For each side: whose, and the number of its captures.
	hexCaptures = hexFight + 2*10*10
	// For each side: whose, and the number of its stacks.
	hexStacks = hexCaptures + 2*32

	hexPhaseRows = hexStacks + 2*32
	hexRows      = 2 * hexPhaseRows
)

// HexFeatures appends the features of a board that is past its placement phase. The eval has no score yet.
func HexFeatures(list []Feature, b *tzaarhex.Board) ([]Feature, Evaluation) {
	second, turn := 0, b.Turn()
	if b.Phase() != tzaarhex.First {
		second = 1
	}
	base := Feature(second) * hexPhaseRows

	// A byte for each side and type, with a bit for each height that it has, up to topHeight.
	heights := uint64(0x0101010101010101)
	for tall := b.Tall(); tall != 0; tall &= tall - 1 {
		cell := b.At(tzaarhex.Point(bits.TrailingZeros64(tall)))
		heights |= 1 << ((8*int(cell&7) + min(cell.Height(), topHeight) - 1) & 63)
	}
	either := heights | heights>>8 | heights>>16
	tallest := [2]int{bits.Len8(uint8(either)), bits.Len8(uint8(either >> 32))}

	s := survey{posts: &hex.posts[second][turn&1], rivals: uint64(tallest[1]|tallest[0]<<32) * 0x010101}
	var counts [8]int
	for group := range 8 {
		if group&3 != 3 {
			counts[group] = b.Count(game.Side(group>>2), pieces.Kind(group&3))
			whose := Feature(group>>2) ^ Feature(turn)
			s.worths[group] = base + hexWorth + ((whose*3+Feature(group&3))*6+plenty(counts[group]))*5*3*3
		}
	}
	n := len(list)
	list = slices.Grow(list, 256)[:n+256]
	out := (*[256]Feature)(list[n:])
	surveyStacks(b, &s, out)

	var eval Evaluation
	used := uint8(2 * bits.OnesCount64(b.Occupied()))
	for whose := range Feature(2) {
		side := (turn ^ game.Side(whose)) & 1
		for kind := pieces.Tott; kind <= pieces.Tzaar; kind++ {
			group := (4*int(side) + int(kind)) & 7
			count, attacked := counts[group], bits.OnesCount64(b.Stacks(side, kind)&s.attacked)
			lead := bits.Len8(uint8(heights>>(8*group))) - tallest[side^1]
			out[used] = base + hexCount + ((whose*3+Feature(kind))*12+clamp(count, 1, 12))*3 + clamp(attacked, 0, 2)
			out[used+1] = base + hexGuard + (whose*6+plenty(count))*7 + clamp(lead, -3, 3)
			used += 2
			if count <= 2 && attacked > 0 {
				eval.Endangered = eval.Endangered || whose == 0 && attacked == count
				eval.Sharp = eval.Sharp || whose == 1 && count+second <= 2
			}
		}
		own := b.Side(side)
		armed, attacked := bits.OnesCount64(own&s.armed), bits.OnesCount64(own&s.attacked)
		out[used] = base + hexFight + (whose*10+clamp(armed, 0, 9))*10 + clamp(attacked, 0, 9)
		out[used+1] = base + hexCaptures + whose*32 + clamp(int(s.captures[side]), 0, 31)
		out[used+2] = base + hexStacks + whose*32 + Feature(bits.OnesCount64(own))
		used += 3
	}
	eval.Deadly = eval.Sharp
	return list[:n+int(used)], eval
}
