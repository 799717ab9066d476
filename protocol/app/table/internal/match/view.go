package match

import (
	"zar/engine/game"
	"zar/engine/games"
	"zar/protocol/app/table/internal/hand"
	"zar/protocol/app/table/schema"
)

// View describes the match, but for its mode and name.
func (m *Match) View() *schema.Match {
	position := m.turn.Position()
	view := &schema.Match{
		Game: m.game.Name(), Length: m.saved.Length, Rules: m.saved.Rules, RulesName: games.RulesName(m.game, m.setup.Rules),
		Bottom: schema.SideOf(m.bottom()), Score: m.setup.Score, Number: max(len(m.games), 1),
		Ending: m.Ending(), Dice: m.Receipt(),
		Position: game.Notation(position), Start: game.Notation(position), Moves: []schema.Played{},
		Cube: hand.CubeOf(position), Offer: m.Offer(), Aids: m.aids(), Tutor: m.saved.Tutor, AsksDice: m.AsksDice(),
	}
	if identified, ok := position.(game.Identified); ok {
		view.XGID = identified.XGID()
	}
	if m.matched() && m.PersonToAct() && view.Offer == nil {
		view.Concede = m.MostToConcede()
	}
	for side, seat := range m.seats {
		view.Seats[side] = schema.Seat{Side: schema.SideOf(game.Side(side)), Name: m.Name(game.Side(side)), Level: seat.Level}
		if seat.Human() {
			view.Seats[side].Hints = HintsPerMatch - m.saved.HintsUsed[side]
		}
	}
	if len(m.games) == 0 {
		return view
	}
	r := m.round()
	view.Start = game.Notation(r.At(0))
	for n := range r.Len() {
		view.Moves = append(view.Moves, schema.Played{
			Side: schema.SideOf(r.At(n).Turn()), Move: r.Move(n).String(), Text: hand.Spoken(m.voice, r.Move(n)), Dice: hand.Faces(hand.RollOf(r.At(n))),
		})
	}
	return view
}

// TurnView describes the turn in hand. It is nil between games.
func (m *Match) TurnView() *schema.Turn {
	if !m.inPlay() {
		return nil
	}
	view := m.turn.View(m.Phase() == schema.Moving)
	view.Side, view.Warning = schema.SideOf(m.actor()), m.warning()
	if m.hint != nil && m.saved.Offer == nil {
		view.Hint = new(hand.Describe(m.voice, m.position(), m.hint))
	}
	return view
}

// Shelved describes the match in a list, but for its mode and name.
func (m *Match) Shelved() schema.Shelved {
	player, score := m.bottom(), m.setup.Score
	return schema.Shelved{
		Game: m.game.Name(), RulesName: games.RulesName(m.game, m.setup.Rules), Opponent: m.Name(player.Other()),
		Score: [2]int{score[player], score[player.Other()]}, Over: m.Phase() == schema.Over,
	}
}
