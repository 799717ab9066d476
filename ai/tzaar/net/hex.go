package net

import (
	"math/bits"
	"slices"

	"zar/engine/game"
	"zar/engine/pieces"
	"zar/engine/tzaarhex"
)

// The features of stacks-1, block by block. "Whose" is 0 for the side to act.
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

	hexPhaseRows  = hexStacks + 2*32
	hexNarrowRows = 2 * hexPhaseRows
)

// HexEvaluator is one thread's use of the hexagon's network. An action changes what so
// many stacks see, and which action is next, that it adds up each position's rows afresh.
type HexEvaluator struct{ evaluator }

// NewHexEvaluator returns an evaluator with a network of the hexagon.
func NewHexEvaluator(network *Network) *HexEvaluator { return &HexEvaluator{newEvaluator(network)} }

// Evaluate judges a board that is past its placement phase.
func (e *HexEvaluator) Evaluate(b *tzaarhex.Board) (eval Evaluation) {
	narrow := e.network.narrow
	if e.features, eval = hexFeatures(e.features[:0], b, narrow == nil); narrow != nil {
		eval.Score = narrow.score(e.features)
	} else {
		eval.Score = e.score(&emptyAccumulator, eval.Head)
	}
	return eval
}

// HexFeatures appends the features of a board that is past its placement phase. The evaluation has no score.
func HexFeatures(list []Feature, b *tzaarhex.Board) ([]Feature, Evaluation) {
	return hexFeatures(list, b, true)
}

// byCount holds what the number of stacks of a type adds to its hexWorth, hexCount, hexGuard and hexKey features.
var byCount = func() (table [32]struct{ worth, count, guard, key Feature }) {
	for n := range table {
		table[n].worth, table[n].count, table[n].guard = plenty(n)*5*3*3, clamp(n, 1, 12)*3, plenty(n)*7
		table[n].key = clamp(n, 1, 3) * 3 * 3 * 3
	}
	return table
}()

// hexView is what the features need to know of a board. A group is the low three bits of a cell: a side and a type.
type hexView struct {
	survey
	stacks [8]uint64
	counts [8]uint8
	// heights has a byte for each group, with a bit for each height that it has, up to topHeight.
	heights uint64
	tallest [2]int
	// scarce holds the stacks of the types that have at most two left.
	scarce uint64
	second int // 1 for the second action of a turn
}

// hexFeatures appends those of stacks-2 if wide is set, and else those of stacks-1.
func hexFeatures(list []Feature, b *tzaarhex.Board, wide bool) ([]Feature, Evaluation) {
	var v hexView
	v.look(b)
	n, stacks := len(list), bits.OnesCount64(b.Occupied())
	list = slices.Grow(list, 256)[:n+256]
	surveyStacks(b, &v.survey, (*[256]Feature)(list[n:]))
	n += 2 * stacks
	turn := b.Turn() & 1
	v.putSide((*[9]Feature)(list[n:]), 0, turn)
	v.putSide((*[9]Feature)(list[n+9:]), 1, turn^1)

	eval := Evaluation{Head: uint8(v.second<<3) | uint8(clamp(stacks/6, 2, 9))}
	if v.scarce&v.attacked != 0 {
		for kind := range game.Side(3) {
			own, enemy := (4*turn+kind)&7, (4*(turn^1)+kind)&7
			eval.Endangered = eval.Endangered || v.counts[own] <= 2 && v.stacks[own] != 0 && v.stacks[own]&^v.attacked == 0
			eval.Sharp = eval.Sharp || int(v.counts[enemy])+v.second <= 2 && v.stacks[enemy]&v.attacked != 0
		}
	}
	if list = list[:n+18]; wide {
		list = v.appendKeys(list, b)
	}
	return list, eval
}

// look fills in all but the results of the survey.
func (v *hexView) look(b *tzaarhex.Board) {
	if b.Phase() != tzaarhex.First {
		v.second = 1
	}
	base, turn := Feature(v.second)*hexPhaseRows+hexWorth, b.Turn()&1
	for side := range game.Side(2) {
		first := base + Feature(side^turn)*3*6*5*3*3
		for kind := range pieces.Kind(3) {
			group, stacks := (4*int(side)+int(kind))&7, b.Stacks(side, kind)
			count := bits.OnesCount64(stacks)
			v.stacks[group], v.counts[group] = stacks, uint8(count)
			v.worths[group] = first + Feature(kind)*6*5*3*3 + byCount[count&31].worth
			v.scarce |= stacks & uint64(int64(count-3)>>63)
		}
	}
	heights := uint64(0x0101010101010101)
	for tall := b.Tall(); tall != 0; tall &= tall - 1 {
		cell := b.At(tzaarhex.Point(bits.TrailingZeros64(tall)))
		heights |= 1 << (hex.heightBits[cell] & 63)
	}
	either := heights | heights>>8 | heights>>16
	v.heights, v.tallest = heights, [2]int{bits.Len8(uint8(either)), bits.Len8(uint8(either >> 32))}
	v.posts, v.rivals = &hex.posts[v.second&1][turn], uint64(v.tallest[1]|v.tallest[0]<<32)*0x010101
}

// putSide writes the features of one side that are not a single stack's.
func (v *hexView) putSide(out *[9]Feature, whose Feature, side game.Side) {
	base, rival := Feature(v.second)*hexPhaseRows, v.tallest[(side^1)&1]
	var own uint64
	for kind := range 3 {
		group := (4*int(side) + kind) & 7
		class, attacked := &byCount[v.counts[group]&31], v.stacks[group]&v.attacked
		lead := bits.Len8(uint8(v.heights>>(8*group))) - rival
		out[2*kind] = base + hexCount + (whose*3+Feature(kind))*12*3 + class.count + some(attacked) + some(attacked&(attacked-1))
		out[2*kind+1] = base + hexGuard + whose*6*7 + class.guard + hex.byLead[lead&15]
		own |= v.stacks[group]
	}
	out[6] = base + hexFight + (whose*10+hex.digit[bits.OnesCount64(own&v.armed)&63])*10 + hex.digit[bits.OnesCount64(own&v.attacked)&63]
	out[7] = base + hexCaptures + whose*32 + min(v.captures[side&1], 31)
	out[8] = base + hexStacks + whose*32 + Feature(bits.OnesCount64(own))
}
