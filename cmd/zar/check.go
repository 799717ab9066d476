package main

import (
	"context"
	"encoding/json"
	"fmt"
	"strings"
	"time"

	"github.com/spf13/pflag"

	"zar/ai/players"
	"zar/protocol/app/arena/comply"
)

func checkCommand() command {
	return command{
		name:      "check",
		arguments: "PROGRAM [-- ARGUMENT...]",
		summary:   "test whether an engine speaks UGI or UBGI correctly",
		details:   "Each failure comes with the last lines on the wire. The exit status is 1 if any check fails.",
		example:   "zar check zar\nzar check --game tzaar-hex zar -- --option Level=greedy\nzar check --proto ubgi zar",
		define: func(flags *pflag.FlagSet) action {
			var config comply.Config
			flags.StringVar(&config.Protocol, "proto", "", "the `PROTOCOL`: ugi or ubgi (default: the first that the engine answers)")
			gameName := flags.String("game", players.DefaultGame, "the `GAME`: "+strings.Join(players.GameNames(), ", "))
			flags.DurationVar(&config.TimeMargin, "time-margin", time.Second, "the `TIME` by which the engine may overstep movetime or its clock")
			flags.DurationVar(&config.Timeout, "timeout", 10*time.Second, "the `TIME` to wait for any other answer")
			asJSON := flags.Bool("json", false, "print each check as a line of JSON")
			offerChoices(flags, "proto", "ugi", "ubgi")
			offerChoices(flags, "game", players.GameNames()...)
			return func(ctx context.Context, con console, args []string) error {
				entry, err := players.Find(*gameName)
				if config.Command, config.Game = args, entry.Game; err == nil {
					err = config.Check()
				}
				if err != nil {
					return usageError{err}
				}
				return runChecks(ctx, con, config, *asJSON)
			}
		},
	}
}

func runChecks(ctx context.Context, con console, config comply.Config, asJSON bool) error {
	made, failed, playable := 0, 0, true
	err := comply.Run(ctx, config, func(outcome comply.Outcome) error {
		if made++; !outcome.Passed {
			failed, playable = failed+1, playable && !outcome.Needed
		}
		if asJSON {
			return json.NewEncoder(con.out).Encode(outcome)
		}
		return con.print(outcome.Text())
	})
	switch {
	case err != nil:
		return err
	case failed > 0 && playable:
		return fmt.Errorf("%d of %d checks failed, but none that zar match relies on", failed, made)
	case failed > 0:
		return fmt.Errorf("%d of %d checks failed", failed, made)
	}
	con.noticef("all %d checks passed", made)
	return nil
}
