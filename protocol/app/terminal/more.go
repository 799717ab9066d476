package terminal

import (
	"slices"
	"strconv"

	"zar/protocol/app/lang"
	"zar/protocol/app/table/schema"
)

// choice is a line of the menu "More".
type choice struct {
	title, about string
	do           func()
}

// more offers what has no key of its own.
func (m *mover) more() {
	var chosen func()
	m.menu(titled(m.say("More")), "back", 0, func() []item {
		if chosen != nil {
			return nil
		}
		var items []item
		for _, c := range m.choices() {
			items = append(items, item{title: c.title, about: c.about, do: func() { chosen = c.do }})
		}
		return items
	})
	if m.page = m.draw; chosen != nil {
		chosen() // on the board, where its questions are asked and its events shown
	}
}

func (m *mover) choices() []choice {
	state := m.app.state
	var choices []choice
	offer := func(allowed bool, title, about lang.Key, do func()) {
		if allowed {
			choices = append(choices, choice{m.say(title), m.say(about), do})
		}
	}
	match := state.Match
	if match == nil {
		offer(state.Drill != nil, "Remove this position", "The drill will not ask it again.", func() { m.act(schema.DoDrill, "remove") })
		return choices
	}
	offer(true, "The game so far", "The moves, and the position's ID for other programs.", func() { m.reader(m.say("The game so far"), m.gameLines(match)) })
	offer(state.Allows(schema.DoTakeback), "Take a turn back", "Go back to your last choice. The match is then marked as aided.", m.takeBack)
	tutor := lang.Key("Turn the tutor on")
	if match.Tutor {
		tutor = "Turn the tutor off"
	}
	offer(state.Allows(schema.DoTutor), tutor, "Warns of a bad move before it counts. The match is then marked as aided.", func() { m.act(schema.DoTutor, onOff(!match.Tutor)) })
	offer(state.Allows(schema.DoDraw), "Offer a draw", "The opponent may decline.", func() { m.act(schema.DoDraw) })
	if state.Allows(schema.DoConcede) {
		choices = append(choices, m.concessions(match)...)
	}
	offer(state.Allows(schema.DoExport), "Save to a file", "A match file in this folder, for zar review and other programs.", m.export)
	offer(state.Allows(schema.DoReview), "Drill my mistakes", "Adds the mistakes of this match to the drill.", m.drillMistakes)
	return choices
}

// concessions are the ways to give up one game: offers of less than the most that can be lost, and then that.
func (m *mover) concessions(match *schema.Match) []choice {
	cube := 1
	if match.Cube != nil {
		cube = match.Cube.Value
	}
	var choices []choice
	for points := 1; points < match.Concede; points++ {
		choices = append(choices, choice{
			m.say("Offer this game for %d points", points*cube), m.say("The opponent may decline."),
			func() { m.act(schema.DoConcede, strconv.Itoa(points)) },
		})
	}
	return append(choices, choice{
		m.say("Give up this game for %d points", match.Concede*cube), m.say("That is the most that it can still cost. Only this game ends."),
		func() { m.act(schema.DoConcede) },
	})
}

// takeBack asks first, unless the match is marked already.
func (m *mover) takeBack() {
	state := m.app.state
	marks := state.Allows(schema.DoTakeback) && len(state.Match.Aids) == 0
	if !marks || m.confirm(m.say("Take the turn back? The match is then marked as aided.")) {
		m.act(schema.DoTakeback)
	}
}

func (m *mover) drillMistakes() {
	seats := m.app.state.Match.Seats
	for _, seat := range slices.DeleteFunc(seats[:], func(seat schema.Seat) bool { return seat.Level != schema.Human }) {
		m.page = m.drawWaiting
		if answer := m.send(command(schema.DoDrill, "mistakes", string(seat.Side))); m.running() {
			m.page = m.draw
			m.take(answer)
		}
	}
	m.refresh()
}
