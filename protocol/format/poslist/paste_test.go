package poslist

import (
	"io"
	"strings"
	"testing"
	"testing/iotest"

	"zar/engine/game"
	"zar/engine/games"
	"zar/engine/tavla"
)

const (
	edge    = " +13-14-15-16-17-18------19-20-21-22-23-24-+\n"
	xgStart = "XGID=-b----E-C---eE---c-e----B-:0:0:-1:63:0:0:0:5:10"
	matchID = "MAGvAAAAAAAE"
	toFive  = start + ":" + matchID
)

// entries writes what a list holds: each position with "+" if it has the cube or "?" if that is open, and "bad" for each error.
func entries(input io.Reader, terms games.Terms) string {
	var all []string
	for _, e := range read(input, terms) {
		switch {
		case e.Undecided():
			all = append(all, e.Position.String()+"?")
		case e.Err != nil:
			all = append(all, "bad")
		case e.Position.(game.Scored).Rules().Cube:
			all = append(all, e.Position.String()+"+")
		default:
			all = append(all, e.Position.String())
		}
	}
	return strings.Join(all, " ")
}

func TestPastedTextGivesItsPositionOnceInAnyLanguage(t *testing.T) {
	ids := strings.NewReplacer("POS", start, "MATCH", matchID, "EDGE", edge)
	for _, text := range []string{
		" GNU Backgammon  Position ID: POS\n                 Match ID   : MATCH\nEDGE Pip counts: O 167, X 167\n",
		"Der Spielstand ist: 0-0\n\nZug 1:\n\n GNU Backgammon  Positions-ID: POS\r\n\r\n   Match-ID   : MATCH\r\nEDGE",
		" GNU Backgammon  ID de position: POS\n  ID de match   : MATCH\n",
		"Идентификатор позиции: POS\nИдентификатор матча: MATCH\n",
		"ポジションID：POS\nマッチID：MATCH\nEDGE",
		" Position-ID: POS    Match-ID: MATCH\n",
		"Match ID: MATCH\nPosition ID: POS\n",
		" +24-23-22-21-20-19-+---+18-17-16-15-14-13-+\n Position-ID: POS    Match-ID: MATCH\n " + xgStart + "\nRed to move 6-3\n",
		"What would you do?\n" + xgStart + "\n\nX:Spieler 1   O:Spieler 2\nEDGEX zieht 63\n",
		xgStart + "\nto play 63\n1. XG Roller++ 24/18 13/10  eq:+0,010\n",
		"EDGE<p>Position ID: <tt>POS</tt> Match ID: <tt>MATCH</tt><br/>\n",
		"EDGEsee POS:MATCH, please\n",
	} {
		if got := entries(iotest.OneByteReader(strings.NewReader(ids.Replace(text))), open); got != toFive+"+" {
			t.Errorf("%q: got %q", text, got)
		}
	}
}

func TestListsAndPastesKeepTheirOwnWays(t *testing.T) {
	paste := xgStart + "\n" + edge + "prose\n"
	for text, want := range map[string]string{
		xgStart + "\nnonsense\n" + xgStart:                           toFive + "+ bad " + toFive + "+",
		start + "\n" + matchID + "\n" + toFive:                       toFive + "? " + toFive + "?",
		xgStart + "\nnonsense\n" + paste:                             toFive + "+ " + toFive + "+",
		paste + toFive + "\nnonsense\n":                              toFive + "+ " + toFive + "? bad",
		edge + "Position ID: 4HPwATDgc/ABM\nMatch ID: " + matchID:    "bad",
		edge + "Position ID: " + start + "\nMatch ID: MIGvAAAAAAA":   "bad",
		edge + "XGID=-b----E-C:0:0\n":                                "bad",
		"7," + toFive + ",,eq: 0.5\nnonsense\n":                      toFive + "? bad",
		xgStart + "\n# eq: 0.5\n+" + strings.Repeat("-", 40) + "+\n": toFive + "+ bad",
		paste + "startpos 31\n":                                      toFive + "+ " + rolled,
		edge + "only a picture\n":                                    "bad",
		strings.Replace(xgStart, ":0:0:-1", ":1:-1:-1", 1):           start + ":AQGvAAAAAAAE+",
	} {
		if got := entries(strings.NewReader(text), open); got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
	if got := entries(strings.NewReader(paste), games.Terms{Game: tavla.Game{}, Settled: true}); got != toFive {
		t.Errorf("with the rules given: got %q", got)
	}
}

func TestAQuotedCellMayRunOverLines(t *testing.T) {
	const head, row = "position,dice,note\n", start + ",31,"
	for text, want := range map[string][]string{
		head + row + "\"a\r\n\n# \"\"b\"\", c\"\n" + row + "d": {"a\n\n# \"b\", c", "d"},
		head + row + "\"5 inch\n" + row + "x\n" + row + `"y"`:  {"5 inch", "x", "y"},
		head + row + "5\" disk\n" + row + "7\"":                {`5" disk`, `7"`},
	} {
		for i, note := range want {
			want[i] = rolled + " [{note " + note + "}]"
		}
		if got := items(t, text); got != strings.Join(want, "\n") {
			t.Errorf("%q: got %q", text, got)
		}
	}
}
