// Package service is zar's JSON interface: analyze, moves, review and table. The HTTP
// server and the C library are thin faces of it.
//
// A [Service] keeps nothing from one request to the next, and is safe for any number
// of goroutines. Moves and long jobs wait in lanes of their own, so that neither starves the other.
package service

import (
	"context"
	"errors"
	"time"

	"zar/ai"
	"zar/engine/game"
	"zar/protocol/app/analyze"
	"zar/protocol/format/plaintext"
)

// Config is what a service is made with.
type Config struct {
	analyze.Defaults
	// Jobs is the number of moves that are searched at once. Half as many long jobs run beside them.
	Jobs int
	// Queue, if not 0, is the most moves that may wait. For long jobs it is a sixteenth of that.
	Queue int
	// Timeout, if not 0, bounds a request's wait, and then its work.
	Timeout time.Duration
	// FindEncoding, if not nil, finds the encoding of a match file by its name.
	FindEncoding func(name string) (plaintext.Encoding, error)
}

// Workers is the number of searches that may run at once, in both lanes.
func (c *Config) Workers() int { return c.Jobs + max(c.Jobs/2, 1) }

// Service answers requests. Every error of its methods is an [*analyze.Failure].
type Service struct {
	config      Config
	moves, long *lane
}

// New returns a service, unless its settings make no engine.
func New(config Config) (*Service, error) {
	const longShare = 16
	if _, err := config.Settings.NewEngine(); err != nil {
		return nil, err
	}
	return &Service{
		config: config,
		moves:  newLane(config.Jobs, config.Queue, config.Timeout),
		long:   newLane(config.Workers()-config.Jobs, (config.Queue+longShare-1)/longShare, config.Timeout),
	}, nil
}

// Analyze finds a position's best moves, or its equity and cube action. If ctx ends, the answer is what was found so far.
func (s *Service) Analyze(ctx context.Context, request analyze.Request) (answer analyze.Answer, err error) {
	if err := request.CheckOptions(); err != nil {
		return answer, err
	}
	q, err := request.Question(s.config.Defaults)
	if err != nil {
		return answer, err
	}
	if err := s.checkTime(q.Limits); err != nil {
		return answer, err
	}
	_, diced := q.Position.(game.Diced)
	lane, field := s.laneFor(q.Limits, diced), slowestLimit(q.Limits)
	if isLongGrid(q) {
		lane = s.long
	}
	err = lane.run(ctx, field, func(ctx context.Context, solver *analyze.Solver) (err error) {
		answer, err = solver.Solve(ctx, q)
		return err
	})
	return answer, err
}

// Moves lists a position's legal moves.
func (s *Service) Moves(ctx context.Context, request analyze.Request) (answer analyze.Answer, err error) {
	if err := request.CheckOptions(); err != nil {
		return answer, err
	}
	err = s.moves.run(ctx, "position", func(context.Context, *analyze.Solver) (err error) {
		answer, err = request.Legal(s.config.Defaults)
		return err
	})
	return answer, err
}

// checkTime refuses at once what is sure to take too long.
func (s *Service) checkTime(limits ai.Limits) error {
	timeout := s.config.Timeout
	switch {
	case timeout == 0:
		return nil
	case limits.Infinite:
		return tooSlow("infinite", timeout)
	case limits.MoveTime != nil && *limits.MoveTime >= timeout:
		return tooSlow("movetime", timeout)
	}
	return nil
}

// laneFor takes a search for a move if one of its limits ends it within about two seconds.
func (s *Service) laneFor(limits ai.Limits, diced bool) *lane {
	const mostTime, mostNodes, mostDepthWithDice, mostDepthWithout = 2 * time.Second, 2 * analyze.DefaultNodes, 4, 2
	mostDepth := mostDepthWithout
	if diced {
		mostDepth = mostDepthWithDice
	}
	switch {
	case limits.Rollout > 0:
		return s.long
	case limits.Unset(),
		limits.MoveTime != nil && *limits.MoveTime <= mostTime,
		limits.Nodes > 0 && limits.Nodes <= mostNodes,
		limits.Depth > 0 && limits.Depth <= mostDepth:
		return s.moves
	}
	return s.long
}

// isLongGrid reports whether a question has grids that take longer than a move may. Each of their positions is a search of its own.
func isLongGrid(q *analyze.Question) bool {
	const mostDepth, mostAway = 3, 11
	shallow := q.Limits == ai.Limits{Depth: q.Limits.Depth} && q.Limits.Depth <= mostDepth
	return q.Grids.Wanted() && (!shallow || q.Grids.Scores > mostAway)
}

// slowestLimit names the field to blame if a search runs out of time.
func slowestLimit(limits ai.Limits) string {
	switch {
	case limits.Rollout > 0:
		return "rollout"
	case limits.MoveTime != nil:
		return "movetime"
	case limits.Nodes > 0:
		return "nodes"
	}
	return "depth"
}

// stopped is the error of work that has no answer unless it is done.
func stopped(ctx context.Context, err error) error {
	if ctx.Err() != nil || errors.Is(err, context.Canceled) {
		return analyze.ErrStopped
	}
	return err
}
