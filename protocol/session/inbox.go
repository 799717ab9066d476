package session

import (
	"context"
	"errors"
	"io"
	"sync"
	"time"

	"zar/protocol/format/plaintext"
)

// attention is how long a search may run before the listener takes over the input.
const attention = 2 * time.Millisecond

var errQuit = errors.New("quit")

// job is the search in hand.
type job struct {
	dialect Dialect
	endless bool
	cancel  context.CancelFunc
	ctx     context.Context
	// stalled tells that the listener has given up waiting for this job's end.
	stalled bool
}

// inbox gives the owner its commands in order, from the queue or straight from the input.
type inbox struct {
	out *outbox
	// lines belongs to the listener while there is one, and else to the owner.
	lines *plaintext.Lines

	mu      sync.Mutex
	changed sync.Cond
	queue   queue
	// held is a line that the listener has read and put back. It comes after the queue.
	held      *entry
	listening bool
	idle      bool // the owner is in a read
	job       *job
	// current is the number of the entry in hand, or 0 if it never waited. Those up to stopped are to be cut short.
	current, stopped int
	// alarm is left running between quick searches, since setting a timer costs more than they do.
	alarm   *time.Timer
	ticking bool
	// ended is how the input ended, and closed is why the session must end now.
	ended, closed error
}

func newInbox(r io.Reader, out *outbox) *inbox {
	in := &inbox{out: out, lines: plaintext.NewLines(plaintext.Decode(r, nil), MaxLineBytes)}
	in.changed.L = &in.mu
	return in
}

// next waits for the next command, and reports false when the session is over.
func (in *inbox) next() (entry, bool) {
	in.mu.Lock()
	defer in.mu.Unlock()
	for in.listening && in.queue.empty() && in.closed == nil {
		in.changed.Wait()
	}
	var next entry
	switch {
	case in.closed != nil:
	case !in.queue.empty():
		next = in.queue.pop()
	case in.ended != nil:
		next.err = in.ended
	default:
		in.idle = true
		next = in.take()
		in.idle, in.ended = false, next.err
	}
	in.current = next.number
	if in.closed == nil && next.err == nil {
		return next, true
	}
	if in.alarm != nil {
		in.alarm.Stop()
	}
	return entry{}, false
}

// take returns the next entry of the input. It lets go of the lock while it reads.
func (in *inbox) take() entry {
	if held := in.held; held != nil {
		in.held = nil
		return *held
	}
	in.mu.Unlock()
	defer in.mu.Lock()
	return readEntry(in.lines)
}

// outcome tells why next reported false.
func (in *inbox) outcome() error {
	in.mu.Lock()
	defer in.mu.Unlock()
	if in.closed != nil {
		return in.closed
	}
	return in.ended
}

// close ends the search and drops the waiting commands. It reports whether the owner is in a read.
func (in *inbox) close(reason error) (idle bool) {
	in.mu.Lock()
	defer in.mu.Unlock()
	in.closeLocked(reason)
	return in.idle
}

func (in *inbox) closeLocked(reason error) {
	if in.closed == nil {
		in.closed = reason
	}
	if in.job != nil {
		in.job.cancel()
	}
	in.changed.Broadcast()
}

// begin makes a job the search in hand.
func (in *inbox) begin(job *job) {
	in.mu.Lock()
	defer in.mu.Unlock()
	in.job = job
	if in.closed != nil || 0 < in.current && in.current <= in.stopped || job.endless && in.ended != nil {
		job.cancel()
	}
	delay := attention
	if job.endless {
		delay = 0
	}
	switch {
	case in.alarm == nil:
		in.alarm = time.AfterFunc(delay, in.attend)
	case !in.ticking || job.endless:
		in.alarm.Reset(delay)
	}
	in.ticking = true
}

// finish ends the search in hand, and returns why the session is closing, if it is.
func (in *inbox) finish() error {
	in.mu.Lock()
	defer in.mu.Unlock()
	in.job = nil
	in.changed.Broadcast()
	return in.closed
}
