package tavla

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"zar/engine/game"
	"zar/engine/refdata"
)

func TestEveryResultAgreesWithGnubg(t *testing.T) {
	for _, row := range refdata.Rows(t, "tavla-moves.tsv") {
		position := rolled(t, mustParse(t, row[1]), row[2])
		var results []string
		for move := range position.Moves() {
			results = append(results, resultID(position, move.(Move)))
		}
		slices.Sort(results)
		if want := slices.Sorted(strings.FieldsSeq(row[5])); !slices.Equal(results, want) {
			t.Errorf("%s %s gives %v, want %v", row[1], row[2], results, want)
		}
		move, err := position.Resolve(row[3])
		if err != nil || resultID(position, move) != row[4] {
			t.Errorf("%s %s: %q is read as %v (%v), which does not give %s", row[1], row[2], row[3], move, err, row[4])
		}
	}
}

func resultID(position Position, move Move) string {
	board := position.After(move).Board()
	return board.PositionID()
}

func TestEveryIDAgreesWithGnubg(t *testing.T) {
	for _, row := range refdata.Rows(t, "tavla-ids.tsv") {
		for _, text := range []string{row[0], row[1] + ":" + row[2]} {
			p := mustParse(t, text)
			board := p.Board()
			got := fmt.Sprintln(p.XGID(), board.PositionID(), p.MatchID(), int(p.Turn()), p.Roll(), p.Rules().MatchLength,
				p.Score()[game.P1], p.Score()[game.P2], p.Pips()[game.P1], p.Pips()[game.P2])
			if !slices.Equal(strings.Fields(got), row) {
				t.Errorf("%s means\n%v, want\n%v", text, strings.Fields(got), row)
			}
		}
	}
}

func TestIDsWithTheCubeComeBackAsGnubgWroteThem(t *testing.T) {
	for _, row := range refdata.Rows(t, "cube-decisions.tsv") {
		position, err := ParsePosition(row[0], withCube)
		if err != nil || position.String() != row[0] || !position.Allows(game.Double) {
			t.Fatalf("%s is read as %v (%v), and allows %v", row[0], position, err, position.Decisions())
		}
		checkRoundTrip(t, position)
	}
}
