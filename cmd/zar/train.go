package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"runtime"
	"slices"
	"strings"
	"time"

	"github.com/spf13/pflag"

	"zar/ai/safefile"
	"zar/ai/search"
	"zar/ai/tavla/train"
	"zar/engine/game"
	"zar/engine/games"
	"zar/engine/tavla"
	"zar/engine/tzaar"
	"zar/engine/tzaarhex"
	"zar/protocol/app/progress"
)

func trainCommand() command {
	return command{
		name:      "train",
		arguments: "--out FILE [SHARD…]",
		summary:   "learn a network from its own play",
		details: `Starts from random weights or from a network, and writes a network for the option
EvalFile. After Ctrl-C or a crash, the same command with --resume goes on.

For Tavla, --write-shard only plays, and writes the samples to FILE. Shards that
are given as arguments are learnt from in place of new games. So many machines
can play for one that learns.`,
		example: `zar train --out small.net --positions 20000 --widths 128,64
zar train --out 1.shard --write-shard --from small.net --positions 20000
zar train --out next.net --from small.net --positions 20000 1.shard`,
		define: func(flags *pflag.FlagSet) action {
			t := defineTraining(flags)
			return func(ctx context.Context, con console, args []string) error {
				t.plan.Shards = args
				return t.run(ctx, con)
			}
		},
	}
}

// training is the flags of zar train.
type training struct {
	plan          train.Plan
	game, out     string
	resume, shard bool
	threads       int
	tzaar         tzaarTraining
	flags         *pflag.FlagSet
}

// The help of a flag that only one kind of game has begins with one of these.
const (
	forTavla = "Tavla: "
	forTzaar = "Tzaar: "
)

func defineTraining(flags *pflag.FlagSet) *training {
	t := &training{plan: train.DefaultPlan(), flags: flags}
	p := &t.plan
	flags.StringVar(&t.out, "out", "", "the `FILE` to write")
	flags.StringVar(&t.game, "game", games.Default().Name(), "the `GAME`: "+strings.Join(games.Names(), ", "))
	offerChoices(flags, "game", games.Names()...)
	flags.BoolVar(&t.resume, "resume", false, "go on with a run that was stopped")
	flags.Uint64Var(&p.Seed, "seed", p.Seed, "the `NUMBER` that picks the first weights and the games; for a shard, a random one")
	flags.IntVar(&t.threads, "threads", 0, "use `N` threads (default: all cores)")
	t.tzaar.define(flags)
	flags.Int64Var(&p.Positions, "positions", p.Positions, forTavla+"learn from `N` positions")
	flags.StringVar(&p.From, "from", "", "start from the network in `FILE`")
	flags.BoolVar(&t.shard, "write-shard", false, forTavla+"write samples, played by --from or the shipped network")
	flags.StringVar(&p.Name, "name", p.Name, forTavla+"the network's `NAME`")
	flags.IntSliceVar(&p.Widths, "widths", p.Widths, forTavla+"the `WIDTHS` of the fast model's hidden layers, without --from")
	flags.IntSliceVar(&p.Large, "large", nil, forTavla+"first grow the large model to these `WIDTHS`")
	flags.Float64Var(&p.Rate, "rate", p.Rate, "the learning `RATE` at the start")
	flags.Float64Var(&p.FinalRate, "final-rate", p.FinalRate, "the learning `RATE` at the end")
	flags.IntVar(&p.Batch, "batch", p.Batch, forTavla+"learn from `N` positions in a step")
	flags.IntVar(&p.Window, "window", p.Window, forTavla+"draw batches from the latest `N` positions")
	flags.Float64Var(&p.Reuse, "reuse", p.Reuse, forTavla+"learn from each position `N` times")
	flags.Float64Var(&p.Lambda, "lambda", p.Lambda, forTavla+"the `SHARE` of a correction that reaches the turn before")
	flags.IntVar(&p.RivalTurns, "rival-turns", p.RivalTurns, forTavla+"follow the game after a rival move for `N` turns; from random weights, 1")
	flags.Float64Var(&p.Strewn, "strewn", p.Strewn, forTavla+"start this `SHARE` of games from checkers strewn at random; from random weights, 0")
	return t
}

// trainer trains the networks of one kind of game.
type trainer struct {
	// own begins the help of the flags that only it has.
	own    string
	trains func(game.Game) bool
	run    func(ctx context.Context, con console, t *training, g game.Game) error
}

func (t *training) trainers() []trainer {
	return []trainer{
		{forTavla, game.PositionsAre[tavla.Position], trainTavla},
		{forTzaar, game.PositionsAre[tzaar.Position], t.tzaar.run},
		{forTzaar, game.PositionsAre[tzaarhex.Position], t.tzaar.run},
	}
}

func (t *training) run(ctx context.Context, con console) error {
	g, err := games.Find(t.game)
	if err != nil {
		return usageError{err}
	}
	i := slices.IndexFunc(t.trainers(), func(tr trainer) bool { return tr.trains(g) })
	if i < 0 {
		return usageError{fmt.Errorf("%s has no network to train", g.Name())}
	}
	chosen := t.trainers()[i]
	if err := t.check(g, chosen); err != nil {
		return usageError{err}
	}
	if t.threads == 0 {
		t.threads = runtime.GOMAXPROCS(0)
	}
	if err := t.protectInputs(); err != nil {
		return err
	}
	release, err := claimOutput(t.out)
	if err != nil {
		return err
	}
	defer release()
	err = chosen.run(ctx, con, t, g)
	switch {
	case errors.Is(err, context.Canceled):
		return errors.New("stopped: the same command with --resume goes on")
	case errors.Is(err, os.ErrExist):
		return fmt.Errorf("%w; name another --out, or add --resume to go on with a stopped run", err)
	}
	return err
}

// check finds what is wrong with the flags.
func (t *training) check(g game.Game, chosen trainer) (err error) {
	t.flags.Visit(func(flag *pflag.Flag) {
		for _, other := range t.trainers() {
			if other.own != chosen.own && strings.HasPrefix(flag.Usage, other.own) {
				err = fmt.Errorf("--%s is not for %s", flag.Name, g.Name())
			}
		}
	})
	switch {
	case err != nil:
		return err
	case t.out == "" || t.out == "-":
		return errors.New("train needs --out FILE")
	case t.threads < 0 || t.threads > search.MaxThreads:
		return fmt.Errorf("--threads must be from 1 to %d, not %d", search.MaxThreads, t.threads)
	case len(t.plan.Shards) > 0 && (t.shard || chosen.own != forTavla):
		return fmt.Errorf("unexpected argument %.40q: only a Tavla network learns from shards", t.plan.Shards[0])
	case t.shard && t.resume:
		return errors.New("a shard cannot be resumed: write another with a new --seed")
	case t.plan.From != "" && t.flags.Changed("widths"):
		return errors.New("--widths cannot change the network of --from")
	}
	if t.shard {
		err = refuseFlags(t.flags, "with --write-shard, which only plays", "name", "widths", "large", "rate", "final-rate", "batch", "window", "reuse")
	} else if len(t.plan.Shards) > 0 {
		err = refuseFlags(t.flags, "with shards, whose games have been played", "lambda", "rival-turns", "strewn")
	}
	return cmp.Or(err, t.plan.Check())
}

// refuseFlags is wrong usage if one of the flags was given, although it would do nothing in this case.
func refuseFlags(flags *pflag.FlagSet, when string, names ...string) error {
	for _, name := range names {
		if flags.Changed(name) {
			return usagef("--%s does nothing %s", name, when)
		}
	}
	return nil
}

// protectInputs refuses a run that would write over the network that it starts from, or over a shard.
func (t *training) protectInputs() error {
	var inputs safefile.Inputs
	inputs.Add(t.plan.From)
	inputs.Add(t.plan.Shards...)
	return cmp.Or(inputs.Protect(t.out), inputs.Protect(t.out+".checkpoint"))
}

func trainTavla(ctx context.Context, con console, t *training, _ game.Game) error {
	display := con.display(false)
	defer display.Clear()
	show := func(p train.Progress) {
		if p.Positions < p.Total {
			display.Update(func() string { return describeTraining(p) })
		} else if display.Style() != progress.Quiet {
			display.Notice(describeTraining(p))
		}
	}
	if t.plan.From == "" && !t.shard {
		// Random weights learn fastest from many whole games.
		if !t.flags.Changed("rival-turns") {
			t.plan.RivalTurns = 1
		}
		if !t.flags.Changed("strewn") {
			t.plan.Strewn = 0
		}
	}
	if !t.shard {
		return train.Run(ctx, t.plan, train.Files{Network: t.out, Resume: t.resume}, t.threads, show)
	}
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
