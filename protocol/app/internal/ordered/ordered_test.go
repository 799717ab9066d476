package ordered

import (
	"context"
	"errors"
	"slices"
	"sync/atomic"
	"testing"
)

func nothing() error { return nil }

func TestResultsKeepTheOrderOfTheirJobs(t *testing.T) {
	secondDone := make(chan struct{})
	work := func(_ context.Context, job int) int {
		switch job {
		case 0:
			<-secondDone
		case 1:
			close(secondDone)
		}
		return job * job
	}
	var got []int
	emit := func(result int) error { got = append(got, result); return nil }
	err := Map(t.Context(), slices.Values([]int{0, 1, 2, 3}), []func(context.Context, int) int{work, work}, emit, nothing)
	if err != nil || !slices.Equal(got, []int{0, 1, 4, 9}) {
		t.Errorf("got %v, %v", got, err)
	}
}

func TestAFailureEndsEndlessJobsAfterAFew(t *testing.T) {
	var read atomic.Int64
	endless := func(yield func(int) bool) {
		for yield(int(read.Add(1))) {
		}
	}
	full := errors.New("full")
	workers := []func(context.Context, int) int{func(_ context.Context, job int) int { return job }}
	if err := Map(t.Context(), endless, workers, func(int) error { return full }, nothing); !errors.Is(err, full) || read.Load() > 3*lookahead {
		t.Errorf("got %v after %d jobs", err, read.Load())
	}
}

func TestAResultThatWasCutShortIsNotEmitted(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	workers := []func(context.Context, int) int{func(context.Context, int) int { cancel(); return 0 }}
	if err := Map(ctx, slices.Values([]int{1}), workers, func(int) error { return errors.New("emitted") }, nothing); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
