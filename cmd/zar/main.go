// Zar is an engine for Tavla and Tzaar. Without a subcommand it speaks UGI on
// standard input and output; "zar --help" lists the subcommands.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"syscall"

	"github.com/spf13/pflag"
)

// The exit statuses.
const (
	exitOK = iota
	exitFailed
	exitUsage
)

func main() {
	os.Exit(run(console{os.Stdin, os.Stdout, os.Stderr}, os.Args[1:]))
}

func run(con console, args []string) int {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	err := dispatch(ctx, con, args)
	switch {
	case err == nil:
		return exitOK
	case errors.Is(err, errReported):
		return exitFailed
	}
	con.noticef("%v", err)
	if errors.As(err, new(usageError)) {
		return exitUsage
	}
	return exitFailed
}

func dispatch(ctx context.Context, con console, args []string) error {
	for _, cmd := range commands() {
		if len(args) > 0 && cmd.name == args[0] && cmd.define != nil {
			flags := pflag.NewFlagSet(cmd.name, pflag.ContinueOnError)
			act := cmd.define(flags)
			if err := flags.Parse(args[1:]); err != nil {
				return usageError{err}
			}
			return act(ctx, con, flags.Args())
		}
	}
	return usageError{fmt.Errorf("unknown command %q", args)}
}
