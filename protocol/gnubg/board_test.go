package gnubg

import (
	"slices"
	"strconv"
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

func parse(line string, rules game.Rules) (tavla.Position, error) {
	r, err := parseRequest(strings.Trim(line, padding), rules)
	if err != nil {
		return tavla.Position{}, err
	}
	return r.board.Position(r.rules)
}

func mustParse(t *testing.T, line string) tavla.Position {
	t.Helper()
	position, err := parse(line, game.Rules{Cube: true})
	if err != nil {
		t.Fatal(err)
	}
	return position
}

// recast writes a line of colour 1 and direction -1 in another colour and direction.
func recast(line string, colour, direction int) string {
	fields := strings.Split(line, ":")
	if direction > 0 {
		slices.Reverse(fields[fieldBoard:fieldTurn])
	}
	for field := fieldBoard; field <= fieldTurn; field++ {
		n, _ := strconv.Atoi(fields[field])
		fields[field] = strconv.Itoa(n * colour)
	}
	fields[fieldColour], fields[fieldDirection] = strconv.Itoa(colour), strconv.Itoa(direction)
	return strings.Join(fields, ":")
}

func TestEveryColourAndDirectionGivesOnePosition(t *testing.T) {
	for _, turn := range []string{"1", "-1"} {
		line := edited(map[int]string{3: "7", 4: "3", 5: "1", 6: "-1", 7: "-1", fieldTurn: turn, fieldCube: "2", fieldMayDouble: "0"})
		for _, form := range [][2]int{{1, 1}, {-1, 1}, {-1, -1}} {
			if got, want := mustParse(t, recast(line, form[0], form[1])), mustParse(t, line); got != want {
				t.Errorf("turn %s, colour and direction %v: got %v, want %v", turn, form, got.XGID(), want.XGID())
			}
		}
	}
}

func TestTheCubeAndTheDiceAreRead(t *testing.T) {
	for _, c := range []struct {
		changes map[int]string
		cube    game.Cube
		score   [2]int
		roll    string
	}{
		{map[int]string{33: "0", 34: "0", 35: "6", 36: "5"}, game.Cube{Value: 1}, [2]int{}, "65"},
		{map[int]string{37: "4", 39: "0"}, game.Cube{Value: 4, Owned: true, Owner: game.P2}, [2]int{}, "31"},
		{map[int]string{3: "5", 4: "4", 52: "0\n"}, game.Cube{Value: 1, Crawford: true}, [2]int{4, 0}, "31"},
		{map[int]string{3: "5", 4: "4", 52: "0 crawfordrule off"}, game.Cube{Value: 1}, [2]int{4, 0}, "31"},
		{map[int]string{3: "5", 4: "4", 51: "1", 52: "0\n"}, game.Cube{Value: 1}, [2]int{4, 0}, "31"},
		{map[int]string{3: "5", 4: "2", 40: "1"}, game.Cube{Value: 1, Offered: true}, [2]int{0, 2}, ""},
		{map[int]string{37: "2", 38: "0", 39: "0"}, game.Cube{Value: 2, Owned: true, Owner: game.P1, Offered: true}, [2]int{}, ""},
		{map[int]string{3: "9999", 4: "30"}, game.Cube{Value: 1}, [2]int{}, "31"},
	} {
		got := mustParse(t, edited(c.changes))
		if got.Cube() != c.cube || got.Score() != c.score || got.OnRoll() != game.P1 || got.Roll().IsZero() != (c.roll == "") || c.roll != "" && got.Roll().String() != c.roll {
			t.Errorf("%v gave %+v in %v", c.changes, got.Cube(), got.XGID())
		}
	}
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

func TestAMatchGoesTo64Points(t *testing.T) {
	long := mustParse(t, edited(map[int]string{3: "64", 4: "60"}))
	if long.Rules().MatchLength != 64 || long.Score() != [2]int{60, 0} {
		t.Errorf("60-0 to 64 became %v", long.XGID())
	}
	if unlimited := mustParse(t, edited(map[int]string{3: "9999", 4: "70"})); unlimited.Rules().MatchLength != 0 {
		t.Errorf("an unlimited match became %v", unlimited.XGID())
	}
}

func TestABadLineIsRefusedWithItsCause(t *testing.T) {
	for line, want := range map[string]string{
		edited(map[int]string{3: "65"}):        "from 1 to 64",
		"hello":                                "not a board line",
		"board:a:b:0":                          "4 fields",
		edited(map[int]string{9: "x"}):         "field 9",
		edited(map[int]string{9: "256"}):       "over 15 checkers",
		edited(map[int]string{fieldCube: "3"}): "power of two",
		edited(map[int]string{38: "1", 39: "0", 37: "2", 40: "1"}):        "only the cube's owner",
		edited(map[int]string{52: "1 plies 2"}):                           "this option is for",
		"evaluation fibsboard " + edited(map[int]string{52: "1 plies 8"}): "plies: \"8\"",
		edited(map[int]string{52: "1 jacobyrule"}):                        "jacobyrule: ",
		edited(map[int]string{52: "1 mood good"}):                         "mood: there is no such option",
		"evaluation board":                     "takes \"fibsboard\"",
		edited(map[int]string{fieldTurn: "0"}): "the turn is 0",
		edited(map[int]string{fieldDice: "7"}): "not 7",
		edited(map[int]string{3: "3", 4: "3"}): "3",
	} {
		if _, err := parse(line, game.Rules{Cube: true}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", line, err, want)
		}
	}
}

// FuzzBoardLine checks that every line is refused, or gives a position whose ID reads back.
func FuzzBoardLine(f *testing.F) {
	f.Add(opening)
	f.Add(recast(edited(map[int]string{3: "5", 4: "4", 6: "-1", 7: "-1", 33: "6", 34: "6"}), -1, 1))
	f.Add("evaluation fibsboard " + edited(map[int]string{32: "1", 33: "0", 34: "0", 40: "1", 52: "1 plies 1 prune cubeful beavers on"}))
	f.Fuzz(func(t *testing.T, line string) {
		position, err := parse(line, game.Rules{Cube: true})
		if err != nil {
			return
		}
		if again, err := tavla.ParsePosition(position.String(), position.Rules()); err != nil || again.String() != position.String() {
			t.Fatalf("%v came back as %v, %v", position, again, err)
		}
	})
}
