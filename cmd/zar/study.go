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
takes no new search. A match counts once, however often it was saved. Those that
were finished in zar play under the player's name count too.`,
		example: `zar study matches
zar study --player Ada --alias ada99 matches -o ada.html`,
		define: defineStudy,
	}
}

func defineStudy(flags *pflag.FlagSet) action {
	source := defineStudyFlags(flags)
	format := defineFormatFlags(flags, "game that the player has played")
	return func(ctx context.Context, con console, paths []string) (err error) {
		o, errOptions := source.parse(con)
		as, errFormat := format.parse()
		if err := cmp.Or(errOptions, errFormat, checkFileOptions(o.Settings)); err != nil {
			return err
		}
		input := con
		if len(paths) > 0 {
			paths, err = format.matchFiles(con, paths)
		} else if piped, ok := pipedInput(ctx, con); ok {
			input, paths = piped, []string{"-"}
		}
		if err != nil {
			return err
		}
		format.reads(o.Kept...)
		return format.write(ctx, con, func(out io.Writer) (bool, error) { return study.Run(ctx, out, paths, input.in, as, o) })
	}
}

// studyFlags say whose matches study and drill read, and how they are judged.
type studyFlags struct {
	judgingFlags
	noKept *bool
}

func defineStudyFlags(flags *pflag.FlagSet) studyFlags {
	return studyFlags{
		defineJudgingFlags(flags, "the `NAME` of the player (default: the one who is in the most matches)"),
		flags.Bool("no-kept", false, "leave out the player's matches from zar play"),
	}
}

func (f studyFlags) parse(con console) (study.Options, error) {
	j, player, err := f.judgingFlags.parse(con)
	o := study.Options{Judging: j, Reading: f.reading(j.Settings), Names: player}
	if !*f.noKept {
		o.Kept = table.KeptMatches()
	}
	return o, err
}
