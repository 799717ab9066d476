package main

import (
	"cmp"
	"context"
	"io"

	"github.com/spf13/pflag"

	"zar/protocol/app/study"
	"zar/protocol/app/table"
)

func studyCommand() command {
	return command{
		name:      "study",
		arguments: "[FILE|FOLDER…]",
		summary:   "sum up all of one player's matches, and show what to learn",
		details: `It gives PR over time and by kind of position, luck, and the worst mistakes of
all. It reads what zar review reads, and also what zar review --json wrote, which
takes no new search. A match that is in two files counts once. The matches that
you finished in zar play count too.`,
		example: `zar study matches
zar study --player Ada --alias ada99 matches -o ada.html`,
		define: func(flags *pflag.FlagSet) action {
			source := defineStudyFlags(flags)
			flags.Lookup("game").Hidden = true
			format := defineFormatFlags(flags, "game that the player has played")
			return func(ctx context.Context, con console, args []string) error {
				o, errOptions := source.parse(con)
				as, errFormat := format.parse()
				if err := cmp.Or(errOptions, errFormat); err != nil {
					return err
				}
				return format.write(ctx, con, func(out io.Writer) (bool, error) { return study.Run(ctx, out, args, con.in, as, o) })
			}
		},
	}
}

// studyFlags say whose matches study and drill read, and how they are judged.
type studyFlags struct {
	judgingFlags
	noKept *bool
}

func defineStudyFlags(flags *pflag.FlagSet) studyFlags {
	f := studyFlags{
		defineJudgingFlags(flags, "the `NAME` of the player (default: the one who is in the most matches)"),
		flags.Bool("no-kept", false, "leave out the matches that were finished in zar play"),
	}
	flags.Lookup("game").Hidden = false // a list of positions needs it
	return f
}

func (f studyFlags) parse(con console) (study.Options, error) {
	j, player, err := f.judgingFlags.parse(con)
	o := study.Options{Settings: j.Settings, Limits: j.Limits, Jobs: j.Jobs, Rules: *f.rules, Names: player, Display: j.Display}
	if !*f.noKept {
		o.Kept, _ = table.MatchesFolder() // without a data folder nothing was kept
	}
	return o, err
}

// problems returns the questions for a drill, and reports whether the input was free of faults.
func (f studyFlags) problems(ctx context.Context, con console, args []string) ([]study.Problem, bool, error) {
	o, err := f.parse(con)
	if err != nil {
		return nil, false, err
	}
	return study.Problems(ctx, args, con.in, o)
}
