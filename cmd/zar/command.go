package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"github.com/spf13/pflag"
	"golang.org/x/term"

	"zar/protocol/app/progress"
)

// command is one subcommand. Its help, the completions and the man page are all made from this.
type command struct {
	name      string
	arguments string // what follows the flags, like "POSITION [DICE]"
	summary   string // one line, without a full stop
	details   string // optional paragraphs for the help
	example   string // command lines that work
	// choices are the words that the shell offers as arguments. Without them it offers files.
	choices []string
	// define declares the flags, and returns what runs once they are parsed.
	define func(flags *pflag.FlagSet) action
}

// title is how the command is called: "zar NAME", or "zar" for the engine itself.
func (c command) title() string { return strings.TrimSpace("zar " + c.name) }

// declare returns the command's flags, --help among them, and its action.
func (c command) declare() (*pflag.FlagSet, action) {
	flags := pflag.NewFlagSet(c.title(), pflag.ContinueOnError)
	flags.SortFlags = false
	flags.SetOutput(io.Discard)
	act := c.define(flags)
	if flags.Lookup("quiet") == nil {
		flags.Bool("quiet", false, "show no progress")
	}
	flags.BoolP("help", "h", false, "show this help")
	return flags, act
}

// run parses the arguments, and shows the help or does the work.
func (c command) run(ctx context.Context, con console, args []string) error {
	flags, act := c.declare()
	if err := checkDashes(flags, args); err != nil {
		return err
	}
	if err := flags.Parse(markXGIDs(args)); err != nil {
		return usageError{err}
	}
	con.quiet, _ = flags.GetBool("quiet")
	if wanted, _ := flags.GetBool("help"); wanted {
		return con.print(c.help())
	}
	return act(ctx, con, flags.Args())
}

// checkDashes refuses a long flag with one dash, which would be read as a row of short ones.
func checkDashes(flags *pflag.FlagSet, args []string) error {
	for i := 0; i < len(args) && args[i] != "--"; i++ {
		word, _, hasValue := strings.Cut(args[i], "=")
		name, isFlag := strings.CutPrefix(word, "-")
		flag := flags.Lookup(strings.TrimPrefix(name, "-"))
		if isFlag && len(name) == 1 {
			flag = flags.ShorthandLookup(name)
		}
		switch {
		case !isFlag || flag == nil:
		case len(name) > 1 && name[0] != '-' && !takesValue(flags.ShorthandLookup(name[:1])):
			return usagef("%s is not a flag: write -%s, with two dashes", word, word)
		case takesValue(flag) && !hasValue && (len(name) == 1 || name[0] == '-'):
			i++
		}
	}
	return nil
}

func takesValue(flag *pflag.Flag) bool { return flag != nil && flag.NoOptDefVal == "" }

// markXGIDs puts "XGID=" before each bare XGID, whose leading dash would make it a flag.
func markXGIDs(args []string) []string {
	args = slices.Clone(args)
	for i, arg := range args {
		if strings.HasPrefix(arg, "-") && strings.Count(arg, ":") == 9 && !strings.Contains(arg, "=") {
			args[i] = "XGID=" + arg
		}
	}
	return args
}

// action does a command's work. Its context ends on SIGINT, SIGTERM or SIGHUP.
type action func(ctx context.Context, con console, args []string) error

// console is the three standard streams. Data goes to out; progress and notices go to err.
type console struct {
	in       io.Reader
	out, err io.Writer
	// quiet is the flag --quiet, which every command has.
	quiet bool
}

// print writes text to standard output.
func (c console) print(text string) error {
	_, err := io.WriteString(c.out, text)
	return err
}

// noticef writes one line to standard error.
func (c console) noticef(format string, args ...any) {
	_, _ = fmt.Fprintf(c.err, "zar: "+format+"\n", args...) // there is nowhere left to report a failure
}

// display returns the display of a long job's progress.
func (c console) display(quiet bool) *progress.Display {
	switch {
	case quiet || c.quiet:
		return progress.New(c.err, progress.Quiet)
	case decorated(c.err):
		return progress.New(c.err, progress.Live)
	}
	return progress.New(c.err, progress.Plain)
}

// isTerminal reports whether a person is looking at the stream.
func isTerminal(stream io.Writer) bool {
	file, ok := stream.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

// decorated reports whether the stream may carry colour and progress bars.
func decorated(stream io.Writer) bool { return isTerminal(stream) && os.Getenv("NO_COLOR") == "" }

// errReported makes the exit status 1 for a failure that the command has already explained.
var errReported = errors.New("already reported")

// usageError makes the exit status 2.
type usageError struct{ error }

func usagef(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }
