package table

import (
	"context"
	"strings"

	"zar/ai/search"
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
		{action: schema.DoRoll, allowed: mayRoll, run: (*call).roll},
		{action: schema.DoWords, usage: "[TEXT]", allowed: mayAddWords, run: (*call).words},
		{action: schema.DoStep, usage: "STEP", allowed: mayStep, run: (*call).step},
		{action: schema.DoRoutes, usage: "PLACE", allowed: mayStep, run: (*call).routes, readOnly: true},
		{action: schema.DoUndo, allowed: mayUndo, run: (*call).undo},
		{action: schema.DoDone, allowed: mayFinish, run: (*call).done},
		{action: schema.DoMove, usage: "TURN", allowed: mayMove, run: (*call).move},
		{action: schema.DoHint, allowed: mayHint, run: (*call).hint, searches: true},
		{action: schema.DoBearoff, allowed: mayBearOff, run: (*call).bearOff, searches: true},
		{action: schema.DoAdvance, allowed: mayAdvance, run: (*call).advance, searches: true},
		{action: schema.DoNext, allowed: mayGoOn, run: (*call).next},
		{action: schema.DoResign, usage: "[p1|p2]", allowed: mayResign, run: (*call).resign},
		{action: schema.DoReview, usage: "[p1|p2]", allowed: afterMatch, run: (*call).review, searches: true, readOnly: true},
		{action: schema.DoExport, allowed: afterMatch, run: (*call).export, readOnly: true},
		{action: schema.DoLeave, allowed: mayLeave, run: (*call).leave},
		{action: schema.DoResume, usage: "[quick|coffeehouse|NAME]", allowed: mayResume, run: (*call).resume},
		{action: schema.DoNew, usage: "[NAME VALUE]…", allowed: mayBegin, run: (*call).newMatch},
		{action: schema.DoCoffeehouse, usage: "[MASTER]", allowed: always, run: (*call).coffeehouse},
		{action: schema.DoDaily, usage: "[DATE]", allowed: always, run: (*call).daily},
		{action: schema.DoSet, usage: "NAME VALUE", allowed: always, run: (*call).set},
		{action: schema.DoState, allowed: always, run: func(*call) error { return nil }, readOnly: true},
		{action: schema.DoRecover, allowed: mayRecover},
	}
}

// parseCommand finds the command, and checks the number of its arguments. No words at all ask for the state.
func parseCommand(words []string) (command, []string, error) {
	if len(words) == 0 {
		words = []string{string(schema.DoState)}
	}
	var names []string
	for _, cmd := range commands() {
		if names = append(names, string(cmd.action)); !strings.EqualFold(words[0], string(cmd.action)) {
			continue
		}
		args := words[1:]
		switch {
		case cmd.usage == "" && len(args) > 0:
			return cmd, nil, schema.Refuse(schema.BadCommand, "%s takes nothing after it, not %.40q", cmd.action, args[0])
		case cmd.usage != "" && cmd.usage[0] != '[' && len(args) == 0:
			return cmd, nil, schema.Refuse(schema.BadCommand, "write %s %s", cmd.action, cmd.usage)
		}
		return cmd, args, nil
	}
	return command{}, nil, schema.Refuse(schema.BadCommand, "unknown table command %.40q: the commands are %s", words[0], strings.Join(names, ", "))
}

// call is one command being carried out.
type call struct {
	*desk
	ctx    context.Context
	config search.Config
	args   []string
	answer schema.Answer
}

// text is all the arguments as one.
func (c *call) text() string { return strings.Join(c.args, " ") }

func (c *call) emit(events ...schema.Event) { c.answer.Events = append(c.answer.Events, events...) }

// perform runs a command, and then whatever follows from it without a player's say.
func (c *call) perform(cmd command) error {
	if err := cmd.run(c); err != nil {
		return err
	}
	m := c.match()
	if m == nil || cmd.readOnly {
		return nil
	}
	if err := m.Settle(c.profile.Settings.Forced); err != nil {
		return err
	}
	c.emit(m.TakeEvents()...)
	c.awardTitle()
	return nil
}
