package alphabeta

import "zar/ai/tzaar/internal/walk"

// prune evaluates a node. It may find the side so far ahead that no step needs to be tried.
func (w *worker) prune(n *node, mayCut bool) (score int, cut bool) {
	static, eval := w.evaluate()
	n.static = static
	if !mayCut || eval.Endangered || isProven(n.beta) {
		return 0, false
	}
	// The result of an earlier search is a better guess than the static score.
	if e := n.entry; !isProven(e.score) && e.decides(static) {
		n.static = e.score
	}
	// Scores swing further the more one-sided they are.
	swing := max(n.beta, -n.beta) * w.params.marginGrowth / 64
	if n.static < n.beta {
		return n.static, !eval.Sharp && w.razoring(n, swing)
	}
	if w.reverseFutility(n, swing) {
		return (n.static + n.beta) / 2, true
	}
	return w.nullMove(n)
}

// reverseFutility reports whether the static score lies further above beta than the depth that is left could move it.
func (w *worker) reverseFutility(n *node, swing int) bool {
	p := &w.params
	return p.reverseFutility != 0 && n.depth <= 6 && n.static-p.futilityBase-p.futilityMargin*n.depth-swing >= n.beta
}

// razoring reports whether it lies as hopelessly below alpha. The network's score already counts the side's best step.
func (w *worker) razoring(n *node, swing int) bool {
	p := &w.params
	return p.razoring != 0 && n.depth <= 6 && n.static+p.razorBase+p.razorMargin*n.depth+swing <= n.alpha
}

// nullMove lets the opponent move twice, and cuts the node if a shallow search still holds beta.
func (w *worker) nullMove(n *node) (score int, cut bool) {
	if w.params.nullMove == 0 || n.depth < 2 || w.frames[n.ply].afterNull || !w.walker.NullMove() {
		return 0, false
	}
	next := &w.frames[n.ply+1]
	next.turns, next.afterNull = w.frames[n.ply].turns+1, true
	score = w.descend(true, n.depth-3-n.depth/4, n.ply, n.beta-1, n.beta)
	w.walker.Undo()
	return min(score, proven), score >= n.beta
}

// lateMoveWidth is late move pruning: the number of a node's steps to try, beside the first few that are forcing.
func (w *worker) lateMoveWidth(n *node, steps int) int {
	if w.params.lateMovePruning == 0 || n.ply == 0 {
		return steps
	}
	width := w.params.lateMoveBase + w.params.lateMoveGrowth*n.depth*n.depth/8
	switch {
	case n.pv:
		return 2 * width
	case n.static+w.params.lateMoveMargin*n.depth <= n.alpha:
		return width / 2
	}
	return width
}

// unlikely reports whether late move pruning drops a step that ranks so far behind the first.
func (w *worker) unlikely(n *node, gap int) bool {
	p := &w.params
	return p.lateMovePruning != 0 && p.lateMoveGap != 0 && !n.pv && gap > p.lateMoveGap*(n.depth+5)
}

// lateMoveReduction returns the depth that the step in place i loses until it beats alpha.
func (w *worker) lateMoveReduction(n *node, step walk.Step, i int) int {
	if w.params.lateMoveReductions == 0 || n.depth <= 1 {
		return 0
	}
	reduction := w.params.reduction(n.depth, i)
	switch {
	case step.Forcing():
		reduction -= w.params.forcingReduction
	case n.pv:
		reduction--
	}
	reduction -= w.history.of(step) * w.params.historyReduction >> 16
	return min(max(reduction, 0), n.depth-1)
}
