package tavla

import "testing"

func TestShotsAreThoseOfTheUsualTable(t *testing.T) {
	for distance, want := range map[int]int{1: 11, 2: 12, 3: 14, 4: 15, 5: 15, 6: 17, 7: 6, 8: 6, 9: 5, 10: 3, 11: 2, 12: 3, 13: 0, 15: 1} {
		board := Board{Mover: Checkers{Off: 14, 24: 1}, Opponent: Checkers{Off: 14}}
		board.Opponent[1+distance] = 1
		if got, outside := (Position{board: board}).Shots(); got != want || outside != want {
			t.Errorf("a blot %d away is hit by %d rolls, want %d", distance, got, want)
		}
	}
}
