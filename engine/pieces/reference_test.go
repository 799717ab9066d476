package pieces_test

import (
	"strconv"
	"strings"
	"testing"

	"zar/engine/game"
	"zar/engine/pieces"
	"zar/engine/refdata"
	"zar/engine/tzaar"
	"zar/engine/tzaarhex"
)

var games = []game.Game{tzaar.Small, tzaar.Large, tzaarhex.Game{}}

func parse(t testing.TB, name, text string) pieces.Position {
	t.Helper()
	for _, rules := range games {
		if rules.Name() == name {
			position, err := rules.Parse(text, game.Rules{})
			if err != nil {
				t.Fatalf("%s: %v", text, err)
			}
			return position.(pieces.Position)
		}
	}
	t.Fatalf("unknown game %s", name)
	return nil
}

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

func TestPerftAgreesWithTheReference(t *testing.T) {
	for _, row := range refdata.Rows(t, "tzaar-perft.tsv") {
		position := parse(t, row[0], row[1])
		if position.String() != row[1] {
			t.Errorf("%s is written back as %s", row[1], position)
		}
		for i, want := range strings.Fields(row[2]) {
			if got := strconv.Itoa(perft(position, i+1)); got != want {
				t.Errorf("%s: perft %d is %s, want %s", row[1], i+1, got, want)
			}
		}
	}
}

func TestWholeGamesAgreeWithTheReference(t *testing.T) {
	for _, row := range refdata.Rows(t, "tzaar-games.tsv") {
		history := game.NewHistory(parse(t, row[0], row[1]))
		for text := range strings.FieldsSeq(row[2]) {
			move, err := history.Position().ParseMove(text)
			if err != nil || move.String() != text || history.Result().Over() {
				t.Fatalf("%s: %s is read as %v, %v, with the result %v", history.Position(), text, move, err, history.Result())
			}
			history.Play(move)
		}
		if got := history.Position().String(); got != row[3] || history.Result().Outcome.String() != row[4] {
			t.Errorf("the game ends in %s with %s, want %s with %s", got, history.Result().Outcome, row[3], row[4])
		}
	}
}
