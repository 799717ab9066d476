package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"runtime"
	"strings"
	"time"

	"github.com/spf13/pflag"

	"zar/ai/players"
	"zar/ai/search"
	"zar/ai/tavla/train"
	"zar/engine/game"
	"zar/engine/tavla"
)

func trainCommand() command {
	return command{
		name:      "train",
		arguments: "--out FILE [SHARD…]",
		summary:   "learn a network from its own play",
		details: `Starts from random weights, and writes a network for the option EvalFile. After
Ctrl-C or a crash, the same command with --resume goes on.

For Tavla, --write-shard only plays, and writes the lessons to FILE. Shards that
are given as arguments are learnt from in place of new games. So many machines
can play for one that learns.`,
		example: `zar train --out small.net --positions 20000 --widths 128,64
zar train --out 1.shard --write-shard --from small.net --positions 20000
zar train --out next.net --from small.net --positions 20000 1.shard`,
		define: func(flags *pflag.FlagSet) action {
			t := defineTraining(flags)
			return func(ctx context.Context, con console, args []string) error {
				t.plan.Shards = args
				return t.run(ctx, con, flags)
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
}

// The help of a flag that only one kind of game has begins with one of these.
const (
	forTavla = "Tavla: "
	forTzaar = "Tzaar: "
)

func defineTraining(flags *pflag.FlagSet) *training {
	t := &training{plan: train.DefaultPlan()}
	p := &t.plan
	flags.StringVar(&t.out, "out", "", "the `FILE` to write")
	flags.StringVar(&t.game, "game", players.DefaultGame, "the `GAME`: "+strings.Join(players.GameNames(), ", "))
	offerChoices(flags, "game", players.GameNames()...)
	flags.BoolVar(&t.resume, "resume", false, "go on with a run that was stopped")
	flags.Uint64Var(&p.Seed, "seed", p.Seed, "the `NUMBER` that picks the first weights and the games")
	flags.IntVar(&t.threads, "threads", 0, "use `N` threads (default: all cores)")
	t.tzaar.define(flags)
	flags.Int64Var(&p.Positions, "positions", p.Positions, forTavla+"learn from `N` positions")
	flags.StringVar(&p.From, "from", "", forTavla+"start from the network in `FILE`")
	flags.BoolVar(&t.shard, "write-shard", false, forTavla+"write lessons, played by --from or the shipped network")
	flags.StringVar(&p.Name, "name", p.Name, forTavla+"the network's `NAME`")
	flags.IntSliceVar(&p.Widths, "widths", p.Widths, forTavla+"the `WIDTHS` of the hidden layers, without --from")
	flags.Float64Var(&p.Rate, "rate", p.Rate, forTavla+"the step `SIZE` at the start")
	flags.Float64Var(&p.FinalRate, "final-rate", p.FinalRate, forTavla+"the step `SIZE` at the end")
	flags.IntVar(&p.Batch, "batch", p.Batch, forTavla+"learn from `N` positions in a step")
	flags.IntVar(&p.Window, "window", p.Window, forTavla+"draw batches from the latest `N` positions")
	flags.Float64Var(&p.Reuse, "reuse", p.Reuse, forTavla+"study each position `N` times")
	flags.Float64Var(&p.Lambda, "lambda", p.Lambda, forTavla+"the `SHARE` of a correction that reaches the turn before")
	return t
}

func (t *training) run(ctx context.Context, con console, flags *pflag.FlagSet) error {
	entry, err := players.Find(t.game)
	if err == nil {
		err = t.check(entry.Game, flags)
	}
	if err != nil {
		return usageError{err}
	}
	if t.threads == 0 {
		t.threads = runtime.GOMAXPROCS(0)
	}
	show := func(p train.Progress) { con.noticef("%s", describeTraining(p)) }
	switch {
	case entry.Game != (tavla.Game{}):
		err = t.tzaar.run(ctx, con, t, entry.Game)
	case t.shard:
		if err = train.WriteShard(ctx, t.plan, t.out, t.threads, show); errors.Is(err, context.Canceled) {
			return fmt.Errorf("stopped: the games so far, if any, are in %s", t.out)
		}
	default:
		err = train.Run(ctx, t.plan, train.Files{Network: t.out, Resume: t.resume}, t.threads, show)
	}
	switch {
	case errors.Is(err, context.Canceled):
		return errors.New("stopped: the same command with --resume goes on")
	case errors.Is(err, os.ErrExist):
		return fmt.Errorf("%w; name another --out, or add --resume to go on with a stopped run", err)
	}
	return err
}

// check finds what is wrong with the flags.
func (t *training) check(g game.Game, flags *pflag.FlagSet) (err error) {
	isTavla, foreign := g == tavla.Game{}, forTavla
	if isTavla {
		foreign = forTzaar
	}
	flags.Visit(func(flag *pflag.Flag) {
		if strings.HasPrefix(flag.Usage, foreign) {
			err = fmt.Errorf("--%s is not for %s", flag.Name, g.Name())
		}
	})
	switch {
	case err != nil:
		return err
	case t.out == "":
		return errors.New("train needs --out FILE")
	case t.threads < 0 || t.threads > search.MaxThreads:
		return fmt.Errorf("--threads must be from 1 to %d, not %d", search.MaxThreads, t.threads)
	case len(t.plan.Shards) > 0 && (t.shard || !isTavla):
		return fmt.Errorf("unexpected argument %.40q: only a Tavla network learns from shards", t.plan.Shards[0])
	case t.shard && t.resume:
		return errors.New("a shard cannot be resumed: write another with a new --seed")
	case t.plan.From != "" && flags.Changed("widths"):
		return errors.New("--widths cannot change the network of --from")
	}
	return t.plan.Check()
}

func describeTraining(p train.Progress) string {
	left := time.Duration(float64(p.Elapsed) * float64(p.Total-p.Positions) / float64(max(p.Fresh, 1)))
	return fmt.Sprintf("%d/%d positions, %v left; errors: contact %.4f, rivals %.4f, race %.4f, pruner %.4f",
		p.Positions, p.Total, left.Round(time.Second), p.Marks.Contact, p.Marks.Rivals, p.Marks.Race, p.Marks.Pruner)
}
