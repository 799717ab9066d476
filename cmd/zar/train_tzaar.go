package main

import (
	"context"
	"time"

	"github.com/spf13/pflag"

	"zar/ai/tzaar/train"
	"zar/engine/game"
)

// trainingCommands are the subcommands that make what the engine ships with.
func trainingCommands() []command { return []command{trainCommand()} }

// tzaarTraining is the flags of zar train that only Tzaar has.
type tzaarTraining struct{ rounds int }

func (z *tzaarTraining) define(flags *pflag.FlagSet) {
	flags.IntVar(&z.rounds, "rounds", 0, forTzaar+"learn for `N` rounds (default: as the shipped network did)")
}

func (z *tzaarTraining) run(ctx context.Context, con console, t *training, g game.Game) error {
	run := train.Training{Game: g, Path: t.out, Resume: t.resume, Seed: t.plan.Seed, Rounds: z.rounds, Threads: t.threads}
	return train.Train(ctx, run, func(p train.Progress) {
		con.noticef("round %d/%d after %v: %d games, %d positions, error %.4f",
			p.Round, p.Rounds, p.Elapsed.Round(time.Second), p.Games, p.Positions, p.Miss)
	})
}
