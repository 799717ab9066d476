package main

import (
	"cmp"
	"context"
	"strings"

	"github.com/spf13/pflag"

	"zar/ai/search"
	"zar/protocol/app/analyze"
)

func analyzeCommand() command {
	return command{
		name:      "analyze",
		arguments: "[POSITION [DICE] [MOVE] | FILE…]",
		summary:   "find the best moves of positions, given as arguments or one to a line",
		details: `A position is a Position ID, ID:MatchID or XGID, or with --game a Tzaar position.
Without dice it is evaluated. With a move, that move's loss is given too.

Answers keep the input's order and are written as soon as they are ready: as
TSV, as a table on a terminal, or as JSON Lines. A bad line gets an error in its
place, the rest goes on, and the exit status is 1.`,
		example: `zar analyze 4HPwATDgc/ABMA 31
zar analyze --top 3 --json 4HPwATDgc/ABMA 31 24/23 13/10
echo '4HPwATDgc/ABMA 6-1' | zar analyze --depth 1`,
		define: defineAnalyze,
	}
}

func defineAnalyze(flags *pflag.FlagSet) action {
	const mostTop, topForPeople = 10_000, 5
	effort := defineEffortFlags(flags, analyze.DefaultNodes)
	top := flags.Int("top", 0, "give the best `N` moves (default 1, or 5 on a terminal)")
	rollout := flags.Int("rollout", 0, "play up to `N` games after each of the best moves")
	asJSON := flags.Bool("json", false, "write one JSON object for each position")
	asTSV := flags.Bool("tsv", false, "write TSV even on a terminal")
	engine := defineEngineFlags(flags)
	return func(ctx context.Context, con console, args []string) error {
		settings, errSettings := engine.settings()
		limits, jobs, errEffort := effort.parse()
		if err := cmp.Or(errSettings, errEffort, within(flags, "top", int64(*top), mostTop), within(flags, "rollout", int64(*rollout), search.MaxRollout)); err != nil {
			return err
		}
		limits.Rollout = *rollout
		o := analyze.Options{Settings: settings, Limits: limits, Top: cmp.Or(*top, settings.MultiPV), Jobs: jobs, Notify: con.notify}
		switch {
		case *asJSON && *asTSV:
			return usagef("give --json or --tsv, not both")
		case *asJSON:
			o.Format = analyze.JSON
		case !*asTSV && isTerminal(con.out):
			o.Format, o.Top = analyze.Table, cmp.Or(*top, topForPeople)
		}
		if analyze.IsPosition(settings, args) {
			return outcome(analyze.RunOne(ctx, con.out, strings.Join(args, " "), o))
		}
		paths, err := inputPaths(con, args, "a position or a file of positions")
		if err != nil {
			return err
		}
		return outcome(analyze.Run(ctx, con.out, paths, con.in, o))
	}
}
