// Package match is the course of one match at the table: the throw for the
// start, rolls, turns, hints, the score and the end. Its methods assume that
// the caller has checked the [Match.Phase]. Each adds to a list of events,
// which [Match.TakeEvents] empties.
package match

import (
	"crypto/rand"
	"encoding/binary"
	"fmt"

	"zar/ai/players"
	"zar/engine/dice"
	"zar/engine/game"
	"zar/protocol/app/table/fair"
	"zar/protocol/app/table/internal/hand"
	"zar/protocol/app/table/schema"
)

// Match is a match in play, or one that has ended.
type Match struct {
	saved Saved
	entry players.Entry
	diced bool
	seats [2]Seat // by side, after the lot

	stream dice.Stream
	rolls  []dice.Roll // all that were drawn from the stream

	games  []*game.History
	score  [2]int
	turn   *hand.Turn
	hint   *schema.Play
	events []schema.Event
}

// New sets up a match on the terms given, with new dice. Without a lot, its first game begins at once.
func New(terms Saved) (*Match, error) {
	terms.Secret = fair.NewSecret()
	var seed [4]byte
	rand.Read(seed[:]) // it never fails
	terms.Hash, terms.Seed = fair.Hash(terms.Secret), binary.BigEndian.Uint32(seed[:])
	m, err := prepare(terms)
	if err != nil {
		return nil, err
	}
	if terms.Lot {
		m.emit(m.turn.SetAnew())
		return m, nil
	}
	return m, m.Begin()
}

// Phase tells what the match waits for.
func (m *Match) Phase() schema.Phase {
	switch {
	case m.saved.Resigned != "":
		return schema.Over
	case len(m.games) == 0:
		return schema.Opening
	case m.history().Result().Over():
		if m.diced && max(m.score[0], m.score[1]) < m.saved.Length {
			return schema.GameOver
		}
		return schema.Over
	case !m.seats[m.mover()].Human():
		return schema.Computer
	case m.mustRoll():
		return schema.Rolling
	}
	return schema.Moving
}

// Turn is the turn in hand.
func (m *Match) Turn() *hand.Turn { return m.turn }

// Seats are the players, by side.
func (m *Match) Seats() [2]Seat { return m.seats }

// Games are the games that have begun.
func (m *Match) Games() []*game.History { return m.games }

// Entry is the game that is played.
func (m *Match) Entry() players.Entry { return m.entry }

// Person is the side whose commands are meant: that of the person on turn, or else of the first person.
func (m *Match) Person() game.Side {
	if phase := m.Phase(); phase == schema.Rolling || phase == schema.Moving {
		return m.mover()
	}
	return m.bottom()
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

// SetWords adds the player's words to the dice's seed, in place of any earlier ones.
func (m *Match) SetWords(words string) error {
	if err := checkWords(words); err != nil {
		return err
	}
	m.saved.Words, m.stream = words, fair.Stream(m.saved.Secret, words)
	return nil
}

// Begin starts the next game, with the throw for the start if one is due.
func (m *Match) Begin() error {
	if err := m.beginGame(); err != nil {
		return err
	}
	m.turn = hand.Begin(m.history().Position())
	starter := m.mover()
	m.emit(m.turn.SetAnew(), schema.Event{Kind: schema.GameStartEvent, Side: schema.SideOf(starter), Text: m.does(starter, "start") + "."})
	if m.diced && !m.mustRoll() {
		m.announceRoll()
	}
	return nil
}

func (m *Match) beginGame() error {
	starter, thrown := game.P1, dice.Roll{}
	if len(m.games) == 0 && m.saved.Lot || m.diced && m.saved.Rules.OpeningDice {
		starter, thrown = m.throw()
	} else if len(m.games) > 0 {
		starter, _ = m.history().Result().Winner()
	}
	if !m.diced && starter == game.P2 { // p1 always starts, so the winner of the lot takes that side
		starter, m.seats[0], m.seats[1] = game.P1, m.seats[1], m.seats[0]
		m.emit(schema.Event{Kind: schema.SwapEvent})
	}
	start, err := m.startPosition(starter)
	if err != nil {
		return err
	}
	m.games, m.saved.Games = append(m.games, game.NewHistory(start)), append(m.saved.Games, []string{})
	if m.saved.Rules.OpeningDice {
		m.history().SetRoll(thrown)
	}
	return nil
}

func (m *Match) startPosition(starter game.Side) (game.Position, error) {
	if m.saved.Start == "" || len(m.games) > 0 {
		return m.entry.Game.Start(game.Setup{Rules: m.Rules(), Turn: starter, Score: m.score})
	}
	start, err := m.entry.Game.Parse(m.saved.Start, m.Rules())
	if err != nil {
		return nil, err
	}
	scored, ok := start.(game.Scored)
	if start.Result().Over() || ok && (m.saved.Lot || m.saved.Rules.OpeningDice || scored.Rules() != m.Rules() || scored.Score() != m.score || !rollOf(start).IsZero()) {
		return nil, fmt.Errorf("the match cannot start from %.80q", m.saved.Start)
	}
	return start, nil
}

// Rules are the terms of the match, as the engine takes them.
func (m *Match) Rules() game.Rules {
	house := m.saved.Rules
	return game.Rules{MatchLength: m.saved.Length, OpeningDice: house.OpeningDice, TripleMars: house.TripleMars, NoHitAndRun: house.NoHitAndRun}
}

// throw gives each side one die, again on a tie, and returns the side with the higher.
func (m *Match) throw() (game.Side, dice.Roll) {
	for {
		roll := m.draw()
		event := schema.Event{Kind: schema.ThrowEvent, Dice: hand.Faces(roll)}
		event.Text = fmt.Sprintf("%s %d. %s %d", m.does(game.P1, "throw"), roll.First(), m.does(game.P2, "throw"), roll.Second())
		if roll.Double() {
			event.Text += ": a tie, so again."
			m.emit(event)
			continue
		}
		winner := fair.ThrowWinner(roll)
		event.Side, event.Text = schema.SideOf(winner), event.Text+"."
		m.emit(event)
		return winner, roll
	}
}

func (m *Match) draw() dice.Roll {
	roll := m.stream.Roll(len(m.rolls))
	m.rolls = append(m.rolls, roll)
	return roll
}

func (m *Match) emit(events ...schema.Event) { m.events = append(m.events, events...) }

func (m *Match) history() *game.History { return m.games[len(m.games)-1] }

func (m *Match) mover() game.Side { return m.history().Position().Turn() }

func (m *Match) mustRoll() bool { return m.diced && rollOf(m.history().Position()).IsZero() }

func rollOf(position game.Position) dice.Roll {
	if diced, ok := position.(game.Diced); ok {
		return diced.Roll()
	}
	return dice.Roll{}
}
