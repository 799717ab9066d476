package terminal

import (
	"strings"

	"github.com/gdamore/tcell/v2"

	"zar/protocol/app/table/schema"
)

// play is the page with the board. It returns once nothing is on the table.
func (a *app) play() {
	m := &mover{app: a}
	m.refresh()
	for a.running() && a.state.Board != nil {
		a.page = m.draw
		if a.state.Phase == schema.Computer && a.refusal == "" {
			a.pause(30)
			m.act(schema.DoAdvance)
			continue
		}
		in := a.read()
		if a.state.Phase != schema.Moving || !m.handle(in) {
			m.command(in)
		}
	}
}

// command takes a key that means the same throughout a match.
func (m *mover) command(in input) {
	state := m.app.state
	switch {
	case in.confirms() || in.click != nil:
		m.goOn(in)
	case in.key == tcell.KeyCtrlZ || in.letter == 'u' || in.key == tcell.KeyBackspace || in.key == tcell.KeyBackspace2:
		m.act(schema.DoUndo)
	case in.letter == '?' || in.key == tcell.KeyF1:
		m.reader("Help", helpLines(state.Board.Shape))
	case in.letter == 'q':
		m.leave()
	case in.letter == 'm':
		m.act(schema.DoHint)
	case in.letter == 'o':
		m.act(schema.DoBearoff)
	case in.letter == 'p' && state.Board.Shape == schema.TavlaShape:
		m.act(schema.DoSet, "pips", onOff(!state.Profile.Settings.Pips))
	case in.letter == 'r' && state.Allows(schema.DoReview):
		m.review()
	case in.letter == 'r' && state.Allows(schema.DoResign):
		if m.confirm("Give up? The match will count as lost.") {
			m.act(schema.DoResign)
		}
	case in.letter == 'w':
		m.addWords()
	case in.letter == 'v' && state.Match != nil && state.Match.Dice != nil:
		m.reader("The dice", diceLines(*state.Match.Dice))
	case in.letter == 's':
		m.export()
	}
}

// goOn does what Enter does when there is nothing to choose.
func (m *mover) goOn(in input) {
	switch action := onward(m.app.state); {
	case action != "":
		m.act(action)
	case m.app.state.Phase == schema.Over && in.key == tcell.KeyEnter:
		m.leave()
	case m.app.state.Phase == schema.Computer:
		m.refusal = "" // try again
	}
}

// leave goes back to the menu. If even that cannot be saved, there is nothing left but to quit.
func (m *mover) leave() {
	if answer := m.do(schema.DoLeave); !answer.OK && answer.Error.Code == schema.NotSaved {
		m.quit()
	}
	m.refresh()
}

func (m *mover) addWords() {
	if !m.app.state.Allows(schema.DoWords) {
		m.act(schema.DoWords) // for the reason
	} else if words, ok := m.ask("Your words for the dice:", m.app.state.Match.Dice.Words); ok {
		m.act(schema.DoWords, strings.Fields(words)...)
	}
}

func (m *mover) export() {
	if answer := m.do(schema.DoExport); answer.OK {
		if text, err := saveExport(answer.Export); err != nil {
			m.refusal = sentence(err.Error())
		} else {
			m.note(schema.Event{Text: text})
		}
	}
	m.refresh()
}
