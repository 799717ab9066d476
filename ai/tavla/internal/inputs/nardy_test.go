package inputs

import (
	"encoding/binary"
	"hash/crc32"
	"testing"

	"zar/ai/tavla/internal/sample"
	"zar/engine/tavla"
)

func TestAPlayOfNardyTurnsTheFlippedBoardIntoTheNext(t *testing.T) {
	e := Newest(tavla.Nardy).NewEncoder()
	for _, turn := range sample.TurnsOf(tavla.Nardy, 1, 3000) {
		var got, want List
		flipped, next := turn.Board.Flipped(), turn.Board.After(turn.Play)
		n := e.Play(&got, e.Board(&got, &flipped), &turn.Board, turn.Play)
		if dense(got[:n]) != dense(want[:e.Board(&want, &next)]) {
			t.Fatalf("%s after %v", turn.Board.PositionID(), turn.Play)
		}
	}
}

// blockedRolls counts the rolls of which a checker cannot play both dice.
func blockedRolls(b *tavla.Board, from int) (blocked int) {
	open := func(point int) bool { return point < 1 || b.Opponent[tavla.Nardy.Across(point)] == 0 }
	for roll := range 36 {
		first, second := roll/6+1, roll%6+1
		if !open(from-first-second) || !open(from-first) && !open(from-second) {
			blocked++
		}
	}
	return blocked
}

// spareMovers counts the spares that can play a face without bearing off.
func spareMovers(b *tavla.Board, face int) (movers int) {
	for from := face + 1; from <= tavla.Head; from++ {
		spares := int(b.Mover[from])
		if spares > 0 && tavla.Nardy.Across(from) < b.Opponent.Rearmost() {
			spares--
		}
		if from == tavla.Head {
			spares = min(spares, 1)
		}
		if b.Opponent[tavla.Nardy.Across(from-face)] == 0 {
			movers += min(spares, 3)
		}
	}
	return movers
}

func TestNardysFeaturesAgreeWithAPlainCount(t *testing.T) {
	e := Newest(tavla.Nardy).NewEncoder()
	for _, turn := range sample.TurnsOf(tavla.Nardy, 2, 5000) {
		b := &turn.Board
		if !b.Contact() {
			continue
		}
		all, flipped := features(e, b), features(e, new(b.Flipped()))
		own := [nardySideFeatures]int(all[firstSideFeature:])
		if own != [nardySideFeatures]int(flipped[firstSideFeature+nardySideFeatures:]) {
			t.Fatalf("%s: a side's features depend on whose turn it is", b.PositionID())
		}
		for point := tavla.HomePoints + 1; point <= tavla.Head; point++ {
			want := blockedRolls(b, point) * perRoll * min(int(b.Mover[point]), 1)
			if got := own[blockedAtPoint+point-tavla.HomePoints-1]; got != want {
				t.Fatalf("%s: point %d has %d for its blocked rolls, want %d", b.PositionID(), point, got, want)
			}
		}
		for face := 1; face <= 6; face++ {
			got, movers := own[firstNardyNumber+scarceFace+face-1], spareMovers(b, face)
			if (got == One) != (movers == 0) || (got == 0) != (movers >= 4) {
				t.Fatalf("%s: %d spares can play a %d, and the feature is %d", b.PositionID(), movers, face, got)
			}
		}
		for row, value := range own {
			if value < 0 {
				t.Fatalf("%s: row %d has overflowed to %d", b.PositionID(), row, value)
			}
		}
	}
}

func TestNardysFeaturesSeeABlock(t *testing.T) {
	// The opponent's 6 to 11 are the mover's 18 to 23. Four checkers are still on the head, behind them.
	b := tavla.Board{
		Mover:    tavla.Checkers{24: 4, 15: 1, 10: 3, 5: 7},
		Opponent: tavla.Checkers{20: 9, 11: 1, 10: 1, 9: 1, 8: 1, 7: 1, 6: 1},
		Variant:  tavla.Nardy,
	}
	all := features(Newest(tavla.Nardy).NewEncoder(), &b)
	for feature, want := range map[int]int{
		longestBlock + 2: 0, longestBlock + 3: One, behindLongest: 4 * (One / 15),
		headBlocked: 36 * perRoll, headTurns: One, trapPlace: 24 * (One / 24), behindTrap: 4 * One / 15,
		fewSparePips: int(shortage(3*18 + 3*4)), fewFreePips: int(shortage(3 * 4)), pointsHeld: 3 * (One / 15),
	} {
		if got := all[firstSideFeature+firstNardyNumber+feature]; got != want {
			t.Errorf("feature %d is %d, want %d", feature, got, want)
		}
	}
}

// Stored networks depend on the meaning of every row.
func TestTheInputsOfNardy388NeverChange(t *testing.T) {
	e, sum := Sets()[2].NewEncoder(), crc32.NewIEEE()
	for _, turn := range sample.TurnsOf(tavla.Nardy, 3, 5000) {
		var list List
		if err := binary.Write(sum, binary.LittleEndian, sorted(e.All(&list, &turn.Board))); err != nil {
			t.Fatal(err)
		}
	}
	if got := sum.Sum32(); e.Set().Name != "nardy-388" || got != 0x87f30d5e {
		t.Errorf("the inputs of %s have the checksum %#x", e.Set().Name, got)
	}
}
