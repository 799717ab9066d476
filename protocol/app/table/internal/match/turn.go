package match

import (
	"zar/engine/game"
	"zar/protocol/app/table/internal/hand"
	"zar/protocol/app/table/schema"
)

// Settle plays what a person has no say in: a roll without a legal play and,
// if forced is set, any other turn with one legal move.
func (m *Match) Settle(forced bool) error {
	for m.Phase() == schema.Moving && !m.turn.CanUndo() {
		only, ok := hand.OnlyMove(m.position())
		if !ok || !forced && m.turn.CanStep() {
			break
		}
		if m.turn.CanStep() {
			m.emit(schema.Event{Kind: schema.ForcedEvent, Side: schema.SideOf(m.mover()), Text: m.voice.Say("There is only one legal move.")})
		}
		if err := m.play(only); err != nil {
			return err
		}
	}
	return nil
}

// play makes a legal move step by step, in place of any steps in hand, and finishes the turn.
func (m *Match) play(move game.Move) error {
	events, err := m.turn.Replace(move)
	if err != nil {
		return err
	}
	m.emit(events...)
	m.Finish(move)
	return nil
}

// Finish ends the turn with the move that the steps in hand make, or with a legal cube action.
func (m *Match) Finish(move game.Move) {
	mover := m.mover()
	event := schema.Event{Side: schema.SideOf(mover), Move: move.String()}
	switch {
	case move == game.Double:
		event.Kind, event.Text = schema.DoubleEvent, m.does(mover, "You double to %d.", "%s doubles to %d.", 2*m.cubeValue())
	case move == game.Take:
		event.Kind, event.Text = schema.TakeEvent, m.does(mover, "You take.", "%s takes.")
	case move == game.Drop:
		event.Kind, event.Text = schema.DropEvent, m.does(mover, "You drop.", "%s drops.")
	case m.turn.CanUndo():
		event.Kind, event.Text = schema.TurnEvent, m.does(mover, "You play %s.", "%s plays %s.", hand.Spoken(m.voice, move))
	default:
		event.Kind, event.Text = schema.PassEvent, m.does(mover, "You cannot move.", "%s cannot move.")
	}
	m.record(move)
	m.turn = hand.Begin(m.position())
	m.emit(event)
	if m.round().Result().Over() {
		m.announceEnd()
	}
}

// record adds a move to the game.
func (m *Match) record(move game.Move) {
	m.round().Play(move)
	last := len(m.saved.Games) - 1
	m.saved.Games[last] = append(m.saved.Games[last], move.String())
	m.closeTurn()
}

// closeTurn forgets what belonged to the turn in hand, and adds a finished game to the score.
func (m *Match) closeTurn() {
	m.saved.InHand, m.hint = InHand{}, nil
	if result := m.round().Result(); result.Over() {
		m.setup, _ = m.setup.Next(result)
	}
}

func (m *Match) cubeValue() int {
	if cube := hand.CubeOf(m.position()); cube != nil {
		return cube.Value
	}
	return 1
}
