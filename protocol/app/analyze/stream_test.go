package analyze

import (
	"encoding/json"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"zar/ai"
	"zar/engine/dice"
	"zar/engine/game"
	"zar/engine/games"
	"zar/protocol/app/internal/analyst"
	"zar/protocol/options"
)

const start = "4HPwATDgc/ABMA"

// analyse runs a list at depth 1, and returns the output and the messages.
func analyse(t testing.TB, list string, format Format, jobs int) (output string, messages []string, err error) {
	var out strings.Builder
	o := usualOptions(t, "")
	o.Limits.Depth, o.Top, o.Jobs, o.Format = 1, 1, jobs, format
	o.Settings.Config.HashMB = 1
	o.Notify = func(message string) { messages = append(messages, message) }
	_, err = Run(t.Context(), &out, []string{"-"}, strings.NewReader(list), o)
	return out.String(), messages, err
}

// items reads a list without analysing it, and writes each line as its position, its move and its columns.
func items(t *testing.T, text string) string {
	t.Helper()
	var all []string
	for l := newList(strings.NewReader(text), true, &Options{Settings: options.Default()}); ; {
		it, wanted, err := l.next()
		if err != nil {
			return strings.Join(all, "\n")
		}
		if !wanted {
			continue
		}
		if it.err != nil {
			t.Fatalf("%q: %v", text, it.err)
		}
		position, move, err := it.complete(it.game, it.parsed)
		if err != nil {
			t.Errorf("%q: %v", text, err)
		}
		all = append(all, strings.TrimSuffix(strings.ReplaceAll(fmt.Sprint(position, " ", move, " ", it.columns), " <nil>", ""), " []"))
	}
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
		"id,position,move,win\n7," + start + `,"31:8/5,6/5",yes`:    move + " [{id 7} {input_win yes}]",
		start + "\t31\ta.mat\t2\t9\t'=Bora\t31:8/5,6/5\tbackgammon": move + " [{file a.mat} {game 2} {turn 9} {player =Bora} {rules backgammon}]",
	} {
		if got := items(t, text); got != rolled+want {
			t.Errorf("%q: got %q, want %q", text, got, rolled+want)
		}
	}
}

// randomList returns the positions of random games, with their rolls.
func randomList(lines int) string {
	random := rand.New(rand.NewPCG(1, 2))
	first, _ := options.Default().Start()
	var list strings.Builder
	for position := first; lines > 0; lines-- {
		position = position.(game.Diced).WithRoll(dice.Nth(random.UintN(36)))
		fmt.Fprintln(&list, position)
		moves := slices.Collect(position.Moves())
		if position = position.Play(moves[random.IntN(len(moves))]); position.Result().Over() {
			position = first
		}
	}
	return list.String()
}

func TestAnswersDependNeitherOnTheWorkersNorOnTheLinesBefore(t *testing.T) {
	list := strings.SplitAfter(randomList(600)+"nonsense\n", "\n")
	alone, _, _ := analyse(t, strings.Join(list, ""), JSON, 1)
	slices.Reverse(list)
	reversed, _, _ := analyse(t, strings.Join(list, ""), JSON, 5)
	answers := strings.SplitAfter(reversed, "\n")
	if slices.Reverse(answers); strings.Join(answers, "") != alone || strings.Count(alone, "\n") != 601 {
		t.Error("five workers on the reversed list do not give the reverse of one worker's answers")
	}
}

func TestEveryOwnFieldIsKeptFromPassedColumns(t *testing.T) {
	for _, diced := range []bool{false, true} {
		it := item{terms: terms{diced: diced, house: game.Rules{Cube: diced}}}
		new(headers).place(&it, &Options{Limits: ai.Limits{Rollout: 1}})
		for _, name := range strings.Fields(it.header) {
			if outputName(passedName(name, 0, nil), diced, true) == name {
				t.Errorf("a column may be named %s, as the output's own is", name)
			}
		}
	}
}

func TestTheManualListsEveryField(t *testing.T) {
	manual, err := os.ReadFile("../../../docs/analysis.md")
	if err != nil {
		t.Fatal(err)
	}
	for name := range strings.FieldsSeq(ownFields + " " + cubeFields + " " + rolloutFields) {
		if !strings.Contains(string(manual), "`"+name+"`") {
			t.Errorf("the manual lacks %s", name)
		}
	}
}

func TestTheTableSpeaksAsPlayersDo(t *testing.T) {
	output, _, _ := analyse(t, start+" 65 24/13\nXGID=-AA--------------------aa-:1:1:1:00:0:0:0:0:10 nodouble\n", Table, 1)
	for _, want := range []string{`\n  #  move +equity .*\n  1  24/13 .* played\n`, `\n +cubeful +equity .*\n +\d\.\d{4} `, `\nCube: (No redouble|Redouble, drop)\n  No redouble +\+1\.000\n  Redouble, take `} {
		if !regexp.MustCompile(want).MatchString(output) {
			t.Errorf("no %s in\n%s", want, output)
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
		if _, move, err := ParseWords(options.Settings{Game: wordy{tzaar}}, text); fmt.Sprint(move, err) != want {
			t.Errorf("%q: got %v, %v", text, move, err)
		}
	}
}

func TestNoiseIsGivenUpOn(t *testing.T) {
	_, messages, err := analyse(t, strings.Repeat("noise\n", 2*maxBadRun), TSV, 2)
	if err == nil || !strings.Contains(err.Error(), "limit of 10000 bad lines") || len(messages) != maxBadRun+1 {
		t.Errorf("got %v after %d messages", err, len(messages))
	}
}

func TestFiguresHaveFourDecimalsAndNoMinusZero(t *testing.T) {
	for number, want := range map[float64]string{0: "0.0000", -0.00004: "0.0000", 0.16405001: "0.1641", -1.5: "-1.5000", 0.99996: "1.0000", -0.0012: "-0.0012"} {
		if got := fixed(number); got != want {
			t.Errorf("%g: got %s, want %s", number, got, want)
		}
	}
}

func FuzzList(f *testing.F) {
	f.Add(start + " 31 8/5 6/5\n" + rolled + "\n" + start)
	f.Add("id;position;die1;die2;move;x\n1;\"" + start + "\";3;1;8/5 6/5;=1\n")
	f.Add("zzzzzz/aaaaaa/tttttt/TTTTTT/AAAAAA/ZZZZZZ w x 0\t\tf\t1\t1\tp\txd4,d3d4\ttzaar\n")
	f.Add("prose\n" + xgStart + "\n" + edge + " GNU Backgammon  Position ID: " + start + "\n Match ID: " + matchID)
	f.Add("position,dice,note\n" + start + ",31,\"a\nb\"\n" + start + ":cAkgAQAAAAAE nodouble")
	f.Fuzz(func(t *testing.T, list string) {
		o := usualOptions(t, "")
		o.Limits.Depth, o.Settings.Level = 1, "random"
		engines := analyst.New(o.Settings)
		for l := newList(strings.NewReader(list), true, &o); ; {
			it, wanted, err := l.next()
			if err != nil {
				return
			}
			if !wanted {
				continue
			}
			new(headers).place(&it, &o)
			a, _ := o.solve(t.Context(), engines, &it)
			appendTable(nil, &a)
			if object := appendJSON(nil, &a, false); !json.Valid(object) {
				t.Fatalf("got %s", object)
			}
			header, row := it.header, string(appendTSV(nil, &a, false))
			if strings.Count(row, "\t") != strings.Count(header, "\t") || strings.Count(row, "\n") != 1 || strings.Contains(row, "\t=") {
				t.Fatalf("got %q under %q", row, header)
			}
		}
	})
}

func BenchmarkDepth1(b *testing.B) {
	const lines = 10_000
	list := randomList(lines)
	o := Options{Settings: options.Default(), Limits: ai.Limits{Depth: 1}, Top: 1, Jobs: 1, Format: JSON}
	for b.Loop() {
		if _, err := Run(b.Context(), io.Discard, []string{"-"}, strings.NewReader(list), o); err != nil {
			b.Fatal(err)
		}
	}
	b.ReportMetric(float64(b.N*lines)/b.Elapsed().Seconds(), "positions/s")
}
