package match

import (
	"cmp"
	"errors"
	"fmt"
	"time"

	"zar/engine/dice"
	"zar/engine/game"
	"zar/engine/games"
	"zar/protocol/app/lang"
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
	Cube   bool         `json:"cube,omitempty"`
	// Seats are by side, as they were before any lot.
	Seats [2]Seat `json:"seats"`
	// Start is the first game's position, if it is not the usual one.
	Start string `json:"start,omitempty"`
	// Lot tells that a throw decides who starts the first game.
	Lot  bool      `json:"lot"`
	Date time.Time `json:"date,omitzero"`

	Hash   string `json:"hash"`
	Secret string `json:"secret"`
	Words  string `json:"words,omitempty"`
	// Seed seeds the computer's own choices. It has nothing to do with the secret.
	Seed uint32 `json:"seed"`
	// DiceSeed gives the dice in place of the secret. So do Rolls, if the dice are Entered.
	DiceSeed string   `json:"dice_seed,omitempty"`
	Entered  bool     `json:"entered,omitempty"`
	Rolls    []string `json:"rolls,omitempty"`

	// Tutor tells that the tutor is on, and Tutored that he once was.
	Tutor    bool `json:"tutor,omitempty"`
	Tutored  bool `json:"tutored,omitempty"`
	TookBack bool `json:"took_back,omitempty"`

	// Games holds the turns of each game that has begun, and Agreed how those ended that did not on the board.
	Games  [][]string  `json:"games"`
	Agreed []Agreement `json:"agreed,omitempty"`
	InHand
	// HintsUsed is by side.
	HintsUsed [2]int      `json:"hints_used"`
	Resigned  schema.Side `json:"resigned,omitempty"`
}

// InHand is the turn in hand.
type InHand struct {
	// Passed tells that the computer has chosen not to double, and waits for its dice to be entered.
	Passed bool     `json:"passed,omitempty"`
	Rolled bool     `json:"rolled,omitempty"`
	Steps  []string `json:"steps,omitempty"`
	Hint   string   `json:"hint,omitempty"`
	Warned *Warned  `json:"warned,omitempty"`
	Offer  *Offer   `json:"offer,omitempty"`
}

// Seat is one of the players.
type Seat struct {
	Name string `json:"name"`
	// Level is the computer's level, or [schema.Human].
	Level string `json:"level"`
}

// Human reports whether a person sits here.
func (s Seat) Human() bool { return s.Level == schema.Human }

// GameRules are the terms of the match, as the engine takes them.
func (s Saved) GameRules() game.Rules {
	r := s.Rules
	return game.Rules{
		MatchLength: s.Length, Cube: s.Cube,
		OpeningDice: r.OpeningDice, TripleMars: r.TripleMars, NoHitAndRun: r.NoHitAndRun, Nackgammon: r.Nackgammon,
	}
}

// Saved returns the match as it is stored.
func (m *Match) Saved() *Saved {
	saved := m.saved
	saved.Steps = m.turn.Texts()
	if m.hint != nil {
		saved.Hint = m.hint.String()
	}
	if saved.Entered {
		saved.Rolls = m.fallen()
	}
	return &saved
}

// prepare checks the terms, and returns the match before its first game.
func prepare(saved Saved, voice *lang.Printer) (*Match, error) {
	g, err := games.Find(saved.Game)
	if err != nil {
		return nil, err
	}
	if err := checkTerms(saved, g); err != nil {
		return nil, err
	}
	m := &Match{saved: saved, game: g, diced: game.PositionsAre[game.Diced](g), seats: saved.Seats, voice: voice, setup: game.Setup{Rules: saved.GameRules()}}
	m.saved.Games, m.saved.Agreed, m.saved.Rolls, m.saved.InHand, m.saved.Resigned = [][]string{}, nil, nil, InHand{}, ""
	for _, text := range saved.Rolls {
		roll, err := dice.Parse(text)
		if err != nil {
			return nil, err
		}
		m.entered = append(m.entered, roll)
	}
	start, err := m.startPosition(game.P1)
	if err != nil {
		return nil, err
	}
	m.turn = hand.Begin(start)
	return m, nil
}

func checkTerms(saved Saved, g game.Game) error {
	if _, err := hand.ShapeOf(g); err != nil {
		return err
	}
	switch most := MaxLength(g); {
	case saved.Length < 1 || saved.Length > most:
		return fmt.Errorf("a match of %s goes to at most %d, not to %d", g.Name(), most, saved.Length)
	case saved.Cube && !game.PositionsAre[game.Cubed](g), saved.Entered && !game.PositionsAre[game.Diced](g):
		return fmt.Errorf("%s has no cube or no dice", g.Name())
	case saved.Entered && saved.DiceSeed != "":
		return errors.New("the dice are both seeded and entered")
	case saved.Secret == "" || fair.Hash(saved.Secret) != saved.Hash:
		return errors.New("the dice's secret does not have its hash")
	case !saved.Seats[0].Human() && !saved.Seats[1].Human():
		return errors.New("no person has a seat")
	}
	for side, seat := range saved.Seats {
		if err := cmp.Or(checkLevel(g, seat.Level), CheckName(seat.Name)); err != nil {
			return err
		}
		if used := saved.HintsUsed[side]; used < 0 || used > HintsPerMatch {
			return fmt.Errorf("%d hints cannot have been used", used)
		}
	}
	return cmp.Or(checkWords(saved.Words), checkWords(saved.DiceSeed))
}

// MaxLength is the longest match of a game: 1, unless it has matches.
func MaxLength(g game.Game) int {
	if matched, ok := g.(game.Matched); ok {
		return matched.MaxMatchLength()
	}
	return 1
}
