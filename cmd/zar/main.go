// Zar is an engine for Tavla and Tzaar. Without a subcommand it speaks UGI on
// standard input and output; "zar --help" lists the subcommands.
package main

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"runtime"
	"strings"
	"syscall"
)

// The exit statuses.
const (
	exitOK = iota
	exitFailed
	exitUsage
)

func main() {
	os.Exit(run(untilSignal(), console{in: os.Stdin, out: os.Stdout, err: os.Stderr}, os.Args[1:]))
}

// run carries out a command line, explains a failure and returns the exit status.
func run(ctx context.Context, con console, args []string) int {
	cmd, args, err := selectCommand(args)
	if err == nil {
		err = cmd.run(ctx, con, args)
	}
	switch {
	case err == nil, isClosedOutput(err):
		return exitOK
	case errors.Is(err, errReported):
		return exitFailed
	case errors.As(err, new(usageError)):
		con.noticef("%v\nRun '%s --help' for the usage.", err, cmd.title())
		return exitUsage
	case ctx.Err() != nil && err.Error() == context.Canceled.Error():
		err = fmt.Errorf("stopped: %w", context.Cause(ctx))
	}
	con.noticef("%v", err)
	return exitFailed
}

// selectCommand returns the command that the arguments name, and those that are left for it.
func selectCommand(args []string) (command, []string, error) {
	if len(args) == 0 || strings.HasPrefix(args[0], "-") {
		return engineCommand(), args, nil
	}
	if args[0] == "help" {
		if len(args) == 1 || args[1] == "help" || strings.HasPrefix(args[1], "-") {
			return engineCommand(), []string{"--help"}, nil
		}
		args = []string{args[1], "--help"}
	}
	var names []string
	for _, cmd := range commands() {
		if cmd.name == args[0] {
			return cmd, args[1:], nil
		}
		names = append(names, cmd.name)
	}
	return engineCommand(), nil, usagef("unknown command %.40q: the commands are %s", args[0], strings.Join(names, ", "))
}

// isClosedOutput reports whether the reader of standard output has gone, as "head" does.
func isClosedOutput(err error) bool {
	const windowsBrokenPipe, windowsNoData = syscall.Errno(109), syscall.Errno(232)
	failure, ok := errors.AsType[*fs.PathError](err)
	if !ok || failure.Path != os.Stdout.Name() {
		return false
	}
	if runtime.GOOS == "windows" {
		return errors.Is(err, windowsBrokenPipe) || errors.Is(err, windowsNoData)
	}
	return errors.Is(err, syscall.EPIPE) || errors.Is(err, syscall.ECONNRESET)
}
