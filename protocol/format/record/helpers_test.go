package record

import (
	"bytes"
	"fmt"
	"io"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"zar/engine/dice"
	"zar/engine/game"
	"zar/engine/games"
)

// readAll returns the matches of a text, and the error that ended it.
func readAll(input io.Reader, rules string) (matches []*Match, err error) {
	for m, err := range Read(input, Options{Rules: rules}) {
		if err != nil {
			return matches, err
		}
		matches = append(matches, m)
	}
	return matches, nil
}

func readOne(t *testing.T, text string) *Match {
	t.Helper()
	return readOneWith(t, text, Options{})
}

func readOneWith(t *testing.T, text string, options Options) *Match {
	t.Helper()
	var matches []*Match
	for m, err := range Read(strings.NewReader(text), options) {
		if err != nil {
			t.Fatalf("got the error %v from:\n%.2000s", err, text)
		}
		matches = append(matches, m)
	}
	if len(matches) != 1 {
		t.Fatalf("got %d matches from:\n%.2000s", len(matches), text)
	}
	return matches[0]
}

func written(t *testing.T, write func(io.Writer, *Match) error, m *Match) string {
	t.Helper()
	var text bytes.Buffer
	if err := write(&text, m); err != nil {
		t.Fatal(err)
	}
	return text.String()
}

// plays lists each game's turns in short, like "p1 31:8/5,6/5 | p2 illegal".
func plays(m *Match) string {
	var all []string
	for _, g := range m.Games {
		var turns []string
		for _, turn := range g.Turns {
			text := "unplayed"
			if turn.Move != nil {
				text = turn.Move.String()
			} else if turn.illegal {
				text = "illegal"
			}
			turns = append(turns, turn.Position.Turn().String()+" "+text)
		}
		all = append(all, strings.Join(turns, " | "))
	}
	return strings.Join(all, "\n")
}

// essence is all that a format must keep.
func essence(m *Match) string {
	text := fmt.Sprintf("%q %s %d cube %t\n", m.Players, m.RulesName(), m.Rules.MatchLength, m.hadCube())
	for _, g := range m.Games {
		text += fmt.Sprintln("game", g.Number, g.Score, g.Result, g.cube)
		for _, turn := range g.Turns {
			text += fmt.Sprintln(turn.Position, turn.Move, turn.illegal)
		}
	}
	return text
}

func sameEssence(t *testing.T, got, want *Match) {
	t.Helper()
	gotLines, wantLines := strings.Split(essence(got), "\n"), strings.Split(essence(want), "\n")
	for n := range min(len(gotLines), len(wantLines)) { // a text that is shorter ends in an empty line
		if gotLines[n] != wantLines[n] {
			t.Fatalf("got %s\nwant %s", gotLines[n], wantLines[n])
		}
	}
}

// randomMatch plays games of random moves.
func randomMatch(t *testing.T, name string, rules game.Rules, count int, seed uint64) *Match {
	t.Helper()
	g, err := games.Find(name)
	if err != nil {
		t.Fatal(err)
	}
	random := rand.New(rand.NewPCG(seed, 1))
	m := &Match{Game: g, Rules: rules, Players: [2]string{"Ayşe Öz", "Bora"}}
	setup := game.Setup{Rules: rules}
	for n := 1; n <= count && (rules.MatchLength == 0 || max(setup.Score[0], setup.Score[1]) < rules.MatchLength); n++ {
		start, err := g.Start(setup)
		if err != nil {
			t.Fatal(err)
		}
		history := game.NewHistory(start)
		for !history.Result().Over() {
			if decisions := game.Decisions(history.Position()); game.MustDecide(history.Position()) || len(decisions) > 0 && random.IntN(20) == 0 {
				history.Play(decisions[random.IntN(len(decisions))])
				continue
			}
			history.SetRoll(dice.Nth(random.UintN(36)))
			moves := slices.Collect(history.Position().Moves())
			history.Play(moves[random.IntN(len(moves))])
		}
		m.Games = append(m.Games, GameOf(n, history))
		if onBoard(m.Game) {
			setup, _ = setup.Next(history.Result())
		}
	}
	return m
}
