package main

import (
	"context"
	"encoding/json"
	"fmt"
	"strings"

	"github.com/spf13/pflag"

	"zar/engine/game"
	"zar/engine/tavla"
	"zar/protocol/app/table"
	"zar/protocol/app/table/schema"
	"zar/protocol/format/draw"
	"zar/protocol/format/plaintext"
)

func dailyCommand() command {
	return command{
		name:      "daily",
		arguments: "[MOVE | -]",
		summary:   "show the position of the day, or answer it",
		details: `Everyone gets the same position and roll on a UTC date, and one move is clearly
best. Give your move to hear the master's. A right first try earns points and
extends your streak; a wrong one ends it, as a missed day does. Earlier days
are for practice. "zar play" has the position of the day too.`,
		example: `zar daily
zar daily --date 2026-03-14 --json`,
		define: func(flags *pflag.FlagSet) action {
			date := flags.String("date", "", "the `DATE`, like 2026-03-14 (default today, by UTC)")
			asJSON := flags.Bool("json", false, "write one line of JSON")
			return func(ctx context.Context, con console, args []string) error {
				state, err := table.PeekDaily(*date)
				if err != nil {
					return usageError{err}
				}
				if len(args) == 0 {
					return showDaily(con, state, *asJSON)
				}
				move := strings.Join(args, " ")
				if move == "-" {
					move, err = plaintext.NewScanner(plaintext.Open(ctx, "-", con.in), nil).Next()
				}
				if err != nil {
					return fmt.Errorf("standard input has no move: %w", err)
				}
				return answerDaily(con, state.Daily.Date, move, *asJSON)
			}
		},
	}
}

func showDaily(con console, state schema.State, asJSON bool) error {
	daily := state.Daily
	if asJSON {
		return json.NewEncoder(con.out).Encode(struct {
			Date     string `json:"date"`
			Position string `json:"position"`
			Rules    string `json:"rules"`
			Dice     string `json:"dice"`
			RollName string `json:"roll_name"`
		}{daily.Date, daily.Position, daily.Rules, fmt.Sprintf("%d%d", daily.Dice[0], daily.Dice[1]), daily.RollName})
	}
	again := "zar daily"
	if !daily.Counts {
		again += " --date " + daily.Date
	}
	position, err := tavla.ParsePosition(daily.Position, game.Rules{})
	if err != nil {
		return err
	}
	return con.print(fmt.Sprintf("Position of the day, %s: %s\n%s\nRules: %s\nYou are X, moving from 24 to 1, and have rolled %d-%d (%s).\nAnswer with: %s MOVE\n",
		daily.Date, daily.Position, draw.Text(position), daily.Rules, daily.Dice[0], daily.Dice[1], daily.RollName, again))
}

func answerDaily(con console, date, move string, asJSON bool) error {
	verdict, err := table.New().AnswerDaily(date, move)
	if err != nil {
		return err
	}
	if asJSON {
		return json.NewEncoder(con.out).Encode(struct {
			Date  string `json:"date"`
			Right bool   `json:"right"`
			Best  string `json:"best"`
			Text  string `json:"text"`
		}{date, verdict.Kind == schema.RightEvent, verdict.Move, verdict.Text})
	}
	return con.print(verdict.Text + "\n")
}
