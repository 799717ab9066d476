package report

import (
	"bytes"
	"encoding/json"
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

func FuzzReport(f *testing.F) {
	for _, name := range []string{"tzaar", "forfeits", "matches"} {
		text, err := os.ReadFile("../../../format/ledger/testdata/v1-" + name + ".jsonl")
		if err != nil {
			f.Fatal(err)
		}
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, record []byte) {
		var tally Tally
		if _ = tally.Read(bytes.NewReader(record)); tally.Run() == nil { // the games before an error count
			return
		}
		var text, object bytes.Buffer
		report := tally.Report()
		if err := report.WriteJSON(&object); err != nil || !json.Valid(object.Bytes()) {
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
