package main

import (
	"context"
	"encoding/json"
	"fmt"
	"hash/fnv"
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
		details: `Does fixed work for each game, or for the one of --game or --rules, and prints a
line of TSV for each part. The last line is a signature of all results. With one
thread it is the same on every CPU, and changes only with a search or a network.`,
		example: `zar bench --positions 2
zar bench --game tavla --depth 4 --positions 2 --option Threads=2`,
		define: func(flags *pflag.FlagSet) action {
			b := &benchmark{engine: defineEngineFlags(flags)}
			flags.Lookup("game").DefValue = "all"
			flags.IntVarP(&b.depth, "depth", "d", 0, "search `N` turns deep (default: by game)")
			flags.IntVar(&b.positions, "positions", 40, "search `N` positions of each game")
			flags.BoolVar(&b.asJSON, "json", false, "write a line of JSON for each part, and one for the signature")
			return b.run
		},
	}
}

// benchmark is the flags of zar bench.
type benchmark struct {
	engine           engineFlags
	depth, positions int
	asJSON           bool
}

// benchPart is one line of the output.
type benchPart struct {
	Game      string `json:"game"`
	Work      string `json:"work"`
	Count     int64  `json:"count"`
	MS        int64  `json:"ms"`
	PerSecond int64  `json:"per_second"`
}

func (b *benchmark) run(ctx context.Context, con console, _ []string) error {
	const mostPositions = 1000
	if b.depth < 0 || b.depth > search.MaxDepth || b.positions < 1 || b.positions > mostPositions {
		return usagef("--depth must be from 1 to %d, and --positions from 1 to %d", search.MaxDepth, mostPositions)
	}
	chosen, err := b.chosenGames()
	if err != nil {
		return err
	}
	ending := `{"signature":"%08x"}`
	if !b.asJSON {
		ending = "signature\t%08x"
		_ = con.print("game\twork\tcount\tms\tper_second\n") // the next line fails too
	}
	signature := fnv.New32a()
	for _, settings := range chosen {
		err := b.runGame(ctx, settings, func(unit string, work bench.Work) error {
			fmt.Fprintln(signature, work.Signature)
			return b.print(con, benchPart{settings.Game.Name(), unit, work.Count, work.Elapsed.Milliseconds(), work.PerSecond()})
		})
		if err != nil {
			return err
		}
	}
	return con.print(fmt.Sprintf(ending+"\n", signature.Sum32()))
}

func (b *benchmark) print(con console, part benchPart) error {
	if b.asJSON {
		return json.NewEncoder(con.out).Encode(part)
	}
	return con.print(fmt.Sprintf("%s\t%s\t%d\t%d\t%d\n", part.Game, part.Work, part.Count, part.MS, part.PerSecond))
}

// chosenGames returns the settings of each game to measure. It refuses an option that would change none of the work.
func (b *benchmark) chosenGames() ([]options.Settings, error) {
	var chosen []options.Settings
	for _, g := range games.All() {
		defaults := options.Default()
		defaults.Game = g
		settings, err := b.engine.applyTo(defaults)
		if err != nil {
			return nil, err
		}
		if settings.Game == g {
			chosen = append(chosen, settings)
		}
	}
	for _, assignment := range *b.engine.assignments {
		name, _, _ := strings.Cut(assignment, "=")
		option, _ := options.Find(name) // it has been set
		used := slices.ContainsFunc(chosen, func(s options.Settings) bool { return option.AppliesTo(s.Game) })
		if !used || slices.Contains([]string{"MultiPV", "MoveOverhead", options.ShowTuning}, option.Name) {
			return nil, usagef("--option %s changes nothing in this benchmark", option.Name)
		}
	}
	return chosen, nil
}

func (b *benchmark) runGame(ctx context.Context, settings options.Settings, show func(unit string, work bench.Work) error) error {
	engine, err := settings.NewEngine()
	if err != nil {
		return err
	}
	start, err := settings.Start()
	if err != nil {
		return err
	}
	return bench.Run(ctx, bench.Job{Engine: engine, Config: settings.Config, Start: start, Positions: b.positions, Depth: b.depth}, show)
}
