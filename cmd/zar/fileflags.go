package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"

	"github.com/spf13/pflag"

	"zar/ai/safefile"
	"zar/engine/tavla"
	"zar/protocol/app/review"
	"zar/protocol/format/record"
)

// fileFlags are what review, study and convert share: the rules of what they read, and where they write.
type fileFlags struct {
	rules *string
	*outputFlags
}

type outputFlags struct {
	output *string
	force  *bool
	// troubled tells that a folder could not be read in full.
	troubled bool
}

func defineFileFlags(flags *pflag.FlagSet) fileFlags {
	return fileFlags{defineRulesFlag(flags), defineOutputFlags(flags)}
}

func defineRulesFlag(flags *pflag.FlagSet) *string {
	rules := flags.String("rules", "", "read Tavla under these `RULES`, such as tavla, backgammon or backgammon+Cube, in place of the guess")
	offerChoices(flags, "rules", "tavla", "backgammon", "backgammon+Cube", "tavla+Cube")
	return rules
}

func defineOutputFlags(flags *pflag.FlagSet) *outputFlags {
	return &outputFlags{
		output: flags.StringP("output", "o", "", "write to `FILE` and not to standard output"),
		force:  flags.Bool("force", false, "overwrite a file that exists"),
	}
}

// checkRules refuses a value of --rules that names no rules of Tavla's.
func checkRules(rules string) error {
	if g, _, err := record.ParseRules(rules); rules != "" && (err != nil || g != tavla.Game{}) {
		return usagef("--rules %.40q: write tavla or backgammon, with any of +Cube, +Jacoby, +Beaver, +NoCrawford, +OpeningDice, +TripleMars and +NoHitAndRun", rules)
	}
	return nil
}

// check refuses unknown rules, and returns the files to read. A folder stands for the match files in and below it.
func (f fileFlags) check(con console, args []string) ([]string, error) {
	if err := checkRules(*f.rules); err != nil {
		return nil, err
	}
	paths, err := inputPaths(con, args, "a match file or a folder")
	if err != nil {
		return nil, err
	}
	paths, problems := review.Expand(context.Background(), paths)
	for _, problem := range problems {
		f.troubled = true
		con.notify(problem.Error())
	}
	if len(paths) == 0 {
		return nil, errReported
	}
	return paths, nil
}

// inputPaths stands "-" in for no arguments, unless that would wait for a person who has not asked for it.
func inputPaths(con console, args []string, wanted string) ([]string, error) {
	if len(args) > 0 {
		return args, nil
	}
	if keyboard, ok := con.in.(io.Writer); ok && isTerminal(keyboard) {
		return nil, usagef("give %s, or - to read standard input", wanted)
	}
	return []string{"-"}, nil
}

// write runs a job that writes to standard output or to the file. The file appears only if the job ends and has written something.
func (f *outputFlags) write(ctx context.Context, con console, job func(out io.Writer) (clean bool, err error)) error {
	var clean bool
	fill := func(out io.Writer) (err error) {
		watched := &watchedWriter{Writer: out}
		if clean, err = job(watched); err == nil && !clean && !watched.used {
			return errReported
		}
		if err == nil {
			err = ctx.Err()
		}
		return err
	}
	var err error
	switch {
	case *f.output == "" || *f.output == "-":
		err = fill(con.out)
	case *f.force:
		err = safefile.Replace(*f.output, safefile.Shared, fill)
	default:
		err = safefile.Create(*f.output, safefile.Shared, fill)
	}
	if errors.Is(err, fs.ErrExist) {
		return fmt.Errorf("%w: --force overwrites it", err)
	}
	return outcome(clean && !f.troubled, err)
}

type watchedWriter struct {
	io.Writer
	used bool
}

func (w *watchedWriter) Write(data []byte) (int, error) {
	w.used = true
	return w.Writer.Write(data)
}

// outcome is the error of a filter that reported its bad input as it went.
func outcome(clean bool, err error) error {
	if err == nil && !clean {
		return errReported
	}
	return err
}

// notify writes a message to standard error.
func (c console) notify(message string) { c.noticef("%s", message) }
