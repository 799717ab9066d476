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

// studyCommands are the subcommands that judge positions and matches.
func studyCommands() []command { return []command{analyzeCommand(), reviewCommand(), studyCommand()} }

func reviewCommand() command {
	return command{
		name:      "review",
		arguments: "FILE|FOLDER…",
		summary:   "judge every move and cube decision of a match, and rate its players",
		details: `For each move it gives the best one, what was lost, a mark and the roll's luck,
and for each mistake the best few choices side by side. For each player it gives
the error rate, PR, a rating, the total luck and the biggest mistake. It reads
every file that zar convert does, of Tavla or Tzaar.`,
		example: `zar review final.mat
zar review --player Ada final.mat -o final.html
zar review --brief --depth 2 matches`,
		define: defineReview,
	}
}

func defineReview(flags *pflag.FlagSet) action {
	judging := defineJudgingFlags(flags, "put `NAME` at the bottom, and list only that player's mistakes")
	format := defineFormatFlags(flags, "match")
	brief := flags.Bool("brief", false, "leave the moves and the mistakes out of the text")
	files := fileFlags{judging.rules, format.outputFlags}
	return func(ctx context.Context, con console, args []string) error {
		o := review.Options{Brief: *brief}
		var errJudging, errFormat error
		o.Judging, o.Player, errJudging = judging.parse(con)
		o.Format, errFormat = format.parse()
		if err := cmp.Or(errJudging, errFormat); err != nil {
			return err
		}
		paths, err := files.check(con, args)
		if err != nil {
			return err
		}
		o.Files = len(paths)
		return files.write(ctx, con, func(out io.Writer) (bool, error) {
			return review.Run(ctx, out, record.ReadFiles(ctx, paths, con.in, record.Options{Rules: *files.rules}), o)
		})
	}
}

// judgingFlags are what review, study and drill share: whose play is judged, and how.
type judgingFlags struct {
	player  *string
	aliases *[]string
	effort  effortFlags
	rules   *string
	engine  engineFlags
	quiet   *bool
}

func defineJudgingFlags(flags *pflag.FlagSet, playerUsage string) judgingFlags {
	f := judgingFlags{
		player:  flags.String("player", "", playerUsage),
		aliases: flags.StringArray("alias", nil, "another `NAME` of that player; may be repeated"),
		effort:  defineEffortFlags(flags, review.DefaultNodes, "each marked decision"),
		rules:   defineRulesFlag(flags),
		engine:  defineEngineFlags(flags),
		quiet:   flags.BoolP("quiet", "q", false, "show no progress and no notices, only errors"),
	}
	flags.Lookup("game").Hidden = true // each file says which game it holds
	return f
}

func (f judgingFlags) parse(con console) (j review.Judging, player review.Player, err error) {
	var errSettings, errEffort error
	j.Settings, errSettings = f.engine.settings()
	j.Limits, j.Jobs, errEffort = f.effort.parse()
	j.Display = con.display(*f.quiet)
	switch err := cmp.Or(errSettings, errEffort, checkRules(*f.rules)); {
	case err != nil:
		return j, nil, err
	case j.Settings.Rules != game.Rules{}:
		return j, nil, usagef("a review takes the rules from each file, or from --rules, and not from --option")
	case *f.player != "":
		return j, append(review.Player{*f.player}, *f.aliases...), nil
	case len(*f.aliases) > 0:
		return j, nil, usagef("--alias goes with --player")
	}
	return j, nil, nil
}

// formatFlags say in which format review and study write, and where.
type formatFlags struct {
	json, html *bool
	*outputFlags
}

func defineFormatFlags(flags *pflag.FlagSet, object string) formatFlags {
	return formatFlags{
		flags.Bool("json", false, "write one JSON object for each "+object+" (the default for --output FILE.json)"),
		flags.Bool("html", false, "write one web page that needs no other file (the default for --output FILE.html)"),
		defineOutputFlags(flags),
	}
}

func (f formatFlags) parse() (review.Format, error) {
	switch {
	case *f.json && *f.html:
		return 0, usagef("give --json or --html, not both")
	case *f.json:
		return review.JSON, nil
	case *f.html:
		return review.HTML, nil
	}
	implied := map[string]review.Format{".json": review.JSON, ".jsonl": review.JSON, ".html": review.HTML, ".htm": review.HTML}
	return implied[strings.ToLower(filepath.Ext(*f.output))], nil
}
