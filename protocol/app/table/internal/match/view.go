package match

import (
	"zar/engine/game"
	"zar/protocol/app/table/fair"
	"zar/protocol/app/table/schema"
)

// View describes the match.
func (m *Match) View(mode schema.Mode) *schema.Match {
	view := &schema.Match{
		Mode: mode, Game: m.entry.Game.Name(), Length: m.saved.Length, Rules: m.saved.Rules,
		Bottom: schema.SideOf(m.bottom()), Score: m.score, Number: max(len(m.games), 1),
		Ending: m.Ending(), Dice: m.Receipt(),
	}
	for side, seat := range m.seats {
		view.Seats[side] = schema.Seat{Side: schema.SideOf(game.Side(side)), Name: seat.Name, Level: seat.Level}
		if seat.Human() {
			view.Seats[side].Hints = HintsPerMatch - m.saved.HintsUsed[side]
		}
	}
	return view
}

// TurnView describes the turn in hand. It is nil between games.
func (m *Match) TurnView() *schema.Turn {
	switch phase := m.Phase(); phase {
	case schema.Rolling, schema.Moving, schema.Computer:
		view := m.turn.View(phase == schema.Moving)
		view.Hint = m.hint
		return view
	}
	return nil
}

// Shelved describes the match in a list.
func (m *Match) Shelved(mode schema.Mode) schema.Shelved {
	player := m.bottom()
	return schema.Shelved{
		Mode: mode, Game: m.entry.Game.Name(), Opponent: m.seats[player.Other()].Name,
		Score: [2]int{m.score[player], m.score[player.Other()]}, Over: m.Phase() == schema.Over,
	}
}

// Receipt is what may be known of the dice by now. It is nil in a match that uses none.
func (m *Match) Receipt() *schema.Receipt {
	if !m.diced && !m.saved.Lot {
		return nil
	}
	receipt := &schema.Receipt{Hash: m.saved.Hash, Words: m.saved.Words}
	if m.Phase() == schema.Over {
		receipt.Secret = m.saved.Secret
		for _, roll := range m.rolls {
			receipt.Rolls = append(receipt.Rolls, fair.Fell(roll))
		}
	}
	return receipt
}
