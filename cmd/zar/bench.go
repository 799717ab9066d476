package main

import (
	"context"
	"fmt"
	"hash/fnv"
	"io"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"zar/ai/bench"
	"zar/ai/search"
	"zar/engine/games"
	"zar/protocol/options"
)

func benchCommand() command {
	return command{
		name:    "bench",
		summary: "measure evaluations and nodes a second",
		details: `Does fixed work for each game, or for the one of --game, and prints a line of TSV
for each part. The last line is a signature of all results. With one thread it is
the same on every CPU, and changes only when a search or a network does.`,
		example: `zar bench --positions 2
zar bench --game tavla --depth 4 --positions 2 --option Threads=2`,
		define: func(flags *pflag.FlagSet) action {
			engine := defineEngineFlags(flags)
			flags.Lookup("game").DefValue = "all"
			var b benchmark
			flags.IntVar(&b.depth, "depth", 0, "search `N` turns deep (default: by game)")
			flags.IntVar(&b.positions, "positions", 40, "search `N` positions of each game")
			return func(ctx context.Context, con console, args []string) error {
				const mostPositions = 1000
				switch {
				case len(args) > 0:
					return usagef("unexpected argument %.40q", args[0])
				case b.depth < 0 || b.depth > search.MaxDepth || b.positions < 1 || b.positions > mostPositions:
					return usagef("--depth must be from 1 to %d, and --positions from 1 to %d", search.MaxDepth, mostPositions)
				}
				return b.run(ctx, con, engine)
			}
		},
	}
}

// benchmark is the flags of zar bench.
type benchmark struct{ depth, positions int }

func (b benchmark) run(ctx context.Context, con console, engine engineFlags) error {
	var chosen []options.Settings
	for _, g := range games.All() {
		defaults := options.Default()
		defaults.Game = g
		settings, err := engine.applyTo(defaults)
		if err != nil {
			return err
		}
		if settings.Game == g {
			chosen = append(chosen, settings)
		}
	}
	if err := checkBenchOptions(*engine.assignments, chosen); err != nil {
		return err
	}
	signature := fnv.New32a()
	err := con.print("game\twork\tcount\tms\tper_second\n")
	for _, settings := range chosen {
		if err == nil {
			err = b.runGame(ctx, con, settings, signature)
		}
	}
	if err != nil {
		return err
	}
	return con.print(fmt.Sprintf("signature\t%08x\n", signature.Sum32()))
}

// checkBenchOptions refuses an option that would change none of the work.
func checkBenchOptions(assignments []string, chosen []options.Settings) error {
	for _, assignment := range assignments {
		name, _, _ := strings.Cut(assignment, "=")
		option, _ := options.Find(name) // it has been set
		used := slices.ContainsFunc(chosen, func(s options.Settings) bool { return option.AppliesTo(s.Game) })
		if !used || option.Name == "MultiPV" || option.Name == "MoveOverhead" {
			return usagef("--option %s changes nothing in this benchmark", option.Name)
		}
	}
	return nil
}

func (b benchmark) runGame(ctx context.Context, con console, settings options.Settings, signature io.Writer) error {
	engine, err := settings.NewEngine()
	if err != nil {
		return err
	}
	start, err := settings.Start()
	if err != nil {
		return err
	}
	return bench.Run(ctx, bench.Job{Engine: engine, Config: settings.Config, Start: start, Positions: b.positions, Depth: b.depth},
		func(unit string, work bench.Work) error {
			fmt.Fprintln(signature, work.Signature)
			return con.print(fmt.Sprintf("%s\t%s\t%d\t%d\t%d\n", settings.Game.Name(), unit, work.Count, work.Elapsed.Milliseconds(), work.PerSecond()))
		})
}
