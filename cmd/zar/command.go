package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// command describes one subcommand. Cobra makes its help, its completions and its man page from this.
type command struct {
	name      string
	arguments string // what follows the flags, like "POSITION [DICE]". Without any, an argument is wrong usage.
	summary   string // one line, without a full stop
	details   string // optional paragraphs for the help
	example   string // command lines that work
	// hint is said of an argument to a command that takes none.
	hint string
	// choices are the words that the shell offers as arguments. Without them it offers files.
	choices []string
	// define declares the flags, and returns what runs once they are parsed.
	define func(flags *pflag.FlagSet) action
	// variant, if not nil, returns the command that takes this one's place for a command line.
	variant func(args []string) command
}

// action does a command's work. Its context ends on SIGINT, SIGTERM or SIGHUP.
type action func(ctx context.Context, con console, args []string) error

// forArgs returns the command that serves a command line.
func (c command) forArgs(args []string) command {
	if c.variant != nil {
		return c.variant(args)
	}
	return c
}

// outline returns the command without its flags, which is enough to list it.
func (c command) outline() *cobra.Command {
	return &cobra.Command{
		Use:                   strings.TrimSpace(c.name + " [FLAGS] " + strings.ReplaceAll(c.arguments, "…", "...")),
		Short:                 c.summary,
		DisableFlagsInUseLine: true,
		Run:                   func(*cobra.Command, []string) {},
	}
}

// build returns the whole command, which runs on the console.
func (c command) build(con console) *cobra.Command {
	cmd := c.outline()
	cmd.Long = strings.ToUpper(c.summary[:1]) + c.summary[1:] + ".\n\n" + c.details
	cmd.Example = "  " + strings.ReplaceAll(c.example, "\n", "\n  ")
	cmd.ValidArgs = c.choices
	cmd.Args = c.checkArguments

	flags := cmd.Flags()
	flags.Init("zar "+c.name, pflag.ContinueOnError)
	flags.SortFlags = false
	act := c.define(flags)
	if flags.Lookup("quiet") == nil {
		flags.BoolP("quiet", "q", false, "show no progress")
	}
	flags.BoolP("help", "h", false, "show this help")
	flags.VisitAll(func(flag *pflag.Flag) {
		completeFlag(cmd, flag)
		if flag.Value.Type() == "bool" {
			flag.Value = struct{ pflag.Value }{flag.Value} // or the help would add "[=true|false]" to its name
		}
	})

	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		con.quiet, _ = flags.GetBool("quiet")
		return act(cmd.Context(), con, args)
	}
	return cmd
}

func (c command) checkArguments(_ *cobra.Command, args []string) error {
	if c.arguments == "" && len(args) > 0 {
		return usagef("unexpected argument %.40q: %s", args[0], cmp.Or(c.hint, c.name+" takes only flags"))
	}
	return nil
}

// choicesKey is the annotation that holds the values which the shell offers for a flag.
const choicesKey = "choices"

// offerChoices tells the shell completions which values a declared flag takes.
func offerChoices(flags *pflag.FlagSet, name string, choices ...string) {
	flags.Lookup(name).Annotations = map[string][]string{choicesKey: choices}
}

func completeFlag(cmd *cobra.Command, flag *pflag.Flag) {
	choices := flag.Annotations[choicesKey]
	if len(choices) == 0 {
		return
	}
	directive := cobra.ShellCompDirectiveNoFileComp
	if strings.HasSuffix(choices[0], "=") { // a value is still to come
		directive |= cobra.ShellCompDirectiveNoSpace
	}
	_ = cmd.RegisterFlagCompletionFunc(flag.Name, cobra.FixedCompletions(choices, directive)) // the flag exists, and is new
}

// errReported makes the exit status 1 for a failure that the command has already explained.
var errReported = errors.New("already reported")

// usageError makes the exit status 2.
type usageError struct{ error }

func usagef(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }

// refuseFlags is wrong usage if one of the flags was given, although it would do nothing in this case.
func refuseFlags(flags *pflag.FlagSet, when string, names ...string) error {
	for _, name := range names {
		if flags.Changed(name) {
			return usagef("--%s does nothing %s", name, when)
		}
	}
	return nil
}
