// Package terminal is the client behind "zar play": a full screen in colour, or
// plain lines where there is no terminal.
//
// It knows no rule. It sends the same commands as any GUI and draws the answers,
// so whatever it can do, a GUI can.
package terminal

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"strings"

	"zar/ai/safefile"
	"zar/ai/search"
	"zar/protocol/app/table"
	"zar/protocol/app/table/schema"
)

// Client is a person's connection to a table.
type Client struct {
	Table *table.Table
	// Config is what the computer is built with.
	Config search.Config
	// Opening, if not empty, is the first command, such as "new game tzaar", as its words.
	Opening []string
}

// command is the words of a table command.
func command(action schema.Action, args ...string) []string {
	return append([]string{string(action)}, args...)
}

// send carries out a command. If ctx ends first, the command is dropped, so that
// leaving while the computer thinks does not make it play a hasty move.
func (c Client) send(ctx context.Context, hurry <-chan struct{}, words []string) schema.Answer {
	search, stop := context.WithCancelCause(context.WithoutCancel(ctx))
	defer stop(nil)
	go func() {
		select {
		case <-ctx.Done():
			stop(table.ErrAbandoned)
		case <-hurry:
			stop(nil)
		case <-search.Done():
		}
	}()
	return c.Table.Do(search, c.Config, words)
}

// playText takes what a person typed for one step or, if it is none, for the whole turn.
func playText(text string, send func(words []string) schema.Answer) schema.Answer {
	step := send(command(schema.DoStep, strings.Fields(text)...))
	if step.OK || step.State.Allows(schema.DoUndo) && step.Error.Code != schema.Notation {
		return step // a step that is refused must not replace those in hand
	}
	move := send(command(schema.DoMove, strings.Fields(text)...))
	if move.OK || step.Error.Code == schema.Notation && move.Error.Code != schema.Notation {
		return move
	}
	return step
}

// onward is the command that Enter gives when there is nothing to choose, or "".
func onward(state schema.State) schema.Action {
	for _, action := range []schema.Action{schema.DoRoll, schema.DoDone, schema.DoNext} {
		if state.Allows(action) {
			return action
		}
	}
	return ""
}

// saveExport writes a match to a new file in the current folder, and tells what became of it.
func saveExport(export *schema.Export) (string, error) {
	err := safefile.Create(export.Name, safefile.Shared, safefile.Bytes([]byte(export.Text)))
	if errors.Is(err, fs.ErrExist) {
		return fmt.Sprintf("%s is there already, and is left as it is.", export.Name), nil
	}
	return fmt.Sprintf("Saved. To study it: zar review %s", export.Name), err
}

// sentence gives a refusal's message a full stop, and a capital unless it begins with a move or a path.
func sentence(message string) string {
	first, _, _ := strings.Cut(message, " ")
	if first != "" && strings.Trim(first, "abcdefghijklmnopqrstuvwxyz") == "" {
		message = strings.ToUpper(message[:1]) + message[1:]
	}
	return message + "."
}
