package tzaar

import (
	"math/rand/v2"
	"testing"

	"zar/engine/game"
)

func TestExposedAndTakeoffsAreTheSquaresOfSingleJumps(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 3))
	for range 200 {
		board := huddle(random, false)
		set := board.Side(game.P2).And(Set{random.Uint64(), random.Uint64()})
		var exposed, takeoffs Set
		for rest := board.squares; !rest.Empty(); rest = rest.Rest() {
			over := rest.First()
			for next := around[over].And(board.squares); !next.Empty(); next = next.Rest() {
				from := next.First()
				if !board.Vacant().Has(over.plus(int(over) - int(from))) {
					continue
				}
				if set.Has(from) {
					exposed = exposed.Or(only(over))
				}
				if set.Has(over) {
					takeoffs = takeoffs.Or(only(from))
				}
			}
		}
		if board.Exposed(set) != exposed || board.Takeoffs(set) != takeoffs {
			t.Fatalf("%s with %v: got %v and %v, want %v and %v", board.Position(), set, board.Exposed(set), board.Takeoffs(set), exposed, takeoffs)
		}
	}
}
