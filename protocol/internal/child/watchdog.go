package child

import (
	"sync"
	"time"
)

// stall is how late a timer must be to show that the manager itself stood still.
const stall = time.Second

// watchdog acts when a wait is over. Its timer is moved only to an earlier time,
// or when it rings: most waits are cleared within microseconds, and setting a timer wakes a thread.
type watchdog struct {
	act func()

	mu    sync.Mutex
	timer *time.Timer
	rings time.Time // zero while the timer is idle
	due   time.Time // zero between waits
	wait  time.Duration
	acted bool
}

func (w *watchdog) set(wait time.Duration) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.wait, w.due = wait, time.Now().Add(wait); w.rings.IsZero() || w.due.Before(w.rings) {
		w.arm()
	}
}

func (w *watchdog) arm() {
	if w.rings = w.due; w.timer == nil {
		w.timer = time.AfterFunc(time.Until(w.due), w.ring)
	} else {
		w.timer.Reset(time.Until(w.due))
	}
}

func (w *watchdog) ring() {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.rings = time.Time{}
	switch late := time.Since(w.due); {
	case w.due.IsZero():
	case late < 0:
		w.arm()
	case late > stall: // after Ctrl-Z the answer may be waiting unread, so the wait starts again
		w.due = time.Now().Add(w.wait)
		w.arm()
	default:
		w.acted = true
		w.act()
	}
}

// clear ends the wait, and reports whether the watchdog has acted.
func (w *watchdog) clear() bool {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.due = time.Time{}
	return w.acted
}

// stop lets go of the timer, which would keep the process's buffers alive.
func (w *watchdog) stop() {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.timer != nil {
		w.timer.Stop()
	}
}
