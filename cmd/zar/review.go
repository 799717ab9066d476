package main

import (
	"cmp"
	"context"
	"errors"
	"io"

	"github.com/spf13/pflag"

	"zar/protocol/app/review"
	"zar/protocol/format/record"
)

// studyCommands are the subcommands that judge positions and matches.
func reviewCommand() command {
	return command{
		name:      "review",
		arguments: "FILE|FOLDER…",
		summary:   "judge every move and cube decision of a match, and rate its players",
		details: `For each move it gives the best one, what was lost, a mark and the roll's luck,
and for each mistake the best few choices side by side. For each player it gives
the error rate, PR, a rating, the total luck and the biggest mistake. It reads
every file that zar convert does, of any game.`,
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
	return func(ctx context.Context, con console, args []string) error {
		o := review.Options{Brief: *brief}
		var errJudging, errFormat error
		o.Judging, o.Player, errJudging = judging.parse(con)
		o.Format, errFormat = format.parse()
		if err := cmp.Or(errJudging, errFormat, checkFileOptions(o.Settings)); err != nil {
			return err
		}
		if o.Brief && o.Format != review.Text {
			return usagef("--brief is for text: JSON and the web page always have the moves")
		}
		paths, err := format.matchFiles(con, args)
		if err != nil {
			return err
		}
		o.Files = len(paths)
		return format.write(ctx, con, func(out io.Writer) (bool, error) {
			clean, err := review.Run(ctx, out, record.ReadFiles(ctx, paths, con.in, judging.reading(o.Settings)), o)
			if errors.Is(err, review.ErrNothingRead) {
				err = errReported
			}
			return clean, err
		})
	}
}
