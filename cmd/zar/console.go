package main

import (
	"fmt"
	"io"
	"os"

	"golang.org/x/term"

	"zar/protocol/app/progress"
)

// console is the three standard streams. Data goes to out; progress and notices go to err.
type console struct {
	in       io.Reader
	out, err io.Writer
	// quiet is the flag --quiet, which every command has.
	quiet bool
}

// readsKeyboard reports whether standard input is a terminal.
func (c console) readsKeyboard() bool {
	keyboard, ok := c.in.(io.Writer)
	return ok && isTerminal(keyboard)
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
