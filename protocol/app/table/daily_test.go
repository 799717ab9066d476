package table

import (
	"strings"
	"testing"
	"time"

	"zar/ai/tavla/daily"
	"zar/protocol/app/lang"
	"zar/protocol/app/table/internal/puzzle"
	"zar/protocol/app/table/internal/words"
	"zar/protocol/app/table/schema"
)

// answer opens the position of a day, and gives the master's move or another.
func (s *sitter) answer(day time.Time, right bool) {
	s.Helper()
	s.do("daily " + day.UTC().Format(time.DateOnly))
	s.move(day, right)
}

func (s *sitter) move(day time.Time, right bool) {
	s.Helper()
	posed := daily.On(day)
	for move := range posed.Position.Moves() {
		if (move == posed.Best) == right {
			if result := s.do("move " + move.String()).State.Daily.Result; result.Right != right || result.Best.Move != posed.Best.String() {
				s.Fatalf("the verdict on %v is %+v", move, result)
			}
			return
		}
	}
	s.Fatal("there is no such move")
}

func (s *sitter) wait(duration time.Duration) {
	s.clock = s.clock.Add(duration)
	s.do("state")
}

func (s *sitter) hasStreak(streak, best, points int) {
	s.Helper()
	s.checkRestart()
	if got := s.state.Profile; got.Streak != streak || got.BestStreak != best || got.Points != points {
		s.Fatalf("the profile is %+v, want a streak of %d, a best of %d and %d points", got, streak, best, points)
	}
}

const day = 24 * time.Hour

func TestRightAnswersExtendTheStreakAndAWrongOneEndsIt(t *testing.T) {
	s := sit(t, nil)
	for n := 1; n <= 3; n++ {
		s.answer(s.clock, true)
		s.hasStreak(n, n, 10*n)
		s.wait(day)
	}
	s.answer(s.clock, false)
	s.hasStreak(0, 3, 30)
	s.wait(day)
	s.answer(s.clock, true)
	s.hasStreak(1, 3, 40)
}

func TestAMissedDayEndsTheStreak(t *testing.T) {
	s := sit(t, nil)
	s.answer(s.clock, true)
	s.wait(day + 12*time.Hour - time.Second)
	s.hasStreak(1, 1, 10)
	s.wait(time.Second)
	s.hasStreak(0, 1, 10)
	s.answer(s.clock, true)
	s.hasStreak(1, 1, 20)
}

func TestOnlyTodaysFirstTryCounts(t *testing.T) {
	s := sit(t, nil)
	s.answer(s.clock.Add(-day), true)
	s.hasStreak(0, 0, 0)
	s.answer(s.clock, false)
	s.answer(s.clock.Add(-day), true)
	s.do("daily")
	s.refused("move "+daily.On(s.clock).Best.String(), schema.WrongPhase)
	s.refused("daily 2026-03-15", schema.BadValue)

	s.wait(-3 * day) // a clock that is set back
	s.answer(s.clock, true)
	s.hasStreak(0, 0, 0)

	s.wait(4 * day)
	opened := s.clock
	s.do("daily")
	s.wait(2 * day)
	s.move(opened, true)
	s.hasStreak(0, 0, 0)
}

func TestAPositionBegunBeforeMidnightCounts(t *testing.T) {
	s := sit(t, nil)
	s.answer(s.clock, true)
	s.wait(day)
	opened := s.clock
	s.do("daily")
	s.wait(13 * time.Hour)
	s.checkRestart()
	s.move(opened, true)
	s.hasStreak(2, 2, 20)
	s.answer(s.clock, true)
	s.hasStreak(3, 3, 30)
}

func TestTheDayIsThatOfUTC(t *testing.T) {
	s := sit(t, nil)
	s.clock = time.Date(2026, 3, 15, 1, 0, 0, 0, time.FixedZone("Istanbul", 3*3600))
	if got := s.do("daily").State.Daily.Date; got != "2026-03-14" {
		t.Errorf("the date is %s", got)
	}
}

func TestTenYearsOfPositionsAreDifferentAndCanBeAnsweredAtTheTable(t *testing.T) {
	english := words.Catalogue.Printer(lang.English)
	seen := map[string]string{}
	for at := time.Date(2026, 1, 1, 0, 0, 0, 0, time.UTC); at.Year() < 2036; at = at.Add(day) {
		posed := puzzle.On(at)
		view := posed.View(english, puzzle.Streak{}, at)
		board, _, _ := strings.Cut(view.Position, ":")
		if earlier, ok := seen[board]; ok {
			t.Fatalf("%s has the board of %s", view.Date, earlier)
		}
		seen[board] = view.Date
		if _, err := posed.Turn().Replace(daily.On(at).Best); err != nil {
			t.Fatalf("%s: %v", view.Date, err)
		}
		move, err := posed.Turn().Move()
		if events := posed.Answer(english, move, new(puzzle.Streak), at); err != nil || events[len(events)-1].Kind != schema.RightEvent {
			t.Fatalf("%s: the master's move is not right: %v", view.Date, err)
		}
	}
}
