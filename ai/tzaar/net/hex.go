package net

import (
	"slices"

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
	e.features, eval = HexFeatures(e.features[:0], b)
	eval.Score = e.score(&emptyAccumulator, eval.Head)
	return eval
}

// sideFeatures is the number of features that tell of a side or a type, and not of a single stack.
const sideFeatures = 18

// HexFeatures appends the features of a board that is past its placement phase. The evaluation has no score.
func HexFeatures(list []Feature, b *tzaarhex.Board) ([]Feature, Evaluation) {
	var c census
	second, turn, start := 0, int(b.Turn()&1), len(list)
	if b.Phase() != tzaarhex.First {
		second = 1
	}
	list = slices.Grow(list, 256)[:start+256]
	bases := &hex.bases[second][turn]
	keys := takeCensus(b, bases, &c, (*[256]Feature)(list[start:]))

	stacks := int(c.stacks[whole] + c.stacks[4+whole])
	n := start + 2*stacks
	c.putSide((*[9]Feature)(list[n:]), bases, 4*turn)
	c.putSide((*[9]Feature)(list[n+9:]), bases, 4*(turn^1))
	n += sideFeatures
	tallest, rival := int(c.tallest[4*turn+whole]), int(c.tallest[4*(turn^1)+whole])
	base := Feature(hexNarrowRows + second*hexExtraRows)
	*(*[3]Feature)(list[n+keys:]) = [3]Feature{base + hexTallest + clamp(tallest, 1, 10)*9 + clamp(tallest-rival, -4, 4), base + hexBias, base + hexPadding}
	n += (keys + 3) &^ 1

	eval := Evaluation{Head: uint8(second<<3) | uint8(clamp(stacks/6, 2, 9))}
	for kind := range 3 {
		own, enemy := (4*turn+kind)&7, (4*(turn^1)+kind)&7
		if c.stacks[own]-1 < 2 && c.attacked[own] == c.stacks[own] {
			eval.Endangered = true
		}
		if int(c.stacks[enemy])+second <= 2 && c.attacked[enemy] > 0 {
			eval.Sharp = true
		}
	}
	return list[:n], eval
}

// putSide writes the features of the side whose groups begin at first.
func (c *census) putSide(out *[9]Feature, bases *hexBases, first int) {
	first &= 4
	side := first + whole
	rival := min(c.tallest[side^4], topHeight)
	for kind := range 3 {
		group := first + kind
		count, lead := c.stacks[group&7]&63, min(c.tallest[group&7], topHeight)-rival
		out[2*kind] = bases.counts[group&7] + Feature(hex.countByCount[count]+min(c.attacked[group&7], 2))
		out[2*kind+1] = bases.guards[group&7] + Feature(hex.guardByCount[count]+hex.byLead[lead&15])
	}
	out[6] = bases.fights[first>>2] + Feature(min(c.armed[side], 9)*10+min(c.attacked[side], 9))
	out[7] = bases.captures[first>>2] + min(c.captures[first>>2], 31)
	out[8] = bases.stacks[first>>2] + Feature(c.stacks[side])
}
