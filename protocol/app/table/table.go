// Package table is a person's place at the board: matches against the computer
// or a friend, the coffeehouse path, hints, the position of the day and reviews.
//
// A client sends one command at a time to [Table.Do], and draws the
// [schema.Answer]. It needs to know no rule: the answer lists what may be done
// next. Each command reads the saved profile, acts and saves it again, so a
// command either happens and is kept, or is refused and changes nothing.
package table

import (
	"context"
	"errors"
	"time"

	"zar/ai/search"
	"zar/protocol/app/table/internal/profile"
	"zar/protocol/app/table/internal/puzzle"
	"zar/protocol/app/table/schema"
	"zar/protocol/app/table/store"
)

// Table serves one client. It is not safe for concurrent use, but any number of tables may share a profile.
type Table struct {
	store store.Store
	now   func() time.Time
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

// ErrAbandoned drops the command in hand, if it is the cause of its context's end.
// Without it, a search that is cut short plays the best move that it has.
var ErrAbandoned = errors.New("the command was abandoned")

// Do carries out one command, given as its words. The computer is built with config.
func (t *Table) Do(ctx context.Context, config search.Config, words []string) schema.Answer {
	answer, err := t.try(ctx, config, words)
	if err != nil {
		answer = schema.Answer{Error: asRefusal(err)}
	}
	answer.Schema, answer.OK, answer.State = schema.Version, err == nil, t.state()
	if answer.Events == nil {
		answer.Events = []schema.Event{}
	}
	return answer
}

func (t *Table) try(ctx context.Context, config search.Config, words []string) (schema.Answer, error) {
	cmd, args, err := parseCommand(words)
	if loadErr := t.load(); loadErr != nil {
		if err == nil && cmd.action == schema.DoRecover && asRefusal(loadErr).Code == schema.DamagedFile {
			return t.recover()
		}
		return schema.Answer{}, loadErr
	}
	if err != nil {
		return schema.Answer{}, err
	}
	d := t.desk
	if err := cmd.allowed(d); err != nil {
		return schema.Answer{}, err
	}
	t.desk = nil // until the change is saved
	c := &call{desk: d, ctx: ctx, config: config, args: args}
	if err := c.perform(cmd); err != nil {
		return schema.Answer{}, err
	}
	if errors.Is(context.Cause(ctx), ErrAbandoned) {
		return schema.Answer{}, schema.Refuse(schema.Stopped, "%v", ErrAbandoned)
	}
	if !cmd.readOnly {
		if err := t.save(d); err != nil {
			return schema.Answer{}, err
		}
	}
	t.desk = d
	return c.answer, nil
}

// state is the table as it is saved.
func (t *Table) state() schema.State {
	if t.desk == nil {
		if err := t.load(); err != nil {
			state := schema.State{Phase: schema.Blocked, Actions: []schema.Action{schema.DoState}}
			if asRefusal(err).Code == schema.DamagedFile {
				state.Actions = append(state.Actions, schema.DoRecover)
			}
			return state
		}
	}
	return t.desk.view()
}

// load brings the desk up to date with the store.
func (t *Table) load() error {
	data, err := t.store.Load()
	if err != nil {
		t.desk = nil
		return schema.Refuse(schema.NotLoaded, "the profile cannot be read: %v; set ZAR_HOME to use another folder", err)
	}
	if t.desk == nil || !store.Same(data, t.stored) {
		t.stored = data
		t.desk, err = openDesk(data)
	}
	if errors.As(err, new(profile.NewerError)) {
		return schema.Refuse(schema.NewerFile, "%s comes from a newer zar and is left as it is: %v", t.store.Name(), err)
	} else if err != nil {
		return schema.Refuse(schema.DamagedFile, "%s is damaged and is left as it is: %v", t.store.Name(), err)
	}
	t.desk.today = puzzle.DayOf(t.now())
	return nil
}

func (t *Table) save(d *desk) error {
	data, err := d.encode()
	if err == nil && !store.Same(data, t.stored) {
		err = t.store.Swap(t.stored, data)
	}
	if err != nil {
		return notSaved(err)
	}
	t.stored = data
	return nil
}

// recover moves a damaged file out of the way.
func (t *Table) recover() (schema.Answer, error) {
	kept, err := t.store.SetAside(t.stored)
	if err != nil {
		return schema.Answer{}, notSaved(err)
	}
	notice := schema.Event{Kind: schema.NoticeEvent, Text: "The damaged file is kept as " + kept + ", and a new profile begins."}
	return schema.Answer{Events: []schema.Event{notice}}, nil
}

func notSaved(err error) error {
	if errors.Is(err, store.ErrChanged) {
		return schema.Refuse(schema.Conflict, "%v, so nothing was done", err)
	}
	return schema.Refuse(schema.NotSaved, "nothing was done, since the profile cannot be saved: %v; set ZAR_HOME to use another folder", err)
}

func asRefusal(err error) *schema.Refusal {
	if refusal, ok := errors.AsType[*schema.Refusal](err); ok {
		return refusal
	}
	return &schema.Refusal{Code: schema.Failed, Message: err.Error()}
}
