package match

import (
	"cmp"
	"errors"
	"fmt"

	"zar/ai/players"
	"zar/engine/game"
	"zar/protocol/app/table/fair"
	"zar/protocol/app/table/internal/hand"
	"zar/protocol/app/table/schema"
)

// Saved is a match as it is stored: its terms, and what the players did.
// All else follows from playing that again.
type Saved struct {
	Game   string       `json:"game"`
	Length int          `json:"length"`
	Rules  schema.Rules `json:"rules"`
	// Seats are by side, as they were before any lot.
	Seats [2]Seat `json:"seats"`
	// Start is the first game's position, if it is not the usual one.
	Start string `json:"start,omitempty"`
	// Lot tells that a throw decides who starts the first game.
	Lot bool `json:"lot"`

	Hash   string `json:"hash"`
	Secret string `json:"secret"`
	Words  string `json:"words,omitempty"`
	// Seed seeds the computer's own choices. It has nothing to do with the dice.
	Seed uint32 `json:"seed"`

	// Games holds the turns of each game that has begun.
	Games [][]string `json:"games"`
	// Rolled, Steps and Hint are the turn in hand.
	Rolled bool     `json:"rolled,omitempty"`
	Steps  []string `json:"steps,omitempty"`
	Hint   string   `json:"hint,omitempty"`
	// HintsUsed is by side.
	HintsUsed [2]int      `json:"hints_used"`
	Resigned  schema.Side `json:"resigned,omitempty"`
}

// Seat is one of the players.
type Seat struct {
	Name string `json:"name"`
	// Level is the computer's level, or [schema.Human].
	Level string `json:"level"`
}

// Human reports whether a person sits here.
func (s Seat) Human() bool { return s.Level == schema.Human }

// Saved returns the match as it is stored.
func (m *Match) Saved() *Saved {
	saved := m.saved
	saved.Steps = m.turn.Texts()
	return &saved
}

// Restore plays a stored match again, and refuses one that could not have been played.
func Restore(saved Saved) (*Match, error) {
	m, err := prepare(saved)
	if err != nil {
		return nil, err
	}
	for n, turns := range saved.Games {
		if err := m.replayGame(turns); err != nil {
			return nil, fmt.Errorf("game %d: %w", n+1, err)
		}
	}
	if err := m.replayHand(saved); err != nil {
		return nil, fmt.Errorf("the turn in hand: %w", err)
	}
	if saved.Resigned != "" && (m.Phase() == schema.Over || saved.Resigned != schema.P1 && saved.Resigned != schema.P2) {
		return nil, fmt.Errorf("%.20q cannot have resigned", saved.Resigned)
	}
	m.saved.Resigned, m.events = saved.Resigned, nil
	return m, nil
}

// prepare checks the terms, and returns the match before its first game.
func prepare(saved Saved) (*Match, error) {
	entry, err := players.Find(saved.Game)
	if err != nil {
		return nil, err
	}
	if err := checkTerms(saved, entry); err != nil {
		return nil, err
	}
	m := &Match{saved: saved, entry: entry, seats: saved.Seats, stream: fair.Stream(saved.Secret, saved.Words)}
	m.saved.Games, m.saved.Rolled, m.saved.Steps, m.saved.Hint, m.saved.Resigned = [][]string{}, false, nil, "", ""
	start, err := m.startPosition(game.P1)
	if err != nil {
		return nil, err
	}
	_, m.diced = start.(game.Diced)
	if !m.diced && saved.Length != 1 {
		return nil, fmt.Errorf("a match of %s is one game", saved.Game)
	}
	m.turn = hand.Begin(start)
	return m, nil
}

func checkTerms(saved Saved, entry players.Entry) error {
	switch {
	case saved.Length != 1 && saved.Length != 3 && saved.Length != 5:
		return fmt.Errorf("a match goes to 1, 3 or 5 points, not %d", saved.Length)
	case saved.Secret == "" || fair.Hash(saved.Secret) != saved.Hash:
		return errors.New("the dice's secret does not have its hash")
	case !saved.Seats[0].Human() && !saved.Seats[1].Human():
		return errors.New("no person has a seat")
	}
	for side, seat := range saved.Seats {
		if err := cmp.Or(checkLevel(entry, seat.Level), CheckName(seat.Name)); err != nil {
			return err
		}
		if used := saved.HintsUsed[side]; used < 0 || used > HintsPerMatch {
			return fmt.Errorf("%d hints cannot have been used", used)
		}
	}
	return checkWords(saved.Words)
}

func (m *Match) replayGame(turns []string) error {
	if phase := m.Phase(); phase != schema.Opening && phase != schema.GameOver {
		return errors.New("it cannot have begun")
	}
	if err := m.beginGame(); err != nil {
		return err
	}
	for n, text := range turns {
		if m.history().Result().Over() {
			return fmt.Errorf("turn %d comes after the end", n+1)
		}
		if m.mustRoll() {
			m.history().SetRoll(m.draw())
		}
		move, err := hand.Parse(m.history().Position(), text)
		if err != nil {
			return fmt.Errorf("turn %d: %w", n+1, err)
		}
		m.record(move)
	}
	m.turn = hand.Begin(m.history().Position())
	return nil
}

func (m *Match) replayHand(saved Saved) (err error) {
	if saved.Rolled && m.Phase() == schema.Rolling {
		m.roll()
	}
	if m.Phase() != schema.Moving {
		if len(saved.Steps) > 0 || saved.Hint != "" || saved.Rolled && m.Phase() != schema.Computer {
			return errors.New("no person is to move")
		}
		return nil
	}
	position := m.history().Position()
	if m.turn, err = hand.Resume(position, saved.Steps); err != nil || saved.Hint == "" {
		return err
	}
	hint, err := hand.Parse(position, saved.Hint)
	if err != nil {
		return err
	}
	return m.keepHint(hint)
}
