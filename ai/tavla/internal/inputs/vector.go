//go:build amd64 || arm64

package inputs

import (
	"unsafe"

	"zar/ai/internal/cpu"
	"zar/engine/tavla"
)

// The vector code is the twin of the plain code, function for function. It works on
// several boards at once: a register has a lane for each side, and a board's two are neighbours.
type lanes [2 * boardsAtOnce]int32

// boardBytes is the size of a board: the counts of both sides, and the variant.
//
//nolint:unused // only the assembly reads it
const boardBytes = unsafe.Sizeof(tavla.Board{})

// Each side's features are worked out into slots: the numbers, and then these.
const (
	rearmostSlot  = numbers + iota
	raceSlot      // the mover's lane has raceLead, and the opponent's raceOdds
	firstShotSlot // the shots at each blot
	// slots has room for the three zeros that follow the last shots.
	slots = firstShotSlot + tavla.CheckersPerSide + 3
)

// vector is the working memory and the tables of the vector code.
//
//nolint:unused // only the assembly reads the working memory
type vector struct {
	// These are the fields of [side], with three for its places of three or more.
	occupied, gates, three, spares, walls, blots lanes
	rearmost, enemyRear, onBar                   lanes
	// These are the fields of [attack]. movers, hitters and open are shifted down by one.
	movers, hitters, open, entryLows, entryHighs lanes
	repeats                                      [6]lanes

	// A slot's entry has its row, and its value times its scale. The scales are shifted into an entry's upper half.
	values, rows, scales [slots]lanes
	// These have each side's rows of the rearmost checker and of the shots, as if there were a point 0.
	rearmostRows, shotRows lanes
	// stackRows has the entry of no checkers, for each of a board's counts.
	stackRows [boardPlaces]Entry

	// Here a set of rolls has a bit for each of the 21: the 15 mixed ones from bit 0, and the doubles
	// from bit 16. Each table gives the rolls for three faces, or for three totals from 2 on.
	lows, highs [2][8]int32 // the rolls whose lower or higher die is one of them
	totals      [4][8]int32
	kept        keptLanes
	escapes     *escapeTable
}

// newVector fills in the tables. Each batch works in a copy.
func newVector(e *Encoder) *vector {
	if !cpu.Has.AVX2 && !cpu.Has.NEON {
		return nil
	}
	v := &vector{escapes: &e.escapes}
	v.fillSlots()
	v.fillRolls()
	for i := range v.stackRows {
		v.stackRows[i] = Entry{Row: Stack(Side(i/places), i%places, 0), Value: StackValue}
	}
	v.kept.fill()
	return v
}

func (v *vector) fillSlots() {
	scales := [firstShotSlot]int32{
		shots: perRoll, doubleShots: perRoll, pointingShots: perRoll, pipsHit: One / (36 * 24),
		dance: perRoll, danceIfHit: perRoll, rearBlocked: perRoll, rearTrapped: perRoll,
		containment: One / (36 * 36), containmentIfHit: One / (36 * 36), pipsToPass: One / 255, outOfTime: 1,
		stuckFaces: One / 6, unsafeFaces: One / 6, clearingRolls: perRoll, makingRolls: perRoll,
		anchor: One / 8, someOff: One, manyOnBar: One, rearmostSlot: One, raceSlot: 1,
	}
	for lane := range len(lanes{}) {
		first := int32(firstSideFeature + lane%2*sideFeatures)
		for slot := range slots {
			v.rows[slot][lane], v.scales[slot][lane] = first+firstNumber+int32(slot), perRoll<<16
			if slot < firstShotSlot {
				v.scales[slot][lane] = scales[slot] << 16
			}
		}
		v.values[rearmostSlot][lane] = 1
		v.rows[raceSlot][lane] = raceLead + int32(lane%2)
		v.rearmostRows[lane], v.shotRows[lane] = first+rearmostPlace-1, first+shotsAtPoint-1
	}
}

func (v *vector) fillRolls() {
	mixed := 0
	for high := range 6 {
		for low := range high + 1 {
			roll := int32(1) << (16 + high)
			if low < high {
				roll, mixed = 1<<mixed, mixed+1
			}
			enter := func(tables [][8]int32, member int) {
				for set := range tables[member/3] {
					tables[member/3][set] |= roll * int32(set>>(member%3)&1)
				}
			}
			enter(v.lows[:], low)
			enter(v.highs[:], high)
			enter(v.totals[:], low+high)
		}
	}
}

func (v *vector) addFeatures(b *Batch) {
	// The last group may hold boards of an earlier batch, whose lists must not grow without end.
	clear(b.lengths[b.size:])
	for i := 0; i < b.size; i += boardsAtOnce {
		v.addGroup(b, i)
	}
}
