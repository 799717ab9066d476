package gnubg

import (
	"strings"
	"testing"

	"zar/engine/game"
	"zar/engine/tavla"
)

// opening is a line as gnubg sends it: player 0 is to play 3-1 from the start.
const opening = "board:ext:opp:0:0:0:0:-2:0:0:0:0:5:0:3:0:0:0:-5:5:0:0:0:-3:0:-5:0:0:0:0:2:0:-1:3:1:3:1:1:1:1:0:1:-1:0:25:0:0:0:0:0:0:0:1\n\x00"

// edited returns the opening line with some fields changed.
func edited(changes map[int]string) string {
	fields := strings.Split(opening, ":")
	for field, value := range changes {
		fields[field] = value
	}
	return strings.Join(fields, ":")
}

func mustParse(t *testing.T, line string) tavla.Position {
	t.Helper()
	request, err := ParseRequest(line, game.Rules{})
	if err != nil {
		t.Fatal(err)
	}
	return request.Position
}

func TestTheBoardAndTheScoreAreAbsolute(t *testing.T) {
	// Player 0 has a checker on the bar, and leads 4-1 in a match to 5.
	for turn, side := range map[string]game.Side{"-1": game.P1, "1": game.P2} {
		position := mustParse(t, edited(map[int]string{3: "5", 4: "4", 5: "1", 6: "-1", 7: "-1", fieldTurn: turn}))
		if position.Turn() != side || position.Score() != [2]int{4, 1} || position.Rules().MatchLength != 5 ||
			position.Checkers(game.P1)[tavla.Bar] != 1 || position.Checkers(game.P2) != tavla.StartBoard().Mover || position.Roll().String() != "31" {
			t.Errorf("turn %s gives %v", turn, position.XGID())
		}
	}
}

func TestANameMayHoldAColon(t *testing.T) {
	if got := mustParse(t, edited(map[int]string{1: "a:1:b"})); got != mustParse(t, opening) {
		t.Errorf("got %v", got)
	}
}

func TestALongMatchKeepsThePointsThatEachSideNeeds(t *testing.T) {
	late := mustParse(t, edited(map[int]string{3: "64", 4: "60", 5: "50"}))
	if late.Rules().MatchLength != 25 || late.Score() != [2]int{21, 11} {
		t.Errorf("60-50 to 64 became %v", late.XGID())
	}
	if early := mustParse(t, edited(map[int]string{3: "64", 4: "60"})); early.Rules().MatchLength != 0 {
		t.Errorf("60-0 to 64 became %v", early.XGID())
	}
}

func TestABadLineIsRefusedWithItsCause(t *testing.T) {
	for line, want := range map[string]string{
		"hello":                                "not a board line",
		"board:a:b:0":                          "4 fields",
		edited(map[int]string{9: "x"}):         "field 9",
		edited(map[int]string{9: "256"}):       "over 15 checkers",
		edited(map[int]string{6: "1"}):         "other player's bar",
		edited(map[int]string{fieldTurn: "0"}): "the turn is 0",
		edited(map[int]string{fieldDice: "7"}): "not 7",
		edited(map[int]string{3: "3", 4: "3"}): "3",
	} {
		if _, err := ParseRequest(line, game.Rules{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", line, err, want)
		}
	}
}

// FuzzBoardLine checks that what is read can be written and read again, and that each of its moves can be answered.
func FuzzBoardLine(f *testing.F) {
	f.Add(opening)
	f.Add(edited(map[int]string{3: "5", 4: "4", 6: "-1", 7: "-1", 33: "6", 34: "6"}))
	f.Add(edited(map[int]string{32: "1", 33: "0", 34: "0", 40: "1"}))
	f.Fuzz(func(t *testing.T, line string) {
		request, err := ParseRequest(line, game.Rules{})
		if err != nil {
			return
		}
		position := request.Position
		again := mustParse(t, BoardLine(position))
		if again.Board() != position.Board() || again.Roll() != position.Roll() || again.Score()[again.Turn()] != position.Score()[position.Turn()] {
			t.Fatalf("%v came back as %v", position, again)
		}
		for move := range position.Moves() {
			text := FormatAnswer(move.(tavla.Move))
			if got, err := ParseAnswer(position, text+" \n"); err != nil || got != move || strings.ContainsAny(text, "p*(") {
				t.Fatalf("%v was written %q and came back as %v, %v", move, text, got, err)
			}
		}
	})
}
