package alphabeta

import (
	"time"

	"zar/ai/search"
	"zar/ai/tzaar/internal/walk"
	"zar/engine/game"
)

// plan is when one search ends.
type plan struct {
	firstDepth, lastDepth int // in steps
	nodes                 int64
	deadline              time.Duration // 0 for none
	soft                  time.Duration // 0 unless there is a clock to save time on

	best   game.Move
	steady int // iterations for which best has stood
}

func newPlan(limits search.Limits, traits walk.Traits) plan {
	if limits.Rollout = 0; limits.Unset() {
		limits.MoveTime = new(defaultMoveTime)
	}
	turns := search.MaxDepth
	for _, bound := range [...]int{limits.Depth, traits.Horizon} {
		if bound > 0 {
			turns = min(turns, bound)
		}
	}
	p := plan{firstDepth: traits.StepsPerTurn, lastDepth: turns * traits.StepsPerTurn, nodes: limits.Nodes}
	if budget, timed := limits.Budget(traits.TurnsLeft); timed {
		p.deadline = max(budget.Hard, 1)
		if limits.Clock != nil {
			p.soft = max(budget.Soft, 1)
		}
	}
	return p
}

// enough reports whether to keep the rest of the clock. A move that has just
// changed gets half as much time again, and one that has long stood a quarter less.
func (p *plan) enough(report search.Report) bool {
	if p.steady++; report.Best() != p.best {
		p.best, p.steady = report.Best(), 0
	}
	return p.soft > 0 && report.Elapsed >= p.soft/4*time.Duration(6-min(p.steady, 3))
}
