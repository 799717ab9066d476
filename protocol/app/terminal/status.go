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
	top := a.drawTable(canvas, state, scene)
	lines, style := a.log, paint.Plain()
	if state.Phase == schema.Opening && state.Match.Dice != nil && len(state.Match.Aids) == 0 && prompt != "" {
		lines = []string{a.say("Dice hash %s", state.Match.Dice.Hash)}
		if words := state.Match.Dice.Words; words != "" {
			lines = append(lines, a.say("Your words: %s", words))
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
	a.drawBoardKeys(canvas, state)
}

// prompt says what the person can do now.
func (m *mover) prompt() string {
	state, who := m.app.state, ""
	if match := state.Match; match != nil && state.Turn != nil {
		seat := match.Seats[state.Turn.Side.Index()]
		switch {
		case state.Phase == schema.Computer && m.refusal != "":
			return m.say("Press Enter to try again.")
		case state.Phase == schema.Computer:
			return m.say("%s is thinking…", seat.Name)
		case match.Seats[0].Level == match.Seats[1].Level || seat.Level != schema.Human:
			who = seat.Name + ": "
		}
	}
	return who + m.task()
}

func (m *mover) task() string {
	state := m.app.state
	switch {
	case state.Turn != nil && state.Turn.Warning != nil && len(m.typed) == 0:
		return m.say("Do it again to let it count. The master's move is free now.")
	case asksDice(state) && state.Turn == nil:
		return m.say("Type one die for each side, first that of %s.", state.Match.Seats[0].Name)
	case asksDice(state):
		return m.say("Type the dice.")
	}
	switch state.Phase {
	case schema.Opening:
		return m.say("Press Space to throw for the start.")
	case schema.Rolling:
		if state.Allows(schema.DoDouble) {
			return m.say("Press Space to roll, or d to double.")
		}
		return m.say("Press Space to roll.")
	case schema.Moving:
		return m.movePrompt()
	case schema.Deciding:
		return m.say("Do you double? Press d or n.")
	case schema.Replying:
		return m.replyPrompt()
	case schema.GameOver:
		return m.say("Press Space for the next game.")
	}
	if state.Drill != nil {
		return m.say("Press Space for the next position.")
	}
	return m.say("Press Enter for the menu.")
}

func (m *mover) replyPrompt() string {
	switch match := m.app.state.Match; {
	case match == nil || match.Offer == nil || match.Offer.Kind == schema.DoubleProposal:
		return m.say("Do you take the double? Press y or n.")
	case match.Offer.Kind == schema.DrawProposal:
		return m.say("Do you accept a draw? Press y or n.")
	default:
		return m.say("Do you accept the game for %d points? Press y or n.", match.Offer.Points)
	}
}

func (m *mover) movePrompt() string {
	cursor, picked := m.place(m.cursor).Label, m.place(m.picked).Label
	switch {
	case len(m.typed) > 0:
		return "> " + string(m.typed) + "_"
	case !m.app.state.Allows(schema.DoStep):
		return m.say("Press Space to finish the turn.")
	case m.cursor == m.picked && m.app.state.Allows(schema.DoDone):
		return m.say("Press Space to finish the turn, or choose a target to jump on.")
	case m.picked != "" && len(m.stops()) == 1:
		return m.say("The piece on %s has no legal step. Esc puts it back.", picked)
	case m.cursor == m.picked:
		return m.say("Choose a target. Space puts the piece back.")
	case m.picked != "":
		return m.say("Choose a target. Space plays %s to %s; Esc puts it back.", picked, cursor)
	case m.turn().Targets[0].Kind == schema.RemoveStep:
		return m.say("First remove an enemy piece. Space removes %s.", cursor)
	case m.canPass():
		return m.say("Capture, stack, or pass with p. Space picks up %s.", cursor)
	}
	return m.say("Choose with the arrows, or type a move. Space picks up %s.", cursor)
}
