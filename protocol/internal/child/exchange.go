package child

import (
	"errors"
	"fmt"
	"strings"
	"time"

	"zar/protocol/format/plaintext"
)

// Limits on what a program may write in one exchange.
const (
	MaxBytes = 32 << 20
	MaxLines = 100_000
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
	p.dog.set(wait)
	err := dialogue()
	if p.dog.clear() {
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
	text, err := p.out.Next()
	if errors.Is(err, plaintext.ErrLongLine) {
		return "", &Fault{Flood, fmt.Sprintf("wrote a line of over %d MiB", plaintext.MaxLine>>20)}
	}
	if err != nil || !p.out.Ended() {
		return "", p.crash()
	}
	p.read.lines++
	p.read.bytes += len(text)
	if p.read.lines > MaxLines || p.read.bytes > MaxBytes {
		return "", &Fault{Flood, fmt.Sprintf("wrote over %d lines or %d MiB for one answer", MaxLines, MaxBytes>>20)}
	}
	line := strings.TrimSpace(string(plaintext.TrimMark(text)))
	if p.trace != nil {
		p.trace('<', line)
	}
	return line, nil
}
