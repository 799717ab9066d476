package terminal

import (
	"strings"

	"github.com/gdamore/tcell/v2"

	"zar/protocol/table/schema"
	"zar/protocol/terminal/internal/paint"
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

func (m *mover) draw(canvas *paint.Canvas) {
	state := m.app.state
	scene := sceneOf(state)
	if state.Turn == nil || len(state.Turn.Steps) == 0 {
		markPlayed(scene.Marks, m.last)
	}
	if state.Phase == schema.Moving {
		m.mark(scene.Marks)
	}
	m.drawPlay(canvas, state, scene, m.prompt())
}

// The last two rows of every page.
const (
	promptRow = paint.Height - 2
	keysRow   = paint.Height - 1
)

func (a *app) drawPlay(canvas *paint.Canvas, state schema.State, scene paint.Scene, prompt string) {
	top := drawTable(canvas, state, scene)
	lines, style := a.log, paint.Plain()
	if state.Phase == schema.Opening && state.Match.Dice != nil && prompt != "" {
		lines = []string{"Dice hash " + state.Match.Dice.Hash}
		if words := state.Match.Dice.Words; words != "" {
			lines = append(lines, "Your words: "+words)
		}
	}
	if len(lines) == 0 && state.Match != nil && state.Match.Ending != nil { // it ended before it was resumed
		lines = paint.Wrap(state.Match.Ending.Text, paint.Width-1)
	}
	lines = lines[max(len(lines)-(promptRow-top), 0):]
	if a.refusal != "" {
		lines, style = paint.Wrap(a.refusal, paint.Width-1), paint.Alarm()
		top = min(top, promptRow-len(lines))
	}
	for i, line := range lines {
		if i < len(lines)-2 && a.refusal == "" {
			canvas.Text(0, top+i, paint.Faint(), line)
		} else {
			canvas.Text(0, top+i, style, line)
		}
	}
	canvas.Text(0, promptRow, paint.Strong(), prompt)
	drawKeys(canvas, keysOf(state)...)
}

// prompt says what the person can do now.
func (m *mover) prompt() string {
	state := m.app.state
	who := ""
	if match := state.Match; match != nil && state.Turn != nil {
		if who = match.Seats[state.Turn.Side.Index()].Name; state.Phase == schema.Computer {
			if m.refusal != "" {
				return "Press Enter to try again."
			}
			return who + " is thinking…"
		} else if who += ": "; match.Seats[0].Level != match.Seats[1].Level {
			who = ""
		}
	}
	switch state.Phase {
	case schema.Opening:
		return "Press Space to throw for the start."
	case schema.Rolling:
		return who + "Press Space to roll."
	case schema.Moving:
		return who + m.movePrompt()
	case schema.GameOver:
		return "Press Space for the next game."
	}
	return "Press Enter for the menu."
}

func (m *mover) movePrompt() string {
	cursor, picked := m.place(m.cursor).Label, m.place(m.picked).Label
	switch {
	case len(m.typed) > 0:
		return "> " + string(m.typed) + "_"
	case !m.app.state.Allows(schema.DoStep):
		return "Press Space to finish the turn."
	case m.cursor == m.picked && m.app.state.Allows(schema.DoDone):
		return "Press Space to finish the turn, or choose a target to jump on."
	case m.picked != "" && len(m.stops()) == 1:
		return "The piece on " + picked + " has no legal step. Esc puts it back."
	case m.cursor == m.picked:
		return "Choose a target. Space puts the piece back."
	case m.picked != "":
		return "Choose a target. Space plays " + picked + " to " + cursor + "; Esc puts it back."
	case m.turn().Targets[0].Kind == schema.RemoveStep:
		return "First remove an enemy piece. Space removes " + cursor + "."
	case m.canPass():
		return "Capture, stack, or pass with p. Space picks up " + cursor + "."
	}
	return "Choose with the arrows, or type a move. Space picks up " + cursor + "."
}

// keysOf lists the keys that are of use now, each followed by what it does.
func keysOf(state schema.State) []string {
	var keys []string
	for _, key := range []struct {
		action     schema.Action
		name, does string
	}{
		{schema.DoUndo, "Ctrl+Z", "undo"}, {schema.DoHint, "m", "master's move"}, {schema.DoBearoff, "o", "bear off"},
		{schema.DoWords, "w", "add words to the dice"}, {schema.DoResign, "r", "resign"},
		{schema.DoReview, "r", "review"}, {schema.DoExport, "s", "save to a file"},
	} {
		if state.Allows(key.action) {
			keys = append(keys, key.name, key.does)
		}
	}
	if state.Phase == schema.Over && state.Match != nil && state.Match.Dice != nil {
		keys = append(keys, "v", "check the dice")
	}
	return append(keys, "q", "menu", "?", "help")
}

// drawKeys fills the last row with keys, each followed by what it does.
func drawKeys(canvas *paint.Canvas, keys ...string) {
	x := 0
	for ; len(keys) > 0; keys = keys[2:] {
		x = canvas.Text(x, keysRow, paint.Accent(), keys[0])
		x = canvas.Text(x+1, keysRow, paint.Faint(), keys[1]) + 3
	}
}

func onOff(on bool) string {
	if on {
		return "on"
	}
	return "off"
}
