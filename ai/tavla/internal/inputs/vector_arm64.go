package inputs

import "zar/engine/tavla"

const boardsAtOnce = 2

// keptLanes lists, for each set of lanes that are kept, their bytes.
type keptLanes [1 << 4][16]uint8

func (k *keptLanes) fill() {
	for kept := range k {
		bytes := k[kept][:0]
		for i := range uint8(len(k[kept])) {
			if kept>>(i/4)&1 != 0 {
				bytes = append(bytes, i)
			}
		}
	}
}

func (v *vector) listStacks(list *List, b *tavla.Board) int { return listStacksNEON(v, list, b) }

func (v *vector) addGroup(b *Batch, first int) {
	lookNEON(v, &b.boards[first])
	// NEON can neither divide integers nor look up a large table.
	for lane := range v.walls {
		walls, rearmost := tavla.Places(v.walls[lane]), int(v.rearmost[lane])
		rear := v.escapes.at(walls, rearmost)
		contained, ifHit := v.escapes.worst(walls, rearmost)
		v.values[rearBlocked][lane], v.values[rearTrapped][lane] = int32(36-rear.played), int32(36-rear.cleared)
		v.values[containment][lane], v.values[containmentIfHit][lane] = int32(contained*contained), int32(ifHit*ifHit)
		v.values[outOfTime][lane] = int32(shortage(int(v.values[outOfTime][lane])))
	}
	for lane, pips := 0, &v.values[raceSlot]; lane < len(pips); lane += 2 {
		lead, curve := race(int(pips[lane]), int(pips[lane+1]))
		pips[lane], pips[lane+1] = int32(lead), int32(curve)
	}
	mobilityNEON(v)
	listNEON(v, shotsNEON(v), &b.lists[first], &b.lengths[first])
}

//go:noescape
func listStacksNEON(v *vector, list *List, b *tavla.Board) int

// lookNEON fills in the sides of two boards, and the slots of timing and dancing.
// It leaves the pips in the slot of the race, and the free pips in that of outOfTime.
//
//go:noescape
func lookNEON(v *vector, boards *tavla.Board)

//go:noescape
func mobilityNEON(v *vector)

// shotsNEON returns the number of slots that are in use.
//
//go:noescape
func shotsNEON(v *vector) int

// listNEON adds to two lists the entries of so many slots, but for those that are zero.
//
//go:noescape
func listNEON(v *vector, used int, lists *List, lengths *int)
