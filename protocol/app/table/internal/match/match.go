// Package match is the course of one match at the table: the throw for the
// start, rolls, turns, the cube, hints, the score and the end. Its methods assume
// that the caller has checked the [Match.Phase]. Each adds to a list of events,
// which [Match.TakeEvents] empties.
package match

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/binary"
	"time"

	"zar/engine/dice"
	"zar/engine/game"
	"zar/protocol/app/lang"
	"zar/protocol/app/table/fair"
	"zar/protocol/app/table/internal/hand"
	"zar/protocol/app/table/schema"
)

// Match is a match in play, or one that has ended.
type Match struct {
	saved Saved
	game  game.Game
	diced bool
	seats [2]Seat // by side, after the lot
	voice *lang.Printer

	entered []dice.Roll // with entered dice, all that were given
	rolls   []dice.Roll // all that were drawn

	games []*round
	// setup is that of the game in play. Once that has ended it is the next one's, and so holds the new score.
	setup  game.Setup
	turn   *hand.Turn
	hint   game.Move
	events []schema.Event
}

// round is one game of a match.
type round struct {
	*game.History
	// agreed is the result of a game that was conceded, or drawn by agreement.
	agreed game.Result
}

// Result is the game's result, on the board or by agreement.
func (r *round) Result() game.Result {
	if r.agreed.Over() {
		return r.agreed
	}
	return r.History.Result()
}

// New sets up a match on the terms given, with new dice. Without a lot, its first game begins at once.
func New(terms Saved, voice *lang.Printer) (*Match, error) {
	terms.Secret = fair.NewSecret()
	seed := sha256.Sum256([]byte(terms.DiceSeed))
	if terms.DiceSeed == "" {
		rand.Read(seed[:4]) // it never fails
	}
	terms.Hash, terms.Seed = fair.Hash(terms.Secret), binary.BigEndian.Uint32(seed[:])
	m, err := prepare(terms, voice)
	if err != nil {
		return nil, err
	}
	if terms.Lot {
		m.emit(m.turn.SetAnew())
		return m, nil
	}
	return m, m.Begin(dice.Roll{})
}

// Speak sets the language of the match's texts.
func (m *Match) Speak(voice *lang.Printer) { m.voice = voice }

// Stamp dates a match that has no date yet.
func (m *Match) Stamp(now time.Time) {
	if m.saved.Date.IsZero() {
		m.saved.Date = now.Truncate(time.Second)
	}
}

// Phase tells what the match waits for.
func (m *Match) Phase() schema.Phase {
	switch {
	case m.saved.Resigned != "":
		return schema.Over
	case len(m.games) == 0:
		return schema.Opening
	case m.round().Result().Over():
		if m.matched() && max(m.setup.Score[0], m.setup.Score[1]) < m.saved.Length {
			return schema.GameOver
		}
		return schema.Over
	case m.Offer() != nil && m.seats[m.actor()].Human():
		return schema.Replying
	case !m.seats[m.actor()].Human() && !m.computerWaitsForDice():
		return schema.Computer
	case m.mustRoll():
		return schema.Rolling
	}
	return schema.Moving
}

// Game is the game that is played.
func (m *Match) Game() game.Game { return m.game }

// Turn is the turn in hand.
func (m *Match) Turn() *hand.Turn { return m.turn }

// Seats are the players, by side.
func (m *Match) Seats() [2]Seat { return m.seats }

// Person is the side whose commands are meant: that of the person who is to act, or else of the first person.
func (m *Match) Person() game.Side {
	if m.PersonToAct() {
		return m.actor()
	}
	return m.bottom()
}

// PersonToAct reports whether a game is in play, and a person's side is to roll, move or reply.
func (m *Match) PersonToAct() bool { return m.inPlay() && m.seats[m.actor()].Human() }

func (m *Match) inPlay() bool {
	return m.saved.Resigned == "" && len(m.games) > 0 && !m.round().Result().Over()
}

func (m *Match) bottom() game.Side {
	if m.seats[game.P1].Human() {
		return game.P1
	}
	return game.P2
}

// TakeEvents returns what has happened since it was last called.
func (m *Match) TakeEvents() []schema.Event {
	events := m.events
	m.events = nil
	return events
}

func (m *Match) emit(events ...schema.Event) { m.events = append(m.events, events...) }

func (m *Match) matched() bool {
	_, ok := m.game.(game.Matched)
	return ok
}

func (m *Match) round() *round { return m.games[len(m.games)-1] }

func (m *Match) position() game.Position { return m.round().Position() }

func (m *Match) mover() game.Side { return m.position().Turn() }

// actor is the side that has to act: the mover, unless it has made an offer.
func (m *Match) actor() game.Side {
	if m.saved.Offer != nil {
		return m.mover().Other()
	}
	return m.mover()
}
