package table

import (
	"context"
	"errors"
	"strings"
	"time"

	"zar/ai"
	"zar/protocol/app/table/internal/profile"
	"zar/protocol/app/table/internal/puzzle"
	"zar/protocol/app/table/schema"
)

// The functions here serve the command line. They leave what is on the table as it is.

// PeekDaily returns the state in which a day's position is posed. It reads no
// profile. The date is like 2026-03-14, or empty for today.
func PeekDaily(date string) (schema.State, error) {
	d, err := openDesk(nil, occasion{now: time.Now()})
	if err != nil {
		return schema.State{}, err
	}
	day, err := dayOf(date, d.today())
	if err != nil {
		return schema.State{}, err
	}
	d.puzzle, d.profile.OnTable = puzzle.On(day), profile.Daily
	return d.view(), nil
}

// AnswerDaily gives a move as the answer to a day's position, and returns the verdict.
func (t *Table) AnswerDaily(date, move string) (verdict schema.Event, err error) {
	_, err = t.change(context.Background(), ai.Config{}, command{allowed: always, run: func(c *call) error {
		onTable := c.profile.OnTable
		if onTable == profile.Daily {
			onTable = profile.Nothing
		}
		if err := c.openDaily(date); err != nil {
			return err
		}
		if err := mayMove(c.desk); err != nil {
			return err
		}
		err := c.move()
		verdict, c.profile.OnTable = c.answer.Events[len(c.answer.Events)-1], onTable
		return err
	}}, []string{move})
	return verdict, err
}

// LastReceipt returns the dice of the latest match that has ended.
func (t *Table) LastReceipt() (schema.Receipt, error) {
	if err := t.load(); err != nil {
		return schema.Receipt{}, err
	}
	for _, item := range append([]profile.Item{t.desk.profile.Latest}, t.desk.items()...) {
		if m := t.desk.matches[item]; m != nil && m.Phase() == schema.Over && m.Receipt() != nil {
			return *m.Receipt(), nil
		}
	}
	return schema.Receipt{}, errors.New("no saved match with dice has ended: the secret is shown once a match is over")
}

// Usages lists every command with its arguments, like "step STEP".
func Usages() []string {
	var usages []string
	for _, cmd := range commands() {
		usages = append(usages, strings.TrimSpace(string(cmd.action)+" "+cmd.usage))
	}
	return usages
}
