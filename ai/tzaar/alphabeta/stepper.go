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

// beginStep readies the first worker for a search of single steps.
func (p *Player) beginStep() *worker {
	w := p.workers[0]
	p.table.begin()
	w.begin(&job{ctx: context.Background()})
	// Past the first turn a search may end between two actions, which is all that one step needs.
	w.frames[0].turns = 1
	return w
}

// shortlist is the number of steps, the policy's first, that [Player.BestStep] looks at. It follows beam of them beyond depth 1.
const shortlist, beam = 16, 5

// BestStep searches the walker's root so many steps deep, and returns the best step with its score.
func (p *Player) BestStep(depth int) (best walk.Step, score int) {
	w := p.beginStep()
	score = -infinity
	all, _ := w.walker.Steps()
	picker := picker{steps: all}
	var steps []walk.Step
	var scores []int
	for len(steps) < len(all) && (len(steps) < shortlist || score < -proven) {
		step := picker.next(w)
		got := w.descend(w.play(step, 0), 0, 0, score, infinity)
		w.walker.Undo()
		steps, scores = append(steps, step), append(scores, got)
		if got > score {
			best, score = step, got
		}
	}
	if depth == 1 || isProven(score) && score > 0 {
		return best, score
	}
	queue := &w.frames[0].queue
	tickets := queue.open(len(scores))
	for i, got := range scores {
		tickets[i] = newTicket(got+infinity, i)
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

// ScoreSteps scores each of some steps of the walker's position, so many steps deep.
// Of one that trails the best by more than a margin, it finds only that.
func (p *Player) ScoreSteps(steps []walk.Step, depth, margin int) []int {
	w := p.beginStep()
	scores, floor := make([]int, len(steps)), -infinity
	queue := w.order(steps, 0)
	for range steps {
		i := queue.next()
		scores[i] = w.descend(w.play(steps[i], 0), depth-1, 0, floor, infinity)
		w.walker.Undo()
		floor = max(floor, scores[i]-margin)
	}
	return scores
}
