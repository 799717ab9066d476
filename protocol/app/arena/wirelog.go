package arena

import (
	"fmt"
	"io"
	"strconv"
	"sync"
	"time"

	"zar/protocol/format/plaintext"
)

// wireLog writes what passes between the manager and the engines. Each line is
// written at once, so that the log of a killed run is whole.
type wireLog struct {
	mu    sync.Mutex
	out   io.Writer // nil if nothing is logged
	start time.Time
	err   error
}

// tracer returns the function that logs one engine's lines, or nil.
func (l *wireLog) tracer(label string) func(mark byte, line string) {
	if l.out == nil {
		return nil
	}
	return func(mark byte, line string) {
		l.mu.Lock()
		defer l.mu.Unlock()
		if l.err == nil {
			_, l.err = fmt.Fprintf(l.out, "%.4f %s %c %s\n", time.Since(l.start).Seconds(), label, mark, escaped(line))
		}
	}
}

// escaped writes a line that could steer a terminal as Go would, with escapes like \t, \x1b, \u202e.
func escaped(line string) string {
	if plaintext.OneLine(line) == line {
		return line
	}
	quoted := strconv.Quote(line)
	return quoted[1 : len(quoted)-1]
}

// failure returns the first error in writing.
func (l *wireLog) failure() error {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.err != nil {
		return fmt.Errorf("the log: %w", l.err)
	}
	return nil
}
