package tzaarhex

import (
	"maps"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"zar/engine/game"
	"zar/engine/pieces"
)

// grid is the plain twin of Board: a map from coordinates to stacks, walked one point at a time.
type grid map[[2]int]pieces.Piece

func gridOf(p Position) grid {
	g := grid{}
	for _, place := range p.Places() {
		x, y, _ := p.Coordinates(place)
		g[[2]int{x, y}] = p.At(place)
	}
	return g
}

func name(at [2]int) string {
	number := at[1] + 1 - max(0, at[0]-4)
	if at[0] == 4 && at[1] > 4 {
		number--
	}
	return string(rune('a'+at[0])) + strconv.Itoa(number)
}

func (g grid) lacks(side game.Side) bool {
	kinds := map[pieces.Kind]bool{}
	for _, stack := range g {
		if !stack.Empty() && stack.Side == side {
			kinds[stack.Kind] = true
		}
	}
	return len(kinds) < 3
}

// actions calls found for each capture, and for each stacking move if those are allowed.
func (g grid) actions(side game.Side, stacking bool, found func(text string, after func() grid)) {
	for from, mover := range g {
		for _, d := range [][2]int{{1, 0}, {0, 1}, {1, 1}, {-1, 0}, {0, -1}, {-1, -1}} {
			to := from
			target, onBoard := pieces.Piece{}, true
			for onBoard && target.Empty() {
				to = [2]int{to[0] + d[0], to[1] + d[1]}
				target, onBoard = g[to]
			}
			verb, landed := "x", mover
			switch {
			case mover.Empty() || mover.Side != side || !onBoard:
				continue
			case target.Side == side && stacking:
				verb, landed.Height = "-", mover.Height+target.Height
			case target.Side == side || target.Height > mover.Height:
				continue
			}
			found(name(from)+verb+name(to), func() grid {
				after := maps.Clone(g)
				after[from], after[to] = pieces.Piece{}, landed
				return after
			})
		}
	}
}

// naiveTurns returns each turn, with a function for the board that it gives.
func naiveTurns(p Position) map[string]func() grid {
	turns, g, side := map[string]func() grid{}, gridOf(p), p.Turn()
	if g.lacks(game.P1) || g.lacks(game.P2) {
		return turns
	}
	g.actions(side, false, func(first string, after func() grid) {
		if p.board.phase == Opening || after().lacks(side.Other()) {
			turns[first] = after
			return
		}
		turns[first+",pass"] = after
		after().actions(side, true, func(second string, after func() grid) { turns[first+","+second] = after })
	})
	return turns
}

func TestTheGeneratorAgreesWithANaiveOneOnRandomPlay(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for seed := range 4 {
		for position := shuffled(strconv.Itoa(seed)); ; {
			moves, want := slices.Collect(position.Moves()), naiveTurns(position)
			if len(moves) != len(want) || slices.ContainsFunc(moves, func(m game.Move) bool { return want[m.String()] == nil }) {
				t.Fatalf("%s:\n got %v\nwant %v", position, moves, slices.Sorted(maps.Keys(want)))
			}
			if len(moves) == 0 {
				break
			}
			move := moves[random.IntN(len(moves))]
			if position = position.Play(move).(Position); !maps.Equal(gridOf(position), want[move.String()]()) {
				t.Fatalf("%s gives %s", move, position)
			}
		}
	}
}

func TestTheShuffleOfASeedNeverChanges(t *testing.T) {
	const want = "tTtaa/taTZtZ/zTzTAAT/TAaatztt/tTtTzatA/ZaaztAat/ATtTTAT/TATzZt/tZTZA w x"
	if got := shuffled("7").String(); got != want {
		t.Errorf("seed 7 gives %s", got)
	}
}

func TestEachEndingHasItsWinner(t *testing.T) {
	const rest = "/......./......../......../......../......./....../..... w"
	for _, c := range [][4]string{
		{"ZATz./..ttaa", "a3xa4", "p1win", "Black has no Tzaar left"},
		{"ZATt./.zztaa", "a3xa4,a1-a2", "p2win", "White has no Tzarra left"},
		{"Z2A2T2t./....../......./......../......../......../......./....../..zat w", "a3xa4,pass", "p1win", "Black cannot capture"},
	} {
		if len(c[0]) < len(rest) {
			c[0] += rest
		}
		position, err := Game{}.Parse(c[0], game.Rules{})
		if err != nil {
			t.Fatal(err)
		}
		move, err := position.ParseMove(c[1])
		if err != nil {
			t.Fatal(err)
		}
		if after := position.Play(move).(Position); after.Result().Outcome.String() != c[2] || after.Ending() != c[3] {
			t.Errorf("%s: %s, %q", after, after.Result().Outcome, after.Ending())
		}
	}
}
