package alphabeta

import (
	"context"

	"zar/ai/tzaar/internal/walk"
	"zar/engine/game"
)

// Walk resets the player, and returns the walker that [Player.BestStep] searches from. Self-play moves it one step at a time.
func (p *Player) Walk(start game.Position) walk.Walker {
	p.Reset()
	p.prepare(game.NewHistory(start), nil)
	return p.workers[0].walker
}

// beam is the number of steps that [Player.BestStep] follows beyond depth 1.
const beam = 5

// BestStep searches some steps of the walker's root, so many steps deep, and returns the best with
// its score. Only the few that look best at depth 1 are searched deeper.
func (p *Player) BestStep(steps []walk.Step, depth int) (best walk.Step, score int) {
	w := p.workers[0]
	p.table.begin()
	w.begin(&job{ctx: context.Background()})
	// Past the first turn a search may end between two actions, which is all that one step needs.
	w.frames[0].turns, w.rootDepth = 1, depth
	score = -infinity
	queue := &w.frames[0].queue
	tickets := queue.open(len(steps))
	for i, step := range steps {
		got := w.descend(w.play(step, 0), 0, 0, score, infinity)
		w.walker.Undo()
		if tickets[i] = newTicket(got+infinity, i); got > score {
			best, score = step, got
		}
	}
	if depth == 1 || isProven(score) && score > 0 {
		return best, score
	}
	queue.close()
	n := node{depth: depth, alpha: -infinity, beta: infinity, pv: true}
	for i := 0; i < len(steps) && (i < beam || n.alpha < -proven); i++ {
		step := steps[queue.next()]
		if score := w.try(&n, step, i); score > n.alpha {
			best, n.alpha = step, score
		}
	}
	return best, n.alpha
}
