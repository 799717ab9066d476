package expectimax

import (
	"zar/ai/tavla/internal/lookahead"
	"zar/engine/tavla"
)

const (
	// openingTurns are the first turns of a rollout's games. They have only 22 boards, which every block of games meets again.
	openingTurns = 2
	// mostOpenings bounds a worker's memory of them to about a megabyte.
	mostOpenings = 512
)

type openingKey struct {
	board tavla.Board
	goal  lookahead.Goal
}

// opening is the look ahead from one of those boards.
type opening struct {
	replies lookahead.Replies
	// nodes count at every use, so that a limit on them does not depend on which thread played which game.
	nodes int64
}

// lookAhead finds the best move of each roll at a turn of a rollout's game.
func (w *worker) lookAhead(replies *lookahead.Replies, c *course, turn int) {
	key, e := openingKey{c.board, c.goal}, w.evaluator
	if turn < openingTurns {
		if known := w.openings[key]; known != nil {
			*replies = known.replies
			e.Nodes += known.nodes
			return
		}
	}
	before := e.Nodes
	e.Replies(replies, &c.board, c.goal, lookahead.Fast)
	e.AddCube(replies[:])
	if turn < openingTurns && len(w.openings) < mostOpenings {
		if w.openings == nil {
			w.openings = map[openingKey]*opening{}
		}
		w.openings[key] = &opening{*replies, e.Nodes - before}
	}
}
