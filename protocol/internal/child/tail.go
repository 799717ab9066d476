package child

import (
	"bytes"
	"errors"
	"io"
	"sync/atomic"

	"zar/protocol/format/plaintext"
)

// maxTraced bounds how much of one process's standard error is traced, and maxTailLine each line of it.
const maxTraced, maxTailLine = 1 << 20, 4096

// tail drains a program's standard error, so that it never blocks, and keeps the last line.
type tail struct {
	done chan struct{}
	last atomic.Pointer[string]
}

func (t *tail) follow(stderr io.Reader, trace func(mark byte, line string)) {
	defer close(t.done)
	lines := plaintext.NewLines(stderr, maxTailLine)
	for {
		text, err := lines.Next()
		if err != nil && !errors.Is(err, plaintext.ErrLongLine) {
			return
		}
		line := string(bytes.TrimSpace(text))
		if line == "" {
			continue
		}
		t.last.Store(&line)
		if trace != nil && lines.Offset() < maxTraced {
			trace('!', line)
		}
	}
}
