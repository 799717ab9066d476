package alphabeta

import (
	"zar/ai/search"
	"zar/ai/tzaar/internal/walk"
	"zar/engine/game"
)

// root is one of the two ways to search the first turn.
type root interface {
	// deepen searches so many steps deep, or until the worker is stopped.
	deepen(depth int)
	// prove spends about so many nodes on proofs of the lines that look decided. It may call proved when a line has changed.
	prove(nodes int64, proved func())
	// lines returns the best that is known, which is at least one legal move.
	lines() []search.Line
	// settled reports whether a deeper search could not change the lines.
	settled() bool
}

// bestRoot looks for the one best move. It treats the root as any other node,
// so on the hexagon it need not list thousands of turns.
type bestRoot struct {
	w     *worker
	line  []walk.Step
	score int
	depth int
	proof proof
}

func (r *bestRoot) deepen(depth int) {
	w := r.w
	w.frames[0].turns = 0
	alpha, beta, window := -infinity, infinity, w.params.aspirationWindow
	if r.depth >= 3 && !isProven(r.score) {
		alpha, beta = max(r.score-window, -infinity), min(r.score+window, infinity)
	}
	for {
		score := w.search(depth, 0, alpha, beta)
		// A step that beat alpha is the best so far, even if the search was then stopped.
		if line := w.frames[0].line; len(line) > 0 {
			r.line, r.score = append(r.line[:0], line...), w.rootScore
		}
		switch window *= 3; {
		case w.stopped:
			return
		case score <= alpha:
			alpha = max(score-window, -infinity)
		case score >= beta:
			beta = min(score+window, infinity)
		default:
			r.score, r.depth = score, depth
			return
		}
	}
}

func (r *bestRoot) prove(nodes int64, proved func()) { r.proof.advance(r.w, 0, r.score, nodes, proved) }

func (r *bestRoot) lines() []search.Line {
	walker := r.w.walker
	moves, score := walker.Moves(r.line), r.score
	if r.proof.over(score) != score {
		moves, score = walker.Moves(r.proof.line), r.proof.score
	}
	if len(moves) == 0 {
		moves, score = r.improvise()
	}
	return []search.Line{{Moves: moves, Score: publicScore(score), Depth: max(r.depth/walker.Traits().StepsPerTurn, 1)}}
}

// improvise makes a turn of the policy's first steps, when there was no time to search.
func (r *bestRoot) improvise() ([]game.Move, int) {
	walker := r.w.walker
	var line []walk.Step
	for side := walker.Turn(); walker.Turn() == side; {
		steps, _ := walker.Steps()
		line = append(line, steps[r.w.order(steps, 0).next()])
		walker.Play(line[len(line)-1])
	}
	score := -r.w.glance()
	for range line {
		walker.Undo()
	}
	return walker.Moves(line), score
}

func (r *bestRoot) settled() bool { return r.proof.settles(r.score) || settled(r.score, r.depth, r.w) }

// settled reports whether a proven end lies well within the depth, so that no shorter one is hidden.
func settled(score, depth int, w *worker) bool {
	return isProven(score) && depth >= (mate-max(score, -score))*w.walker.Traits().StepsPerTurn+2
}

// glance scores the position one turn from the root without any search.
func (w *worker) glance() int {
	if status := w.walker.Status(); status != walk.Open {
		return finalScore(status, 1)
	}
	score, _ := w.evaluate()
	return score
}
