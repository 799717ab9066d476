package inputs

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"testing"

	"zar/ai/tavla/internal/sample"
	"zar/engine/tavla"
)

// strewn returns a board that no game need reach: from a few tall stacks to nothing but blots.
func strewn(rng *rand.Rand) tavla.Board {
	var b tavla.Board
	for _, sides := range [...][2]*tavla.Checkers{{&b.Mover, &b.Opponent}, {&b.Opponent, &b.Mover}} {
		own, enemy := sides[0], sides[1]
		tallest := 1 + rng.IntN(1+rng.IntN(tavla.CheckersPerSide))
		for left := tavla.CheckersPerSide; left > 0; {
			if place := rng.IntN(tavla.Bar + 1); !tavla.Points.Has(place) || enemy[tavla.Bar-place] == 0 {
				n := min(1+rng.IntN(tallest), left)
				own[place] += uint8(n)
				left -= n
			}
		}
	}
	return b
}

func sorted(entries []Entry) []Entry {
	return slices.SortedFunc(slices.Values(entries), func(a, b Entry) int { return cmp.Compare(a.Row, b.Row) })
}

func TestVectorCodeGivesTheEntriesOfPlainGo(t *testing.T) {
	e, rng := Newest(tavla.Tavla).NewEncoder(), rand.New(rand.NewPCG(1, 1))
	fast, plain := e.NewBatch(false), e.NewBatch(true)
	if fast.vector == nil {
		t.Skip("this CPU has no vector code for features")
	}
	var boards []tavla.Board
	for _, turn := range sample.Turns(4, 30_000) {
		boards = append(boards, turn.Board, strewn(rng))
	}
	boards = slices.DeleteFunc(boards, func(b tavla.Board) bool { return !b.Contact() })
	for len(boards) > 0 {
		n := min(1+rng.IntN(BatchSize), len(boards))
		for _, batch := range [...]*Batch{fast, plain} {
			batch.Clear()
			for i := range n {
				batch.AddStacks(&boards[i])
			}
			batch.AddFeatures(true)
		}
		for i := range n {
			if got, want := sorted(fast.Entries(i)), sorted(plain.Entries(i)); !slices.Equal(got, want) {
				t.Fatalf("%s:\n got %v\nwant %v", boards[i].PositionID(), got, want)
			}
		}
		boards = boards[n:]
	}
}
