package analyze

import (
	"encoding/json"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"zar/ai"
	"zar/engine/dice"
	"zar/engine/game"
	"zar/protocol/format/poslist"
	"zar/protocol/options"
)

const start = "4HPwATDgc/ABMA"

func reader(list string) poslist.Reader {
	return poslist.Reader{Terms: options.Default().Terms(), Stdin: strings.NewReader(list)}
}

// analyse runs a list at depth 1, and returns the output.
func analyse(t testing.TB, list string, format Format, jobs int) string {
	var out strings.Builder
	o := Options{Defaults: Defaults{Settings: options.Default(), Limits: ai.Limits{Depth: 1}}, Jobs: jobs, Format: format}
	o.Settings.Config.HashMB = 1
	o.Notify = func(string) {}
	if _, err := Run(t.Context(), &out, reader(list), []string{"-"}, o); err != nil {
		t.Fatal(err)
	}
	return out.String()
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
	alone := analyse(t, strings.Join(list, ""), JSON, 1)
	slices.Reverse(list)
	reversed := analyse(t, strings.Join(list, ""), JSON, 5)
	answers := strings.SplitAfter(reversed, "\n")
	if slices.Reverse(answers); strings.Join(answers, "") != alone || strings.Count(alone, "\n") != 601 {
		t.Error("five workers on the reversed list do not give the reverse of one worker's answers")
	}
}

// ownFields returns the names of the TSV and of the JSON.
func ownFields() (names []string) {
	for _, c := range columns {
		names = append(names, c.name)
	}
	for _, field := range reflect.VisibleFields(reflect.TypeFor[Answer]()) {
		if name, _, _ := strings.Cut(field.Tag.Get("json"), ","); name != "" {
			names = append(names, name)
		}
	}
	return names
}

func TestEveryOwnFieldIsKeptFromPassedColumns(t *testing.T) {
	for _, name := range ownFields() {
		if passedName(name, withDice|withRolls|withScores) == name {
			t.Errorf("a column may be named %s, as the output's own is", name)
		}
	}
}

func TestTheManualListsEveryField(t *testing.T) {
	manual, err := os.ReadFile("../../../docs/analysis.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, name := range ownFields() {
		if !strings.Contains(string(manual), "`"+name+"`") {
			t.Errorf("the manual lacks %s", name)
		}
	}
}

func TestTheTableSpeaksAsPlayersDo(t *testing.T) {
	output := analyse(t, start+" 65 24/13\nXGID=-AA--------------------aa-:1:1:1:00:0:0:0:0:10 nodouble\n", Table, 1)
	for _, want := range []string{`\n  #  move +equity .*\n  1  24/13 .* played\n`, `\n +cubeful +equity .*\n +\d\.\d{4} `, `\nCube: (No redouble|Redouble, drop)\n  No redouble +\+1\.000\n  Redouble, take `} {
		if !regexp.MustCompile(want).MatchString(output) {
			t.Errorf("no %s in\n%s", want, output)
		}
	}
}

func TestFiguresHaveFourDecimalsAndNoMinusZero(t *testing.T) {
	for number, want := range map[float64]string{0: "0.0000", -0.00004: "0.0000", 0.16405001: "0.1641", -1.5: "-1.5000", 0.99996: "1.0000", -0.0012: "-0.0012"} {
		if got := figure(number).String(); got != want {
			t.Errorf("%g: got %s, want %s", number, got, want)
		}
	}
}

func FuzzList(f *testing.F) {
	f.Add(start + " 31 8/5 6/5\n" + start + ":MIEFAAAAAAAE:backgammon\n" + start)
	f.Add("id;position;die1;die2;move;x\n1;\"" + start + "\";3;1;8/5 6/5;=1\n")
	f.Add("zzzzzz/aaaaaa/tttttt/TTTTTT/AAAAAA/ZZZZZZ w x 0\t\tf\t1\t1\tp\txd4,d3d4\ttzaar\n")
	f.Add("prose\nXGID=-b----E-C---eE---c-e----B-:0:0:-1:63:0:0:0:5:10\n GNU Backgammon  Position ID: " + start + "\n Match ID: MAGvAAAAAAAE")
	f.Add("position,dice,note\n" + start + ",31,\"a\nb\"\n" + start + ":cAkgAQAAAAAE nodouble")
	f.Fuzz(func(t *testing.T, list string) {
		analyse(t, list, Table, 1)
		objects := analyse(t, list, JSON, 1)
		for object := range strings.Lines(objects) {
			if !json.Valid([]byte(object)) {
				t.Fatalf("got %s", object)
			}
		}
		rows := analyse(t, list, TSV, 1)
		headers := strings.Count(rows, "position\tdice\trank\tmove\tresult\t")
		if strings.Count(rows, "\n")-headers != strings.Count(objects, "\n") || strings.Contains(rows, "\t=") || strings.Contains(rows, "\n=") {
			t.Fatalf("got %q for %q", rows, objects)
		}
	})
}

func BenchmarkDepth1(b *testing.B) {
	const lines = 10_000
	list := randomList(lines)
	o := Options{Defaults: Defaults{Settings: options.Default(), Limits: ai.Limits{Depth: 1}}, Jobs: 1, Format: JSON}
	for b.Loop() {
		if _, err := Run(b.Context(), io.Discard, reader(list), []string{"-"}, o); err != nil {
			b.Fatal(err)
		}
	}
	b.ReportMetric(float64(b.N*lines)/b.Elapsed().Seconds(), "positions/s")
}
