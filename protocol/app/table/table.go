// Package table is a person's place at the board: matches against the computer or a
// friend, the coffeehouse path, hints, the position of the day, reviews and the drill.
//
// A client sends one command at a time to [Table.Do], and draws the
// [schema.Answer]. It needs to know no rule: the answer lists what may be done
// next. Each command reads the saved profile, acts and saves it again, so a
// command either happens and is kept, or is refused and changes nothing.
package table

import (
	"cmp"
	"context"
	"errors"
	"time"

	"zar/ai"
	"zar/protocol/app/lang"
	"zar/protocol/app/table/internal/words"
	"zar/protocol/app/table/schema"
	"zar/protocol/app/table/store"
)

// Table serves one client. It is not safe for concurrent use, but any number of tables may share a profile.
type Table struct {
	store store.Store
	now   func() time.Time
	// language is set by [Table.Speak].
	language lang.Language
	// stored is what the store held at the last look, and desk is that, played again. A nil desk must be read anew.
	stored []byte
	desk   *desk
}

// NewIn returns the table whose profile is in a store.
func NewIn(profiles store.Store) *Table { return &Table{store: profiles, now: time.Now} }

// New returns the table whose profile is in the user's data folder. It touches no file until its first command.
func New() *Table { return NewIn(store.Folder("")) }

// NewGuest returns a table that reads and saves nothing.
func NewGuest() *Table { return NewIn(new(store.Memory)) }

// Speak is for a client that can show text only from left to right. It sets the language for a profile
// that has chosen none, or one that runs from the right. If that runs from the right itself, it is English.
func (t *Table) Speak(language lang.Language) {
	if t.language = cmp.Or(language, lang.English); language.RightToLeft() {
		t.language = lang.English
	}
}

// ErrAbandoned drops the command in hand, if it is the cause of its context's end.
// Without it, a search that is cut short plays the best move that it has.
var ErrAbandoned = errors.New("the command was abandoned")

// Do carries out one command, given as its words. The computer is built with config.
func (t *Table) Do(ctx context.Context, config ai.Config, line []string) schema.Answer {
	answer, err := t.try(ctx, config, line)
	state := t.state()
	if err != nil {
		answer = schema.Answer{Error: words.Explain(t.voice(), err)}
	}
	answer.Schema, answer.OK, answer.State = schema.Version, err == nil, state
	if answer.Events == nil {
		answer.Events = []schema.Event{}
	}
	return answer
}

func (t *Table) try(ctx context.Context, config ai.Config, line []string) (schema.Answer, error) {
	cmd, args, err := parseCommand(line)
	if err != nil {
		return schema.Answer{}, cmp.Or(t.load(), err)
	}
	answer, err := t.change(ctx, config, cmd, args)
	if cmd.action == schema.DoRecover && words.CodeOf(err) == schema.DamagedFile {
		return t.recover()
	}
	return answer, err
}

// change carries a command out on the profile as it is saved, and saves the outcome.
func (t *Table) change(ctx context.Context, config ai.Config, cmd command, args []string) (schema.Answer, error) {
	if err := t.load(); err != nil {
		return schema.Answer{}, err
	}
	if err := cmd.allowed(t.desk); err != nil {
		return schema.Answer{}, err
	}
	c := &call{desk: t.desk, ctx: ctx, config: config, args: args}
	t.desk = nil // until the change is saved
	if err := c.perform(cmd); err != nil {
		return schema.Answer{}, err
	}
	if errors.Is(context.Cause(ctx), ErrAbandoned) {
		return schema.Answer{}, words.Refuse(schema.Stopped, "the command was abandoned")
	}
	if !cmd.readOnly {
		if err := t.save(c); err != nil {
			return schema.Answer{}, err
		}
	}
	t.desk = c.desk
	return c.answer, nil
}

// state is the table as it is saved.
func (t *Table) state() schema.State {
	if t.desk == nil {
		if err := t.load(); err != nil {
			state := schema.State{Phase: schema.Blocked, Actions: []schema.Action{schema.DoState}, Language: new(languageView(t.voice().Language()))}
			if words.CodeOf(err) == schema.DamagedFile {
				state.Actions = append(state.Actions, schema.DoRecover)
			}
			return state
		}
	}
	return t.desk.view()
}

// voice is the profile's, or the client's own without one.
func (t *Table) voice() *lang.Printer {
	if t.desk != nil {
		return t.desk.voice
	}
	return words.Catalogue.Printer(t.language)
}
