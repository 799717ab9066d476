package inputs

import (
	"math/bits"

	"zar/engine/tavla"
)

const boardsAtOnce = 4

// keptLanes lists, for each set of lanes that are dropped, the others.
type keptLanes [1 << 8][8]uint8

func (k *keptLanes) fill() {
	for dropped := range k {
		for n, rest := 0, ^uint8(dropped); rest != 0; n, rest = n+1, rest&(rest-1) {
			k[dropped][n] = uint8(bits.TrailingZeros8(rest))
		}
	}
}

func (v *vector) listStacks(list *List, b *tavla.Board) int { return listStacksAVX2(v, list, b) }

func (v *vector) addGroup(b *Batch, first int) {
	lookAVX2(v, &b.boards[first])
	blockadeAVX2(v)
	mobilityAVX2(v)
	listAVX2(v, shotsAVX2(v), &b.lists[first], &b.lengths[first])
}

//go:noescape
func listStacksAVX2(v *vector, list *List, b *tavla.Board) int

// lookAVX2 fills in the sides of four boards, and the slots of the race and of timing.
//
//go:noescape
func lookAVX2(v *vector, boards *tavla.Board)

//go:noescape
func blockadeAVX2(v *vector)

//go:noescape
func mobilityAVX2(v *vector)

// shotsAVX2 returns the number of slots that are in use.
//
//go:noescape
func shotsAVX2(v *vector) int

// listAVX2 adds to four lists the entries of so many slots, but for those that are zero.
//
//go:noescape
func listAVX2(v *vector, used int, lists *List, lengths *int)
