package terminal

import (
	"slices"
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
		if (a.state.Phase != schema.Moving || !m.handle(in)) && !m.decide(in) {
			m.command(in)
		}
	}
}

// decide takes a key that answers a question about the cube or an offer, and reports whether it did.
func (m *mover) decide(in input) bool {
	for _, d := range decisionsOf(m.app.state) {
		if in.is(d.letter) {
			m.act(d.action)
			return true
		}
	}
	return false
}

// resign asks the person on turn. Between games it asks each of two people, since either may have pressed the key.
func (m *mover) resign(state schema.State) {
	seats := state.Match.Seats
	people := slices.DeleteFunc(seats[:], func(seat schema.Seat) bool { return seat.Level != schema.Human })
	twoPeople := len(people) > 1
	if twoPeople && state.Turn != nil {
		people = slices.DeleteFunc(people, func(seat schema.Seat) bool { return seat.Side != state.Turn.Side })
	}
	for _, person := range people {
		question := m.say("Give up? The match will count as lost.")
		if twoPeople {
			question = person.Name + ": " + question
		}
		if m.confirm(question) {
			m.act(schema.DoResign, string(person.Side))
			return
		}
	}
}

// command takes a key that means the same throughout a match.
func (m *mover) command(in input) {
	state := m.app.state
	switch {
	case in.confirms() || in.click != nil:
		m.goOn(in)
	case '1' <= in.letter && in.letter <= '6' && asksDice(state):
		m.enterDice(string(in.letter))
	case in.key == tcell.KeyCtrlZ || in.is('u') || in.key == tcell.KeyBackspace || in.key == tcell.KeyBackspace2:
		m.act(schema.DoUndo)
	case in.letter == '?' || in.key == tcell.KeyF1:
		m.reader(m.say("Help"), append(m.keyHelp(state.Board.Shape), helpLines(m.send(command(schema.DoHelp)).Help)...))
	case in.is('l'):
		m.more()
	case in.is('k'):
		m.takeBack()
	case in.is('d') && state.Match != nil && state.Match.Cube != nil:
		m.act(schema.DoDouble) // for the reason
	case in.is('q'):
		m.leave()
	case in.is('m'):
		m.act(schema.DoHint)
	case in.is('o'):
		m.act(schema.DoBearoff)
	case in.is('p') && state.Board.Shape == schema.TavlaShape:
		m.act(schema.DoSet, "pips", onOff(!state.Profile.Settings.Pips))
	case in.is('r') && state.Allows(schema.DoReview):
		m.review()
	case in.is('r') && state.Allows(schema.DoResign):
		m.resign(state)
	case in.is('w'):
		m.addWords()
	case in.is('v') && state.Match != nil && state.Match.Dice != nil:
		m.reader(m.say("The dice"), m.diceLines(*state.Match.Dice))
	case in.is('s'):
		m.export()
	}
}

// goOn does what Enter does when there is nothing to choose.
func (m *mover) goOn(in input) {
	switch action := onward(m.app.state); {
	case asksDice(m.app.state):
		m.enterDice("")
	case action != "":
		m.act(action)
	case m.app.state.Phase == schema.Over && in.key == tcell.KeyEnter:
		m.leave()
	case m.app.state.Phase == schema.Computer:
		m.refusal = "" // try again
	}
}

// enterDice asks for the dice of a real board, of which the person may have typed the first.
func (m *mover) enterDice(typed string) {
	if text, ok := m.ask(m.say("The dice, like 6 5:"), typed); ok {
		m.act(onward(m.app.state), strings.Fields(text)...)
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
	} else if words, ok := m.ask(m.say("Your words for the dice:"), m.app.state.Match.Dice.Words); ok {
		m.act(schema.DoWords, strings.Fields(words)...)
	}
}

func (m *mover) export() {
	if answer := m.do(schema.DoExport); answer.OK {
		if text, err := m.saveExport(answer.Export); err != nil {
			m.refusal = m.sentence(err.Error())
		} else {
			m.note(schema.Event{Text: text})
		}
	}
	m.refresh()
}
