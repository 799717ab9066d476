package table

import (
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"zar/ai"
	"zar/protocol/app/table/schema"
	"zar/protocol/app/table/store"
)

// sitter is a test's client. It holds every answer to the promises of the schema.
type sitter struct {
	testing.TB
	table *Table
	store *store.Memory
	clock time.Time
	state schema.State
	// board is what a GUI shows that knows only the events.
	board map[string]schema.Content
}

func sit(tb testing.TB, saved []byte) *sitter {
	s := &sitter{TB: tb, store: &store.Memory{Data: saved}, clock: time.Date(2026, 3, 14, 12, 0, 0, 0, time.UTC)}
	s.table = s.another()
	s.state = s.table.Do(context.Background(), ai.Config{}, nil).State
	s.board = contentsOf(s.state.Board)
	return s
}

// another is a second process with the same profile.
func (s *sitter) another() *Table {
	return &Table{store: s.store, now: func() time.Time { return s.clock }}
}

func contentsOf(board *schema.Board) map[string]schema.Content {
	contents := map[string]schema.Content{}
	if board != nil {
		for _, place := range board.Places {
			contents[place.ID] = place.Content
		}
	}
	return contents
}

// try sends a line, which may be refused.
func (s *sitter) try(line string) schema.Answer {
	s.Helper()
	words, stored := strings.Fields(line), s.store.Data
	answer := s.table.Do(context.Background(), ai.Config{HashMB: 1}, words)
	if answer.OK && len(words) > 0 && !namesMatch(words) && !s.state.Allows(schema.Action(strings.ToLower(words[0]))) {
		s.Fatalf("%q was carried out, and is not among %v", line, s.state.Actions)
	}
	if !answer.OK && (!store.Same(stored, s.store.Data) || len(answer.Events) > 0 || !reflect.DeepEqual(answer.State, s.state)) {
		s.Fatalf("%q was refused, and changed something: %v", line, answer.Error)
	}
	if !answer.OK && (answer.Error.Code == "" || answer.Error.Code == schema.Failed) {
		s.Fatalf("%q has no code for its refusal: %v", line, answer.Error)
	}
	for _, event := range answer.Events {
		if event.Kind == schema.BoardEvent {
			clear(s.board)
		}
		for _, content := range event.Changes {
			s.board[content.ID] = content
		}
	}
	if s.state = answer.State; s.state.Board != nil && !maps.Equal(s.board, contentsOf(s.state.Board)) {
		s.Fatalf("after %q the events do not lead to the board", line)
	}
	return answer
}

// namesMatch tells "new name …", which is allowed even when "new" is not.
func namesMatch(line []string) bool {
	given, _ := parseChoices(line[1:], orderChoices, "opponent")
	return strings.EqualFold(line[0], "new") && given["name"] != ""
}

// do sends lines that must be carried out, and returns the last answer.
func (s *sitter) do(lines ...string) (answer schema.Answer) {
	s.Helper()
	for _, line := range lines {
		if answer = s.try(line); !answer.OK {
			s.Fatalf("%q was refused: %v", line, answer.Error)
		}
	}
	return answer
}

func (s *sitter) refused(line string, code schema.Code) {
	s.Helper()
	if answer := s.try(line); answer.OK || answer.Error.Code != code {
		s.Fatalf("%q: the refusal is %+v, want the code %s", line, answer.Error, code)
	}
}

// checkRestart fails unless a new process finds the table as it is.
func (s *sitter) checkRestart() {
	s.Helper()
	if got, want := asJSON(s.another().Do(context.Background(), ai.Config{}, nil).State), asJSON(s.state); got != want {
		s.Fatalf("after a restart the state is\n%s\nwant\n%s", got, want)
	}
}

func asJSON[T schema.State | schema.Answer](value T) string {
	text, err := json.Marshal(value)
	if err != nil {
		panic(err)
	}
	return string(text)
}

// blindLine is a line that takes a match on, chosen from what the state allows.
func blindLine(state schema.State, random *rand.Rand) string {
	switch {
	case state.Allows(schema.DoUndo) && random.IntN(10) == 0:
		return "undo"
	case state.Allows(schema.DoStep) && (!state.Allows(schema.DoDone) || random.IntN(2) == 0):
		return "step " + state.Turn.Targets[random.IntN(len(state.Turn.Targets))].Text
	}
	onward := []schema.Action{schema.DoDone, schema.DoRoll, schema.DoAdvance, schema.DoNext, schema.DoTake, schema.DoDecline, schema.DoNoDouble}
	if at := slices.IndexFunc(onward, state.Allows); at >= 0 {
		if state.Match != nil && state.Match.AsksDice {
			return fmt.Sprint(onward[at], " ", 1+random.IntN(3), 4+random.IntN(3))
		}
		return string(onward[at])
	}
	return "state"
}
