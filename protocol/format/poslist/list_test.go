package poslist

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"

	"zar/engine/game"
	"zar/engine/games"
	"zar/engine/tavla"
)

const start = "4HPwATDgc/ABMA"

func read(input io.Reader, terms games.Terms) []Entry {
	return slices.Concat(slices.Collect(Reader{Terms: terms}.Content("list", input))...)
}

var open = games.Terms{Game: tavla.Game{}}

// items writes each line of a list as its position, its move and its columns.
func items(t *testing.T, text string) string {
	t.Helper()
	var all []string
	for _, e := range read(strings.NewReader(text), open) {
		if e.Err != nil {
			t.Errorf("%q: %v", text, e.Err)
		}
		all = append(all, strings.TrimSuffix(strings.ReplaceAll(fmt.Sprint(e.Position, " ", e.Played, " ", e.Columns), " <nil>", ""), " []"))
	}
	return strings.Join(all, "\n")
}

const rolled = start + ":MIEFAAAAAAAE"

func TestListsAsPeopleSaveThemGiveTheSamePosition(t *testing.T) {
	for _, text := range []string{
		"ID 31", "ID 3-1", "ID 1 3", "  ID   31  # the best roll", "ID 3,1", "ID,31", "ID;3-1;", "ID\t3 1", "ID\t\t31", "ID, 3, 1", "ID,31.0",
		`"ID","31"`, `"ID 31"`, "| ID | 31 |", "\ufeffID 31\r\n", "# a note\n\n;;\nID 31\n\x1a", "sep=;\nID;31",
		rolled, "ID MIEFAAAAAAAE", "ID:MAEAAAAAAAAE 31", "ID,MAEAAAAAAAAE,31", "Position ID: ID Match ID: MAEAAAAAAAAE 31",
		"XGID=-b----E-C---eE---c-e----B-:0:0:-1:31:0:0:0:0:10", "-b----E-C---eE---c-e----B-:0:0:-1:00:0:0:0:0:10 31",
		"position dice\nID 31", "Position ID,Dice,\nID,31,", "# position\tdice\nID\t31", "Zar;POZİSYON\n31;ID", "die1,die2,gnubg_id\n3,1,ID",
		"Match ID\tPosition ID\nMIEFAAAAAAAE\tID", "# position, dice\nID 31", "pos,roll\npos,roll\nID,31",
	} {
		for _, label := range []string{"Position ID", "Match ID", "XGID"} {
			text = strings.ReplaceAll(text, label, strings.ToLower(label))
		}
		if got := items(t, strings.ReplaceAll(text, "ID", start)); got != rolled {
			t.Errorf("%q: got %q", text, got)
		}
	}
}

func TestTheMovePlayedAndOtherColumnsComeAlong(t *testing.T) {
	const move = " 31:8/5,6/5"
	for text, want := range map[string]string{
		start + " 31 8/5 6/5":    move,
		start + " 31:8/5,6/5":    move,
		rolled + " 8/5,6/5":      move,
		start + ",31,a note":     " [{column3 a note}]",
		"7," + start + ",31":     " [{column1 7}]",
		start + `,31,"a, ""b"""`: ` [{column3 a, "b"}]`,
		"id,position,move,win\n7," + start + `,"31:8/5,6/5",yes`:    move + " [{id 7} {win yes}]",
		start + "\t31\ta.mat\t2\t9\t'=Bora\t31:8/5,6/5\tbackgammon": move + " [{file a.mat} {game 2} {turn 9} {player =Bora}]",
	} {
		if got := items(t, text); got != rolled+want {
			t.Errorf("%q: got %q, want %q", text, got, rolled+want)
		}
	}
}

// wordy is Tzaar with a notation whose words do not look like Tzaar's.
type wordy struct{ game.Game }

func (g wordy) Parse(text string, rules game.Rules) (game.Position, error) {
	if text != "seven p1" {
		return nil, io.ErrUnexpectedEOF
	}
	return g.Game.Parse("t....a/....../...z../..T.../....../A.Z... w - 0", rules)
}

func TestTheGameSaysWhereItsPositionEnds(t *testing.T) {
	tzaar, _ := games.Find("tzaar")
	for text, want := range map[string]string{"seven p1": "<nil> <nil>", "seven p1 c1b1": "c1b1 <nil>", "seven p2": "<nil> unexpected EOF"} {
		if entry := Words(games.Terms{Game: wordy{tzaar}}, text); fmt.Sprint(entry.Played, entry.Err) != want {
			t.Errorf("%q: got %v, %v", text, entry.Played, entry.Err)
		}
	}
}

func TestNoiseIsGivenUpOn(t *testing.T) {
	entries := read(strings.NewReader(strings.Repeat("noise\n", 2*maxBadRun)), open)
	if last := entries[len(entries)-1]; !last.Final || !errors.Is(last.Err, errNotAList) || len(entries) != maxBadRun+1 {
		t.Errorf("got %v after %d entries", last.Err, len(entries))
	}
}
