package report

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"math"
	"math/rand/v2"
	"os"
	"reflect"
	"strings"
	"testing"

	"zar/protocol/format/ledger"
)

func newRun() *ledger.Run {
	return &ledger.Run{Game: "tavla", Dice: true, Luck: true, Engines: []ledger.Engine{{Name: "a"}, {Name: "b"}}}
}

// newGame returns a game in which engine a won so many points, with so much luck.
func newGame(run *ledger.Run, pair, leg, points int, luck float64) *ledger.Game {
	g := &ledger.Game{
		Run: run, Players: [2]string{"a", "b"}, Pair: pair, Leg: leg, Round: 1, Last: true,
		Result: "p1win", Points: max(points, -points), Luck: luck, Asked: [2]int{10, 10}, CPU: [2]int64{30_000, 5000},
	}
	if leg == 2 {
		g.Players, g.Luck, g.CPU = [2]string{"b", "a"}, -luck, [2]int64{5000, 30_000}
	}
	if (points > 0) != (leg == 1) {
		g.Result = "p2win"
	}
	return g
}

func tallyOf(t *testing.T, games ...*ledger.Game) *Tally {
	tally := new(Tally)
	for _, game := range games {
		if err := tally.Add(game); err != nil {
			t.Fatal(err)
		}
	}
	return tally
}

func TestFiguresAreOverWholePairs(t *testing.T) {
	run := newRun()
	r := tallyOf(t,
		newGame(run, 1, 1, 2, 1.5), newGame(run, 1, 2, -1, -0.9),
		newGame(run, 2, 2, 1, 0.5), newGame(run, 2, 1, 1, 0.7), newGame(run, 3, 1, -2, 0),
	).Report()
	duel := r.Pairings[0]
	for name, c := range map[string][2]float64{
		"games": {float64(r.Games), 4}, "unpaired": {float64(r.Unpaired), 1}, "wins": {float64(duel.Wins), 3},
		"points": {duel.Points.Value, 0.75}, "their high end": {duel.Points.High, 0.75 + 12.706*0.25},
		"adjusted": {duel.AdjustedPoints.Value, 0.3}, "their low end": {duel.AdjustedPoints.Low, 0.3 - 12.706*0.1},
		"adjusted score": {duel.AdjustedScore.Value, 0.75 - 0.45*winsPerPoint},
		"mars won":       {duel.MarsWon.Value, 0.25}, "mars lost": {duel.MarsLost.Value, 0}, "Elo": {duel.Elo.Value, 190.8485}, "LOS": {duel.LOS, 0.99865},
		"a's CPU": {r.Engines[0].CPU.Value, 3}, "b's CPU": {r.Engines[1].CPU.Value, 0.5}, "b's points": {r.Engines[1].AdjustedPoints.Value, -0.3},
	} {
		if !(math.Abs(c[0]-c[1]) < 1e-4) {
			t.Errorf("%s: got %g, want %g", name, c[0], c[1])
		}
	}
}

func TestOrderAndDuplicatesChangeNoFigure(t *testing.T) {
	run, random := newRun(), rand.New(rand.NewPCG(1, 2))
	var games []*ledger.Game
	for n := range 400 {
		g := newGame(run, n/2+1, n%2+1, []int{-2, -1, 1, 2}[random.IntN(4)], random.NormFloat64())
		if n%9 == 0 {
			g.Forfeit = &ledger.Forfeit{Kind: "crash"}
		}
		games = append(games, g)
	}
	want := tallyOf(t, games...).Report()
	games = append(games, games[:150]...)
	random.Shuffle(len(games), func(i, j int) { games[i], games[j] = games[j], games[i] })
	tally := tallyOf(t, games...)
	if got := tally.Report(); !reflect.DeepEqual(got, want) || tally.Duplicates() != 150 || len(tally.open) != 0 {
		t.Errorf("got %+v with %d duplicates\nwant %+v", got, tally.Duplicates(), want)
	}
}

func TestAMatchThatWasCutOffCountsOnlyAsPlayedAgain(t *testing.T) {
	run := newRun()
	run.MatchLength = 2
	round := func(leg, round, points int, last bool) *ledger.Game {
		g := newGame(run, 1, leg, points, 0)
		g.Round, g.Last, g.MatchLuck = round, last, 0.1*float64(3-2*leg)
		return g
	}
	tally := tallyOf(t, round(1, 1, -1, false), round(1, 1, 1, false), round(1, 2, 1, true), round(2, 1, 2, true))
	if duel := tally.Report().Pairings[0]; duel.Games != 3 || duel.Wins != 2 || duel.Points.Value != 4.0/3 || duel.AdjustedScore.Value != 0.85 {
		t.Errorf("got %+v", duel)
	}
	if err := tallyOf(t).Add(round(1, 2, 1, true)); err == nil {
		t.Error("a match without its first game was taken")
	}
}

func TestWithTheCubeOnlyMoreThanItsValueIsAMars(t *testing.T) {
	run := newRun()
	run.Cube = true
	plain, mars := newGame(run, 1, 1, 4, 3), newGame(run, 1, 2, 4, 1)
	plain.Cube, mars.Cube, plain.UnitLuck, plain.AskedCube = 4, 2, 1, [2]int{10, 0}
	r := tallyOf(t, plain, mars).Report()
	if duel := r.Pairings[0]; duel.MarsWon.Value != 0.5 || duel.AdjustedPoints.Value != 2 || duel.AdjustedScore.Value != 1-winsPerPoint/2 {
		t.Errorf("got %+v", duel)
	}
	if a := r.Engines[0]; a.CPU.Value != 3 || a.CPUPerDecision.Value != 2 {
		t.Errorf("%v for a move, and %v for a decision", a.CPU, a.CPUPerDecision)
	}
}

func TestAListJoinsRunsWhicheverEngineTheyNameFirst(t *testing.T) {
	var league League
	add := func(seed string, first, second ledger.Engine, leads ...int) {
		run := newRun()
		run.Seed, run.Engines = seed, []ledger.Engine{first, second}
		for n, lead := range leads {
			g := newGame(run, n/2+1, n%2+1, lead, 0)
			g.Players[n%2], g.Players[1-n%2] = first.Name, second.Name
			if err := league.add(g); err != nil {
				t.Fatal(err)
			}
		}
	}
	a, b, c := ledger.Engine{Name: "a"}, ledger.Engine{Name: "b"}, ledger.Engine{Name: "c"}
	threaded := ledger.Engine{Name: "a", Options: []ledger.Option{{Name: "engine.threads", Value: "8", Minor: true}}}
	deep := ledger.Engine{Name: "a", Limit: ledger.Limit{Depth: 9}}
	add("1", a, b, 2, 1, 1, 2)
	add("2", b, threaded, -1, 1, -1, -1)
	add("3", b, c, 1, 1, 1, 1)
	add("4", deep, c, 2, 2, 2, 1)
	list, err := league.Report()
	got := map[string]float64{}
	for _, rating := range list.Ratings {
		got[rating.Name] = tidy(rating.Points.Value - list.Ratings[3].Points.Value)
	}
	if want := map[string]float64{"a": 2, "a (2)": 1.75, "b": 1, "c": 0}; err != nil || !reflect.DeepEqual(got, want) || list.Games != 16 {
		t.Errorf("got %v, %v", got, err)
	}
	if cell := list.Cross[1]; cell.Engine != "b" || cell.Wins != 1 || cell.Losses != 7 || cell.Points.Value != -1 {
		t.Errorf("got %+v", cell)
	}
	if len(list.Notes) != 1 || !strings.Contains(list.Notes[0], "its depth is 9, not unset") {
		t.Errorf("the notes are %q", list.Notes)
	}
}

func TestGamesOnTheSameDiceAreNoNewSamples(t *testing.T) {
	margin := func(seeds ...string) float64 {
		var league League
		for n, seed := range seeds {
			run := newRun()
			run.Seed, run.LuckDepth = seed, n
			for game := range 200 {
				if err := league.add(newGame(run, game/2+1, game%2+1, 1, math.Sin(float64(game)))); err != nil {
					t.Fatal(err)
				}
			}
		}
		list, _ := league.Report()
		return list.Ratings[0].Points.High - list.Ratings[0].Points.Value
	}
	if once, twice, fresh := margin("1"), margin("1", "1"), margin("1", "2"); math.Abs(twice/once-1) > 1e-6 || math.Abs(fresh/once-math.Sqrt(0.5)) > 0.01 {
		t.Errorf("the margin is %g for a run, %g for that run twice, and %g with fresh dice", once, twice, fresh)
	}
}

func TestATrailKeepsItsEndsAndStaysShort(t *testing.T) {
	var path trail
	for pair := range 100_004 {
		path.add(Point{Pair: pair})
	}
	if points := path.points(); len(points) < trailPoints/2 || len(points) > trailPoints+1 || points[0].Pair != 0 || points[len(points)-1].Pair != 100_003 {
		t.Errorf("got %v", points)
	}
}

func FuzzReport(f *testing.F) {
	for _, name := range []string{"v1-tzaar", "v1-forfeits", "v1-matches", "v2-cube", "tune-v1"} {
		text, err := os.ReadFile("../../../format/ledger/testdata/" + name + ".jsonl")
		if err != nil {
			f.Fatal(err)
		}
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, record []byte) {
		if course, _ := ReadCourse(bytes.NewReader(record)); course != nil {
			if tuned := course.Report(); errors.Join(tuned.WriteText(io.Discard), json.NewEncoder(io.Discard).Encode(tuned), tuned.WriteHTML(io.Discard)) != nil {
				t.Errorf("%+v cannot be written", tuned)
			}
		}
		var league League
		_ = league.Read(bytes.NewReader(record))
		if list, err := league.Report(); err == nil && errors.Join(list.WriteText(io.Discard), json.NewEncoder(io.Discard).Encode(list), list.WriteHTML(io.Discard)) != nil {
			t.Errorf("%+v cannot be written", list)
		}
		var tally Tally
		if _ = tally.Read(bytes.NewReader(record)); tally.Run() == nil { // the games before an error count
			return
		}
		var text, object bytes.Buffer
		report := tally.Report()
		if err := json.NewEncoder(&object).Encode(report); err != nil || !json.Valid(object.Bytes()) {
			t.Errorf("no JSON: %v", err)
		}
		_, _ = io.WriteString(&text, tally.Summary())
		if err := report.WriteHTML(&text); err != nil || strings.Contains(text.String(), "<script") {
			t.Errorf("the page is %q: %v", &text, err)
		}
		if err := report.WriteText(&text); err != nil || strings.ContainsAny(text.String(), "\x1b\r") {
			t.Errorf("the text is %q: %v", &text, err)
		}
	})
}
