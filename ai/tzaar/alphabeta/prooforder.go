package alphabeta

import "zar/ai/tzaar/internal/walk"

// proofPicker hands out a node's steps: first the table's and the killers, and only if those fail does it rank the rest.
type proofPicker struct {
	steps  []walk.Step // those that are left
	hints  [3]uint16
	ply    int
	byEval bool
	queue  *queue
}

func (p *proofPicker) next(w *worker) walk.Step {
	for h, hint := range p.hints {
		p.hints[h] = 0
		for i := 0; hint != 0 && i < len(p.steps); i++ {
			if step := p.steps[i]; step.ID() == hint {
				p.steps[i], p.steps = p.steps[0], p.steps[1:]
				return step
			}
		}
	}
	if p.queue == nil && p.byEval {
		p.queue = w.orderByEvaluation(p.steps, p.ply)
	} else if p.queue == nil {
		p.queue = w.order(p.steps, p.ply, 0)
	}
	return p.steps[p.queue.next()]
}

func (w *worker) rememberProof(step walk.Step, ply int) {
	if here := &w.frames[ply]; !w.proofStopped() {
		if here.proofKillers[0] != step.ID() {
			here.proofKillers = [2]uint16{step.ID(), here.proofKillers[0]}
		}
		w.history.reward(step, proofBonus)
	}
}

// orderByEvaluation ranks steps by the static score after each.
func (w *worker) orderByEvaluation(steps []walk.Step, ply int) *queue {
	queue := &w.frames[ply].queue
	tickets := queue.open(len(steps))
	for i, step := range steps {
		score := 0
		if w.visitForProof() {
			passed := w.play(step, ply)
			if score = w.glance(); passed {
				score = -score
			}
			w.walker.Undo()
		}
		tickets[i] = newTicket(infinity+score, i)
	}
	queue.close()
	return queue
}
