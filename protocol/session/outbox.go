package session

import (
	"io"
	"sync"
)

// outbox gathers whole lines, so that the answer to a quick command is one write.
type outbox struct {
	w io.Writer
	// failed hears of the first write that fails. Later lines are thrown away.
	failed func(error)

	mu      sync.Mutex
	pending []byte
	eager   bool
	err     error
}

// flushBytes is how much may gather before it is written anyway.
const flushBytes = 32 << 10

func (o *outbox) send(line string) {
	o.mu.Lock()
	defer o.mu.Unlock()
	o.pending = append(append(o.pending, line...), '\n')
	if o.eager || len(o.pending) >= flushBytes {
		o.write()
	}
}

// flush writes what has gathered, and lets the next lines gather again.
func (o *outbox) flush() { o.release(false) }

// hurry writes what has gathered, and then each line as it comes until the next flush.
func (o *outbox) hurry() { o.release(true) }

func (o *outbox) release(eager bool) {
	o.mu.Lock()
	defer o.mu.Unlock()
	o.eager = eager
	o.write()
}

// sendNow writes a line without waiting for the command in hand to end.
func (o *outbox) sendNow(line string) {
	o.mu.Lock()
	defer o.mu.Unlock()
	o.pending = append(append(o.pending, line...), '\n')
	o.write()
}

func (o *outbox) write() {
	if len(o.pending) > 0 && o.err == nil {
		if _, o.err = o.w.Write(o.pending); o.err != nil {
			o.failed(o.err)
		}
	}
	o.pending = o.pending[:0]
}

func (o *outbox) failure() error {
	o.mu.Lock()
	defer o.mu.Unlock()
	return o.err
}
