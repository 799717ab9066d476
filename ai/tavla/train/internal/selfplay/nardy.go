package selfplay

import (
	"math/rand/v2"

	"zar/engine/tavla"
)

// nardySiege makes up a board of long nardy on which one side has a block, anywhere, and the other has checkers behind it.
func nardySiege(rng *rand.Rand) tavla.Board {
	for {
		b := tavla.Board{Variant: tavla.Nardy}
		b.Mover[tavla.Off], b.Opponent[tavla.Off] = tavla.CheckersPerSide, tavla.CheckersPerSide
		besieger, besieged := &b.Mover, &b.Opponent
		put := func(own, enemy *tavla.Checkers, point int) {
			if own[tavla.Off] > 0 && enemy[tavla.Nardy.Across(point)] == 0 {
				own[tavla.Off]--
				own[point]++
			}
		}
		// The block lies from edge to back, in the besieged side's numbering.
		length := 4 + rng.IntN(3)
		edge := 7 + rng.IntN(tavla.Head-6-length)
		back := edge + length - 1
		for point := edge; point <= back; point++ {
			put(besieger, besieged, tavla.Nardy.Across(point))
		}
		for range 1 + rng.IntN(7) {
			put(besieged, besieger, min(back+1+rng.IntN(8), tavla.Head))
		}
		for rear := 12 + rng.IntN(13); besieged[tavla.Off] > 0; {
			put(besieged, besieger, 1+rng.IntN(rear))
		}
		for rear := 16 + rng.IntN(12); besieger[tavla.Off] > 0; {
			put(besieger, besieged, min(1+max(rng.IntN(rear), rng.IntN(rear)), tavla.Head))
		}
		if rng.IntN(2) == 0 {
			b = b.Flipped()
		}
		if b.Check() == nil {
			return b
		}
	}
}

// nardyStrewn is [strewn] for long nardy. A quarter are races.
func nardyStrewn(rng *rand.Rand) tavla.Board {
	for {
		b, rear := tavla.Board{Variant: tavla.Nardy}, tavla.Head
		if rng.IntN(4) == 0 {
			rear = tavla.Head / 2
		}
		strew(rng, b.Variant, &b.Mover, &b.Opponent, rear)
		strew(rng, b.Variant, &b.Opponent, &b.Mover, rear)
		if b.Check() == nil {
			return b
		}
	}
}
