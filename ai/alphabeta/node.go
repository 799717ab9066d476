package alphabeta

import "zar/ai/alphabeta/internal/walk"

type tuning struct{ window int }

var tunings = [2]tuning{{infinity}, {infinity}}

type history struct{}

// search is alpha-beta with a table. The depth is in steps.
func (w *worker) search(depth, ply, alpha, beta int) int {
	here := &w.frames[ply]
	here.line = here.line[:0]
	if depth <= 0 || ply >= maxPly {
		return w.quiesce(0, ply, alpha, beta)
	}
	if !w.visit() {
		return 0
	}
	if status := w.walker.Status(); status != walk.Open {
		return finalScore(status, here.turns)
	}
	key := w.walker.Key()
	known, found := w.table.probe(key)
	if score := sooner(known.score, -here.turns); found && here.turns > 0 && known.depth >= depth &&
		(known.bound == exact || known.bound == atLeast && score >= beta || known.bound == atMost && score <= alpha) {
		return score
	}
	steps, complete := w.walker.Steps()
	w.charge(steps)
	for i := range steps {
		if steps[i].Order = int32(steps[i].Gain); found && steps[i].ID == known.step {
			steps[i].Order = 1 << 30
		}
	}
	best := entry{score: -infinity, depth: depth, bound: atMost}
	for i := range steps {
		step := pick(steps, i)
		score := w.descend(w.play(step, ply), depth-1, ply, alpha, beta)
		w.walker.Undo()
		if w.stopped {
			return 0
		}
		if score > best.score {
			best.score, best.step = score, step.ID
		}
		if score > alpha {
			alpha, best.bound = score, exact
			w.extendLine(ply, step, score)
		}
		if score >= beta {
			best.bound = atLeast
			break
		}
	}
	score := best.score
	if !complete {
		score = max(score, -proven)
	}
	best.score = sooner(score, here.turns)
	w.table.store(key, best)
	return score
}

// quiesce follows the best captures until the position is calm enough to judge.
func (w *worker) quiesce(taken, ply, alpha, beta int) int {
	if !w.visit() {
		return 0
	}
	if status := w.walker.Status(); status != walk.Open {
		return finalScore(status, w.frames[ply].turns)
	}
	verdict := w.evaluate()
	best := verdict.Score
	if best >= beta || !verdict.Sharp || ply >= maxPly || taken >= 6 {
		return best
	}
	steps := w.walker.ForcingSteps()
	w.charge(steps)
	for i := range steps {
		steps[i].Order = int32(steps[i].Gain)
	}
	for i := 0; i < min(len(steps), max(4-taken, 1)) && best < beta; i++ {
		if alpha = max(alpha, best); w.play(pick(steps, i), ply) {
			best = max(best, -w.quiesce(taken+1, ply+1, -beta, -alpha))
		} else {
			best = max(best, w.quiesce(taken+1, ply+1, alpha, beta))
		}
		w.walker.Undo()
	}
	return best
}

// pick brings the best of the steps from i on to place i.
func pick(steps []walk.Step, i int) walk.Step {
	best := i
	for j := i + 1; j < len(steps); j++ {
		if steps[j].Order > steps[best].Order {
			best = j
		}
	}
	steps[i], steps[best] = steps[best], steps[i]
	return steps[i]
}
