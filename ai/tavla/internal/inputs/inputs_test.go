package inputs

import (
	"testing"

	"zar/ai/tavla/internal/sample"
	"zar/engine/dice"
	"zar/engine/tavla"
)

func dense(entries []Entry) (rows [FeatureRows]int) {
	for _, entry := range entries {
		rows[entry.Row] += int(entry.Value)
	}
	return rows
}

func features(e *Encoder, b *tavla.Board) [FeatureRows]int {
	var list List
	return dense(list[:e.Features(&list, 0, b)])
}

func TestAPlayTurnsTheFlippedBoardIntoTheNext(t *testing.T) {
	e := Newest(tavla.Tavla).NewEncoder()
	for _, turn := range sample.Turns(1, 5000) {
		var got, want List
		flipped, next := turn.Board.Flipped(), turn.Board.After(turn.Play)
		n := e.Play(&got, e.Board(&got, &flipped), &turn.Board, turn.Play)
		if dense(got[:n]) != dense(want[:e.Board(&want, &next)]) {
			t.Fatalf("%s after %v", turn.Board.PositionID(), turn.Play)
		}
	}
}

// canLand reports whether some steps with those dice, in that order, end on the point.
func canLand(b tavla.Board, dice []int, point int) bool {
	if len(dice) == 0 {
		return false
	}
	for from := tavla.Bar; from > dice[0]; from-- {
		to := from - dice[0]
		if b.Mover[from] == 0 || from != tavla.Bar && b.Mover[tavla.Bar] > 0 || b.Opponent[tavla.Bar-to] > 1 {
			continue
		}
		next := b
		next.Step(tavla.Step{From: uint8(from), To: uint8(to)})
		// Only the checker that moved can gain from the step, unless it entered.
		if to == point || (from == tavla.Bar || to > point) && canLand(next, dice[1:], point) {
			return true
		}
	}
	return false
}

func TestShotsAreTheRollsThatCanHit(t *testing.T) {
	e, blots := Newest(tavla.Tavla).NewEncoder(), 0
	for _, turn := range sample.Turns(2, 400) {
		got := features(e, &turn.Board)
		for point := 1; point < tavla.Bar; point++ {
			want := 0
			for _, roll := range dice.Distinct() {
				a, b := roll.High(), roll.Low()
				if turn.Board.Opponent[tavla.Bar-point] == 1 && (roll.Double() && canLand(turn.Board, []int{a, a, a, a}, point) ||
					canLand(turn.Board, []int{a, b}, point) || canLand(turn.Board, []int{b, a}, point)) {
					want += roll.Ways()
				}
			}
			blots += min(want, 1)
			if shots := got[firstSideFeature+shotsAtPoint+point-1] / perRoll; shots != want {
				t.Fatalf("%s: %d shots at point %d, want %d", turn.Board.PositionID(), shots, point, want)
			}
		}
	}
	if blots < 400 {
		t.Errorf("only %d blots were in range", blots)
	}
}

func TestFeaturesOfACheckerBehindAFivePrime(t *testing.T) {
	// The mover is at the edge of a prime from its 21 to its 17, with six checkers between the homes.
	b := sample.Board(tavla.Checkers{22: 1, 13: 2, 8: 4, 6: 8}, tavla.Checkers{4: 2, 5: 2, 6: 2, 7: 2, 8: 2, 13: 4, 24: 1})
	got := features(Newest(tavla.Tavla).NewEncoder(), &b)
	for name, c := range map[string]struct{ feature, want int }{
		"only sixes move, and 6-4 ends on the midpoint": {rearBlocked, (36 - 9) * perRoll},
		"three points are closed":                       {danceIfHit, 9 * perRoll},
		"nobody is on the bar":                          {dance, 0},
		"2*7 + 4*2 pips are free":                       {outOfTime, One * 16 / (16 + 22)},
		"all pips down to the 1 point":                  {pipsToPass, (21 + 2*12 + 4*7 + 8*5) * (One / 255)},
	} {
		if value := got[firstSideFeature+firstNumber+c.feature]; value != c.want {
			t.Errorf("%s: got %d, want %d", name, value, c.want)
		}
	}
}

func TestFeaturesAreTheSameForEitherSide(t *testing.T) {
	e := Newest(tavla.Tavla).NewEncoder()
	for _, turn := range sample.Turns(3, 2000) {
		flipped := turn.Board.Flipped()
		own, seen := features(e, &turn.Board), features(e, &flipped)
		for i := range sideFeatures {
			value := own[firstSideFeature+i]
			if value < 0 || value != seen[firstSideFeature+sideFeatures+i] {
				t.Fatalf("%s: feature %d is %d, and %d when flipped", turn.Board.PositionID(), i, value, seen[firstSideFeature+sideFeatures+i])
			}
		}
	}
}
