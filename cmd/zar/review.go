package main

import (
	"cmp"
	"context"
	"io"
	"path/filepath"
	"strings"

	"github.com/spf13/pflag"

	"zar/engine/game"
	"zar/protocol/app/review"
	"zar/protocol/format/record"
)

func reviewCommand() command {
	return command{
		name:      "review",
		arguments: "FILE…",
		summary:   "judge every move of a match, and rate its players",
		details: `For each move it gives the best one, what was lost, a mark and the roll's luck.
For each player it gives the error rate, a rating, the total luck and the
biggest mistake. It reads every file that zar convert does, of Tavla or Tzaar.`,
		example: `zar review final.mat
zar review --html final.mat -o final.html
zar review --brief --depth 2 *.mat`,
		define: defineReview,
	}
}

func defineReview(flags *pflag.FlagSet) action {
	effort := defineEffortFlags(flags, review.DefaultNodes)
	asJSON := flags.Bool("json", false, "write one JSON object for each match")
	asHTML := flags.Bool("html", false, "write one web page that needs no other file (the default for --output FILE.html)")
	brief := flags.Bool("brief", false, "leave the list of moves out of the text")
	quiet := flags.BoolP("quiet", "q", false, "show no progress and no notices, only errors")
	files := defineFileFlags(flags)
	engine := defineEngineFlags(flags)
	flags.Lookup("game").Hidden = true // each file says which game it holds
	return func(ctx context.Context, con console, args []string) error {
		settings, errSettings := engine.settings()
		limits, jobs, errEffort := effort.parse()
		paths, errPaths := files.check(con, args)
		if err := cmp.Or(errSettings, errEffort, errPaths); err != nil {
			return err
		}
		if settings.Rules != (game.Rules{}) {
			return usagef("a review takes the rules from each file, or from --rules, and not from --option")
		}
		meter := &review.Meter{Out: con.err, Terminal: decorated(con.err), Files: len(paths)}
		defer meter.Clear()
		o := review.Options{Settings: settings, Limits: limits, Jobs: jobs, Brief: *brief, Notify: con.notify, Remark: con.notify, Progress: meter.Progress}
		if *quiet {
			meter.Out, o.Remark = io.Discard, func(string) {}
		}
		switch {
		case *asJSON && *asHTML:
			return usagef("give --json or --html, not both")
		case *asJSON:
			o.Format = review.JSON
		case *asHTML || strings.EqualFold(filepath.Ext(*files.output), ".html"):
			o.Format = review.HTML
		}
		return files.write(ctx, con, func(out io.Writer) (bool, error) {
			return review.Run(ctx, out, record.ReadFiles(ctx, paths, con.in, *files.rules), o)
		})
	}
}
