package poslist

import (
	"errors"
	"time"

	"zar/protocol/format/plaintext"
)

// line is a line of the input, or the error in its place.
type line struct {
	text   string
	number int
	err    error
	notice string // on text that could not be decoded
	// look is worked out when it is first needed.
	look look
}

// lookahead reads lines, and lets the reader peek at those to come. From a pipe
// or a terminal a peek waits only briefly, since the writer may be waiting for an answer.
type lookahead struct {
	scanner *plaintext.Scanner
	// stored tells that the input is a file, whose lines never keep anybody waiting.
	stored bool
	queue  []line
	// pending gets the line for which a peek has given up waiting.
	pending chan line
	// notice is that of the first line taken that has one, until an entry carries it. Noticed tells that there was one.
	notice  string
	noticed bool
}

// patience is how long one kind of peek waits. If it has waited in vain, it may never wait again.
type patience struct {
	wait time.Duration
	once bool
}

func (l *lookahead) read() line {
	text, err := l.scanner.Next()
	return line{text: text, number: l.scanner.Number(), err: err, notice: l.scanner.Notice()}
}

// next takes the next line, however long that takes.
func (l *lookahead) next() line {
	var taken line
	switch {
	case len(l.queue) > 0:
		taken, l.queue = l.queue[0], l.queue[1:]
	case l.pending != nil:
		taken, l.pending = <-l.pending, nil
	default:
		taken = l.read()
	}
	if taken.notice != "" && !l.noticed {
		l.notice, l.noticed = taken.notice, true
	}
	return taken
}

// skip takes lines that a peek has shown.
func (l *lookahead) skip(lines int) {
	for range lines {
		l.next()
	}
}

// ready reports whether next would return without waiting.
func (l *lookahead) ready() bool { return len(l.queue) > 0 || l.pending == nil && l.scanner.Ready() }

// peek returns line n of those to come, from 0. It is nil if the input has ended, or the line has not come in time.
func (l *lookahead) peek(n int, p *patience) *line {
	for len(l.queue) <= n {
		if last := len(l.queue) - 1; last >= 0 && l.queue[last].err != nil && !errors.Is(l.queue[last].err, plaintext.ErrLongLine) || !l.fetch(p) {
			return nil
		}
	}
	if l.queue[n].err != nil {
		return nil
	}
	return &l.queue[n]
}

func (l *lookahead) fetch(p *patience) bool {
	if l.pending == nil {
		if l.stored || l.scanner.Ready() {
			l.queue = append(l.queue, l.read())
			return true
		}
		pending := make(chan line, 1)
		l.pending = pending
		go func() { pending <- l.read() }()
	}
	select {
	case got := <-l.pending:
		l.queue, l.pending = append(l.queue, got), nil
		return true
	case <-time.After(p.wait):
		if p.once {
			p.wait = 0
		}
		return false
	}
}
