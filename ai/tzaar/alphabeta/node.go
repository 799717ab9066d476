package alphabeta

import "zar/ai/tzaar/internal/walk"

// node is one position while it is being searched.
type node struct {
	depth, ply  int
	alpha, beta int
	// pv marks a PV node: its window is open, so it needs an exact score and a line.
	pv     bool
	static int
	entry  entry
}

// search is a principal variation search that fails soft. The depth is in steps.
//
// A proven end is always real. Steps are left out only while the side has one
// that is not proven to lose, and no cut by a guess returns a proven score.
func (w *worker) search(depth, ply, alpha, beta int) int {
	here := &w.frames[ply]
	here.line = here.line[:0]
	if depth <= 0 && here.turns > 0 || ply >= maxPly {
		return w.quiesce(0, ply, alpha, beta)
	}
	if !w.visit() {
		return 0
	}
	if status := w.walker.Status(); status != walk.Open {
		return finalScore(status, here.turns)
	}
	// The root's own turn must yield a line, so no cut is made in it.
	n := node{depth: max(depth, 1), ply: ply, alpha: alpha, beta: beta, pv: beta-alpha > 1}
	mayCut := here.turns > 0 && !n.pv
	if soonest := mate - here.turns - 1; here.turns > 0 && alpha >= soonest {
		return soonest
	}
	key := w.walker.Key()
	if e, found := w.table.probe(key); found {
		e.score = scoreFromTable(e.score, here.turns)
		if n.entry = e; mayCut && e.depth >= depth && e.decides(beta) {
			return e.score
		}
	}
	if score, cut := w.prune(&n, mayCut); cut {
		return score
	}
	best := w.expand(&n)
	if w.stopped {
		return 0
	}
	score := best.score
	best.score = scoreToTable(score, here.turns)
	w.table.store(key, best)
	return score
}

// decides reports whether the entry tells on which side of beta the score lies.
func (e entry) decides(beta int) bool {
	if e.score >= beta {
		return e.bound&lowerBound != 0
	}
	return e.bound&upperBound != 0
}

// expand tries the steps, the most promising first.
func (w *worker) expand(n *node) entry {
	steps, complete := w.walker.Steps()
	w.charge(steps)
	here, picker := &w.frames[n.ply], picker{steps: steps, hints: [3]uint16{n.entry.step}, ply: n.ply}
	here.tried = here.tried[:0]
	if !n.pv && n.static >= n.beta { // many steps will do here
		picker.hints[1] = here.killer
	}
	width := w.lateMoveWidth(n, len(steps))
	best := entry{score: -infinity, depth: n.depth, bound: upperBound, step: n.entry.step}
	for i := 0; i < len(steps) && (i < width || best.score < -proven); i++ {
		step := picker.next(w)
		if best.score >= -proven && w.unlikely(n, picker.gap()) {
			break
		}
		if step.Forcing() && i < w.params.lateMoveBase {
			width++
		}
		score := w.try(n, step, i)
		if w.stopped {
			break
		}
		if best.score = max(best.score, score); score > n.alpha {
			n.alpha, best.bound, best.step = score, exact, step.ID()
			if w.adoptLine(n.ply, step); n.ply == 0 {
				w.rootScore = score
			}
		}
		if score >= n.beta {
			best.bound = lowerBound
			w.remember(step, n.depth, n.ply)
			break
		}
		here.tried = append(here.tried, step)
	}
	if !complete {
		best.score = max(best.score, -proven) // a step that was not listed may hold
	}
	return best
}

// try scores the step in place i: with a closed window and less depth first, and in full only if it holds up.
func (w *worker) try(n *node, step walk.Step, i int) int {
	passed, depth := w.play(step, n.ply), n.depth-1
	defer w.walker.Undo()
	if i == 0 {
		return w.descend(passed, depth, n.ply, n.alpha, n.beta)
	}
	reduction := w.lateMoveReduction(n, step, i)
	score := w.descend(passed, depth-reduction, n.ply, n.alpha, n.alpha+1)
	if score > n.alpha && reduction > 0 {
		score = w.descend(passed, depth, n.ply, n.alpha, n.alpha+1)
	}
	if score > n.alpha && score < n.beta {
		score = w.descend(passed, depth, n.ply, n.alpha, n.beta)
	}
	return score
}
