// Package terminal is the client behind "zar play" and "zar drill": a full screen in colour, or
// plain lines where there is no terminal.
//
// It knows no rule. It sends the same commands as any GUI and draws the answers,
// so whatever it can do, a GUI can.
package terminal

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"zar/ai"
	"zar/ai/safefile"
	"zar/protocol/app/lang"
	"zar/protocol/app/table"
	"zar/protocol/app/table/schema"
)

// Client is a person's connection to a table.
type Client struct {
	Table *table.Table
	// Config is what the computer is built with.
	Config ai.Config
	// Opening, if not empty, is the first command, such as "new game tzaar", as its words.
	Opening []string
	// Language is the locale's. The player's setting comes before it, and one that runs from the right counts as English.
	Language lang.Language
}

// speak tells the table the locale's language, and returns a voice that begins in it.
func (c Client) speak() voice {
	language := cmp.Or(c.Language, lang.English)
	if language.RightToLeft() {
		language = lang.English
	}
	c.Table.Speak(language)
	return voice{catalogue.Printer(language)}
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
	warned := step.State.Turn != nil && step.State.Turn.Warning != nil // then the turn in hand may be typed again, or another
	if step.OK || !warned && step.State.Allows(schema.DoUndo) && step.Error.Code != schema.Notation {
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

// asksDice reports whether the onward command needs the dice of a real board.
func asksDice(state schema.State) bool {
	return state.Match != nil && state.Match.AsksDice && (onward(state) == schema.DoRoll || onward(state) == schema.DoNext)
}

// saveExport writes a match to a file in the current folder, and tells its name. A file that holds something else is left as it is.
func (v voice) saveExport(export *schema.Export) (string, error) {
	extension := filepath.Ext(export.Name)
	for name, copies := export.Name, 2; ; copies++ {
		err := safefile.Create(name, safefile.Shared, safefile.Bytes([]byte(export.Text)))
		if !errors.Is(err, fs.ErrExist) {
			return v.say("Saved. To study it: %s", "zar review "+name), err
		}
		if there, err := os.ReadFile(name); err == nil && string(there) == export.Text {
			return v.say("It is saved already, as %s.", name), nil
		}
		name = fmt.Sprintf("%s-%d%s", strings.TrimSuffix(export.Name, extension), copies, extension)
	}
}
