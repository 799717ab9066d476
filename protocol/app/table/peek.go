package table

import (
	"strings"
	"time"

	"zar/protocol/app/table/internal/profile"
	"zar/protocol/app/table/internal/puzzle"
	"zar/protocol/app/table/schema"
	"zar/protocol/app/table/store"
)

// The functions here serve the command line. They leave what is on the table as it is.

// PeekDaily returns the state in which a day's position is posed. It reads no
// profile. The date is like 2026-03-14, or empty for today.
func PeekDaily(date string) (schema.State, error) {
	d := &desk{profile: profile.Fresh(), today: puzzle.DayOf(time.Now())}
	day, err := dayOf(date, d.today)
	if err != nil {
		return schema.State{}, err
	}
	d.puzzle, d.profile.OnTable = puzzle.On(day), profile.Daily
	return d.view(), nil
}

// AnswerDaily gives a move as the answer to a day's position, and returns the verdict.
func (t *Table) AnswerDaily(date, move string) (schema.Event, error) {
	if err := t.load(); err != nil {
		return schema.Event{}, err
	}
	c := &call{desk: t.desk}
	t.desk = nil
	onTable := c.profile.OnTable
	if err := c.openDaily(date); err != nil {
		return schema.Event{}, err
	}
	if err := mayMove(c.desk); err != nil {
		return schema.Event{}, err
	}
	if c.args = []string{move}; onTable == profile.Daily {
		onTable = profile.Nothing
	}
	if err := c.move(); err != nil {
		return schema.Event{}, err
	}
	c.profile.OnTable = onTable
	return c.answer.Events[len(c.answer.Events)-1], t.save(c.desk)
}

// LastReceipt returns the dice of the latest match that has ended.
func (t *Table) LastReceipt() (schema.Receipt, error) {
	if err := t.load(); err != nil {
		return schema.Receipt{}, err
	}
	for _, mode := range append([]schema.Mode{t.desk.profile.Latest}, modes()...) {
		if m := t.desk.matches[mode]; m != nil && m.Phase() == schema.Over && m.Receipt() != nil {
			return *m.Receipt(), nil
		}
	}
	return schema.Receipt{}, schema.Refuse(schema.NoMatch, "no saved match with dice has ended: the secret is shown once a match is over")
}

// Usages lists every command with its arguments, like "step STEP".
func Usages() []string {
	var usages []string
	for _, cmd := range commands() {
		usages = append(usages, strings.TrimSpace(string(cmd.action)+" "+cmd.usage))
	}
	return usages
}

// matchesFolder is where a store keeps finished matches.
const matchesFolder = "matches"

// MatchesFolder is the folder in which the user's finished matches are kept. It may not exist yet.
func MatchesFolder() (string, error) { return store.Folder("").Path(matchesFolder) }
