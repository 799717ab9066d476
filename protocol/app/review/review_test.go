package review

import (
	"bytes"
	"cmp"
	"fmt"
	"io"
	"iter"
	"math"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"zar/ai"
	"zar/engine/game"
	"zar/engine/tavla"
	"zar/protocol/app/internal/wording"
	"zar/protocol/app/lang"
	"zar/protocol/app/progress"
	"zar/protocol/app/view"
	"zar/protocol/format/ledger"
	"zar/protocol/format/record"
	"zar/protocol/options"
)

// cubeMatch has a bad move, a double that is far too early, and a drop that is worse.
const cubeMatch = `7 point match
Game 1
Ada : 0                         Bora : 0
  1) 31: 8/5 6/5                 61: 8/2 6/5
  2)  Doubles => 2                Drops
      Wins 1 point
Game 2
Ada : 1                         Bora : 0
  1)                             21: 6/4 6/5
  2) 43: 24/20* 24/21*           66:
  3) 55: 13/3(2)
`

func judging() Judging {
	return Judging{Settings: options.Default(), Limits: ai.Limits{Depth: 1}, Display: progress.New(io.Discard, progress.Quiet)}
}

func read(t testing.TB, text string) iter.Seq[*Report] {
	return Read(t.Context(), []string{"-"}, strings.NewReader(text), record.Options{})
}

func reviewAsJSON(t testing.TB) []byte {
	var out bytes.Buffer
	if clean, err := Run(t.Context(), &out, read(t, cubeMatch), Options{Judging: judging(), Format: JSON}); !clean || err != nil {
		t.Fatal(clean, err)
	}
	return out.Bytes()
}

func TestTheManualListsEveryJSONField(t *testing.T) {
	manual, err := os.ReadFile("../../../docs/review.md")
	if err != nil {
		t.Fatal(err)
	}
	shared, err := os.ReadFile("../../../docs/analysis.md") // it has the fields of a cube decision
	if err != nil {
		t.Fatal(err)
	}
	_, cubeFields, _ := bytes.Cut(shared, []byte("| field of `cube`"))
	cubeFields, _, _ = bytes.Cut(cubeFields, []byte("\n\n"))
	manual = append(manual, cubeFields...)
	var check func(object reflect.Type)
	check = func(object reflect.Type) {
		switch object.Kind() {
		case reflect.Pointer, reflect.Slice, reflect.Array:
			check(object.Elem())
		case reflect.Struct:
			for field := range object.Fields() {
				if name, _, _ := strings.Cut(field.Tag.Get("json"), ","); !field.Anonymous && !bytes.Contains(manual, []byte("`"+name+"`")) {
					t.Errorf("the manual lacks %s", name)
				}
				check(field.Type)
			}
		}
	}
	check(reflect.TypeFor[JSONMatch]())
}

// reports keeps what a review finds.
type reports []*Report

func (*reports) Expect(int) error           { return nil }
func (*reports) Refused(record.Found) error { return nil }

func (all *reports) Match(r *Report) error {
	*all = append(*all, r)
	return nil
}

func mistakesOf(r *Report) string {
	var text strings.Builder
	for i := range r.Decisions {
		if d := &r.Decisions[i]; d.IsMistake() {
			fmt.Fprintln(&text, d.Game, d.Number, d.Position, d.Played.Moves, d.Best.Moves, d.Fault(), d.Counted, len(d.Choices), d.compare(wording.English()).Played, Rounded(d.Loss))
		}
	}
	return text.String()
}

func TestAReviewIsReadBackWithItsMistakesAndTotals(t *testing.T) {
	var judged reports
	o := judging()
	if _, err := o.judge(t.Context(), read(t, cubeMatch), &judged); err != nil {
		t.Fatal(err)
	}
	want, count := judged[0], 0
	if mistakes := mistakesOf(want); !strings.Contains(mistakes, "wrong drop") || !strings.Contains(mistakes, "61:8/2,6/5") {
		t.Fatalf("the mistakes are %s", mistakes)
	}
	for got := range ReadJSON("", bytes.NewReader(reviewAsJSON(t))) {
		if count++; got.Err != nil {
			t.Fatal(got.Err)
		}
		if mistakesOf(got) != mistakesOf(want) || got.ID != want.ID {
			t.Errorf("got\n%swant\n%s", mistakesOf(got), mistakesOf(want))
		}
		for side, tally := range got.Players {
			if rate := want.Players[side].Rate(); tally.Rate().Decisions != rate.Decisions || math.Abs(tally.Rate().Loss-rate.Loss) > 1e-4 {
				t.Errorf("side %d has %v, want %v", side, tally.Rate(), rate)
			}
		}
	}
	if count != 1 {
		t.Errorf("got %d reviews", count)
	}
}

func FuzzReadJSON(f *testing.F) {
	f.Add(reviewAsJSON(f))
	f.Add([]byte(`{"file":"a","error":"b"}{"rules":"tzaar","games":[{"moves":[{"position":"t....a/....../...z../..T.../....../A.Z... w - 0","move":"c1b1","best":"c3e5","mark":"bad"}]}]}`))
	f.Fuzz(func(t *testing.T, data []byte) {
		for _, format := range []Format{Text, JSON, HTML, SGF} {
			_, _ = Run(t.Context(), io.Discard, ReadJSON("", bytes.NewReader(data)), Options{Judging: judging(), Format: format}) // it must not panic
		}
		_, _ = OpenLibrary(bytes.NewReader(data), io.Discard)
		for r := range ReadJSON("", bytes.NewReader(data)) {
			for i := range r.Decisions {
				if d := &r.Decisions[i]; d.IsMistake() {
					Card{Decision: d}.Article(&view.Page{Voice: wording.English()})
					if _, err := d.JSON(""); err != nil || strings.Contains(d.Explain(""), "\x1b") {
						t.Errorf("got %q, %v", d.Explain(""), err)
					}
				}
			}
		}
	})
}

func TestAMoveCountsForPROnlyIfTheChoiceMatters(t *testing.T) {
	engine, _ := options.Default().NewEngine()
	for id, want := range map[string]bool{
		"-b----E-C---eE---c-e----B-:0:0:1:31": true,
		"--A--AA-----------------c-:0:0:1:21": true,
		"-AAA----------------ee----:0:0:1:21": false, // every way wins
		"-A------------------ee----:0:0:1:21": false, // forced
	} {
		position, err := tavla.ParsePosition("XGID="+id+":0:0:0:0:10", game.Rules{})
		if err != nil {
			t.Fatal(err)
		}
		history := game.NewHistory(position)
		report, _ := engine.Search(t.Context(), ai.Request{History: history}, nil)
		if d, err := engine.ReviewMove(t.Context(), history, report.Best(), ai.Limits{}); err != nil || d.Counted != want {
			t.Errorf("%s counts: %v, %v", id, d.Counted, err)
		}
	}
}

func TestFilesOfOnePositionAreToldApart(t *testing.T) {
	id := func(board string) string {
		position, _ := tavla.ParsePosition(board, game.Rules{})
		return Identify(&record.Match{Games: []record.Game{{Turns: []record.Turn{{Position: position}}}}})
	}
	if id("4HPwATDgc/ABMA") == id("sGfwATDgc/ABMA") {
		t.Error("two positions count as one match")
	}
}

func TestTheGraphRisesForP1WhoeverDecides(t *testing.T) {
	r := Report{Found: record.Found{Match: &record.Match{Games: []record.Game{{Number: 1}}}}}
	step := func(side game.Side, win float64, cube *ai.CubeReport) Decision {
		position, _ := tavla.Game{}.Start(game.Setup{Turn: side})
		return Decision{Turn: ai.Turn{Position: position, Played: ai.Line{Score: ai.Score{Chances: &ai.Chances{Win: win}}}}, Game: 1, Cube: cube}
	}
	steps := []Decision{step(game.P1, 0.75, nil), step(game.P2, 0.125, nil), step(game.P1, 0.8, &ai.CubeReport{}), step(game.P2, 0.8, &ai.CubeReport{Offered: true})}
	if got, want := newGraph(&r, steps).Line, "M0.00 25.0 12.50 25.0 37.50 12.5 62.50 20.0 87.50 20.0H100.00"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestATournamentsLongestDrawFitsAPage(t *testing.T) {
	stalemate, _ := tavla.ParsePosition("27YNAEDbtg0AQA", game.Rules{})
	history := game.NewHistory(stalemate)
	for range ledger.MaxTurns {
		pass, err := history.Position().ParseMove("61:pass")
		if err != nil {
			t.Fatal(err)
		}
		history.Play(pass)
	}
	found := record.Found{Match: &record.Match{Game: tavla.Game{}, Games: []record.Game{record.GameOf(1, history)}}}
	var page strings.Builder
	_, err := Run(t.Context(), &page, slices.Values([]*Report{{Found: found}}), Options{Judging: judging(), Format: HTML})
	if turns := strings.Count(page.String(), "<template>"); err != nil || turns != ledger.MaxTurns || page.Len() > 1000*turns {
		t.Errorf("got %d turns in %d bytes, %v", turns, page.Len(), err)
	}
}

func TestAPageThatWouldBeTooLargeIsRefusedBeforeItsMatchIsJudged(t *testing.T) {
	text := strings.Repeat("Game 1\n1) 31: 8/5 6/5   31: 8/5 6/5\n", maxPageTurns/2+1)
	o := Options{Judging: judging(), Format: HTML}
	_, err := Run(t.Context(), io.Discard, read(t, text), o)
	if err == nil || !strings.Contains(err.Error(), "limit of 12000 moves") {
		t.Errorf("got %v", err)
	}
}

func TestASavedReviewIsShownJustAsANewOne(t *testing.T) {
	sample, err := os.ReadFile("../../../docs/sample.mat")
	if err != nil {
		t.Fatal(err)
	}
	o := Options{Judging: judging(), Format: JSON}
	o.Limits.Depth = 2
	write := func(input string, format Format) string {
		var out strings.Builder
		o.Format = format
		if clean, err := Run(t.Context(), &out, read(t, input), o); !clean || err != nil {
			t.Fatal(clean, err)
		}
		return out.String()
	}
	for _, match := range []string{string(sample), cubeMatch + "      Wins 1 point\n"} {
		saved := write(match, JSON)
		for _, format := range []Format{Text, JSON, HTML} {
			if write(saved, format) != write(match, format) {
				t.Errorf("format %d differs", format)
			}
		}
		for _, l := range lang.All() {
			page, err := Page([]byte(saved), "", l)
			if err != nil || strings.Contains(page, "%!") || (page == write(match, HTML)) != (l == lang.English) {
				t.Errorf("the page in %s is wrong: %v", l, err)
			}
		}
		for r := range ReadJSON("", strings.NewReader(saved)) {
			checkCandidates(t, r)
		}
	}
}

func checkCandidates(t *testing.T, r *Report) {
	for _, d := range r.Decisions {
		if !d.isMove() || d.Forced {
			continue
		}
		sorted := slices.IsSortedFunc(d.Choices, func(a, b ai.Line) int { return cmp.Compare(b.Score.Chances.Normalised, a.Score.Chances.Normalised) })
		if len(d.Choices) < 2 || !sorted || indexOf(d.Choices, d.Played.Moves[0]) < 0 || d.Choices[0].Moves[0] != d.Best.Moves[0] {
			t.Errorf("game %d, turn %d has the candidates %v", d.Game, d.Number, d.Choices)
		}
	}
}
