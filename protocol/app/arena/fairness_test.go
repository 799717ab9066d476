package arena

import (
	"context"
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"zar/ai"
	"zar/engine/dice"
	"zar/engine/game"
	"zar/engine/games"
	"zar/engine/tavla"
	"zar/protocol/app/arena/report"
	"zar/protocol/format/ledger"
)

func TestShardsPartTheScheduleInWholePairs(t *testing.T) {
	run := &ledger.Run{Engines: make([]ledger.Engine, 3)}
	for count := 1; count <= 17; count++ {
		seen := map[report.Leg]int{}
		for index := 1; index <= count; index++ {
			legs := slices.Collect(schedule(run, 5, Shard{index, count}))
			if len(legs) != scheduled(run, 5, Shard{index, count}) {
				t.Fatalf("shard %d/%d has %d legs, which is not what was foretold", index, count, len(legs))
			}
			for _, leg := range legs {
				if seen[leg] != 0 || leg.Number == 2 && seen[report.Leg{Pairing: leg.Pairing, Pair: leg.Pair, Number: 1}] != index {
					t.Fatalf("%+v is played twice, or apart from its pair", leg)
				}
				seen[leg] = index
			}
		}
		if len(seen) != 30 {
			t.Errorf("%d shards play %d legs of 30", count, len(seen))
		}
	}
}

// The seed 7 gives 6-2, 6-5, 4-5.
func TestTheHigherDieStarts(t *testing.T) {
	for _, c := range []struct {
		setup     game.Setup
		mustThrow bool
		turn      game.Side
		roll      string
	}{
		{game.Setup{Seed: "7", Turn: game.P2}, true, game.P1, "65"},
		{game.Setup{Seed: "7", Turn: game.P2}, false, game.P2, "62"},
		{game.Setup{Seed: "7", Turn: game.P2, Rules: game.Rules{OpeningDice: true}}, false, game.P1, "62"},
	} {
		d, err := newDeal(tavla.Game{}, c.setup, c.mustThrow)
		if err != nil {
			t.Fatal(err)
		}
		d.roll()
		if p := d.history.Position().(game.Diced); p.Turn() != c.turn || p.Roll().String() != c.roll {
			t.Errorf("%+v: %v starts with %v", c, p.Turn(), p.Roll())
		}
	}
}

func TestRandomOpeningsDifferAndLeaveAGameToPlay(t *testing.T) {
	g, _ := games.Find("tzaar")
	seen := map[game.Position]bool{}
	for n := range 50 {
		d, _ := newDeal(g, game.Setup{Seed: strconv.Itoa(n)}, true)
		d.playRandom(defaultRandomTurns)
		if seen[d.history.Position()] = true; d.history.Len() != defaultRandomTurns || d.history.Result().Over() || canEnd(d.history.Position()) {
			t.Errorf("seed %d opens with %v", n, moveTexts(d.history))
		}
	}
	if len(seen) < 49 {
		t.Errorf("50 seeds give %d openings", len(seen))
	}
}

// oddJudge has notions of its own. All that is right about it is that a roll's luck has a mean of zero.
type oddJudge struct{}

func (oddJudge) Evaluate(_ context.Context, history *game.History, _ int) (ai.Score, error) {
	side := float64(history.Position().Turn())
	return ai.Score{Chances: &ai.Chances{Equity: 0.3 + side, MWC: 0.9 - 0.7*side}}, nil
}

func (oddJudge) Luck(position game.Position) (ai.Luck, error) {
	worth := -1.0
	if position.(game.Diced).Roll().Double() {
		worth = 5
	}
	worth *= 1 + float64(position.Turn())
	return ai.Luck{Equity: worth, MWC: worth / 10, Normalised: worth / 2}, nil
}

func TestTheThrowForTheStartHasNoLuckOnAverage(t *testing.T) {
	for _, openingDice := range []bool{false, true} {
		j := &judge{oddJudge{}, map[game.Setup]luck{}}
		setup := game.Setup{Rules: game.Rules{MatchLength: 5, OpeningDice: openingDice}, Score: [2]int{3, 1}}
		var sum, last luck
		for n := range uint(36) {
			throw := dice.Nth(n)
			if throw.Double() {
				continue
			}
			if setup.Turn = game.P1; throw.Second() > throw.First() {
				setup.Turn = game.P2
			}
			start, _ := tavla.Game{}.Start(setup)
			if openingDice {
				start = start.(game.Diced).WithRoll(throw)
			}
			last, _ = j.throw(tavla.Game{}, setup, start)
			sum.add(last, 1)
		}
		if math.Abs(sum.points)+math.Abs(sum.unit)+math.Abs(sum.match) > 1e-9 || last.points == 0 {
			t.Errorf("OpeningDice %t: the 30 throws add up to %+v, and the last is worth %+v", openingDice, sum, last)
		}
	}
}

func TestAClockGainsItsIncrementAndItsNextPeriod(t *testing.T) {
	c := newClock(ledger.Limit{Clock: 1000, Increment: 100, Period: 3, MoveTime: 900})
	for _, step := range [][2]time.Duration{{900, 300}, {800, 850}, {100, 50}, {900, 0}} {
		if allowance, timed := c.allowance(); !timed || allowance != step[0]*time.Millisecond {
			t.Fatalf("move %d may take %v, want %d ms", c.moves+1, allowance, step[0])
		}
		c.spend(step[1] * time.Millisecond)
		c.press()
	}
	if c.left != 1250*time.Millisecond {
		t.Errorf("%v are left", c.left)
	}
}

func TestOpeningsMayHaveAnyLineEnds(t *testing.T) {
	openings, err := ReadOpenings(strings.NewReader("\ufeff# three\rstartpos\r\nstartpos\rstartpos\r"), nil, tavla.Game{}, game.Rules{})
	if len(openings) != 3 {
		t.Errorf("%d openings: %v", len(openings), err)
	}
}

func TestAnEndlessOpeningIsRefusedByItsLimit(t *testing.T) {
	_, err := ReadOpenings(strings.NewReader("startpos\n"+strings.Repeat("x", 1<<20)), nil, tavla.Game{}, game.Rules{})
	if err == nil || err.Error() != "line 2: the line is over the limit of 64 KiB" {
		t.Error(err)
	}
}

func FuzzOpenings(f *testing.F) {
	f.Add("\ufeff# one\r\nstartpos moves 31:8/5,6/5\r\n4HPwATDgc/ABMA:MIEFAAAAAAAE\n")
	f.Add("startpos moves xd4,d3d4\nzzzzzz/aaaaaa/tttttt/TTTTTT/AAAAAA/ZZZZZZ w x 0")
	f.Fuzz(func(t *testing.T, text string) {
		for _, g := range games.All() {
			openings, _ := ReadOpenings(strings.NewReader(text), nil, g, game.Rules{})
			for _, opening := range openings {
				record := ledger.Game{Run: &ledger.Run{Game: g.Name()}, Start: opening.At(0).String(), Moves: moveTexts(opening)}
				if again, err := record.Replay(); err != nil || again.Result().Over() {
					t.Errorf("%+v does not replay as a game that goes on: %v", record, err)
				}
			}
		}
	})
}
