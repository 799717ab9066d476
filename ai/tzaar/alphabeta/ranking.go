package alphabeta

import (
	"slices"

	"zar/ai/search"
	"zar/ai/tzaar/internal/walk"
	"zar/engine/game"
)

// rankingRoot scores the best few of a list of whole turns, all at one depth.
type rankingRoot struct {
	w          *worker
	wanted     int
	candidates []candidate // the best first
	depth      int
}

type candidate struct {
	move  game.Move
	score int
	line  []walk.Step // after the move
	proof proof       // of the position after the move
}

func newRankingRoot(w *worker, moves []game.Move, wanted int) *rankingRoot {
	r := &rankingRoot{w: w, wanted: min(wanted, len(moves)), candidates: make([]candidate, len(moves))}
	for i, move := range moves {
		w.walker.PlayMove(move)
		r.candidates[i] = candidate{move: move, score: -w.glance()}
		w.walker.Undo()
	}
	slices.SortStableFunc(r.candidates, byScore)
	return r
}

func byScore(a, b candidate) int { return b.score - a.score }

// deepen keeps the last depth's ranking unless it finishes, since scores of two depths do not compare.
func (r *rankingRoot) deepen(depth int) {
	w := r.w
	w.frames[1].turns, w.frames[1].afterNull = 1, false
	rest := depth - w.walker.Traits().StepsPerTurn
	var leaders, others []candidate
	for _, c := range r.candidates {
		w.walker.PlayMove(c.move)
		bar := -infinity
		if len(leaders) == r.wanted {
			bar = leaders[r.wanted-1].score
		}
		if bar == -infinity || w.descend(true, rest, 0, bar, bar+1) > bar {
			c.score = w.descend(true, rest, 0, bar, infinity)
		} else {
			c.score = bar
		}
		if w.walker.Undo(); w.stopped {
			return
		}
		if c.score <= bar {
			others = append(others, c)
			continue
		}
		c.line = slices.Clone(w.frames[1].line)
		place, _ := slices.BinarySearchFunc(leaders, candidate{score: c.score - 1}, byScore)
		if leaders = slices.Insert(leaders, place, c); len(leaders) > r.wanted {
			leaders, others = leaders[:r.wanted], append(others, leaders[r.wanted])
		}
	}
	r.candidates, r.depth = append(leaders, others...), depth
}

// prove tells of no proof, as the walker is then below the root.
func (r *rankingRoot) prove(nodes int64, _ func()) {
	for i := range r.candidates[:r.wanted] {
		c := &r.candidates[i]
		r.w.walker.PlayMove(c.move)
		c.proof.advance(r.w, 1, -c.score, nodes/int64(r.wanted), func() {})
		r.w.walker.Undo()
	}
}

// leaders returns the wanted candidates in order, with what is proven of them.
func (r *rankingRoot) leaders() []candidate {
	leaders := slices.Clone(r.candidates[:r.wanted])
	for i, c := range leaders {
		if score := -c.proof.over(-c.score); score != c.score {
			leaders[i].score, leaders[i].line = score, c.proof.line
		}
	}
	slices.SortStableFunc(leaders, byScore)
	return leaders
}

func (r *rankingRoot) lines() []search.Line {
	walker := r.w.walker
	depth := max(r.depth/walker.Traits().StepsPerTurn, 1)
	lines := make([]search.Line, r.wanted)
	for i, c := range r.leaders() {
		walker.PlayMove(c.move)
		lines[i] = search.Line{Moves: append([]game.Move{c.move}, walker.Moves(c.line)...), Score: publicScore(c.score), Depth: depth}
		walker.Undo()
	}
	return lines
}

func (r *rankingRoot) settled() bool {
	return !slices.ContainsFunc(r.candidates[:r.wanted], func(c candidate) bool { return !settled(c.score, r.depth, r.w) })
}
