package tzaar

import (
	"math/rand/v2"
	"testing"

	"zar/engine/game"
	"zar/engine/pieces"
)

// huddle returns a random 9×9 board on which White's pieces mostly lie around a1. Black is to move.
func huddle(random *rand.Rand, strongEnemies bool) Board {
	start, _ := Large.Start(game.Setup{})
	board := Board{squares: start.(Position).board.squares, size: 9, turn: game.P2}
	radius := 3 + random.IntN(5)
	for rest := board.squares; !rest.Empty(); rest = rest.Rest() {
		square, kind := rest.First(), pieces.Kind(random.IntN(3))
		if near := square.File()+square.Rank() <= radius; near && random.IntN(12) > 0 {
			board.put(only(square), game.P1, kind, false)
		} else if !near && random.IntN(8) > 0 {
			board.put(only(square), game.P2, kind, strongEnemies && random.IntN(2) == 0)
		}
	}
	return board
}

func TestNoTurnCapturesAnAnchoredPiece(t *testing.T) {
	random, anchors := rand.New(rand.NewPCG(1, 1)), 0
	var generator Generator
	var earlier Set
	for range 500 {
		board := huddle(random, true)
		anchored := board.Anchored(game.P1, Set{})
		if again := board.Anchored(game.P1, earlier); again != anchored {
			t.Fatalf("%s: an earlier result changes this one", board.Position())
		}
		// The pieces that are not anchored may go.
		board.clear(board.Side(game.P1).Without(anchored).And(Set{random.Uint64(), random.Uint64()}))
		for _, change := range generator.Generate(&board, 200) {
			if !change.Taken.And(anchored).Empty() {
				t.Fatalf("%s: %v captures an anchored piece", board.Position(), change)
			}
		}
		earlier, anchors = anchored, anchors+anchored.Len()
	}
	if anchors < 500*6 {
		t.Errorf("only %d pieces were anchored", anchors)
	}
}

func TestAFortressOutlastsEveryTurnOfTheOpponents(t *testing.T) {
	random, fortresses := rand.New(rand.NewPCG(2, 2)), 0
	var black, white Generator
	// keep finds a step of White's after which the fortress stands.
	keep := func(board Board) (Board, bool) {
		for _, change := range white.Generate(&board, 0) {
			next := board
			if next.Apply(change); change.Taken.Empty() && !change.Combine && next.Fortress(game.P1) {
				return next, true
			}
		}
		return board, false
	}
	for range 1000 {
		board := huddle(random, false)
		for turn := 0; turn < 6 && board.Fortress(game.P1) && !board.Result().Over(); turn++ {
			fortresses++
			from := board
			for i, change := range black.Generate(&from, 200) {
				next := from
				next.Apply(change)
				after, ok := keep(next)
				if !ok || next.Lacks(game.P1) {
					t.Fatalf("%s: %v breaks the fortress", from.Position(), change)
				}
				if random.IntN(i+1) == 0 {
					board = after
				}
			}
		}
	}
	if fortresses < 100 {
		t.Errorf("only %d fortresses were tried", fortresses)
	}
}

func TestAWallIsNoFortressWithoutAStepToSpareOrAgainstAStrongPiece(t *testing.T) {
	for text, want := range map[string]bool{
		"zzaatt/zzaatt/TTT.tt/TTTTtt/AAATT./Z.ZTT. w":  true,
		"zzaatt/zzaatt/TTT..t/TTTTtt/AAATT./Z.ZTT. w":  false, // Black has fewer pieces, and so may combine
		"z+zaatt/zzaatt/TTT.tt/TTTTtt/AAATT./Z.ZTT. w": false,
		"zzaatt/zzaatt/TTTttt/TTTTtt/AAATT./ZZZTT. w":  false, // no square to step to
		"zzaatt/zzaatt/TTtttt/TTTTtt/AAATtt/Z.ZTT. w":  false, // c4 jumps d3 once e2 has left
		"zzaatt/zzaatt/TTTttt/TTTTtt/TTTTT./Z.ZTTA w":  true,
		"zzaatt/zzaatt/TTTttt/TTTTtA/TTTTTt/Z.ZTTt w":  false, // the Tzarra is outside
	} {
		position, err := Small.Parse(text, game.Rules{})
		if err != nil {
			t.Fatal(err)
		}
		if board := position.(Position).board; board.Fortress(game.P1) != want {
			t.Errorf("%s: want %v", text, want)
		}
	}
}
