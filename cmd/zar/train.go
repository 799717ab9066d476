package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime"

	"github.com/spf13/pflag"

	"zar/ai/safefile"
	"zar/ai/search"
	"zar/engine/game"
	"zar/engine/games"
	"zar/engine/tavla"
	"zar/engine/tzaar"
	"zar/engine/tzaarhex"
	"zar/protocol/app/progress"
)

const trainHelp = `Starts from random weights or from a network, and writes a network for the option
EvalFile. No file is overwritten. After Ctrl-C or a crash, the same command with
--resume goes on. Each game has its own flags: see 'zar train --game GAME --help'.
`

func trainCommand() command {
	return command{name: "train", summary: "learn a network from its own play", variant: trainerFor}
}

// trainerFor returns zar train with the flags and the defaults of the game that the arguments name.
func trainerFor(args []string) command {
	flags := pflag.NewFlagSet("", pflag.ContinueOnError)
	flags.ParseErrorsAllowlist.UnknownFlags = true
	flags.SetOutput(io.Discard)
	flags.BoolP("help", "h", false, "")
	name := defineGameFlag(flags)
	_ = flags.Parse(args) // the trainer's own flags find any fault

	g, _ := games.Find(*name) // and training.check finds an unknown game
	if g != nil && isTzaar(g) {
		return tzaarTrainer(trainCommand())
	}
	return tavlaTrainer(trainCommand())
}

func isTzaar(g game.Game) bool {
	return game.PositionsAre[tzaar.Position](g) || game.PositionsAre[tzaarhex.Position](g)
}

// training is the flags that every trainer has.
type training struct {
	game      *string
	out, from string
	resume    bool
	threads   int
}

func defineTraining(flags *pflag.FlagSet) *training {
	t := &training{game: defineGameFlag(flags)}
	flags.StringVarP(&t.out, "out", "o", "", "the `FILE` to write")
	flags.StringVar(&t.from, "from", "", "start from the network in `FILE` (default: random weights)")
	flags.BoolVar(&t.resume, "resume", false, "go on with a run that was stopped, or else start one")
	defineThreadsFlag(flags, &t.threads)
	return t
}

func defineThreadsFlag(flags *pflag.FlagSet, threads *int) {
	flags.IntVarP(threads, "threads", "j", 0, "use `N` threads (default: one for each core)")
}

func checkThreads(threads int) error {
	if threads < 0 || threads > search.MaxThreads {
		return usagef("--threads must be from 1 to %d, not %d", search.MaxThreads, threads)
	}
	return nil
}

// check returns the game, unless the shared flags are wrong.
func (t *training) check() (game.Game, error) {
	g, err := games.Find(*t.game)
	switch {
	case err != nil:
		return nil, usageError{err}
	case !isTzaar(g) && !game.PositionsAre[tavla.Position](g):
		return nil, usagef("%s has no network to train", g.Name())
	case t.out == "" || t.out == "-":
		return nil, usagef("train needs --out FILE")
	}
	t.threads = cmp.Or(t.threads, min(runtime.GOMAXPROCS(0), search.MaxThreads))
	return g, checkThreads(t.threads)
}

// run keeps other runs from the output while it trains, and says how to go on with a stopped one.
func (t *training) run(shards []string, train func() error) error {
	var inputs safefile.Inputs
	inputs.Add(t.from)
	inputs.Add(shards...)
	if err := cmp.Or(inputs.Protect(t.out), inputs.Protect(t.out+".checkpoint")); err != nil {
		return err
	}
	release, err := claimOutput(t.out)
	if err != nil {
		return err
	}
	defer release()
	err = train()
	switch {
	case errors.Is(err, context.Canceled):
		return errors.New("stopped: the same command with --resume goes on")
	case errors.Is(err, os.ErrExist):
		return fmt.Errorf("%w; name another --out, or add --resume to go on with a stopped run", err)
	}
	return err
}

// showTraining shows a line of progress, and keeps the last one on the screen.
func showTraining(display *progress.Display, line string, last bool) {
	if !last {
		display.Update(func() string { return line })
	} else if display.Style() != progress.Quiet {
		display.Notice(line)
	}
}
