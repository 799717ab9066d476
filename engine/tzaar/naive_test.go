package tzaar

import (
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"zar/engine/game"
	"zar/engine/pieces"
)

// naive is the plain twin of the generator. It tries every route on a grid, and
// merges turns by comparing the boards that they give.
type naive struct {
	size  int
	side  game.Side
	turns map[grid]string
	// shortest holds the best spelling of each board on the way, with the square that the piece has reached.
	shortest map[naiveChain]string
}

type grid [9][9]pieces.Piece

type naiveChain struct {
	board grid
	x, y  int
}

func gridOf(p Position) (g grid) {
	for _, place := range p.Places() {
		x, y, _ := p.Coordinates(place)
		g[x][y] = p.At(place)
	}
	return g
}

func name(x, y int) string { return string(rune('a'+x)) + string(rune('1'+y)) }

func better(text, old string) bool {
	return old == "" || len(text) < len(old) || len(text) == len(old) && text < old
}

func naiveTurns(p Position) map[grid]string {
	n := naive{size: p.board.Size(), side: p.Turn(), turns: map[grid]string{}}
	start := gridOf(p)
	if !p.board.opening {
		n.moves(start, "")
	}
	for i := 0; i < 81 && p.board.opening; i++ {
		if after, piece := start, start[i/9][i%9]; !piece.Empty() && piece.Side != n.side {
			after[i/9][i%9] = pieces.Piece{}
			n.moves(after, "x"+name(i/9, i%9)+",")
		}
	}
	return n.turns
}

func (n *naive) inside(x, y int) bool { return min(x, y) >= 0 && max(x, y) < n.size }

func (n *naive) found(before, after grid, text string) {
	if after != before && better(text, n.turns[after]) {
		n.turns[after] = text
	}
}

func (n *naive) moves(g grid, prefix string) {
	var counts [2]int
	for i := range 81 {
		counts[g[i/9][i%9].Side] += min(g[i/9][i%9].Height, 1)
	}
	for i := range 81 {
		x, y := i/9, i%9
		piece, lifted := g[x][y], g
		if piece.Empty() || piece.Side != n.side {
			continue
		}
		lifted[x][y] = pieces.Piece{}
		for d := range 9 {
			tx, ty := x+d/3-1, y+d%3-1
			if after := lifted; d == 4 || !n.inside(tx, ty) {
				continue
			} else if other := g[tx][ty]; other.Empty() {
				after[tx][ty] = piece
				n.found(g, after, prefix+name(x, y)+name(tx, ty))
			} else if other.Side == n.side && counts[n.side] < counts[n.side.Other()] {
				after[tx][ty] = pieces.Piece{Side: n.side, Kind: min(piece.Kind, other.Kind), Height: 2}
				n.found(g, after, prefix+name(x, y)+"+"+name(tx, ty))
			}
		}
		n.shortest = map[naiveChain]string{}
		n.jumps(g, lifted, piece, x, y, prefix+name(x, y))
	}
}

func (n *naive) jumps(start, lifted grid, piece pieces.Piece, x, y int, text string) {
	for d := range 9 {
		dx, dy, after := d/3-1, d%3-1, lifted
		tx, ty, jumped := x+dx, y+dy, 0
		for ; d != 4 && n.inside(tx, ty) && !lifted[tx][ty].Empty(); tx, ty, jumped = tx+dx, ty+dy, jumped+1 {
			if lifted[tx][ty].Side != n.side {
				after[tx][ty] = pieces.Piece{}
			}
		}
		longer, chain := text+name(tx, ty), naiveChain{after, tx, ty}
		if jumped == 0 || jumped > 1 && piece.Height == 1 || !n.inside(tx, ty) || !better(longer, n.shortest[chain]) {
			continue
		}
		n.shortest[chain] = longer
		landed := after
		landed[tx][ty] = piece
		if n.found(start, landed, longer); piece.Height == 1 {
			n.jumps(start, after, piece, tx, ty, longer)
		}
	}
}

func TestTheGeneratorAgreesWithANaiveOneOnRandomPlay(t *testing.T) {
	for rules, games := range map[Game]int{Small: 5, Large: 1} {
		random := rand.New(rand.NewPCG(uint64(rules), 1))
		for range games {
			start, _ := rules.Start(game.Setup{})
			for position := start.(Position); !position.Result().Over(); {
				moves, got := slices.Collect(position.Moves()), map[grid]string{}
				for _, move := range moves {
					got[gridOf(position.Play(move).(Position))] = move.String()
				}
				if want := naiveTurns(position); len(moves) != len(want) || !maps.Equal(got, want) {
					t.Fatalf("%s:\n got %v\nwant %v", position, moves, slices.Sorted(maps.Values(want)))
				}
				position = position.Play(moves[random.IntN(len(moves))]).(Position)
			}
		}
	}
}

func TestReachFindsEveryPieceThatCanBeCaptured(t *testing.T) {
	var generator Generator
	for _, rules := range []Game{Small, Large} {
		random := rand.New(rand.NewPCG(uint64(rules), 2))
		for range 10 {
			start, _ := rules.Start(game.Setup{})
			for board := start.(Position).Board(); !board.Result().Over(); {
				changes := generator.Generate(&board, MaxChains)
				var taken Set
				for _, change := range changes {
					taken = taken.Or(change.Taken)
				}
				if jumped, _ := board.Reach(board.turn); !board.opening && (!taken.Without(jumped).Empty() || taken.Empty() != jumped.Without(board.Side(board.turn)).Empty()) {
					t.Fatalf("%s: Reach gives %x, and the turns take %x", board.Position(), jumped, taken)
				}
				board.Apply(changes[random.IntN(len(changes))])
			}
		}
	}
}

func TestCapturesLeavesOutNoCapture(t *testing.T) {
	var all, some Generator
	quiet := func(change Change) bool { return change.Taken.Empty() }
	for _, rules := range []Game{Small, Large} {
		random := rand.New(rand.NewPCG(uint64(rules), 3))
		for range 10 {
			start, _ := rules.Start(game.Setup{})
			for board := start.(Position).Board(); !board.Result().Over(); {
				changes := all.Generate(&board, MaxChains)
				next, got := changes[random.IntN(len(changes))], slices.DeleteFunc(some.Captures(&board, MaxChains), quiet)
				if want := slices.DeleteFunc(changes, quiet); !board.opening && !slices.Equal(got, want) {
					t.Fatalf("%s: %d captures, want %d", board.Position(), len(got), len(want))
				}
				board.Apply(next)
			}
		}
	}
}

func mustParse(t *testing.T, rules Game, text string) Position {
	t.Helper()
	position, err := rules.Parse(text, game.Rules{})
	if err != nil {
		t.Fatal(err)
	}
	return position.(Position)
}

func TestEverySpellingOfATurnIsOneMove(t *testing.T) {
	for _, c := range [][3]string{
		{"zat.../....../....../....../.T..../ZA.... w", "a1c3a1c3a1c1", "a1c1"},
		{"zatttt/....../....../T+...../A...../T+Z.... w", "a2+a3", "a2+a1"},
		{"zat.../....../....../.t..../t.t.../.A.Z.T w", "b1d3", "b1d3"},
		{"zat.../....../....../tt..../.t..../T...ZA w", "a1c3", "a1c3"},
		{"zat.../....../....../.t..../tt..../T...ZA w", "a1c3a3a1", "a1a3c3a1"},
	} {
		if move, err := mustParse(t, Small, c[0]).ParseMove(c[1]); err != nil || move.String() != c[2] {
			t.Errorf("%s: %s is read as %v, %v, want %s", c[0], c[1], move, err, c[2])
		}
	}
}

func TestTheEndIsJudgedInTheOrderOfTheRules(t *testing.T) {
	for _, c := range [][3]string{
		{"zat.../....../....../....../....../ZA.... w - 100", "p2win", "White has no Tott left"},
		{"zat.../....../....../....../....../ZA.... b", "none", ""},
		{"za..../....../....../....../....../ZA.... b", "draw", "Black has no Tott left, and White has no Tott left"},
		{"zzzzzz/aaaaaa/tttttt/TTTTTT/AAAAAA/ZZZZZZ w - 0", "p2win", "White has no move"},
		{"zat.../....../....../....../....../ZAT... w - 99", "none", ""},
		{"zat.../....../....../....../....../ZAT... w - 100", "draw", "the number of pieces has not fallen for 100 turns"},
	} {
		if position := mustParse(t, Small, c[0]); position.Result().Outcome.String() != c[1] || position.Ending() != c[2] {
			t.Errorf("%s: %s, %q", c[0], position.Result().Outcome, position.Ending())
		}
	}
}

func TestTheThirdOccurrenceOfAPositionDraws(t *testing.T) {
	history := game.NewHistory(mustParse(t, Small, "zat.../....../....../....../....../ZAT... w"))
	for text := range strings.FieldsSeq(strings.Repeat("a1a2 a6a5 a2a1 a5a6 ", 2)) {
		move, err := history.Position().ParseMove(text)
		if err != nil || history.Result().Over() {
			t.Fatalf("turn %d: %v, %v", history.Len(), err, history.Result())
		}
		history.Play(move)
	}
	if history.Result().Outcome != game.Draw {
		t.Errorf("the result is %v", history.Result())
	}
}

func TestBillionsOfChainsAreCutShortButStayLegal(t *testing.T) {
	const lattice = "ZtAt.t.t./ttttttttt/.t.t.t.t./ttttttttt/.t.t.t.t./aaaaaaaaa/.z.z.z.z./zzzzzzzzz/Tz.z.z.z. w "
	for _, opening := range []string{"-", "x"} {
		position := mustParse(t, Large, lattice+opening)
		if count := len(slices.Collect(position.Moves())); count > 8*MaxChains || position.Notice() == "" {
			t.Errorf("%d moves, with the notice %q", count, position.Notice())
		}
	}
	position := mustParse(t, Large, lattice+"-")
	move, err := position.ParseMove("a1c1e1g1i1i3g3e3c3a3a5c5e5g5i5i7g7e7c7a7c5c3e5e3g5g3i5g7i9g9e9")
	if err != nil || move.(Move).Change().Taken.Len() != 30 {
		t.Errorf("the long chain gives %v, %v", move, err)
	}
}
