package puzzle

import (
	"errors"
	"time"

	"zar/engine/game"
	"zar/protocol/app/lang"
)

// Reward is what a right first try earns.
const Reward = 10

// Streak is the record of first tries.
type Streak struct {
	// Last is the date of the latest try that counted, and Answer its move.
	Last   string `json:"last,omitempty"`
	Answer string `json:"answer,omitempty"`
	// Length is the streak as that try left it.
	Length int `json:"length"`
	Best   int `json:"best"`
	Points int `json:"points"`
}

// Check refuses a record that no tries could have made.
func (s Streak) Check() error {
	const most = 1 << 30
	if s.Length < 0 || s.Best < s.Length || s.Points < 0 || max(s.Best, s.Points) > most {
		return errors.New("its numbers are impossible")
	}
	if s.Last == "" {
		return nil
	}
	_, err := Restore(Saved{Date: s.Last, Answer: s.Answer})
	return err
}

// Current is the streak today: a missed day has ended it.
func (s Streak) Current(today time.Time) int {
	if s.Last < today.AddDate(0, 0, -1).Format(time.DateOnly) {
		return 0
	}
	return s.Length
}

// Done reports whether today's first try has been made. A clock that is set back gives no second one.
func (s Streak) Done(today time.Time) bool { return s.Last >= today.Format(time.DateOnly) }

// Reopen returns a day's puzzle. Today's keeps its answer, once it has one.
func (s Streak) Reopen(day, today time.Time) (*Puzzle, error) {
	if day.Equal(today) && s.Last == day.Format(time.DateOnly) {
		return Restore(Saved{Date: s.Last, Answer: s.Answer})
	}
	p := On(day)
	p.onTime = day.Equal(today)
	return p, nil
}

// counts reports whether an answer is a first try in time. A puzzle that was opened on its day may be finished on the next.
func (s Streak) counts(p *Puzzle, today time.Time) bool {
	inTime := p.day.Equal(today) || p.onTime && p.day.AddDate(0, 0, 1).Equal(today)
	return inTime && !s.Done(p.day)
}

// enter records a day's first try, and tells what it did to the streak.
func (s *Streak) enter(day time.Time, move game.Move, right bool) lang.Phrase {
	before := s.Current(day)
	s.Last, s.Answer, s.Length = day.Format(time.DateOnly), move.String(), 0
	switch {
	case right:
		s.Length, s.Best, s.Points = before+1, max(s.Best, before+1), s.Points+Reward
		return lang.NewPhrase("You earn %d points, and your streak is %d.", Reward, s.Length)
	case before > 0:
		return lang.NewPhrase("Your streak of %d ends.", before)
	}
	return lang.NewPhrase("Tomorrow brings another.")
}
