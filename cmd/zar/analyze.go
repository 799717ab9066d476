package main

import (
	"cmp"
	"context"
	"strings"

	"github.com/spf13/pflag"

	"zar/protocol/app/analyze"
)

func analyzeCommand() command {
	return command{
		name:      "analyze",
		arguments: "[POSITION [DICE] [MOVE] | FILE…]",
		summary:   "find the best moves of positions, given as arguments or one to a line",
		details: `A position is a Position ID, ID:MatchID or XGID, or with --game a Tzaar position.
Without dice it is evaluated, and its cube is decided. With a move, that move's
loss is given too. Text pasted from XG, gnubg or BGBlitz is searched for its positions.

Answers keep the input's order and are written as soon as they are ready: as
TSV, as a table on a terminal, or as JSON Lines. A bad line gets an error in its
place, the rest goes on, and the exit status is 1.`,
		example: `zar analyze 4HPwATDgc/ABMA 31
zar analyze --top 3 --json 4HPwATDgc/ABMA 31 24/23 13/10
zar analyze --rules backgammon+Cube 4HPwATDgc/ABMA:cAkgAQAAAAAE
echo '4HPwATDgc/ABMA 6-1' | zar analyze --depth 1`,
		define: defineAnalyze,
	}
}

func defineAnalyze(flags *pflag.FlagSet) action {
	const mostTop, topForPeople = 10_000, 5
	effort := defineEffortFlags(flags, analyze.DefaultNodes, "each of the best moves, or a position without dice,")
	top := flags.Int("top", 0, "give the best `N` moves (default 1, or 5 on a terminal)")
	asJSON := flags.Bool("json", false, "write one JSON object for each position")
	asTSV := flags.Bool("tsv", false, "write TSV even on a terminal")
	quiet := flags.BoolP("quiet", "q", false, "show no notices, only errors")
	rules := defineRulesFlag(flags)
	engine := defineEngineFlags(flags)
	return func(ctx context.Context, con console, args []string) error {
		limits, jobs, errEffort := effort.parse()
		if err := cmp.Or(checkRules(*rules), errEffort, within(flags, "top", int64(*top), mostTop)); err != nil {
			return err
		}
		o := analyze.Options{Limits: limits, Jobs: jobs, Notify: con.notify, Quiet: *quiet}
		if err := o.ReadRules(*rules, engine.applyTo); err != nil {
			return err
		}
		o.Top = cmp.Or(*top, o.Settings.MultiPV)
		switch {
		case *asJSON && *asTSV:
			return usagef("give --json or --tsv, not both")
		case *asJSON:
			o.Format = analyze.JSON
		case !*asTSV && isTerminal(con.out):
			o.Format, o.Top = analyze.Table, cmp.Or(*top, topForPeople)
		}
		if analyze.IsPosition(o.Settings, args) {
			return outcome(analyze.RunOne(ctx, con.out, strings.Join(args, " "), o))
		}
		paths, err := inputPaths(con, args, "a position or a file of positions")
		if err != nil {
			return err
		}
		return outcome(analyze.Run(ctx, con.out, paths, con.in, o))
	}
}
