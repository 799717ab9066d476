package review

import (
	"io"
	"os"
	"reflect"
	"strings"
	"testing"

	"zar/ai/review"
	"zar/ai/search"
	"zar/engine/game"
	"zar/engine/tavla"
	"zar/protocol/format/record"
	"zar/protocol/options"
)

func TestTheManualListsEveryJSONField(t *testing.T) {
	manual, err := os.ReadFile("../../../docs/review.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, object := range []reflect.Type{reflect.TypeFor[jsonMatch](), reflect.TypeFor[jsonPlayer](), reflect.TypeFor[jsonGame](), reflect.TypeFor[jsonMove]()} {
		for field := range object.Fields() {
			if name, _, _ := strings.Cut(field.Tag.Get("json"), ","); !strings.Contains(string(manual), "`"+name+"`") {
				t.Errorf("the manual lacks %s", name)
			}
		}
	}
}

func TestAPageThatWouldBeTooLargeIsRefusedBeforeItsMatchIsJudged(t *testing.T) {
	text := strings.Repeat("Game 1\n1) 31: 8/5 6/5   31: 8/5 6/5\n", maxPageTurns/2+1)
	judged := 0
	o := Options{Settings: options.Default(), Limits: search.Limits{Depth: 1}, Jobs: 1, Format: HTML, Progress: func(record.Found, int, int) { judged++ }}
	_, err := Run(t.Context(), io.Discard, record.ReadFiles(t.Context(), []string{"-"}, strings.NewReader(text), ""), o)
	if err == nil || !strings.Contains(err.Error(), "limit of 10000 moves") || judged > 0 {
		t.Errorf("got %v after %d moves", err, judged)
	}
}

func TestTheGraphRisesForP1WhoeverMoves(t *testing.T) {
	r := report{Found: record.Found{Match: &record.Match{Games: []record.Game{{Number: 1}}}}}
	for side, win := range []float64{game.P1: 0.75, game.P2: 0.125} {
		position, _ := tavla.Game{}.Start(game.Setup{Turn: game.Side(side)})
		r.add(move{review.Turn{Position: position, Played: search.Line{Score: search.Score{Chances: &search.Chances{Win: win}}}}, 1, side + 1})
	}
	if got, want := newGraph(&r).Line, "M0.00 25.0 25.00 25.0 75.00 12.5H100.00"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
