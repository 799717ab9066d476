package alphabeta

import "zar/ai/tzaar/internal/walk"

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
