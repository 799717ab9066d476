package tzaar

import (
	"math/rand/v2"
	"testing"
)

func lookAtEachSquare(own, enemy, vacant Set) (want Lines, beyond Set) {
	free, board := enemy.Or(vacant), own.Or(enemy).Or(vacant)
	for rest := board; !rest.Empty(); rest = rest.Rest() {
		square := rest.First()
		open, jumps := 0, 0
		for _, step := range []int{1, stride - 1, stride, stride + 1} {
			up, down := square.plus(step), square.plus(-step)
			if own.Has(square) && own.Has(up) {
				want.Bonds++
			}
			if own.Has(square) && free.Has(up) && free.Has(down) && (vacant.Has(up) || vacant.Has(down)) {
				open++
			}
			for _, way := range []int{step, -step} {
				jumps += int(own.Bit(square.plus(way)) & vacant.Bit(square.plus(2*way)))
				if own.Has(square.plus(way)) && enemy.Has(square.plus(2*way)) {
					beyond = beyond.Or(only(square))
				}
			}
		}
		for set, holds := range map[*Set]bool{&want.Open: open > 0, &want.Wide: open > 1, &want.Forks: jumps > 1} {
			if holds {
				*set = set.Or(only(square))
			}
		}
	}
	return want, beyond
}

func TestLinesAndBeyondAgreeWithALookAtEachSquare(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for n := range 200 {
		size := 6 + 3*(n%2)
		var sets [3]Set // own, enemy and vacant
		for i := range size * size {
			lot := random.IntN(len(sets))
			sets[lot] = sets[lot].Or(only(Square(i/size*stride + i%size)))
		}
		own, enemy, vacant := sets[0], sets[1], sets[2]
		board := own.Or(enemy).Or(vacant)
		want, beyond := lookAtEachSquare(own, enemy, vacant)
		got := own.Lines(enemy, vacant)
		got.Forks = got.Forks.And(board)
		if got != want || enemy.Beyond(own).And(board) != beyond {
			t.Fatalf("%v: got %+v, want %+v", sets, got, want)
		}
	}
}
