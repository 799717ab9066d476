package main

import (
	"context"
	"os"
	"os/signal"
	"syscall"
	"time"
)

// echoTime is how long a repeated SIGTERM or SIGHUP counts as the first one.
// timeout(1) signals a program and then its group, and a terminal that closes is heard from the kernel and from the shell.
const echoTime = time.Second

// untilSignal returns a context that ends on Ctrl-C, SIGTERM or SIGHUP. A second signal kills.
func untilSignal() context.Context {
	// With SIGPIPE caught, a closed output is an error that commands can clean up after.
	signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE)

	endings := []os.Signal{os.Interrupt, syscall.SIGTERM}
	if !signal.Ignored(syscall.SIGHUP) { // catching it would undo nohup
		endings = append(endings, syscall.SIGHUP)
	}
	ctx, release := signal.NotifyContext(context.Background(), endings...)
	context.AfterFunc(ctx, func() {
		signal.Reset(os.Interrupt)
		time.AfterFunc(echoTime, release)
	})
	return ctx
}
