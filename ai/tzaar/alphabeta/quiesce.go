package alphabeta

import "zar/ai/tzaar/internal/walk"

// maxCaptures bounds the length of a quiescence line.
const maxCaptures = 6

// quiesce follows the best few captures until the position is calm enough to judge.
func (w *worker) quiesce(taken, ply, alpha, beta int) int {
	if !w.visit() {
		return 0
	}
	if status := w.walker.Status(); status != walk.Open {
		return finalScore(status, w.frames[ply].turns)
	}
	best, eval := w.evaluate()
	if best >= beta || !eval.Sharp || ply >= maxPly || taken >= maxCaptures {
		return best
	}
	steps := w.walker.ForcingSteps()
	w.charge(steps)
	queue := &w.frames[ply].queue
	tickets := queue.open(len(steps))
	for i, step := range steps {
		tickets[i] = newTicket(step.Gain(), i)
	}
	queue.close()
	for i := 0; i < min(len(steps), max(w.params.captureWidth-taken, 1)) && best < beta; i++ {
		if alpha = max(alpha, best); w.play(steps[queue.next()], ply) {
			best = max(best, -w.quiesce(taken+1, ply+1, -beta, -alpha))
		} else {
			best = max(best, w.quiesce(taken+1, ply+1, alpha, beta))
		}
		w.walker.Undo()
	}
	return best
}
