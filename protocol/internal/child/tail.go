package child

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"sync"
)

// maxTraced bounds how much of one process's standard error is traced.
const maxTraced = 1 << 20

// tail drains a program's standard error, so that it never blocks, and keeps the last line.
type tail struct {
	done chan struct{}
	mu   sync.Mutex
	line []byte
}

func (t *tail) follow(stderr io.Reader, trace func(mark byte, line string)) {
	t.done = make(chan struct{})
	go func() {
		defer close(t.done)
		in := bufio.NewReader(stderr)
		for seen := 0; ; {
			line, err := in.ReadSlice('\n')
			seen = min(seen+len(line), maxTraced)
			if line = bytes.TrimSpace(line); len(line) > 0 {
				t.mu.Lock()
				t.line = append(t.line[:0], line...)
				t.mu.Unlock()
				if trace != nil && seen < maxTraced {
					trace('!', string(line))
				}
			}
			if err != nil && !errors.Is(err, bufio.ErrBufferFull) {
				return
			}
		}
	}()
}

func (t *tail) last() string {
	t.mu.Lock()
	defer t.mu.Unlock()
	return string(t.line)
}
