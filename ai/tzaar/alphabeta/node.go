package alphabeta

import "zar/ai/tzaar/internal/walk"

// node is one position while it is being searched.
type node struct {
	depth, ply  int
	alpha, beta int
	// principal tells that the window is open, so that the node needs an exact score and a line.
	principal bool
	// selective tells that steps may be reduced or left out.
	selective bool
	static    int
	known     entry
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
	n := node{depth: max(depth, 1), ply: ply, alpha: alpha, beta: beta, principal: beta-alpha > 1}
	mayCut := here.turns > 0 && !n.principal
	if soonest := mate - here.turns - 1; here.turns > 0 && alpha >= soonest {
		return soonest
	}
	key := w.walker.Key()
	if known, found := w.table.probe(key); found {
		known.score = sooner(known.score, -here.turns)
		if n.known = known; mayCut && known.depth >= depth && known.decides(beta) {
			return known.score
		}
	}
	if !w.tuning.exhaustive {
		if score, cut := w.assess(&n, mayCut); cut {
			return score
		}
	}
	best := w.expand(&n)
	if w.stopped {
		return 0
	}
	score := best.score
	best.score = sooner(score, here.turns)
	w.table.store(key, best)
	return score
}

// decides reports whether the entry tells on which side of beta the score lies.
func (e entry) decides(beta int) bool {
	if e.score >= beta {
		return e.bound&atLeast != 0
	}
	return e.bound&atMost != 0
}

// assess looks at the position itself. It settles the depth, and may find the
// side so far ahead that no step needs to be tried.
func (w *worker) assess(n *node, mayCut bool) (score int, cut bool) {
	verdict := w.evaluate()
	n.static, n.selective = verdict.Score, true
	if verdict.Endangered {
		// A type is about to go: look further, but not without end.
		if n.ply > 0 && n.ply < w.rootDepth {
			n.depth++
		}
		return 0, false
	}
	if n.known.bound == 0 && n.depth >= 4 && n.ply > 0 {
		n.depth-- // without a step from the table, a deep search is mostly wasted
	}
	if !mayCut || isProven(n.beta) || n.static < n.beta {
		return 0, false
	}
	if n.depth <= 6 && n.static-w.tuning.margin*n.depth >= n.beta {
		return (n.static + n.beta) / 2, true
	}
	if n.depth < 2 || w.frames[n.ply].skipped || !w.walker.Skip() {
		return 0, false
	}
	next := &w.frames[n.ply+1]
	next.turns, next.skipped = w.frames[n.ply].turns+1, true
	score = w.descend(true, n.depth-3-n.depth/4, n.ply, n.beta-1, n.beta)
	w.walker.Undo()
	return min(score, proven), score >= n.beta
}

// expand tries the steps, the most promising first.
func (w *worker) expand(n *node) entry {
	steps, complete := w.walker.Steps()
	w.charge(steps)
	here, queue := &w.frames[n.ply], w.order(steps, n.ply, n.known.step)
	here.tried = here.tried[:0]
	width := len(steps)
	if n.selective && n.ply > 0 {
		width = w.tuning.width + w.tuning.growth*n.depth*n.depth
		if n.principal {
			width *= 2
		} else if n.static+w.tuning.margin*n.depth <= n.alpha {
			width /= 2
		}
	}
	best := entry{score: -infinity, depth: n.depth, bound: atMost, step: n.known.step}
	for i := 0; i < len(steps) && (i < width || best.score < -proven); i++ {
		step := steps[queue.next()]
		if step.Forcing() && i < w.tuning.width {
			width++
		}
		score := w.try(n, step, i)
		if w.stopped {
			break
		}
		if best.score = max(best.score, score); score > n.alpha {
			n.alpha, best.bound, best.step = score, exact, step.ID()
			w.extendLine(n.ply, step, score)
		}
		if score >= n.beta {
			best.bound = atLeast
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
	reduction := 0
	if n.selective && depth > 1 {
		reduction = w.tuning.reduce(n.depth, i)
		if n.principal || step.Forcing() {
			reduction--
		}
		reduction = min(max(reduction, 0), depth-1)
	}
	score := w.descend(passed, depth-reduction, n.ply, n.alpha, n.alpha+1)
	if score > n.alpha && reduction > 0 {
		score = w.descend(passed, depth, n.ply, n.alpha, n.alpha+1)
	}
	if score > n.alpha && score < n.beta {
		score = w.descend(passed, depth, n.ply, n.alpha, n.beta)
	}
	return score
}
