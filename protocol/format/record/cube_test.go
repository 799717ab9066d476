package record

import (
	"encoding/json"
	"fmt"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"zar/engine/game"
	"zar/engine/tavla"
	"zar/protocol/format/ledger"
)

const firstRow = "  1) 31: 8/5 6/5             42: 8/4 6/4\n"

// lastCube returns the cube of a game's last turn.
func lastCube(g Game) game.Cube { return g.Turns[len(g.Turns)-1].Position.(game.Cubed).Cube() }

func TestTheCubeFollowsTheFileAndAnIllegalActionNamesItsRule(t *testing.T) {
	const roll, crawford = "61: 13/7 8/7\n", " Game 2\n Ayşe : 4     Bora : 0\n"
	for _, c := range []struct{ text, cube, fault, notice string }{
		{money + firstRow + "  2) Doubles => 2    Takes\n  3) " + roll, "2 p2", "", ""},
		{money + firstRow + "  2) Doubles => 2    Beavers => 4\n  3) " + roll, "4 p2", "", ""},
		{money + firstRow + "  2) Doubles => 2    Doubles => 4\n  3) Raccoons => 8   Takes\n  4) " + roll, "8 p2", "", ""},
		{money + firstRow + "  2) Doubles => 8    Takes\n  3) " + roll, "8 p2", "", ""},
		{money + "; Set Pos=-b----E-C---eE---c-e----B-/-2\n  1) " + roll, "4 p1", "", ""},
		{money + firstRow + "  2) Doubles => 2\n  3) " + roll, "2 p2", "", "counted as taken"},
		{header + firstRow + "  2) Doubles => 2    Beavers => 4\n  3) " + roll, "4 p2", "beaver needs points play", ""},
		{header + "  1) Doubles => 2    Takes\n  2) " + roll, "2 p2", "before a game's first move", ""},
		{header + firstRow + "  2) Takes\n  3) " + roll, "1 none", "no double is offered", ""},
		{header + firstRow + "  2) Doubles => 2    Drops\n  3) " + roll, "1 none", "the double was dropped", ""},
		{header + "  1) 31: 8/5 6/5     Doubles => 2\n  2) Takes      Doubles => 4\n  3) Takes      " + roll, "4 p1", "only the cube's owner", ""},
		{`; [CubeLimit "2"]` + "\n" + money + "  1) 31: 8/5 6/5     Doubles\n  2) Takes    42: 8/4 6/4\n  3) Doubles     Takes\n  4) " + roll, "4 p2", "no higher than 2", ""},
		{header + firstRow + crawford + firstRow + "  2) 21: 13/10     Doubles\n  3) Takes       " + roll, "2 p1", "Crawford game", ""},
		{`; [Crawford "Off"]` + "\n" + header + firstRow + crawford + firstRow + "  2) 21: 13/10     Doubles\n  3) Takes       " + roll, "2 p1", "", ""},
		{" 5 point match\n" + crawford + firstRow + "  2) Doubles     Takes\n  3) " + roll, "2 p2", "", "the cube is dead"},
	} {
		m := readOne(t, `; [Cube "On"]`+"\n"+c.text)
		faults, notices := strings.Join(m.Faults, "\n"), strings.Join(m.Notices, "\n")
		if got := lastCube(m.Games[len(m.Games)-1]).String(); got != c.cube ||
			!strings.Contains(faults, c.fault) || (faults == "") != (c.fault == "") || !strings.Contains(notices, c.notice) || (notices == "") != (c.notice == "") {
			t.Errorf("%sgot the cube %s, %q and %q, want %+v", c.text, got, faults, notices, c)
		}
		for _, write := range writers() {
			if again := readOne(t, written(t, write, m)); legalPlays(again) != legalPlays(m) {
				t.Errorf("%sis written as\n%s", c.text, written(t, write, m))
			}
		}
	}
}

func TestOnlyTheFirstGameAtMatchPointIsTheCrawfordGame(t *testing.T) {
	text := `; [CubeLimit "64"]` + "\n 5 point match\n"
	for n, score := range [][2]int{{0, 0}, {4, 0}, {4, 1}, {4, 4}} {
		text += fmt.Sprintf(" Game %d\n Ayşe : %d    Bora : %d\n%s", n+1, score[0], score[1], firstRow)
	}
	m := readOne(t, text)
	for n, g := range m.Games {
		if lastCube(g).Crawford != (n == 1) {
			t.Errorf("game %d has the cube %+v", g.Number, lastCube(g))
		}
	}
	m.Games = m.Games[2:3] // which the scores alone would take for it
	for format, write := range writers() {
		if lastCube(readOne(t, written(t, write, m)).Games[0]).Crawford {
			t.Errorf("in %s a later game becomes the Crawford game", format)
		}
	}
}

func TestAMarsThatScoredOneShowsTheJacobyRule(t *testing.T) {
	const mars = `; [CubeLimit "64"]` + "\n" + money + "; Set Pos=-B-----------------o------/0\n  1) 21: 1/0 1/0\n      Wins "
	if one, two := readOne(t, mars+"1 point"), readOne(t, mars+"2 points"); !one.Rules.Jacoby || two.Rules.Jacoby {
		t.Errorf("got %s and %s", one.RulesName(), two.RulesName())
	}
}

// The samples hold an automatic double, a raccoon, a resigned mars, a cube that is set, and what an engine thought.
func TestTheStakesOfTheFrozenSamplesAreKeptUnderAnyRules(t *testing.T) {
	const want = "p1 31:8/5,6/5 | p2 double | p1 beaver | p2 65:24/18,18/13\np1 31:8/5,6/5 | p2 65:24/18,18/13 | p1 double | p2 drop"
	for _, name := range []string{"version2.mat", "version2.sgf"} {
		m := readFile(t, filepath.Join("testdata", name))
		first, second := m.Games[0], m.Games[1]
		if plays(m) != want || m.RulesName() != "backgammon+Cube+Jacoby+Beaver" || m.Rules.CubeLimit != 64 || len(m.Faults)+len(m.Notices) > 0 {
			t.Fatalf("%s: got %s under %+v with %q %q", name, plays(m), m.Rules, m.Faults, m.Notices)
		}
		if first.Turns[0].Position.(game.Cubed).Cube().String() != "2 none" || lastCube(first).String() != "16 p1" || first.Result != game.Win(game.P2, 32) || !first.Resigned() ||
			second.Result != game.Win(game.P1, 4) || second.Resigned() || first.Turns[2].Number != 2 || first.Turns[3].Number != 2 {
			t.Errorf("%s: got\n%s", name, essence(m))
		}
		if thought := first.Turns[1].Thought; thought == nil || thought.String() != "score +31, depth 3, 5120 nodes, 1.2 ms" || first.Turns[0].Thought != nil {
			t.Errorf("%s: the double has the thought %v", name, thought)
		}
		for _, write := range writers() {
			cubeless, err := readAll(strings.NewReader(written(t, write, m)), "backgammon")
			if err != nil || strings.Contains(plays(cubeless[0]), "double") || cubeless[0].Games[0].Result != first.Result {
				t.Fatalf("%s: without the cube it is %s (%v)", name, essence(cubeless[0]), err)
			}
			sameEssence(t, readOne(t, written(t, write, cubeless[0])), m)
		}
	}
}

func TestSGFKeepsGnubgsStakesAndComments(t *testing.T) {
	m := readOne(t, "(;GM[6]MI[length:0]RU[Jacoby]CV[2]RE[W+2R]GC[Club night];W[31hefe]C[Best, \\] by\r\nfar]A[0][x])")
	text := written(t, WriteSGF, m)
	for _, want := range []string{"CV[2]", "RU[Jacoby]", "RE[W+2R]", "C[Club night]", ";W[31hefe]C[Best, \\] by\nfar]"} {
		if !strings.Contains(text, want) {
			t.Errorf("%s lacks %s", text, want)
		}
	}
	if sgf, mat := m.remarksFor("sgf"), m.remarksFor("mat"); len(sgf) != 1 || !strings.Contains(sgf[0], "analysis") || !slices.Contains(mat, "2 comments are dropped: SGF keeps comments") {
		t.Errorf("got the notices %q and %q", sgf, mat)
	}
}

func ledgerLine(t *testing.T, g ledger.Game) string {
	t.Helper()
	g.Format, g.Version, g.Players, g.Pair, g.Leg, g.Round, g.Last = ledger.Format, ledger.Version, [2]string{"a", "b"}, 3, 1, 1, true
	g.Run.Game, g.Run.Engines = "tavla", []ledger.Engine{{Name: "a"}, {Name: "b"}}
	line, err := json.Marshal(g)
	if err != nil {
		t.Fatal(err)
	}
	return string(line) + "\n"
}

func TestATournamentsGameKeepsItsCubeItsPairAndItsThoughts(t *testing.T) {
	m := readOne(t, ledgerLine(t, ledger.Game{
		Run: &ledger.Run{Cube: true, Beaver: true}, Result: "p2win", Points: 4, Cube: 4, Start: "4HPwATDgc/ABMA",
		Moves:    []string{"31:8/5,6/5", "double", "beaver", "65:24/13"},
		Thoughts: []ledger.Thought{{}, {Depth: 2}, {Mate: -3}, {CP: new(0), Nodes: 7, Time: 1500}},
	}))
	if g := m.Games[0]; plays(m) != "p1 31:8/5,6/5 | p2 double | p1 beaver | p2 65:24/18,18/13" || g.Pair != 3 || g.Leg != 1 || m.RulesName() != "tavla+Cube+Beaver" {
		t.Fatalf("got %s with %q", essence(m), m.Faults)
	}
	for format, write := range writers() {
		for n, turn := range readOne(t, written(t, write, m)).Games[0].Turns {
			if want := m.Games[0].Turns[n].Thought; !reflect.DeepEqual(turn.Thought, want) || (want == nil) != (n == 0) || turn.Comment != "" {
				t.Errorf("in %s turn %d has the thought %v and the comment %q, want %v", format, n, turn.Thought, turn.Comment, want)
			}
		}
	}
}

func TestATournamentsLongestGameIsReadAndWritten(t *testing.T) {
	// Both sides are on the bar against a closed board.
	start, err := tavla.ParsePosition("XGID=aBBBBBB------------bbbbbbA:0:0:-1:00:0:0:0:0:10", game.Rules{})
	if err != nil {
		t.Fatal(err)
	}
	m := readOne(t, ledgerLine(t, ledger.Game{Run: &ledger.Run{}, Result: "draw", Start: start.String(), Moves: slices.Repeat([]string{"21:pass"}, ledger.MaxTurns)}))
	for _, m := range []*Match{m, readOne(t, written(t, WriteMAT, m))} {
		if g := m.Games[0]; len(g.Turns) != ledger.MaxTurns || g.Result.Outcome != game.Draw || len(m.Faults) > 0 {
			t.Errorf("got %d turns, %v and %q", len(g.Turns), g.Result, m.Faults)
		}
	}
}
