package main

import (
	"context"
	"fmt"
	"time"

	"github.com/spf13/pflag"

	"zar/ai/tzaar/train"
)

// tzaarTrainer completes zar train for Tzaar's boards.
func tzaarTrainer(c command) command {
	c.details = trainHelp + `
Each round plays about 60,000 positions, learns from the last 32 rounds, and
rewrites the file. The number of threads changes no result.`
	c.example = "zar train --game tzaar-hex --out hex.weights --rounds 2"
	c.define = defineTzaarTraining
	return c
}

func defineTzaarTraining(flags *pflag.FlagSet) action {
	t := defineTraining(flags)
	run := train.DefaultTraining()
	flags.Uint64Var(&run.Seed, "seed", run.Seed, "the `NUMBER` that picks the first weights and the games")
	flags.IntVar(&run.Rounds, "rounds", 0, fmt.Sprintf("learn for `N` rounds (default: %d, or what the resumed run began with)", train.DefaultRounds))
	flags.IntVar(&run.Steps, "steps", run.Steps, "search `N` steps deep in the games")
	flags.Float64Var(&run.Rate, "rate", run.Rate, "the learning `RATE` of the first round")
	flags.Float64Var(&run.FinalRate, "final-rate", run.FinalRate, "the learning `RATE` of the last round")
	return func(ctx context.Context, con console, _ []string) error {
		g, err := t.check()
		if err != nil {
			return err
		}
		run.Game, run.Path, run.From = g, t.out, t.from
		run.Resume, run.Threads = t.resume, t.threads
		run.CheckSeed = flags.Changed("seed")
		if err := run.Check(); err != nil {
			return usageError{err}
		}
		display := con.display(false)
		defer display.Clear()
		show := func(p train.Progress) {
			line := fmt.Sprintf("round %d/%d after %v: %d games, %d decided, %d positions, error %.4f",
				p.Round, p.Rounds, p.Elapsed.Round(time.Second), p.Games, p.Decided, p.Positions, p.RMSE)
			showTraining(display, line, p.Round >= p.Rounds)
		}
		return t.run(nil, func() error { return train.Train(ctx, run, show) })
	}
}
