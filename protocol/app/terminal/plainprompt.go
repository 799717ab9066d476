package terminal

import (
	"cmp"
	"slices"
	"strings"

	"zar/protocol/app/table/schema"
	"zar/protocol/app/terminal/internal/paint"
)

// prompt shows the table if it has changed, and what may come next.
func (p *plain) prompt() {
	if picture := p.describe(); picture != p.picture {
		p.picture = picture
		p.text.WriteString(picture)
	}
	if turn := p.state.Turn; turn != nil && len(turn.Targets) > 0 {
		p.write(paint.Wrap(p.say("Steps: %s", stepTexts(turn.Targets)), paint.Width-1)...)
	}
	var next []string
	for _, action := range p.state.Actions {
		switch action {
		case schema.DoState, schema.DoSet, schema.DoRoutes, schema.DoStep, schema.DoMove, schema.DoHelp, schema.DoTutor, schema.DoDump, schema.DoLoad:
		case schema.DoNew, schema.DoCoffeehouse, schema.DoDaily, schema.DoResume, schema.DoDrill, schema.DoForget:
			if p.state.Phase == schema.InLobby || p.state.Phase == schema.Over {
				next = append(next, string(action))
			}
		case onward(p.state):
			if asksDice(p.state) {
				next = append(next, p.say("the dice, like 6 5"))
			} else {
				next = append(next, string(action)+" (Enter)")
			}
		default:
			next = append(next, string(action))
		}
	}
	p.write(p.say("Next: %s", strings.Join(append(next, "help", "quit"), ", ")))
}

func (p *plain) describe() string {
	switch state := p.state; {
	case state.Phase == schema.Opening && state.Match.Dice != nil && len(state.Match.Aids) == 0:
		return p.say("The dice's hash is %s", state.Match.Dice.Hash) + "\n"
	case state.Board != nil:
		canvas := paint.NewCanvas(false)
		p.drawTable(canvas, state, sceneOf(state))
		return canvas.String()
	case state.Lobby != nil:
		master := state.Lobby.Masters[nextMaster(state.Lobby)]
		text := p.say("%s waits in the coffeehouse. Your streak is %d.", master.Name, state.Profile.Streak) + "\n"
		for _, match := range slices.Concat(state.Lobby.Matches, state.Lobby.Named) {
			if !match.Over {
				text += p.say("In hand (%s): %s.", "resume "+cmp.Or(match.Name, string(match.Mode)), p.summary(match)) + "\n"
			}
		}
		if progress := state.Profile.Drill; progress != nil {
			text += p.say("Drill") + ", " + p.say("due today: %d", progress.Due) + ". " + p.drillSummary(progress) + "\n"
		}
		return text
	}
	return ""
}
