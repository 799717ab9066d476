// Package puzzle is the position of the day as a player meets it: the turn in
// hand, the verdict, and the streak that right answers make.
package puzzle

import (
	"fmt"
	"time"

	"zar/ai/tavla/daily"
	"zar/engine/game"
	"zar/protocol/app/table/internal/hand"
	"zar/protocol/app/table/schema"
)

// Saved is a puzzle as it is stored.
type Saved struct {
	Date  string   `json:"date"`
	Steps []string `json:"steps,omitempty"`
	// Answer is the move that was given, if one was.
	Answer string `json:"answer,omitempty"`
}

// Puzzle is one day's position.
type Puzzle struct {
	day    time.Time
	posed  daily.Puzzle
	turn   *hand.Turn
	result *schema.DailyResult
}

// ParseDate reads a date like 2026-03-14.
func ParseDate(text string) (time.Time, error) {
	day, err := time.Parse(time.DateOnly, text)
	if err != nil {
		return day, schema.Refuse(schema.BadValue, "%.20q is not a date: write it like 2026-03-14", text)
	}
	return day, nil
}

// DayOf returns the start of the UTC day in which a moment falls.
func DayOf(moment time.Time) time.Time { return moment.UTC().Truncate(24 * time.Hour) }

// On returns a day's puzzle, not yet answered.
func On(day time.Time) *Puzzle {
	posed := daily.On(day)
	return &Puzzle{day: day, posed: posed, turn: hand.Begin(posed.Position)}
}

// Restore returns a stored puzzle.
func Restore(saved Saved) (*Puzzle, error) {
	day, err := ParseDate(saved.Date)
	if err != nil {
		return nil, err
	}
	p := On(day)
	if saved.Answer == "" {
		p.turn, err = hand.Resume(p.posed.Position, saved.Steps)
		return p, err
	}
	move, err := hand.Parse(p.posed.Position, saved.Answer)
	if err != nil {
		return nil, err
	}
	return p, p.judge(move)
}

// Saved returns the puzzle as it is stored.
func (p *Puzzle) Saved() *Saved {
	saved := &Saved{Date: p.day.Format(time.DateOnly), Steps: p.turn.Texts()}
	if p.result != nil {
		saved.Answer = p.result.Played.Move
	}
	return saved
}

// Day is the puzzle's date.
func (p *Puzzle) Day() time.Time { return p.day }

// Turn is the turn in hand.
func (p *Puzzle) Turn() *hand.Turn { return p.turn }

// Phase is [schema.Moving] until the puzzle is answered.
func (p *Puzzle) Phase() schema.Phase {
	if p.result == nil {
		return schema.Moving
	}
	return schema.Over
}

// Answer gives the steps in hand as the answer, enters it in the streak if it counts, and sets the board up again.
func (p *Puzzle) Answer(streak *Streak, today time.Time) ([]schema.Event, error) {
	move, err := p.turn.Move()
	if err != nil {
		return nil, err
	}
	if err := p.judge(move); err != nil {
		return nil, err
	}
	verdict := schema.Event{Kind: schema.RightEvent, Side: schema.P1, Move: p.result.Best.Move, Text: "Right: that is the master's move."}
	if !p.result.Right {
		verdict.Kind, verdict.Text = schema.WrongEvent, "Not quite: the master plays "+schema.Spoken(verdict.Move)+"."
	}
	if streak.counts(p.day, today) {
		verdict.Text += " " + streak.enter(today, p.result)
	} else {
		verdict.Text += " Only today's first try counts for the streak."
	}
	return []schema.Event{p.turn.SetAnew(), verdict}, nil
}

func (p *Puzzle) judge(move game.Move) error {
	played, err := hand.Describe(p.posed.Position, move)
	if err != nil {
		return err
	}
	best, err := hand.Describe(p.posed.Position, p.posed.Best)
	if err != nil {
		return fmt.Errorf("the master's move of %s: %w", p.day.Format(time.DateOnly), err)
	}
	p.turn, p.result = hand.Begin(p.posed.Position), &schema.DailyResult{Right: played.Move == best.Move, Played: played, Best: best}
	return nil
}

// View describes the puzzle. It holds the master's move only once it is answered.
func (p *Puzzle) View(streak Streak, today time.Time) *schema.Daily {
	position := p.posed.Position
	return &schema.Daily{
		Date: p.day.Format(time.DateOnly), Position: position.String(), Dice: hand.Faces(position.Roll()), RollName: position.RollName(),
		Counts: p.result == nil && streak.counts(p.day, today), Result: p.result,
	}
}
