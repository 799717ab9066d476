package games

import (
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"zar/engine/game"
)

func perft(position game.Position, depth int) (count int) {
	for move := range position.Moves() {
		if depth == 1 {
			count++
		} else {
			count += perft(position.Play(move), depth-1)
		}
	}
	return count
}

// The tables hold positions from random games, with the moves and counts that a release gave
// in them. The order of the moves is frozen too, since a seed's random openings depend on it.
func TestMovesAndCountsAreTheFrozenOnes(t *testing.T) {
	for _, name := range []string{"tavla", "tzaar", "tzaar-9x9", "tzaar-hex"} {
		g, err := Find(name)
		if err != nil {
			t.Fatal(err)
		}
		table, err := os.ReadFile(filepath.Join("testdata", name+".tsv"))
		if err != nil {
			t.Fatal(err)
		}
		rows := strings.Split(strings.TrimSpace(strings.ReplaceAll(string(table), "\r", "")), "\n")[1:]
		if len(rows) < 10 {
			t.Errorf("%s has only %d rows", name, len(rows))
		}
		for _, row := range rows {
			checkRow(t, g, strings.Split(row, "\t"))
		}
	}
}

func checkRow(t *testing.T, g game.Game, row []string) {
	t.Helper()
	position, err := g.Parse(row[0], game.Rules{})
	if err != nil {
		t.Fatal(err)
	}
	for n, want := range strings.Fields(row[1]) {
		if got := perft(position, n+1); strconv.Itoa(got) != want {
			t.Errorf("%s has %d sequences of %d turns, want %s", position, got, n+1, want)
		}
	}
	if len(row) < 3 {
		return
	}
	var moves []string
	for move := range position.Moves() {
		moves = append(moves, move.String())
	}
	if got := strings.Join(moves, " "); got != row[2] {
		t.Errorf("%s has the moves\n%s\nwant\n%s", position, got, row[2])
	}
}
