package match

import (
	"fmt"

	"zar/engine/dice"
	"zar/engine/game"
	"zar/protocol/app/table/internal/hand"
	"zar/protocol/app/table/schema"
)

// Begin starts the next game, with the throw for the start if one is due. If the match asks for dice, it is the one entered.
func (m *Match) Begin(entered dice.Roll) error {
	m.enter(entered)
	if err := m.beginGame(); err != nil {
		return err
	}
	m.turn = hand.Begin(m.position())
	starter := m.mover()
	m.emit(m.turn.SetAnew(), schema.Event{Kind: schema.GameStartEvent, Side: schema.SideOf(starter), Text: m.does(starter, "You start.", "%s starts.")})
	if m.setup.Crawford {
		m.emit(schema.Event{Kind: schema.NoticeEvent, Text: m.voice.Say("This is the Crawford game: nobody may double.")})
	}
	if m.diced && !hand.RollOf(m.position()).IsZero() {
		m.announceRoll()
	}
	return nil
}

func (m *Match) beginGame() error {
	starter, thrown := m.setup.Turn, dice.Roll{}
	if m.throwIsDue() {
		var err error
		if starter, thrown, err = m.throw(); err != nil {
			return err
		}
	}
	if !m.diced && starter == game.P2 { // p1 always starts, so the winner of the lot takes that side
		starter, m.seats[0], m.seats[1] = game.P1, m.seats[1], m.seats[0]
		m.emit(schema.Event{Kind: schema.SwapEvent})
	}
	start, err := m.startPosition(starter)
	if err != nil {
		return err
	}
	m.games, m.saved.Games = append(m.games, &round{History: game.NewHistory(start)}), append(m.saved.Games, []string{})
	if m.saved.Rules.OpeningDice && !thrown.IsZero() {
		m.round().SetRoll(thrown)
	}
	return nil
}

// throwIsDue reports whether the next game begins with a throw for the start.
func (m *Match) throwIsDue() bool {
	if len(m.games) == 0 && (m.saved.Lot || m.saved.Start != "") {
		return m.saved.Lot
	}
	return m.diced && m.saved.Rules.OpeningDice
}

func (m *Match) startPosition(starter game.Side) (game.Position, error) {
	if m.saved.Start == "" || len(m.games) > 0 {
		m.setup.Turn = starter
		return m.game.Start(m.setup)
	}
	start, err := m.game.Parse(m.saved.Start, m.setup.Rules)
	if err != nil {
		return nil, err
	}
	scored, ok := start.(game.Scored)
	if start.Result().Over() || ok && (m.saved.Lot || scored.Rules() != m.setup.Rules) {
		return nil, fmt.Errorf("the match cannot start from %.80q", m.saved.Start)
	}
	if ok {
		m.setup.Score = scored.Score()
	}
	return start, nil
}
