package table

import (
	"context"
	"encoding/json"

	"zar/protocol/app/table/schema"
	"zar/protocol/options"
)

// Searches reports whether the command may think for a while, so that "stop" should be able to reach it.
func (*Table) Searches(words []string) bool {
	cmd, _, err := parseCommand(words)
	return err == nil && cmd.searches
}

// Answer carries out the words after "table" on the wire, and returns one line of JSON.
func (t *Table) Answer(ctx context.Context, settings options.Settings, words []string) (line string, refused bool) {
	answer := t.Do(ctx, settings.Config, words)
	return encode(answer), !answer.OK
}

// Refusal is the answer to a line that never reached the table. It may be called from any goroutine.
func (*Table) Refusal(message string) string {
	return encode(schema.Answer{
		Schema: schema.Version, Error: &schema.Refusal{Code: schema.BadCommand, Message: message}, Events: []schema.Event{},
		State: schema.State{Phase: schema.Unknown, Actions: []schema.Action{schema.DoState}},
	})
}

func encode(answer schema.Answer) string {
	line, err := json.Marshal(answer)
	if err != nil { // only a number that is not finite can cause it
		return new(Table).Refusal(err.Error())
	}
	return string(line)
}
