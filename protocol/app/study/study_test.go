package study

import (
	"fmt"
	"io"
	"os"
	"reflect"
	"strings"
	"testing"

	"zar/ai"
	"zar/engine/tavla"
	"zar/protocol/app/progress"
	"zar/protocol/app/review"
	"zar/protocol/format/record"
	"zar/protocol/options"
)

// problemsOf writes each card as its side, what was played, its best answer and its kind.
func problemsOf(t *testing.T, path, input string, names ...string) (string, bool) {
	t.Helper()
	judging := review.Judging{Settings: options.Default(), Limits: ai.Limits{Depth: 1}, Display: progress.New(io.Discard, progress.Quiet)}
	o := Options{Judging: judging, Reading: record.Options{Terms: judging.Settings.Terms()}, Names: names}
	cards, clean, err := Cards(t.Context(), []string{path}, strings.NewReader(input), o)
	if err != nil {
		t.Fatal(err)
	}
	var all []string
	for _, card := range cards {
		all = append(all, fmt.Sprint(card.Position.Turn(), " ", card.Played, " ", card.Best, " ", ai.KindOf(card.Position).Name))
	}
	return strings.Join(all, "; "), clean
}

func TestADrillGetsEachMistakeOnceAndTheCostliestFirst(t *testing.T) {
	const game = "Game 1\nAda : 0                Bora : 0\n1) 31: 8/5 6/5         "
	const slip = game + "61: 8/2 6/5\n"
	match := slip + slip + game + "42: 8/4 6/4\n2) Doubles => 2         Drops\n"
	const ofBora = "p2 drop take opening; p2 61:8/2,6/5 61:13/7,8/7 opening"
	if got, _ := problemsOf(t, "-", match, "bora"); got != ofBora {
		t.Errorf("got %s", got)
	}
	if got, _ := problemsOf(t, "-", match); !strings.Contains(got, "p1 double nodouble opening") || strings.Count(got, "p2") != 2 {
		t.Errorf("without a name: got %s", got)
	}
}

func TestAListGivesItsPositionsAndOfThosePlayedOnlyThePlayersMistakes(t *testing.T) {
	list := strings.ReplaceAll("position,dice,move,player\nID,31,,\nID,42,8/4 6/4,Ada\nID,61,8/2 6/5,Ada\nID,53,24/21 6/1,Bora\nID,,,\n", "ID", "4HPwATDgc/ABMA")
	if got, clean := problemsOf(t, "-", list, "Ada"); got != "p1 61:8/2,6/5 61:13/7,8/7 opening; p1 <nil> 31:8/5,6/5 opening" || clean {
		t.Errorf("got %s, and clean is %v although one line has nothing to ask", got, clean)
	}
}

func TestTheFirstReleasesReviewsAreRead(t *testing.T) {
	if got, clean := problemsOf(t, "testdata/first-release.json", ""); got != "p2 61:8/2,6/5 61:13/7,8/7 opening" || !clean {
		t.Errorf("got %s", got)
	}
}

func TestTheSamplesOfBothVersionsWithTheCubeAreRead(t *testing.T) {
	const want = "p2 61:8/2,6/5 61:13/7,8/7 opening; p2 drop take opening"
	for _, path := range []string{"testdata/cube-v1.json", "testdata/cube-v2.json"} {
		if got, clean := problemsOf(t, path, "", "Kévin"); got != want || !clean {
			t.Errorf("%s gives %s", path, got)
		}
	}
}

func TestAReviewThatWasSavedAnewIsReadAlikeOrRefused(t *testing.T) {
	sample, err := os.ReadFile("testdata/cube-v2.json")
	if err != nil {
		t.Fatal(err)
	}
	want, _ := problemsOf(t, "-", string(sample), "Kévin")
	if got, clean := problemsOf(t, "-", "\uFEFF"+string(sample), "Kévin"); got != want || !clean {
		t.Errorf("with a byte-order mark: got %s", got)
	}
	for old, changed := range map[string]string{
		`"date":"2026-03-14"`: `"date":"03/14/2026"`, `"very bad"`: `"Very Bad"`, `"p1win"`: `"won"`, `"drop"`: `"pass"`,
		"Kévin": "K\xE9vin", `"version":2`: `"version":3`,
	} {
		if got, clean := problemsOf(t, "-", strings.ReplaceAll(string(sample), old, changed)); clean {
			t.Errorf("%s is read in silence, as %s", changed, got)
		}
	}
}

func TestTheChartFollowsTheDatesAndWeighsByDecisions(t *testing.T) {
	p := profile{game: tavla.Game{}, rows: []row{
		{date: "2026-02-01", own: review.Rate{Decisions: 300, Loss: 2.4}},
		{date: "2026-01-01", own: review.Rate{Decisions: 100, Loss: 1.6}},
		{date: "2026-03-01", own: review.Rate{Decisions: 5, Loss: 1}},
	}}
	p.sortByDate()
	// The PRs are 8 and 4, together 5, on a scale to 8. The third match is too short.
	if c := p.chart(); c.Trend != "M 25.00 0.0 75.00 37.5" || len(c.Dots) != 2 || c.Dots[1].Top != "50.0" || c.Dates[0].Text != "2026-01-01" {
		t.Errorf("got %+v", c)
	}
}

func TestPeriodsAreTheFinestThatGiveFewRows(t *testing.T) {
	var p profile
	for day := range 40 {
		p.rows = append(p.rows, row{date: fmt.Sprintf("2026-%02d-%02d", 1+day/20, 1+day%20)})
	}
	if periods := p.periods(); len(periods) != 2 || periods[1].name != "2026-02" || periods[1].matches != 20 {
		t.Errorf("got %+v", periods)
	}
}

func TestTheManualListsEveryJSONField(t *testing.T) {
	manual, err := os.ReadFile("../../../docs/study.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, object := range []reflect.Type{reflect.TypeFor[jsonProfile](), reflect.TypeFor[jsonRate](), reflect.TypeFor[jsonKind](), reflect.TypeFor[jsonRow](), reflect.TypeFor[jsonMistake]()} {
		for field := range object.Fields() {
			if name, _, _ := strings.Cut(field.Tag.Get("json"), ","); !field.Anonymous && !strings.Contains(string(manual), "`"+name+"`") {
				t.Errorf("the manual lacks %s", name)
			}
		}
	}
}
