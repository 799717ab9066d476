package terminal

import (
	"context"
	"os"
	"strings"
	"testing"

	"zar/ai"
	"zar/protocol/app/table"
)

// The side on roll has seven checkers on its 6 point against ten: a double, and a drop.
const (
	race        = "XGID=------G------------j------:0:0:1:00:0:0:0:0:10"
	raceDoubled = "XGID=------G------------j------:0:0:1:D:0:0:0:0:10"
)

// guest is a client whose table has carried out some commands, the last as its opening.
func guest(t *testing.T, commands ...string) Client {
	t.Helper()
	client := Client{Table: table.NewGuest(), Config: ai.Config{HashMB: 1}}
	for _, line := range commands[:len(commands)-1] {
		if answer := client.Table.Do(context.Background(), client.Config, strings.Fields(line)); !answer.OK {
			t.Fatalf("%s: %v", line, answer.Error)
		}
	}
	client.Opening = strings.Fields(commands[len(commands)-1])
	return client
}

func TestTheKeysReachEveryFeatureOfTheTable(t *testing.T) {
	const (
		cubed   = "new level human Cube on length 7 position " + race
		opening = "new level human position 4HPwATDgc/ABMA:cIkFAAAAAAAE" // 3-1 to play
		drill   = "drill add rules backgammon+Cube position "
	)
	for _, test := range []struct{ commands, keys, want string }{
		{cubed, "", "Press Space to roll, or d to double."},
		{cubed, "d", "<< 2 >>"},
		{cubed, "d,y", "Cube            2"},
		{cubed, "d,n", "Press Space for the next game."},
		{cubed, "d,y,d", "cube"},
		{cubed, "d,n,r,y", "Player 2 resigns."},
		{cubed, "d,n,r,n,y", "Player 1 resigns."},
		{cubed, "l", "Give up this game for 1 point"},
		{cubed, "l,Up,Up,Enter", "Press Space for the next game."},
		{opening, "l,Down,Down,Enter", "Do you accept the game for 1 point?"},
		{opening, "8/5 6/5,Enter,l,Enter", "3-1  8/5 6/5"},
		{opening, "8/5 6/5,Enter,k,n", "Press Space to roll."},
		{opening, "8/5 6/5,Enter,k,y", "With aids"},
		{opening, "l,Down,Enter,6/2,Enter,Enter", "Do it again to let it count."},
		{opening, "l,Down,Enter,6/2,Enter,Enter,Enter", "Press Space to roll."},
		{opening, "?, ", "Common mistakes"},
		{"new level human dice entered", "6 5,Enter,31,Enter", "[ 3 ] [ 1 ]"},
		{"new level human game tzaar starter you", "l,Down,Down,Enter", "Do you accept a draw?"},
		{"new level human game tzaar starter you", "l,Down,Down,Enter,y", "Press Enter for the menu."},
		{"new level human game tzaar-hex starter you", "", "#####"},
		{"new name monday;leave;state", "Up,Up,Up,Enter,Enter", "Tavla: monday"},
		{"new name monday;new name friday;leave;state", "Up,Up,Up,Enter,x,y,q", "Named matches          1"},
		{"state", "Down,Enter,Up,Enter," + race + ",Enter,Up,Up,Up,Up,Up,Right,Right,Enter", "or d to double."},
		{drill + race + ";drill", "", "Do you double?"},
		{drill + race + ";drill", "n", "The master plays"},
		{drill + raceDoubled + ";drill", "n, ", "due today: 0"},
		{drill + race + ";drill", "l,Enter", "Coffeehouse"},
	} {
		keys := strings.FieldsFunc(test.keys, func(r rune) bool { return r == ',' })
		if _, screen := session(t, guest(t, strings.Split(test.commands, ";")...), keys...); !strings.Contains(screen, test.want) {
			t.Errorf("after %q and %q the screen lacks %q:\n%s", test.commands, keys, test.want, screen)
		}
	}
}

func TestAMatchSavedTwiceOverwritesNothing(t *testing.T) {
	t.Chdir(t.TempDir())
	session(t, guest(t, "new level human position 4HPwATDgc/ABMA:cIkFAAAAAAAE"), "s", "s", "8/5 6/5", "Enter", "s")
	if files, err := os.ReadDir("."); err != nil || len(files) != 2 {
		t.Errorf("the files are %v, %v, want one for each state of the match", files, err)
	}
}

func TestThePlayerHasTheHomeAtTheBottomOnEitherSide(t *testing.T) {
	const sixPoint, numbers = "| | (X)  :   .   :   .  (O) |", "+-12--11--10---9---8---7-------6---5---4---3---2---1------+"
	for _, turn := range []string{"1", "-1"} {
		_, screen := session(t, guest(t, "new position XGID=-b----E-C---eE---c-e----B-:0:0:"+turn+":31:0:0:0:0:10"))
		if rows := strings.Split(screen, "\n"); !strings.Contains(rows[17], sixPoint) || !strings.HasPrefix(rows[18], numbers) {
			t.Errorf("with the turn %s the screen is\n%s", turn, screen)
		}
	}
}
