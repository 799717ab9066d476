package terminal

import (
	"zar/protocol/app/table/schema"
	"zar/protocol/app/terminal/internal/paint"
)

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
