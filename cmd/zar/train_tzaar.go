package main

import (
	"context"
	"fmt"
	"time"

	"github.com/spf13/pflag"

	"zar/ai/tzaar/train"
	"zar/engine/game"
	"zar/protocol/app/progress"
)

// trainingCommands are the subcommands that make what the engine ships with.
func trainingCommands() []command { return []command{trainCommand(), bookCommand()} }

// tzaarTraining is the flags of zar train that only Tzaar has.
type tzaarTraining struct{ rounds, steps int }

func (z *tzaarTraining) define(flags *pflag.FlagSet) {
	flags.IntVar(&z.rounds, "rounds", 0, fmt.Sprintf("%slearn for `N` rounds (default: %d, or what the resumed run began with)", forTzaar, train.DefaultRounds))
	flags.IntVar(&z.steps, "steps", 1, forTzaar+"search `N` steps deep in the games")
}

func (z *tzaarTraining) run(ctx context.Context, con console, t *training, g game.Game) error {
	run := train.Training{
		Game: g, Path: t.out, From: t.plan.From, Resume: t.resume, Seed: t.plan.Seed, Rounds: z.rounds, Steps: z.steps, Threads: t.threads,
	}
	// The flags' own defaults are Tavla's.
	if t.flags.Changed("rate") {
		run.Rate = t.plan.Rate
	}
	if t.flags.Changed("final-rate") {
		run.FinalRate = t.plan.FinalRate
	}
	for _, name := range []string{"rounds", "steps", "rate", "final-rate"} {
		if t.flags.Changed(name) && t.flags.Lookup(name).Value.String() == "0" {
			return usagef("--%s must be over 0", name)
		}
	}
	run.CheckSeed = t.flags.Changed("seed")
	if err := run.Check(); err != nil {
		return usageError{err}
	}
	display := con.display(false)
	defer display.Clear()
	return train.Train(ctx, run, func(p train.Progress) {
		line := fmt.Sprintf("round %d/%d after %v: %d games, %d decided, %d positions, error %.4f",
			p.Round, p.Rounds, p.Elapsed.Round(time.Second), p.Games, p.Decided, p.Positions, p.RMSE)
		if p.Round < p.Rounds {
			display.Update(func() string { return line })
		} else if display.Style() != progress.Quiet {
			display.Notice(line)
		}
	})
}
