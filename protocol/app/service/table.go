package service

import (
	"context"
	"slices"
	"strings"

	"zar/protocol/app/analyze"
	"zar/protocol/app/table"
	"zar/protocol/app/table/schema"
)

// MaxCommands is the most commands of one request to the table.
const MaxCommands = 100

// TableRequest is some commands for one user's table.
type TableRequest struct {
	// Dump is that of the user's last answer. Without it the user is new.
	Dump string `json:"dump,omitempty"`
	// Commands are each the words after "table", like "new level easy". With none, the answer is that of "state".
	Commands []string `json:"commands,omitempty"`
}

// TableAnswer is what came of a request to the table.
type TableAnswer struct {
	// Answers has the table's answer to each command. They may go to the user.
	Answers []schema.Answer `json:"answers"`
	// Dump is the table for the next request. It holds the dice to come, so keep it from the user.
	Dump string `json:"dump"`
}

// Table carries out commands on a dump. One that the table refuses changes nothing, and the others go on.
func (s *Service) Table(ctx context.Context, request TableRequest) (answer TableAnswer, err error) {
	if len(request.Commands) > MaxCommands {
		return answer, analyze.Failf(analyze.BadValue, "commands", "the limit is %d commands, not %d", MaxCommands, len(request.Commands))
	}
	commands, lane := [][]string{}, s.moves
	for _, command := range request.Commands {
		words := strings.Fields(command)
		if startsWith(words, schema.DoDump, schema.DoLoad) {
			return answer, analyze.Failf(analyze.BadValue, "commands", "there is no command %.10q here: the dump has a field of its own", words[0])
		}
		if startsWith(words, schema.DoReview) || startsWith(words, schema.DoDrill) && table.NewGuest().Searches(words) {
			lane = s.long
		}
		commands = append(commands, words)
	}
	if len(commands) == 0 {
		commands = append(commands, []string{string(schema.DoState)})
	}
	err = lane.run(ctx, "commands", func(ctx context.Context, _ *analyze.Solver) (err error) {
		answer, err = s.play(ctx, request.Dump, commands)
		return stopped(ctx, err)
	})
	return answer, err
}

func startsWith(words []string, actions ...schema.Action) bool {
	return len(words) > 0 && slices.Contains(actions, schema.Action(strings.ToLower(words[0])))
}

func (s *Service) play(ctx context.Context, dump string, commands [][]string) (TableAnswer, error) {
	guest := table.NewGuest()
	do := func(words ...string) schema.Answer { return guest.Do(ctx, s.config.Settings.Config, words) }
	if dump != "" {
		if loaded := do(string(schema.DoLoad), dump); !loaded.OK {
			return TableAnswer{}, analyze.Blame("dump", loaded.Error)
		}
	}
	var answer TableAnswer
	for _, words := range commands {
		answer.Answers = append(answer.Answers, do(words...))
	}
	dumped := do(string(schema.DoDump))
	if !dumped.OK {
		return TableAnswer{}, analyze.Blame("commands", dumped.Error)
	}
	answer.Dump = dumped.Dump
	return answer, nil
}
