package expectimax

import (
	"context"
	"slices"
	"time"

	"zar/ai/search"
	"zar/engine/game"
	"zar/engine/tavla"
)

const (
	// defaultDepth is the depth of a search without limits.
	defaultDepth = 3
	// growth is about how many times longer each depth takes than the last. The cache keeps it under 21.
	growth = 16
)

// root is one search.
type root struct {
	*job
	position tavla.Position
	limits   search.Limits
	lines    int
	progress func(search.Report)
}

// Search finds the best moves of the position's roll.
func (p *Player) Search(ctx context.Context, request search.Request, progress func(search.Report)) search.Report {
	position := request.History.Position().(tavla.Position)
	r := root{p.newJob(ctx, position), position, request.Limits, max(request.MultiPV, 1), progress}
	if r.limits.Unset() {
		r.limits.Depth = defaultDepth
	}
	board := position.Board()
	budget, timed := r.limit(r.limits, &board)
	live := r.weigh(&board, request.Moves)
	if r.limits.Rollout > 0 {
		return r.rollOut(live)
	}
	var each time.Duration // what the last depth took for one move
	for {
		report := r.report(live)
		live = live[:filterAfter(live[0].depth).keep(live, r.lines)]
		if timed && live[0].depth > 1 {
			// Only so many of the best go on as the time is likely to allow: half a depth is worth nothing.
			fit := int((budget.Hard - report.Elapsed) / max(each*growth, 1))
			if fit < min(max(r.lines, 2), len(live)) {
				return report
			}
			live = live[:min(fit, len(live))]
		}
		if r.done(live) || timed && report.Elapsed >= budget.Soft {
			return report
		}
		if !r.deepen(live) {
			return r.report(live)
		}
		each = (time.Since(r.began) - report.Elapsed) / time.Duration(len(live))
	}
}

// done reports whether the moves that passed the filter need no deeper look.
func (r *root) done(live []candidate) bool {
	depth := live[0].depth
	switch {
	case r.limits.Depth > 0:
		return depth >= r.limits.Depth
	case r.limits.Clock != nil && len(live) == 1:
		return true // the time is better spent on another turn
	case depth < defaultDepth:
		return false
	}
	open := slices.ContainsFunc(live, func(c candidate) bool { return !settled(&c.Next, r.terms.goal) })
	return !open || depth == search.MaxDepth || len(live) == 1 && !r.limits.Infinite
}

// weigh judges every allowed move statically, and returns them sorted.
func (r *root) weigh(board *tavla.Board, only []game.Move) []candidate {
	var plays []tavla.Play
	if len(only) == 0 {
		plays = r.position.Plays()
	}
	for i, move := range only {
		if !slices.Contains(only[:i], move) {
			plays = append(plays, move.(tavla.Move).Play())
		}
	}
	r.candidates = append(r.candidates[:0], r.first().weigh(board, r.terms.goal, plays)...)
	r.nodes.Add(int64(len(plays)))
	if r.limits.Depth == 1 && r.lines == 1 && r.limits.Rollout == 0 {
		r.candidates[0] = slices.MinFunc(r.candidates, r.terms.better)
		return r.candidates[:1]
	}
	slices.SortStableFunc(r.candidates, r.terms.better)
	return r.candidates
}

// deepen searches the candidates one turn deeper and sorts them. If it is stopped, they stay as they were.
func (r *root) deepen(live []candidate) bool {
	boards := make([]tavla.Board, len(live))
	for i := range live {
		boards[i] = live[i].Next
	}
	next := r.first().plyOf(r.terms.goal.Flipped())
	results, ok := r.expand(boards, next, live[0].depth)
	if !ok {
		return false
	}
	for i := range live {
		live[i].deepened(results[i], next)
	}
	slices.SortStableFunc(live, r.terms.better)
	return true
}

// report passes the best candidates to the caller, and returns them.
func (r *root) report(live []candidate) search.Report {
	report := search.Report{Lines: make([]search.Line, min(r.lines, len(live))), Nodes: r.nodes.Load()}
	for i := range report.Lines {
		c := &live[i]
		report.Lines[i] = search.Line{
			Moves: []game.Move{r.position.ListedMove(c.Play)}, Score: r.terms.score(c.Odds, c.Worth),
			Depth: c.depth, Trials: c.trials, Margin: c.margin, DiffMargin: c.diffMargin,
		}
		if c.Next.Opponent.Done() {
			report.Lines[i].Score.Mate = 1
		}
	}
	report.Elapsed = time.Since(r.began)
	if r.progress != nil {
		r.progress(report)
	}
	return report
}
