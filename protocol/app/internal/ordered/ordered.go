// Package ordered shares out jobs to workers and hands back the results in the
// jobs' order, with only a few jobs in hand at any time.
package ordered

import (
	"context"
	"fmt"
	"iter"
	"runtime/debug"
)

// lookahead is how many jobs for each worker may be under way or waiting for
// their turn. It lets the others go on while one worker has a slow job.
const lookahead = 8

// Map calls emit with each job's result, in order and on the caller's
// goroutine. It calls idle whenever it is about to wait, which is the time to
// flush. Each worker does one job at a time.
//
// Map returns when the jobs end, emit fails or ctx ends. It does not wait for a
// job that is still being read, since that may be blocked on input for ever.
// A panic of a worker, or of the jobs, becomes one of the caller's.
func Map[Job, Result any](ctx context.Context, jobs iter.Seq[Job], workers []func(context.Context, Job) Result, emit func(Result) error, idle func() error) error {
	type task struct {
		job  Job
		done chan Result
	}
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	tasks := make(chan task, lookahead*len(workers))
	queue := make(chan chan Result, lookahead*len(workers))
	faults := make(chan string, len(workers)+1)
	forward := func() {
		if fault := recover(); fault != nil {
			faults <- fmt.Sprintf("%v\n\n%s", fault, debug.Stack())
			cancel()
		}
	}
	defer func() {
		if len(faults) > 0 {
			panic(<-faults)
		}
	}()
	go func() {
		defer close(tasks)
		defer close(queue)
		defer forward()
		for job := range jobs {
			done := make(chan Result, 1)
			if !send(ctx, queue, done) || !send(ctx, tasks, task{job, done}) {
				return
			}
		}
	}()
	for _, work := range workers {
		go func() {
			defer forward()
			for task := range tasks {
				if ctx.Err() == nil {
					task.done <- work(ctx, task.job)
				}
			}
		}()
	}
	for {
		done, open, err := receive(ctx, queue, idle)
		if err != nil || !open {
			return err
		}
		result, _, err := receive(ctx, done, idle)
		if err == nil {
			err = emit(result)
		}
		if err != nil {
			return err
		}
	}
}

func send[T any](ctx context.Context, to chan<- T, value T) bool {
	select {
	case to <- value:
		return true
	case <-ctx.Done():
		return false
	}
}

// receive calls idle before it waits. What arrives after ctx has ended may be cut short, so it is an error.
func receive[T any](ctx context.Context, from <-chan T, idle func() error) (value T, open bool, err error) {
	select {
	case value, open = <-from:
	default:
		if err := idle(); err != nil {
			return value, false, err
		}
		select {
		case value, open = <-from:
		case <-ctx.Done():
		}
	}
	return value, open, ctx.Err()
}
