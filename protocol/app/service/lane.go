package service

import (
	"context"
	"errors"
	"sync/atomic"
	"time"

	"zar/protocol/app/analyze"
)

// lane is a few workers, and the requests that wait for them in the order in which they came.
type lane struct {
	idle    chan *analyze.Solver
	waiting atomic.Int64
	queue   int64
	timeout time.Duration
}

func newLane(workers, queue int, timeout time.Duration) *lane {
	l := &lane{idle: make(chan *analyze.Solver, workers), queue: int64(queue), timeout: timeout}
	for range workers {
		l.idle <- new(analyze.Solver)
	}
	return l
}

var errBusy = analyze.Failf(analyze.Busy, "body", "too many requests are waiting: try again in a moment")

func tooSlow(field string, timeout time.Duration) error {
	return analyze.Failf(analyze.TooSlow, field, "the limit of a request is %v: ask for less %s", timeout, field)
}

// run does some work once a worker is free. If that takes too long, it is the fault of the field.
func (l *lane) run(ctx context.Context, field string, work func(context.Context, *analyze.Solver) error) error {
	solver, err := l.take(ctx)
	if err != nil {
		return err
	}
	if l.timeout > 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, l.timeout)
		defer cancel()
	}
	// A search needs a large stack. The caller's goroutine would keep it for as long as its connection lasts.
	done := make(chan error, 1)
	go func() {
		defer func() {
			if fault := recover(); fault != nil {
				solver = new(analyze.Solver) // its engines may be in any state
				done <- bug(fault)
			}
			l.idle <- solver
		}()
		done <- work(ctx, solver)
	}()
	err = <-done
	if errors.Is(ctx.Err(), context.DeadlineExceeded) {
		return tooSlow(field, l.timeout)
	}
	return err
}

func (l *lane) take(ctx context.Context) (*analyze.Solver, error) {
	select {
	case solver := <-l.idle:
		return solver, nil
	default:
	}
	defer l.waiting.Add(-1)
	if l.waiting.Add(1) > l.queue && l.queue > 0 {
		return nil, errBusy
	}
	var late <-chan time.Time
	if l.timeout > 0 {
		late = time.After(l.timeout)
	}
	select {
	case solver := <-l.idle:
		return solver, nil
	case <-late:
		return nil, errBusy
	case <-ctx.Done():
		return nil, analyze.ErrStopped
	}
}
