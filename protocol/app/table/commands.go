package table

import (
	"context"
	"slices"
	"strings"

	"zar/ai"
	"zar/engine/game"
	"zar/protocol/app/lang"
	"zar/protocol/app/table/internal/match"
	"zar/protocol/app/table/internal/words"
	"zar/protocol/app/table/schema"
)

// command is one word that may follow "table".
type command struct {
	action schema.Action
	// usage shows the arguments. A command without one takes none.
	usage string
	// allowed tells why the command may not come next. It alone decides [schema.State.Actions].
	allowed func(*desk) error
	run     func(*call) error
	// searches tells that it may think for a while, and readOnly that there is nothing to save.
	searches, readOnly bool
}

func commands() []command {
	return []command{
		{action: schema.DoRoll, usage: "[DICE]", allowed: mayRoll, run: (*call).roll},
		{action: schema.DoWords, usage: "[TEXT]", allowed: mayAddWords, run: (*call).words},
		{action: schema.DoStep, usage: "STEP", allowed: mayStep, run: (*call).step},
		{action: schema.DoRoutes, usage: "PLACE", allowed: mayStep, run: (*call).routes, readOnly: true},
		{action: schema.DoUndo, allowed: mayUndo, run: (*call).undo},
		{action: schema.DoDone, allowed: mayFinish, run: (*call).done},
		{action: schema.DoMove, usage: "TURN", allowed: mayMove, run: (*call).move},
		cubeCommand(game.Double), cubeCommand(game.NoDouble), cubeCommand(game.Take), cubeCommand(game.Drop), cubeCommand(game.Beaver),
		{action: schema.DoAccept, allowed: mayReply, run: func(c *call) error { return c.reply(true) }},
		{action: schema.DoDecline, allowed: mayReply, run: func(c *call) error { return c.reply(false) }},
		{action: schema.DoHint, allowed: mayHint, run: (*call).hint, searches: true},
		{action: schema.DoBearoff, allowed: mayBearOff, run: (*call).bearOff, searches: true},
		{action: schema.DoAdvance, allowed: mayAdvance, run: (*call).advance, searches: true},
		{action: schema.DoNext, usage: "[DICE]", allowed: mayGoOn, run: (*call).next},
		{action: schema.DoResign, usage: "[p1|p2]", allowed: mayResign, run: (*call).resign},
		{action: schema.DoConcede, usage: "[POINTS]", allowed: mayConcede, run: (*call).concede},
		{action: schema.DoDraw, allowed: mayOfferDraw, run: (*call).offerDraw},
		{action: schema.DoTakeback, allowed: mayTakeBack, run: (*call).takeBack},
		{action: schema.DoTutor, usage: "on|off", allowed: maySetTutor, run: (*call).tutor},
		{action: schema.DoReview, usage: "[p1|p2]", allowed: afterMatch, run: (*call).review, searches: true, readOnly: true},
		{action: schema.DoExport, allowed: withMatch, run: (*call).export, readOnly: true},
		{action: schema.DoLeave, allowed: mayLeave, run: (*call).leave},
		{action: schema.DoResume, usage: "[quick|coffeehouse|NAME]", allowed: mayResume, run: (*call).resume},
		{action: schema.DoForget, usage: "NAME", allowed: mayForget, run: (*call).forget},
		{action: schema.DoNew, usage: "[NAME VALUE]…", allowed: mayBegin, run: (*call).newMatch},
		{action: schema.DoCoffeehouse, usage: "[MASTER]", allowed: always, run: (*call).coffeehouse},
		{action: schema.DoDaily, usage: "[DATE]", allowed: always, run: (*call).daily},
		{action: schema.DoDrill, usage: "[WHAT…]", allowed: always, run: (*call).drill},
		{action: schema.DoSet, usage: "NAME VALUE", allowed: always, run: (*call).set},
		{action: schema.DoHelp, usage: "[GAME]", allowed: always, run: (*call).help, readOnly: true},
		{action: schema.DoDump, allowed: always, run: (*call).dump, readOnly: true},
		{action: schema.DoLoad, usage: "DUMP", allowed: always, run: (*call).load},
		{action: schema.DoState, allowed: always, run: func(*call) error { return nil }, readOnly: true},
		{action: schema.DoRecover, allowed: mayRecover},
	}
}

func cubeCommand(action game.CubeAction) command {
	return command{
		action:  schema.Action(action.String()),
		allowed: func(d *desk) error { return mayDecide(d, action) },
		run:     func(c *call) error { return c.decide(action) },
	}
}

// parseCommand finds the command, and checks the number of its arguments. No words at all ask for the state.
func parseCommand(line []string) (command, []string, error) {
	if len(line) == 0 {
		line = []string{string(schema.DoState)}
	}
	if strings.EqualFold(line[0], atWord) {
		return parseAt(line[1:])
	}
	var names []string
	for _, cmd := range commands() {
		if names = append(names, string(cmd.action)); !strings.EqualFold(line[0], string(cmd.action)) {
			continue
		}
		args := line[1:]
		switch {
		case cmd.usage == "" && len(args) > 0:
			return cmd, nil, takesNothing(string(cmd.action), args[0])
		case cmd.usage != "" && cmd.usage[0] != '[' && len(args) == 0:
			return cmd, nil, words.Refuse(schema.BadCommand, "write %s", string(cmd.action)+" "+cmd.usage)
		}
		return cmd.given(args), args, nil
	}
	return command{}, nil, words.Refuse(schema.BadCommand, "unknown table command %.40q: the commands are %s", line[0], strings.Join(names, ", "))
}

// given is the command as its arguments change it.
func (cmd command) given(args []string) command {
	switch cmd.action {
	case schema.DoNew:
		if given, _ := parseChoices(args, orderChoices, "opponent"); given["name"] != "" {
			cmd.allowed = always
		}
	case schema.DoDrill:
		cmd.searches = len(args) > 0 && strings.EqualFold(args[0], "mistakes")
	case schema.DoRoll, schema.DoNext:
		if allowed := cmd.allowed; len(args) > 0 {
			cmd.allowed = func(d *desk) error {
				if m := d.match(); m == nil || !m.EntersDice() {
					return takesNothing(string(cmd.action), args[0])
				}
				return allowed(d)
			}
		}
	}
	return cmd
}

func takesNothing(command, arg string) error {
	return words.Refuse(schema.BadCommand, "%s takes nothing after it, not %.40q", command, arg)
}

// call is one command being carried out.
type call struct {
	*desk
	ctx    context.Context
	config ai.Config
	args   []string
	answer schema.Answer
	// finished is the match that the command has ended, and replaces tells that it has put another profile in place.
	finished *match.Match
	replaces bool
}

// text is all the arguments as one.
func (c *call) text() string { return strings.Join(c.args, " ") }

func (c *call) emit(events ...schema.Event) { c.answer.Events = append(c.answer.Events, events...) }

func (c *call) notice(key lang.Key, args ...any) {
	c.emit(schema.Event{Kind: schema.NoticeEvent, Text: c.voice.Say(key, args...)})
}

// perform runs a command, and then whatever follows from it without a player's say.
func (c *call) perform(cmd command) error {
	var over []*match.Match
	for _, m := range c.matches {
		if m.Phase() == schema.Over {
			over = append(over, m)
		}
	}
	if err := cmd.run(c); err != nil {
		return err
	}
	m := c.match()
	if m == nil || cmd.readOnly || c.replaces {
		return nil
	}
	if err := m.Settle(c.profile.Settings.Forced); err != nil {
		return err
	}
	c.emit(m.TakeEvents()...)
	c.awardTitle()
	if m.Phase() == schema.Over && !slices.Contains(over, m) {
		m.Stamp(c.now)
		c.finished = m
	}
	return nil
}
