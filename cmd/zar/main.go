// Zar is an engine for backgammon, Tavla, long nardy and Tzaar. Without a subcommand it speaks UGI on
// standard input and output; "zar --help" lists the subcommands.
package main

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"runtime"
	"runtime/debug"
	"syscall"
	"time"
)

// The exit statuses.
const (
	exitOK = iota
	exitFailed
	exitUsage
)

func main() {
	// Loading a network makes next to no garbage, and would set off two collections before the first move.
	usual := debug.SetGCPercent(400)
	time.AfterFunc(100*time.Millisecond, func() { debug.SetGCPercent(usual) })

	os.Exit(run(untilSignal(), console{in: os.Stdin, out: os.Stdout, err: os.Stderr}, os.Args[1:]))
}

// run carries out a command line, explains a failure and returns the exit status.
func run(ctx context.Context, con console, args []string) int {
	args = markXGIDs(args)
	root := newRoot(con, args)
	root.SetArgs(args)
	cmd, rest, _ := root.Find(args) // an unknown command is the root's argument
	err := checkDashes(cmd.Flags(), rest)
	if err == nil {
		err = root.ExecuteContext(ctx)
	}
	switch {
	case err == nil, isClosedOutput(err):
		return exitOK
	case errors.Is(err, errReported):
		return exitFailed
	case errors.As(err, new(usageError)):
		con.noticef("%v\nRun '%s --help' for the usage.", err, cmd.CommandPath())
		return exitUsage
	case ctx.Err() != nil && err.Error() == context.Canceled.Error():
		err = fmt.Errorf("stopped: %w", context.Cause(ctx))
	}
	con.noticef("%v", err)
	return exitFailed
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
