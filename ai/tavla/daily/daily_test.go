package daily

import (
	"crypto/sha256"
	"fmt"
	"testing"
	"time"

	"zar/engine/game"
	"zar/engine/tavla"
)

func date(year int, month time.Month, day int) time.Time {
	return time.Date(year, month, day, 0, 0, 0, 0, time.UTC)
}

func TestElevenYearsOfPuzzlesAreLegalDifferentAndFrozen(t *testing.T) {
	const period = 4096
	first, seen, hash := date(2026, 1, 1), map[tavla.Board]bool{}, sha256.New()
	for n := range period {
		day := first.AddDate(0, 0, n)
		puzzle := On(day)
		position, board := puzzle.Position, puzzle.Position.Board()
		if move, err := position.Resolve(puzzle.Best.Notation()); move != puzzle.Best {
			t.Fatalf("%v: %v is not legal: %v", day, puzzle.Best, err)
		}
		if seen[board] || !board.Contact() || len(position.Plays()) < 8 || position.Turn() != game.P1 {
			t.Fatalf("%v: %v has come before, or is no puzzle", day, position)
		}
		seen[board] = true
		fmt.Fprintln(hash, position, puzzle.Best)
	}
	if On(first.AddDate(0, 0, period)) != On(first) {
		t.Error("the list has rows that this test does not read")
	}
	if got := fmt.Sprintf("%x", hash.Sum(nil)); got != "d7fe492835be2760de1fcc4e14f799756d4df22d577f0a6bf6bd9e97bca502c9" {
		t.Errorf("some date has another puzzle than it was released with: the hash is %s", got)
	}
}

func TestTheUTCDateCounts(t *testing.T) {
	day, istanbul := date(2026, 3, 14), time.FixedZone("TRT", 3*60*60)
	if On(time.Date(2026, 3, 15, 2, 59, 59, 0, istanbul)) != On(day) || On(day.Add(-time.Nanosecond)) == On(day) {
		t.Error("the puzzle does not change at midnight UTC")
	}
}

func TestEveryDateHasAPuzzle(t *testing.T) {
	for _, day := range []time.Time{{}, date(1969, 12, 31), date(9999, 12, 31)} {
		if On(day) == On(day.AddDate(0, 0, 1)) {
			t.Errorf("%v has the next day's puzzle", day)
		}
	}
}
