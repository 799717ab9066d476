// Package puzzle is the position of the day as a player meets it: the turn in
// hand, the verdict, and the streak that right answers make.
package puzzle

import (
	"time"

	"zar/ai/tavla/daily"
	"zar/engine/game"
	"zar/engine/games"
	"zar/protocol/app/lang"
	"zar/protocol/app/table/internal/hand"
	"zar/protocol/app/table/internal/words"
	"zar/protocol/app/table/schema"
)

// Saved is a puzzle as it is stored.
type Saved struct {
	Date  string   `json:"date"`
	Steps []string `json:"steps,omitempty"`
	// Answer is the move that was given, if one was.
	Answer string `json:"answer,omitempty"`
	// OnTime tells that it was opened on its own day, and is not answered yet.
	OnTime bool `json:"on_time,omitempty"`
}

// Puzzle is one day's position.
type Puzzle struct {
	day    time.Time
	posed  daily.Puzzle
	turn   *hand.Turn
	answer game.Move // nil until one is given
	onTime bool
}

// ParseDate reads a date like 2026-03-14.
func ParseDate(text string) (time.Time, error) {
	day, err := time.Parse(time.DateOnly, text)
	if err != nil {
		return day, words.Refuse(schema.BadValue, "%.20q is not a date: write it like 2026-03-14", text)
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
	p.onTime = saved.OnTime
	if saved.Answer == "" {
		p.turn, err = hand.Resume(p.posed.Position, saved.Steps)
		return p, err
	}
	p.answer, err = hand.Parse(p.posed.Position, saved.Answer)
	return p, err
}

// Saved returns the puzzle as it is stored.
func (p *Puzzle) Saved() *Saved {
	saved := &Saved{Date: p.day.Format(time.DateOnly), Steps: p.turn.Texts(), OnTime: p.onTime && p.answer == nil}
	if p.answer != nil {
		saved.Answer = p.answer.String()
	}
	return saved
}

// Day is the puzzle's date.
func (p *Puzzle) Day() time.Time { return p.day }

// Turn is the turn in hand.
func (p *Puzzle) Turn() *hand.Turn { return p.turn }

// Phase is [schema.Moving] until the puzzle is answered.
func (p *Puzzle) Phase() schema.Phase {
	if p.answer == nil {
		return schema.Moving
	}
	return schema.Over
}

func (p *Puzzle) right() bool { return p.answer == p.posed.Best }

// Answer takes a legal move as the answer, enters it in the streak if it counts, and sets the board up again.
func (p *Puzzle) Answer(voice *lang.Printer, move game.Move, streak *Streak, today time.Time) []schema.Event {
	p.answer, p.turn = move, hand.Begin(p.posed.Position)
	verdict := schema.Event{Kind: schema.RightEvent, Side: schema.P1, Move: p.posed.Best.String(), Text: voice.Say("Right: that is the master's move.")}
	if !p.right() {
		verdict.Kind, verdict.Text = schema.WrongEvent, voice.Say("Not quite: the master plays %s.", hand.Spoken(voice, p.posed.Best))
	}
	outcome := lang.NewPhrase("Only today's first try counts for the streak.")
	if streak.counts(p, today) {
		outcome = streak.enter(p.day, move, p.right())
	}
	verdict.Text += " " + voice.Say(outcome.Key, outcome.Args...)
	return []schema.Event{p.turn.SetAnew(), verdict}
}

// View describes the puzzle. It holds the master's move only once it is answered.
func (p *Puzzle) View(voice *lang.Printer, streak Streak, today time.Time) *schema.Daily {
	position := p.posed.Position
	view := &schema.Daily{
		Date: p.day.Format(time.DateOnly), Position: game.Notation(position), Rules: games.RulesOf(position),
		Dice: hand.Faces(position.Roll()), RollName: position.RollName(),
		Counts: p.answer == nil && streak.counts(p, today),
	}
	if p.answer != nil {
		view.Result = &schema.DailyResult{Right: p.right(), Played: hand.Describe(voice, position, p.answer), Best: hand.Describe(voice, position, p.posed.Best)}
	}
	return view
}
