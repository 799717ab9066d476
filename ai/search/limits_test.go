package search

import (
	"math"
	"testing"
	"time"
)

const ms = time.Millisecond

func TestOnlyTimeLimitsGiveABudget(t *testing.T) {
	if _, timed := (Limits{Depth: 3, Overhead: ms}).Budget(20); timed {
		t.Error("a depth gives a budget")
	}
	if !(Limits{Overhead: ms}).Unset() || (Limits{MoveTime: new(0 * ms)}).Unset() {
		t.Error("the overhead is no limit, and a move time of 0 is one")
	}
}

func TestTheOverheadTakesAtMostHalfOfAMoveTime(t *testing.T) {
	for moveTime, want := range map[time.Duration]time.Duration{100 * ms: 90 * ms, 8 * ms: 4 * ms, 0: 0, -5 * ms: 0} {
		if got, timed := (Limits{MoveTime: &moveTime, Overhead: 10 * ms}).Budget(20); !timed || got != (Budget{want, want}) {
			t.Errorf("%v gives %+v, want %v", moveTime, got, want)
		}
	}
}

func TestABudgetFitsAnyClock(t *testing.T) {
	times := []time.Duration{math.MinInt64, -ms, 0, ms, time.Second, time.Hour, math.MaxInt64}
	for _, left := range times {
		for _, increment := range times {
			for _, turns := range []int{-1, 0, 1, 40} {
				clock := Clock{Left: left, Increment: increment, MovesToGo: turns}
				got, _ := Limits{Clock: &clock, Overhead: 10 * ms}.Budget(turns)
				if got.Soft < 0 || got.Soft > got.Hard || got.Hard > max(left, 0)/3 || left >= time.Second && got.Soft == 0 {
					t.Errorf("%+v gives %+v", clock, got)
				}
			}
		}
	}
}

func TestAClockOutlastsAGameThreeTimesAsLongAsExpected(t *testing.T) {
	const lag = ms / 2
	clock := Clock{Left: time.Second}
	for turn := range 60 {
		budget, _ := Limits{Clock: &clock, Overhead: 10 * ms}.Budget(20)
		if clock.Left -= budget.Hard + lag; clock.Left <= 0 {
			t.Fatalf("the flag falls at turn %d", turn)
		}
	}
}

func TestTheTighterOfClockAndMoveTimeCounts(t *testing.T) {
	clock := &Clock{Left: time.Minute}
	byClock, _ := Limits{Clock: clock}.Budget(20)
	long, _ := Limits{Clock: clock, MoveTime: new(time.Hour)}.Budget(20)
	short, _ := Limits{Clock: clock, MoveTime: new(ms)}.Budget(20)
	if long != byClock || short != (Budget{ms, ms}) {
		t.Errorf("the clock gives %+v, with an hour %+v, with a millisecond %+v", byClock, long, short)
	}
}

func TestAnIncrementOrANearTimeControlBuysMoreTime(t *testing.T) {
	plain, _ := Limits{Clock: &Clock{Left: time.Minute}}.Budget(20)
	for _, clock := range []Clock{{Left: time.Minute, Increment: time.Second}, {Left: time.Minute, MovesToGo: 5}} {
		if got, _ := (Limits{Clock: &clock}).Budget(20); got.Soft <= plain.Soft {
			t.Errorf("%+v gives %+v, and the plain clock %+v", clock, got, plain)
		}
	}
}
