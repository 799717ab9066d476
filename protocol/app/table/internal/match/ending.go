package match

import (
	"zar/engine/game"
	"zar/engine/tavla"
	"zar/protocol/app/lang"
	"zar/protocol/app/table/internal/hand"
	"zar/protocol/app/table/schema"
)

// Resign gives the match up for a side.
func (m *Match) Resign(side game.Side) {
	m.emit(m.turn.UndoAll()...)
	m.saved.Resigned, m.saved.Offer, m.saved.Warned, m.hint = schema.SideOf(side), nil, nil, nil
	m.announce(schema.MatchEndEvent, m.Ending())
}

// Ending tells how the match ended, or else its last game. It is nil while a game goes on.
func (m *Match) Ending() *schema.Ending {
	switch phase := m.Phase(); {
	case m.saved.Resigned != "":
		loser := game.Side(m.saved.Resigned.Index())
		text := m.does(loser, "You resign.", "%s resigns.") + " " + m.does(loser.Other(), "You win the match.", "%s wins the match.")
		return &schema.Ending{Winner: schema.SideOf(loser.Other()), Reason: schema.Resigned, Text: text}
	case phase == schema.Over && m.matched():
		ending, score := m.gameEnding(), m.setup.Score
		winner := game.Side(ending.Winner.Index())
		ending.Text = m.does(winner, "You win the match, %d-%d.", "%s wins the match, %d-%d.", score[winner], score[winner.Other()])
		return ending
	case phase == schema.Over || phase == schema.GameOver:
		return m.gameEnding()
	}
	return nil
}

func (m *Match) gameEnding() *schema.Ending {
	r := m.round()
	result := r.Result()
	winner, won := result.Winner()
	why, hasWhy := hand.Why(r.History)
	switch {
	case !won && r.agreed.Over():
		return &schema.Ending{Reason: schema.Agreed, Text: m.voice.Say("The game is drawn by agreement.")}
	case !won:
		return &schema.Ending{Reason: schema.Drawn, Text: m.voice.Say("The game is drawn: %s.", why)}
	}
	ending := &schema.Ending{Winner: schema.SideOf(winner), Points: result.Points, Reason: schema.Won}
	ending.Text = m.does(winner, "You win %d points.", "%s wins %d points.", result.Points)
	mars, triple := lang.Key("Mars!"), lang.Key("Katmerli mars!")
	if tavla.IsBackgammon(r.Position()) {
		mars, triple = "Gammon!", "Backgammon!"
	}
	switch times := result.Points / m.cubeValue(); {
	case r.agreed.Over():
		ending.Reason, ending.Text = schema.Conceded, m.does(winner.Other(), "You give the game up.", "%s gives the game up.")+" "+ending.Text
	case r.Move(r.Len()-1) == game.Drop:
		ending.Reason = schema.Dropped
	case times == 2:
		ending.Reason, ending.Text = schema.Mars, m.voice.Say(mars)+" "+ending.Text
	case times == 3:
		ending.Reason, ending.Text = schema.TripleMars, m.voice.Say(triple)+" "+ending.Text
	case hasWhy:
		ending.Text = m.does(winner, "You win the game: %s.", "%s wins the game: %s.", why)
	case result.Points == 1:
		ending.Text = m.does(winner, "You win the game.", "%s wins the game.")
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
