package main

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/spf13/pflag"

	"zar/protocol/app/arena"
	"zar/protocol/app/arena/report"
	"zar/protocol/app/progress"
)

func tuneCommand() command {
	return command{
		name:    "tune",
		summary: "tune an engine's numeric options by SPSA",
		hint:    engineHint,
		details: engineHelp + `
An OPTION is NAME or NAME=START, and then any of min=A, max=B and step=C, split
by commas. What is left out comes from the engine's list of options; the step is
a tenth of the range. zar lists the parameters of its own search with
  echo ugi | zar --game tzaar --option ShowTuning=true

The engine plays pairs of games against itself, with every option a step up on
one side and a step down on the other. The values move towards the better side.`,
		example: "zar tune --game tzaar-hex --engine cmd=zar,nodes=300 --param FutilityMargin --games 40 --seed 1",
		define:  func(flags *pflag.FlagSet) action { return defineTuneFlags(flags).run },
	}
}

type tuneFlags struct {
	playFlags
	tune            arena.TuneConfig
	engines, params []string
}

func defineTuneFlags(flags *pflag.FlagSet) *tuneFlags {
	f := new(tuneFlags)
	f.playFlags = playFlags{flags: flags, config: &f.tune.Config}
	flags.StringArrayVar(&f.engines, "engine", nil, "the `ENGINE` to tune")
	flags.StringArrayVar(&f.params, "param", nil, "an `OPTION` to tune; may be repeated")
	flags.Float64Var(&f.tune.Rate, "learning-rate", 0, "the `SHARE` of a step by which a typical pair moves a value at the end (default: 80 / games, at most 0.1)")
	f.defineTerms(2000, "`N` games, or matches, in all")
	f.defineRunning("record each pair's values in a new `FILE`")
	return f
}

func (f *tuneFlags) run(ctx context.Context, con console, _ []string) error {
	if err := f.prepare(ctx, con, f.parse); err != nil {
		return err
	}
	return f.play(ctx, con, func(display *progress.Display) (printable, error) {
		f.tune.Tuned = func(course *report.Course, left time.Duration) {
			display.Update(func() string {
				return fmt.Sprintf("%d/%d pairs, %v left: %s", course.Pairs(), f.tune.Pairs, left.Round(time.Second), course.Report().Summary())
			})
		}
		course, err := arena.Tune(ctx, f.tune)
		if course == nil {
			return nil, err
		}
		return course.Report(), err
	})
}

func (f *tuneFlags) parse() (err error) {
	switch rate := f.tune.Rate; {
	case len(f.engines) != 1:
		return errors.New("name one --engine: it plays against itself")
	case f.flags.Changed("learning-rate") && !(rate > 0 && rate <= 1):
		return fmt.Errorf("--learning-rate is over 0 and at most 1, not %g", rate)
	case f.tune.Record == "-":
		return errors.New("--out needs a file: for the path on standard output, write --json")
	}
	if f.tune.Engines, err = arena.ParseTuned(f.engines[0]); err == nil {
		f.tune.Wishes, err = arena.ParseWishes(f.params)
	}
	return err
}
