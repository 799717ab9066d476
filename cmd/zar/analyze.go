package main

import (
	"cmp"
	"context"
	"io"
	"path/filepath"
	"strings"

	"github.com/spf13/pflag"

	"zar/protocol/app/analyze"
)

func analyzeCommand() command {
	return command{
		name:      "analyze",
		arguments: "[POSITION [DICE] [MOVE] | FILE…]",
		summary:   "find the best moves of positions, given as arguments or one to a line",
		details: `A position is a Position ID, ID:MatchID, XGID or OGID, or with --game a Tzaar
position. Without dice it is evaluated, and its cube is decided. With a move, that
move's loss is given too. A file is a list of positions, an .xgp, or text pasted
from XG, gnubg or BGBlitz.

What comes from a backgammon program is judged as backgammon with the cube, and
a bare Position ID as Tavla. Every answer names its rules.

Answers keep the input's order and are written as soon as they are ready: as
TSV, as a table on a terminal, as JSON Lines or as a web page. A bad line gets an
error in its place, the rest goes on, and the exit status is 1.`,
		example: `zar analyze 4HPwATDgc/ABMA 31
zar analyze --top 3 --json 4HPwATDgc/ABMA 31 24/23 13/10
zar analyze XGID=-b----E-C---eE---b-db---B-:0:0:1:00:0:0:0:7:10
zar analyze --rolls --scores 7 --rules backgammon+Cube 4HPwATDgc/ABMA 43 -o why.html
echo '4HPwATDgc/ABMA 6-1' | zar analyze --depth 1`,
		define: defineAnalyze,
	}
}

func defineAnalyze(flags *pflag.FlagSet) action {
	const topForPeople = 5
	effort := defineEffortFlags(flags, analyze.DefaultNodes, "each of the best moves, or a position without dice,")
	top := flags.Int("top", 0, "give the best `N` moves (default 1, or 5 for people, or 3 with --rolls)")
	asJSON := flags.Bool("json", false, "write one JSON object for each position (the default for --output FILE.json)")
	asTSV := flags.Bool("tsv", false, "write TSV even on a terminal")
	asHTML := flags.Bool("html", false, htmlUsage)
	rolls := flags.Bool("rolls", false, "give the best play of each roll; with dice, the opponent's rolls after each of the best moves")
	scores := flags.Int("scores", 0, "answer at every score to `N`-away too, and in points play")
	quiet := flags.BoolP("quiet", "q", false, "show no notices, only errors")
	source := definePositionFlags(flags)
	output := defineOutputFlags(flags)
	return func(ctx context.Context, con console, args []string) error {
		settings, errSettings := source.settings()
		limits, jobs, errEffort := effort.parse()
		args, errArgs := inputPaths(con, args, "a position or a file of positions")
		if err := cmp.Or(errSettings, errEffort, within(flags, "top", int64(*top), analyze.MaxTop), within(flags, "scores", int64(*scores), analyze.MaxAway), errArgs); err != nil {
			return err
		}
		o := analyze.Options{Defaults: analyze.Defaults{Settings: settings, Limits: limits, Top: cmp.Or(*top, settings.MultiPV)}, Jobs: jobs, Notify: con.notify, Quiet: *quiet}
		switch extension := strings.ToLower(filepath.Ext(*output.output)); {
		case *asJSON && *asTSV:
			return usagef("give --json or --tsv, not both")
		case *asHTML && (*asJSON || *asTSV):
			return usagef("--html goes with neither --json nor --tsv")
		case *rolls && *top > analyze.MaxCompared:
			return usagef("--top %d: --rolls compares at most %d moves", *top, analyze.MaxCompared)
		case *asTSV:
		case *asJSON, !*asHTML && (extension == ".json" || extension == ".jsonl"):
			o.Format = analyze.JSON
		case *asHTML, extension == ".html", extension == ".htm":
			o.Format = analyze.HTML
		case !output.toFile() && isTerminal(con.out):
			o.Format = analyze.Table
		}
		o.Grids = analyze.Grids{Rolls: *rolls, Scores: *scores}
		switch {
		case *top != 0:
		case *rolls:
			o.Top = analyze.UsualCompared
		case o.Format == analyze.Table || o.Format == analyze.HTML:
			o.Top = max(settings.MultiPV, topForPeople)
		}
		input := source.reader(settings, con)
		return output.write(ctx, con, func(out io.Writer) (bool, error) { return analyze.Run(ctx, out, input, args, o) })
	}
}
