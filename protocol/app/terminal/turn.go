package terminal

import (
	"image"
	"slices"
	"strings"
	"unicode"

	"github.com/gdamore/tcell/v2"

	"zar/protocol/app/table/schema"
)

// maxTyped is longer than any turn that a person would type.
const maxTyped = 60

// mover is a person's part of the play page: the pointer on the board, and the line being typed.
type mover struct {
	*app
	picker
	typed []rune
}

// refresh starts the choice of a step again, after the table has changed.
func (m *mover) refresh() {
	m.picker.state, m.picked, m.routes = m.app.state, "", nil
	if m.app.state.Phase != schema.Moving {
		return
	}
	sources := m.sources()
	m.rest(sources)
	if len(sources) == 1 && m.place(sources[0]).Side == m.turn().Side {
		m.pick(sources[0])
		if m.app.state.Allows(schema.DoDone) {
			m.cursor = m.picked // in a chain that may end here, Enter ends it
		}
	}
}

func (m *mover) turn() *schema.Turn { return m.app.state.Turn }

func (m *mover) pick(id string) {
	m.picked, m.cursor = id, id
	m.routes = m.send(command(schema.DoRoutes, m.place(id).Label)).Routes
	var near []string
	for _, target := range m.turn().Targets {
		if target.From == id {
			near = append(near, target.To)
		}
	}
	m.rest(near)
}

// handle takes a key or a click that concerns the turn, and reports whether it did.
func (m *mover) handle(in input) bool {
	directions := map[tcell.Key]image.Point{tcell.KeyLeft: {X: -1}, tcell.KeyRight: {X: 1}, tcell.KeyUp: {Y: -1}, tcell.KeyDown: {Y: 1}}
	switch direction, isArrow := directions[in.key]; {
	case m.edit(in):
	case isArrow:
		m.steer(direction, m.canvas.Spots)
	case in.key == tcell.KeyTab:
		m.cycle(1)
	case in.key == tcell.KeyBacktab:
		m.cycle(-1)
	case in.key == tcell.KeyEscape:
		m.drop()
	case in.confirms() && len(m.stops()) > 0:
		m.choose(m.cursor)
	case in.click != nil && m.app.state.Allows(schema.DoStep):
		for id, spot := range m.canvas.Spots {
			if in.click.In(spot) {
				m.choose(id)
				break
			}
		}
	case in.is('p') && m.canPass():
		m.act(schema.DoStep, string(schema.PassStep))
	default:
		return false
	}
	return true
}

func (m *mover) canPass() bool {
	return slices.ContainsFunc(m.turn().Targets, func(step schema.Step) bool { return step.Kind == schema.PassStep })
}

// edit takes a key that belongs to the typed line, and reports whether it did.
func (m *mover) edit(in input) bool {
	typing := len(m.typed) > 0
	switch {
	case in.key == tcell.KeyRune && (typing || m.beginsMove(in.letter)):
		if len(m.typed) < maxTyped {
			m.typed = append(m.typed, in.letter)
		}
	case !typing:
		return false
	case in.key == tcell.KeyBackspace || in.key == tcell.KeyBackspace2:
		m.typed = m.typed[:len(m.typed)-1]
	case in.key == tcell.KeyEscape:
		m.typed = nil
	case in.key == tcell.KeyEnter:
		text := string(m.typed)
		m.typed = nil
		m.enter(text)
	default:
		return false
	}
	return true
}

// beginsMove tells the first letter of a place or a move from the letters that are commands.
func (m *mover) beginsMove(letter rune) bool {
	return strings.ContainsRune("0123456789abcdefghitxz", unicode.ToLower(letter)) || letter == 'o' && m.picked != "" && !m.app.state.Allows(schema.DoBearoff)
}

// enter takes a typed line: one place, two places, a step or a whole turn.
func (m *mover) enter(text string) {
	var ids []string
	for label := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == ' ' || r == '/' }) {
		ids = append(ids, m.labelled(label))
	}
	known := !slices.Contains(ids, "") && m.app.state.Allows(schema.DoStep)
	switch {
	case known && len(ids) == 1:
		m.choose(ids[0])
	case known && len(ids) == 2:
		m.pick(ids[0])
		m.travel(ids[1])
	default:
		m.take(playText(text, m.send))
		m.refresh()
	}
}

// choose acts on a place, as a click on it does.
func (m *mover) choose(id string) {
	m.refusal = ""
	place := m.place(id)
	own := place.Side == m.turn().Side
	switch {
	case id == m.picked && m.app.state.Allows(schema.DoDone):
		m.act(schema.DoDone)
	case id == m.picked:
		m.drop()
	case m.picked != "" && (m.ways(id) != nil || !slices.Contains(m.sources(), id)):
		m.travel(id)
	case m.turn().Targets[0].Kind == schema.RemoveStep:
		m.cursor = id
		m.act(schema.DoStep, place.Label)
	case own:
		m.pick(id)
	default:
		m.refusal = m.say("You have no piece on %s.", place.Label)
	}
}

func (m *mover) drop() {
	if m.picked != "" {
		m.cursor, m.picked, m.routes = m.picked, "", nil
		m.rest(m.sources())
	}
}

// travel takes the picked piece to a place. If it cannot get there, the table says why.
func (m *mover) travel(to string) {
	switch ways := m.ways(to); len(ways) {
	case 0:
		m.act(schema.DoStep, m.place(m.picked).Label, m.place(to).Label)
	case 1:
		m.cursor = to
		for _, step := range ways[0] {
			if !m.do(schema.DoStep, step.Text).OK {
				break
			}
		}
		m.refresh()
	default:
		m.refusal = m.say("Routes that take different pieces lead there: go one step at a time.")
	}
}

// act carries out a command, and starts the choice again.
func (m *mover) act(action schema.Action, args ...string) {
	m.do(action, args...)
	m.refresh()
}
