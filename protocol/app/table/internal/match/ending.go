package match

import (
	"fmt"

	"zar/engine/game"
	"zar/protocol/app/table/internal/hand"
	"zar/protocol/app/table/schema"
)

// Resign gives the match up for a side.
func (m *Match) Resign(side game.Side) {
	for m.turn.CanUndo() {
		m.emit(m.turn.Undo())
	}
	m.saved.Resigned, m.saved.Hint, m.hint = schema.SideOf(side), "", nil
	m.announce(schema.MatchEndEvent, m.Ending())
}

// Ending tells how the match ended, or else its last game. It is nil while a game goes on.
func (m *Match) Ending() *schema.Ending {
	switch phase := m.Phase(); {
	case m.saved.Resigned != "":
		loser := game.Side(m.saved.Resigned.Index())
		text := fmt.Sprintf("%s. %s the match.", m.does(loser, "resign"), m.does(loser.Other(), "win"))
		return &schema.Ending{Winner: schema.SideOf(loser.Other()), Reason: schema.Resigned, Text: text}
	case phase == schema.Over && m.diced:
		ending := m.gameEnding()
		winner := game.Side(ending.Winner.Index())
		ending.Text = fmt.Sprintf("%s the match, %d-%d.", m.does(winner, "win"), m.score[winner], m.score[winner.Other()])
		return ending
	case phase == schema.Over || phase == schema.GameOver:
		return m.gameEnding()
	}
	return nil
}

func (m *Match) gameEnding() *schema.Ending {
	result := m.history().Result()
	winner, won := result.Winner()
	why := hand.Why(m.history())
	if why != "" {
		why = ": " + why
	}
	if !won {
		return &schema.Ending{Reason: schema.Drawn, Text: "The game is drawn" + why + "."}
	}
	ending := &schema.Ending{Winner: schema.SideOf(winner), Points: result.Points, Reason: schema.Won, Text: m.does(winner, "win") + " the game" + why + "."}
	switch result.Points {
	case 2:
		ending.Reason, ending.Text = schema.Mars, "Mars! "+m.does(winner, "win")+" 2 points."
	case 3:
		ending.Reason, ending.Text = schema.TripleMars, "Katmerli mars! "+m.does(winner, "win")+" 3 points."
	}
	return ending
}

func (m *Match) announceEnd() {
	m.announce(schema.GameEndEvent, m.gameEnding())
	if m.Phase() == schema.Over {
		m.announce(schema.MatchEndEvent, m.Ending())
	}
}

func (m *Match) announce(kind schema.EventKind, ending *schema.Ending) {
	event := schema.Event{Kind: kind, Side: ending.Winner, Ending: ending, Text: ending.Text}
	if last := len(m.events) - 1; last >= 0 && m.events[last].Text == event.Text {
		event.Text = "" // a match of one game ends as the game does
	}
	m.emit(event)
}
