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

// orderByEvaluation ranks the policy's first few steps again, with the static score after each. The others follow as they were.
func (w *worker) orderByEvaluation(steps []walk.Step, ply int) *queue {
	const (
		few = 8
		// perCP makes 100 cp weigh about as much as a logit of the policy.
		perCP = 10
	)
	queue := w.order(steps, ply)
	judged := make([]ticket, 0, few)
	for range min(len(steps), few) {
		i, score := queue.next(), 0
		if w.visitForProof() {
			passed := w.play(steps[i], ply)
			if score = w.glance(); passed {
				score = -score
			}
			w.walker.Undo()
		}
		judged = append(judged, newTicket(queue.last.rank()+(infinity+score)*perCP, i))
	}
	queue.putBack(judged)
	return queue
}
