package main

import (
	"cmp"
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"

	"github.com/spf13/pflag"

	"zar/ai/safefile"
	"zar/protocol/app/review"
)

func reviewCommand() command {
	return command{
		name:      "review",
		arguments: "FILE|FOLDER…",
		summary:   "judge every move and cube decision of a match, and rate its players",
		details: `For each move it gives the best one, what was lost, a mark and the roll's luck,
and for each mistake the best few choices side by side. For each player it gives
the error rate, PR, a rating, the total luck and the biggest mistake. It reads
every file that zar convert does, of any game.

It also reads its own JSON, and shows that with no search. If --output names a file
of reviews, only the matches that it lacks are judged, and added to it.`,
		example: `zar review final.mat
zar review --player Ada final.mat -o final.html
zar review --brief --depth 2 matches
zar review matches -o reviews.json
zar review --opponent Bora reviews.json -o final.sgf`,
		define: defineReview,
	}
}

func defineReview(flags *pflag.FlagSet) action {
	judging := defineJudgingFlags(flags, "put `NAME` at the bottom, and list only that player's mistakes")
	format := defineFormatFlags(flags, jsonFormat(review.JSON, "match"), htmlFormat(review.HTML),
		formatFlag[review.Format]{review.SGF, "sgf", "write the match with its analysis, for gnubg (the default for --output FILE.sgf)", []string{".sgf"}})
	brief := flags.Bool("brief", false, "leave the moves and the mistakes out of the text")
	return func(ctx context.Context, con console, args []string) error {
		o := review.Options{Brief: *brief, Among: *judging.among}
		var errJudging, errFormat error
		o.Judging, o.Player, errJudging = judging.parse(con)
		o.Format, errFormat = format.parse()
		if err := cmp.Or(errJudging, errFormat, checkFileOptions(o.Settings)); err != nil {
			return err
		}
		if o.Brief && o.Format != review.Text {
			return usagef("--brief is for text: the other formats always have the moves")
		}
		paths, err := format.matchFiles(con, args)
		if err != nil {
			return err
		}
		o.Files = len(paths)
		if o.Format == review.SGF {
			o.EquityFile = cmp.Or(o.Settings.Config.MatchEquityFile, gnubgEquityFile())
		}
		run := func(out io.Writer) (bool, error) {
			clean, err := review.Run(ctx, out, review.Read(ctx, paths, con.in, judging.reading(o.Settings)), o)
			if errors.Is(err, review.ErrNothingRead) {
				err = errReported
			}
			return clean, err
		}
		if o.Format == review.JSON && format.toFile() && !*format.force {
			err := addToLibrary(ctx, con, format.outputFlags, &o, run)
			if !errors.Is(err, review.ErrNoLibrary) {
				return err
			}
		}
		return format.write(ctx, con, run)
	}
}

// addToLibrary adds the new reviews to those in the output file. It loses none of those, so it also
// saves the work of a run that has a fault or is stopped. If the file has no reviews, it returns [review.ErrNoLibrary].
func addToLibrary(ctx context.Context, con console, f *outputFlags, o *review.Options, run func(io.Writer) (bool, error)) error {
	info, err := os.Stat(*f.output)
	if err != nil || !info.Mode().IsRegular() {
		return review.ErrNoLibrary
	}
	errUnchanged := errors.New("nothing is new")
	var clean bool
	var errRun error
	err = safefile.Output{Path: *f.output, Overwrite: true, Inputs: f.allInputs(con)}.Write(func(out io.Writer) (err error) {
		o.Library, err = copyLibrary(*f.output, out)
		if err != nil {
			return err
		}
		added := &watchedWriter{Writer: out}
		clean, errRun = run(added)
		if !added.used {
			return errUnchanged
		}
		return nil
	})
	if err != nil && !errors.Is(err, errUnchanged) {
		return err
	}
	if err == nil && ctx.Err() != nil {
		con.notify("the finished reviews are saved: the same command goes on with the rest")
	}
	return outcome(clean && !f.troubled, cmp.Or(errRun, ctx.Err()))
}

func copyLibrary(path string, out io.Writer) (*review.Library, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return review.OpenLibrary(file, out)
}

// gnubgEquityFile returns the match equity table that an installed gnubg uses by default, or "".
func gnubgEquityFile() string {
	for _, folder := range []string{
		"/usr/share/gnubg", "/usr/local/share/gnubg", "/opt/homebrew/share/gnubg", "/opt/local/share/gnubg",
		`C:\Program Files (x86)\gnubg`, `C:\Program Files\gnubg`,
	} {
		path := filepath.Join(folder, "met", "Kazaross-XG2.xml")
		if _, err := os.Stat(path); err == nil && filepath.IsAbs(path) {
			return path
		}
	}
	return ""
}
