package match

import (
	"fmt"

	"zar/engine/game"
	"zar/protocol/app/table/internal/hand"
	"zar/protocol/app/table/schema"
)

// Roll rolls the dice of the side to move, unless it has them already or the game has none.
func (m *Match) Roll() {
	if m.mustRoll() {
		m.roll()
		m.announceRoll()
	}
}

func (m *Match) roll() {
	m.history().SetRoll(m.draw())
	m.turn, m.saved.Rolled = hand.Begin(m.history().Position()), true
}

func (m *Match) announceRoll() {
	turn := m.turn.View(false)
	m.emit(schema.Event{
		Kind: schema.RollEvent, Side: turn.Side, Dice: hand.Faces(m.rolls[len(m.rolls)-1]), RollName: turn.RollName,
		Text: fmt.Sprintf("%s %d-%d, %s.", m.does(m.mover(), "roll"), turn.Dice[0], turn.Dice[1], turn.RollName),
	})
}

// Settle plays what a person has no say in: a roll without a legal play and,
// if forced is set, any other turn with one legal move.
func (m *Match) Settle(forced bool) error {
	for m.Phase() == schema.Moving && !m.turn.CanUndo() {
		only, ok := onlyMove(m.history().Position())
		if !ok || !forced && m.turn.CanStep() {
			break
		}
		if m.turn.CanStep() {
			m.emit(schema.Event{Kind: schema.ForcedEvent, Side: schema.SideOf(m.mover()), Text: "There is only one legal move."})
		}
		if err := m.Play(only); err != nil {
			return err
		}
	}
	return nil
}

func onlyMove(position game.Position) (only game.Move, ok bool) {
	for move := range position.Moves() {
		if only != nil {
			return nil, false
		}
		only = move
	}
	return only, only != nil
}

// Play makes a legal move step by step, in place of any steps in hand, and finishes the turn.
func (m *Match) Play(move game.Move) error {
	events, err := m.turn.Replace(move)
	if err != nil {
		return err
	}
	m.emit(events...)
	return m.Finish()
}

// Finish ends the turn with the steps in hand.
func (m *Match) Finish() error {
	move, err := m.turn.Move()
	if err != nil {
		return err
	}
	mover := m.mover()
	event := schema.Event{Kind: schema.TurnEvent, Side: schema.SideOf(mover), Move: move.String(), Text: m.does(mover, "play") + " " + schema.Spoken(move.String()) + "."}
	if !m.turn.CanUndo() {
		event.Kind, event.Text = schema.PassEvent, m.seats[mover].Name+" cannot move."
	}
	m.record(move)
	m.turn = hand.Begin(m.history().Position())
	m.emit(event)
	if m.history().Result().Over() {
		m.announceEnd()
	}
	return nil
}

// record adds a move to the game, and a finished game to the score.
func (m *Match) record(move game.Move) {
	m.history().Play(move)
	last := len(m.saved.Games) - 1
	m.saved.Games[last] = append(m.saved.Games[last], move.String())
	m.saved.Rolled, m.saved.Hint, m.hint = false, "", nil
	result := m.history().Result()
	if winner, won := result.Winner(); won {
		m.score[winner] += result.Points
	}
}
