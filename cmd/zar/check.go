package main

import (
	"context"
	"encoding/json"
	"fmt"
	"time"

	"github.com/spf13/pflag"

	"zar/protocol/app/arena/comply"
)

func checkCommand() command {
	return command{
		name:      "check",
		arguments: "PROGRAM [-- ARGUMENT...]",
		summary:   "test whether an engine speaks UGI or UBGI correctly",
		details: `Each failure comes with the position that was sent and the last lines on the
wire. The exit status is 1 if any check fails.`,
		example: "zar check zar\nzar check --game tzaar-hex zar -- --option Level=greedy\nzar check --proto ubgi --rules backgammon+Cube zar",
		define:  defineCheck,
	}
}

func defineCheck(flags *pflag.FlagSet) action {
	var config comply.Config
	flags.StringVar(&config.Protocol, "proto", "", "the `PROTOCOL`: ugi, ubgi or ubgi-0.1 (default: the first that the engine answers)")
	offerChoices(flags, "proto", "ugi", "ubgi", "ubgi-0.1")
	terms := defineTermsFlags(flags)
	flags.DurationVar(&config.TimeMargin, "time-margin", time.Second, "the `TIME` by which the engine may overstep movetime or its clock")
	flags.DurationVar(&config.Timeout, "timeout", 10*time.Second, "the `TIME` to wait for any other answer")
	asJSON := flags.Bool("json", false, "print each check as a line of JSON")
	quiet := flags.BoolP("quiet", "q", false, "print only the checks that fail")
	return func(ctx context.Context, con console, args []string) error {
		settings, err := terms.settings()
		if err != nil {
			return err
		}
		config.Command, config.Game = args, settings.Game
		if flags.Changed("rules") {
			config.Rules = &settings.Rules
		}
		if err := config.Check(); err != nil {
			return usageError{err}
		}
		return runChecks(ctx, con, config, *asJSON, *quiet)
	}
}

func runChecks(ctx context.Context, con console, config comply.Config, asJSON, quiet bool) error {
	made, failed, playable := 0, 0, true
	err := comply.Run(ctx, config, func(outcome comply.Outcome) error {
		if made++; !outcome.Passed {
			failed, playable = failed+1, playable && !outcome.Needed
		}
		if quiet && outcome.Passed {
			return nil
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
	case !quiet:
		con.noticef("all %d checks passed", made)
	}
	return nil
}
