package service

import (
	"context"
	"slices"
	"strings"
	"testing"

	"zar/protocol/app/analyze"
	"zar/protocol/app/internal/ordered"
)

func TestAPanicIsAFailureAndCostsNoWorker(t *testing.T) {
	lane := newLane(1, 0, 0)
	inAPool := func(ctx context.Context, _ *analyze.Solver) error {
		workers := []func(context.Context, int) int{func(context.Context, int) int { panic("out of range") }}
		return ordered.Map(ctx, slices.Values([]int{1}), workers, func(int) error { return nil }, func() error { return nil })
	}
	atOnce := func(context.Context, *analyze.Solver) error { panic("out of range") }
	for _, work := range []func(context.Context, *analyze.Solver) error{atOnce, inAPool, atOnce} {
		failure := analyze.FailureOf(lane.run(t.Context(), "depth", work))
		if failure.Code != analyze.Internal || !strings.Contains(failure.Message, "out of range") {
			t.Errorf("got %+v", failure)
		}
	}
}
