package main

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"strings"

	"github.com/spf13/pflag"

	"zar/ai/safefile"
	"zar/engine/games"
	"zar/engine/tavla"
	"zar/protocol/app/review"
	"zar/protocol/format/plaintext"
	"zar/protocol/options"
)

// outputFlags are --output and --force.
type outputFlags struct {
	flags *pflag.FlagSet
	// inputs are the files that the command reads, besides those that [commandInputs] finds.
	inputs []string
	output *string
	force  *bool
	// troubled tells that a folder could not be read in full.
	troubled bool
}

func defineRulesFlag(flags *pflag.FlagSet) *string {
	rules := flags.String("rules", "", "read Tavla under these `RULES`, such as tavla, backgammon or backgammon+Cube, in place of the guess")
	offerChoices(flags, "rules", "tavla", "backgammon", "backgammon+Cube", "tavla+Cube")
	return rules
}

func defineOutputFlags(flags *pflag.FlagSet) *outputFlags {
	return &outputFlags{
		flags:  flags,
		output: flags.StringP("output", "o", "", "write to `FILE` and not to standard output"),
		force:  flags.Bool("force", false, "overwrite a file that exists, unless it is an input or the run fails"),
	}
}

// checkRules refuses a value of --rules that names no rules of a game on Tavla's board.
func checkRules(rules string) error {
	g, _, err := games.ParseRules(rules)
	if _, onBoard := g.(tavla.Game); rules != "" && (err != nil || !onBoard) {
		return usagef("--rules %.40q: write tavla, backgammon, nackgammon or nardy, with any of +Cube, +Jacoby, +Beaver, +NoCrawford, +OpeningDice, +TripleMars and +NoHitAndRun", rules)
	}
	return nil
}

// matchFiles returns the files that the arguments stand for, and adds them to the inputs.
func (f *outputFlags) matchFiles(con console, args []string) ([]string, error) {
	paths, err := inputPaths(con, args, "a match file or a folder")
	if err != nil {
		return nil, err
	}
	paths, f.troubled = expandFolders(con, paths)
	if len(paths) == 0 {
		return nil, errReported
	}
	f.reads(paths...)
	return paths, nil
}

// expandFolders puts its match files in each folder's place, and reports what it could not read.
func expandFolders(con console, paths []string) (files []string, troubled bool) {
	files, problems := review.Expand(context.Background(), paths)
	for _, problem := range problems {
		con.notify(problem.Error())
	}
	return files, len(problems) > 0
}

// pipedInput returns a console whose input is known to bring something, or reports that nothing is piped in.
func pipedInput(ctx context.Context, con console) (console, bool) {
	if con.readsKeyboard() {
		return con, false
	}
	input := bufio.NewReader(plaintext.Open(ctx, "-", con.in))
	_, err := input.Peek(1)
	con.in = input
	return con, err == nil
}

// inputPaths stands "-" in for no arguments, unless that would wait for a person who has not asked for it.
func inputPaths(con console, args []string, wanted string) ([]string, error) {
	if len(args) > 0 {
		return args, nil
	}
	if con.readsKeyboard() {
		return nil, usagef("give %s, or - to read standard input", wanted)
	}
	return []string{"-"}, nil
}

// commandInputs returns the files that a command line names for reading: the arguments,
// what standard input is redirected from, and the values of options such as EvalFile.
func commandInputs(flags *pflag.FlagSet, con console) *safefile.Inputs {
	inputs := new(safefile.Inputs)
	inputs.Add(flags.Args()...)
	inputs.AddStream("standard input", con.in)
	assignments, _ := flags.GetStringArray("option") // some commands have no such flag
	for _, assignment := range assignments {
		name, value, _ := strings.Cut(assignment, "=")
		option, _ := options.Find(name) // an unknown one is refused where the options are set
		if option.Name == options.EvalFile || option.Name == options.MatchEquityFile {
			inputs.Add(value)
		}
	}
	return inputs
}

// reads adds to the inputs the files that the command line does not name, such as those in a folder.
func (f *outputFlags) reads(paths ...string) { f.inputs = append(f.inputs, paths...) }

// allInputs returns every file that the command reads.
func (f *outputFlags) allInputs(con console) *safefile.Inputs {
	inputs := commandInputs(f.flags, con)
	inputs.Add(f.inputs...)
	return inputs
}

// toFile reports whether the output goes to a file, and not to standard output.
func (f *outputFlags) toFile() bool { return *f.output != "" && *f.output != "-" }

// write runs a job that writes to standard output or to the file, which is none of the inputs.
// The file appears only if the job ends and has written something, and replaces another only if the job was clean.
func (f *outputFlags) write(ctx context.Context, con console, job func(out io.Writer) (clean bool, err error)) error {
	inputs := f.allInputs(con)
	if !f.toFile() {
		if err := inputs.ProtectStream("standard output", con.out); err != nil {
			return err
		}
		clean, err := job(con.out)
		return outcome(clean && !f.troubled, cmp.Or(err, ctx.Err()))
	}
	output := safefile.Output{Path: *f.output, Overwrite: *f.force, Inputs: inputs}
	if err := output.Check(); err != nil {
		return adviseForce(err)
	}
	var clean bool
	err := output.Write(func(out io.Writer) (err error) {
		watched := &watchedWriter{Writer: out}
		clean, err = job(watched)
		clean = clean && !f.troubled
		switch {
		case err != nil || ctx.Err() != nil:
			return cmp.Or(err, ctx.Err())
		case clean:
			return nil
		case watched.used:
			return safefile.ErrPartial
		}
		return errReported
	})
	return outcome(clean, adviseForce(err))
}

func adviseForce(err error) error {
	if errors.Is(err, fs.ErrExist) {
		return fmt.Errorf("%w: --force overwrites it", err)
	}
	return err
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
