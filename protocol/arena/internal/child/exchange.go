package child

import (
	"bufio"
	"errors"
	"fmt"
	"strings"
	"sync"
	"time"
)

// Limits on what a program may write in one exchange.
const (
	MaxLineBytes = 1 << 20
	MaxBytes     = 32 << 20
	MaxLines     = 100_000
)

// Kind is a way to misbehave.
type Kind string

// The kinds of fault.
const (
	Illegal Kind = "illegal"
	Crash   Kind = "crash"
	Hang    Kind = "hang"
	Time    Kind = "time"
	Flood   Kind = "flood"
)

// Fault is an error that is the program's own doing. The process is of no more use after it.
type Fault struct {
	Kind   Kind
	Detail string
}

func (f *Fault) Error() string { return f.Detail }

// Exchange runs a dialogue of Send and Receive. If that takes longer than the
// wait, the program is killed and the error is a fault of the given kind.
func (p *Process) Exchange(wait time.Duration, late Kind, dialogue func() error) error {
	p.read.lines, p.read.bytes = 0, 0
	dog := newWatchdog(wait, p.Kill)
	err := dialogue()
	if dog.stop() {
		return &Fault{late, fmt.Sprintf("gave no answer within %v", wait.Round(time.Millisecond))}
	}
	return err
}

// Send writes lines, all in one write.
func (p *Process) Send(lines ...string) error {
	p.buffer = p.buffer[:0]
	for _, line := range lines {
		if p.trace != nil {
			p.trace('>', line)
		}
		p.buffer = append(append(p.buffer, line...), '\n')
	}
	if _, err := p.in.Write(p.buffer); err != nil {
		return p.crash()
	}
	return nil
}

// Receive reads a line, without the space around it.
func (p *Process) Receive() (string, error) {
	p.buffer = p.buffer[:0]
	for {
		part, err := p.out.ReadSlice('\n')
		p.buffer = append(p.buffer, part...)
		if len(p.buffer) > MaxLineBytes {
			return "", &Fault{Flood, fmt.Sprintf("wrote a line of over %d MiB", MaxLineBytes>>20)}
		}
		if err == nil {
			break
		}
		if !errors.Is(err, bufio.ErrBufferFull) {
			return "", p.crash()
		}
	}
	p.read.lines++
	p.read.bytes += len(p.buffer)
	if p.read.lines > MaxLines || p.read.bytes > MaxBytes {
		return "", &Fault{Flood, fmt.Sprintf("wrote over %d lines or %d MiB for one answer", MaxLines, MaxBytes>>20)}
	}
	line := strings.TrimSpace(strings.TrimPrefix(string(p.buffer), "\ufeff"))
	if p.trace != nil {
		p.trace('<', line)
	}
	return line, nil
}

// stall is how late a timer must be to show that the manager itself stood still.
const stall = time.Second

// watchdog acts when a wait is over. If the manager was suspended meanwhile,
// the answer may be waiting unread, so the wait then starts again.
type watchdog struct {
	mu             sync.Mutex
	timer          *time.Timer
	due            time.Time
	stopped, fired bool
}

func newWatchdog(wait time.Duration, act func()) *watchdog {
	w := &watchdog{due: time.Now().Add(wait)}
	w.mu.Lock()
	defer w.mu.Unlock()
	w.timer = time.AfterFunc(wait, func() {
		w.mu.Lock()
		defer w.mu.Unlock()
		switch {
		case w.stopped:
		case time.Since(w.due) > stall:
			w.due = time.Now().Add(wait)
			w.timer.Reset(wait)
		default:
			w.fired = true
			act()
		}
	})
	return w
}

// stop reports whether the watchdog has acted. It will not from now on.
func (w *watchdog) stop() bool {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.stopped = true
	w.timer.Stop()
	return w.fired
}
