package main

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"time"

	"github.com/spf13/pflag"

	"zar/ai/tavla/train"
	"zar/engine/tavla"
)

// tavlaTrainer completes zar train for Tavla and for long nardy.
func tavlaTrainer(c command) command {
	c.arguments = "--out FILE [SHARD…]"
	c.details = trainHelp + `
One network serves every house rule. --write-shard only plays, and writes the
samples to FILE. Shards that are given as arguments are learnt from in place of
new games. So many machines can play for one that learns.`
	c.example = `zar train --out small.net --positions 20000 --widths 128,64
zar train --out 1.shard --write-shard --from small.net --positions 20000
zar train --out next.net --from small.net --positions 20000 1.shard`
	c.define = defineTavlaTraining
	return c
}

type tavlaTraining struct {
	*training
	flags      *pflag.FlagSet
	plan       train.Plan
	writeShard bool
}

func defineTavlaTraining(flags *pflag.FlagSet) action {
	t := &tavlaTraining{training: defineTraining(flags), flags: flags, plan: train.DefaultPlan()}
	p := &t.plan
	flags.Uint64Var(&p.Seed, "seed", p.Seed, "the `NUMBER` that picks the first weights and the games; a shard gets a random one")
	flags.Int64Var(&p.Positions, "positions", p.Positions, "learn from `N` positions")
	flags.BoolVar(&t.writeShard, "write-shard", false, "write samples, played by --from or the shipped network")
	flags.StringVar(&p.Name, "name", p.Name, "the network's `NAME`")
	flags.IntSliceVar(&p.Widths, "widths", p.Widths, "the `WIDTHS` of the fast model's hidden layers, without --from")
	flags.IntSliceVar(&p.Large, "large", nil, "first grow the large model to these `WIDTHS`")
	flags.Float64Var(&p.Rate, "rate", p.Rate, "the learning `RATE` at the start")
	flags.Float64Var(&p.FinalRate, "final-rate", p.FinalRate, "the learning `RATE` at the end")
	flags.IntVar(&p.Batch, "batch", p.Batch, "learn from `N` positions in a step")
	flags.IntVar(&p.Window, "window", p.Window, "draw batches from the latest `N` positions")
	flags.Float64Var(&p.Reuse, "reuse", p.Reuse, "learn from each position `N` times")
	flags.Float64Var(&p.Lambda, "lambda", p.Lambda, "the `SHARE` of a correction that reaches the turn before")
	flags.IntVar(&p.RivalTurns, "rival-turns", p.RivalTurns, "follow the game after a rival move for `N` turns; from random weights, 1")
	flags.Float64Var(&p.Strewn, "strewn", p.Strewn, "start this `SHARE` of games from checkers strewn at random; from random weights, 0")
	return func(ctx context.Context, con console, shards []string) error {
		p.From, p.Shards = t.from, shards
		g, err := t.check()
		if err != nil {
			return err
		}
		p.Variant = g.(tavla.Game).Variant
		if err := errors.Join(t.checkMode(), p.Check()); err != nil {
			return usageError{err}
		}
		return t.run(shards, func() error { return t.train(ctx, con) })
	}
}

// checkMode refuses the flags that do not go with writing a shard, learning from shards or starting from a network.
func (t *tavlaTraining) checkMode() error {
	switch {
	case t.writeShard && len(t.plan.Shards) > 0:
		return fmt.Errorf("unexpected argument %.40q: --write-shard learns from no shard", t.plan.Shards[0])
	case t.writeShard && t.resume:
		return errors.New("a shard cannot be resumed: write another with a new --seed")
	case t.from != "" && t.flags.Changed("widths"):
		return errors.New("--widths cannot change the network of --from")
	case t.writeShard:
		return refuseFlags(t.flags, "with --write-shard, which only plays", "name", "widths", "large", "rate", "final-rate", "batch", "window", "reuse")
	case len(t.plan.Shards) > 0:
		return refuseFlags(t.flags, "with shards, whose games have been played", "lambda", "rival-turns", "strewn")
	}
	return nil
}

func (t *tavlaTraining) train(ctx context.Context, con console) error {
	display := con.display(false)
	defer display.Clear()
	show := func(p train.Progress) { showTraining(display, describeTraining(p), p.Positions >= p.Total) }
	if t.writeShard {
		return t.playShard(ctx, con, show)
	}
	// Random weights learn fastest from many whole games.
	if t.from == "" && !t.flags.Changed("rival-turns") {
		t.plan.RivalTurns = 1
	}
	if t.from == "" && !t.flags.Changed("strewn") {
		t.plan.Strewn = 0
	}
	return train.Run(ctx, t.plan, train.Files{Network: t.out, Resume: t.resume}, t.threads, show)
}

func (t *tavlaTraining) playShard(ctx context.Context, con console, show func(train.Progress)) error {
	if !t.flags.Changed("seed") {
		// With one seed, every machine would write the same shard.
		t.plan.Seed = uint64(rand.Uint32())
		con.noticef("this shard has --seed %d", t.plan.Seed)
	}
	err := train.WriteShard(ctx, t.plan, t.out, t.threads, show)
	if errors.Is(err, context.Canceled) {
		return fmt.Errorf("stopped: the games so far, if any, are in %s", t.out)
	}
	return err
}

func describeTraining(p train.Progress) string {
	left := time.Duration(float64(p.Elapsed) * float64(p.Total-p.Positions) / float64(max(p.Fresh, 1)))
	return fmt.Sprintf("%d/%d positions, %v left; errors: contact %.4f, rivals %.4f, race %.4f, pruner %.4f",
		p.Positions, p.Total, left.Round(time.Second), p.Metrics.Contact, p.Metrics.Rivals, p.Metrics.Race, p.Metrics.Pruner)
}
