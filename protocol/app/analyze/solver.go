package analyze

import (
	"context"
	"slices"

	"zar/ai"
	"zar/protocol/options"
)

// keptEngines is how many games or levels a solver can change between without building an engine anew.
const keptEngines = 3

// Solver answers questions one at a time. The zero value is ready.
type Solver struct {
	// engines are in the order of their last use, the latest first.
	engines []*options.Engine
}

// Solve answers a question. If ctx ends, the answer is what was found so far, but a grid is whole or [ErrStopped].
// Every error is a [*Failure].
func (s *Solver) Solve(ctx context.Context, q *Question) (Answer, error) {
	engine, err := s.engine(q.Settings)
	if err != nil {
		return Answer{}, Blame("options", err)
	}
	answer, err := q.solve(ctx, engine)
	return answer, Blame("position", err)
}

func (s *Solver) engine(settings options.Settings) (*ai.Engine, error) {
	at := slices.IndexFunc(s.engines, func(e *options.Engine) bool { return e.Serves(settings) })
	if at < 0 {
		s.engines = append(s.engines[:min(len(s.engines), keptEngines-1)], options.NewEngine(settings))
		at = len(s.engines) - 1
	}
	latest := s.engines[at]
	copy(s.engines[1:at+1], s.engines)
	s.engines[0] = latest
	return latest.AI()
}
