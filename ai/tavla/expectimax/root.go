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
	filters  filters
	lines    int
	progress func(search.Report)
}

// Search finds the best moves of the position's roll.
func (p *Player) Search(ctx context.Context, request search.Request, progress func(search.Report)) search.Report {
	position := request.History.Position().(tavla.Position)
	board, j := position.Board(), p.newJob(ctx, position)
	limits := request.Limits
	limits.ChoiceOnly = limits.ChoiceOnly && request.MultiPV <= 1 && request.Include == nil && request.RunnersUp == 0
	limits = completed(limits)
	allowed := j.limit(limits, &board)
	r := root{job: j, position: position, limits: limits, lines: max(request.MultiPV, 1), progress: progress}
	r.filters = p.tuning.filtersAt(&board, j.terms.goal, j.effortOf(limits, allowed))
	live := r.weigh(&board, request.Moves, request.Include)
	if r.limits.Rollout > 0 {
		return r.rollOut(live)
	}
	report := r.iterate(live, allowed)
	if request.RunnersUp > 0 {
		report.RunnersUp = r.runnersUp(report.Lines, request.RunnersUp)
	}
	return report
}

// completed gives limits the default depth if they have none. A search without end, or a rollout, is for more than the choice.
func completed(limits search.Limits) search.Limits {
	if limits.Unset() {
		limits.Depth = defaultDepth
	}
	limits.ChoiceOnly = limits.ChoiceOnly && !limits.Infinite && limits.Rollout == 0
	return limits
}

// runnersUp returns the best few candidates that have no line yet.
func (r *root) runnersUp(lines []search.Line, most int) (next []search.Line) {
	var rest []candidate
	for _, c := range r.candidates {
		listed := slices.ContainsFunc(lines, func(line search.Line) bool { return line.Moves[0].(tavla.Move).Play() == c.Play })
		// A refinement leaves old copies behind the moves that it keeps.
		if !listed && !slices.ContainsFunc(rest, func(other candidate) bool { return other.Play == c.Play }) {
			rest = append(rest, c)
		}
	}
	slices.SortStableFunc(rest, r.terms.better)
	for i := range rest[:min(most, len(rest))] {
		next = append(next, r.line(&rest[i]))
	}
	return next
}

func (r *root) line(c *candidate) search.Line {
	line := search.Line{
		Moves: []game.Move{r.position.ListedMove(c.Play)}, Score: r.terms.score(c.Probabilities, c.Equity),
		Depth: c.depth, Trials: c.trials, Margin: c.margin, DiffMargin: c.diffMargin,
	}
	if c.Next.Opponent.Done() {
		line.Score.Mate = 1
	}
	return line
}

// iterate searches the best moves deeper and deeper.
func (r *root) iterate(live []candidate, allowed allowance) search.Report {
	least := r.lines
	if r.limits.Infinite {
		least = max(least, 2)
	}
	var each time.Duration // what the last depth took for one move
	for {
		report, depth := r.report(live), live[0].depth
		live = r.filters.after(depth).pass(live, least)
		if r.done(live) || allowed.timed && report.Elapsed >= allowed.budget.Soft {
			return report
		}
		if r.winnows(live) {
			if live = r.winnow(live); live[0].depth == depth {
				return r.report(live)
			}
			each = (time.Since(r.began) - report.Elapsed) / time.Duration(len(live))
			continue
		}
		if depth >= defaultDepth && r.refines(r.limits) {
			return r.refine(live, allowed)
		}
		if allowed.timed && depth > 1 {
			// Only so many of the best go on as the time is likely to allow: half a depth is worth nothing.
			fit := int((allowed.budget.Hard - report.Elapsed) / max(each*growth, 1))
			if fit < min(max(r.lines, 2), len(live)) {
				return report
			}
			live = firstOf(live, fit)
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
	case len(live) == 1 && r.limits.ChoiceOnly:
		return true
	case r.limits.Depth > 0:
		return depth >= r.limits.Depth
	case r.limits.Clock != nil && len(live) == 1:
		return true // the time is better spent on another turn
	case depth < defaultDepth:
		return false
	}
	open := slices.ContainsFunc(live, func(c candidate) bool { return !settled(&c.Next, r.terms.goal) })
	return !open || depth == search.MaxDepth || len(live) == 1
}

// weigh evaluates every allowed move statically, and returns them sorted.
func (r *root) weigh(board *tavla.Board, only []game.Move, include game.Move) []candidate {
	var plays []tavla.Play
	if len(only) == 0 {
		plays = r.position.Plays()
	}
	for i, move := range only {
		if !slices.Contains(only[:i], move) {
			plays = append(plays, move.(tavla.Move).Play())
		}
	}
	list := shortlist{filters: r.filters, least: r.lines}
	if include != nil {
		list.include = new(include.(tavla.Move).Play())
	}
	if r.limits.Rollout > 0 || r.limits.Infinite {
		list.least = max(list.least, 2)
	}
	r.candidates = append(r.candidates[:0], r.first().weigh(board, r.terms.goal, plays, list)...)
	r.nodes.Add(int64(len(plays)))
	if r.limits.Depth == 1 && list.least == 1 && include == nil {
		r.candidates[0] = slices.MinFunc(r.candidates, r.terms.better)
		return r.candidates[:1]
	}
	slices.SortStableFunc(r.candidates, r.terms.better)
	return r.candidates
}

// deepen searches the candidates one turn deeper and sorts them. If it is stopped, they stay as they were.
func (r *root) deepen(live []candidate) bool {
	depth := live[0].depth
	if depth == 1 {
		r.forks = slices.Grow(r.forks[:0], len(live))[:len(live)]
		for i := range live {
			r.forks[i] = fork{board: live[i].Next}
			live[i].fork = &r.forks[i]
		}
	}
	next := r.first().plyOf(r.terms.goal.Flipped())
	if !r.expand(forksOf(live), next, depth) {
		return false
	}
	r.takeValues(live, next)
	return true
}

// takeValues gives the candidates the values of their forks, which have gone one turn deeper, and sorts them.
func (r *root) takeValues(live []candidate, next ply) {
	for i := range live {
		live[i].deepened(r.first().join(live[i].fork, next), next)
	}
	slices.SortStableFunc(live, r.terms.better)
}

// report passes the best candidates to the caller, and returns them.
func (r *root) report(live []candidate) search.Report {
	report := search.Report{Nodes: r.nodes.Load()}
	for i := range live {
		c := &live[i]
		if i < r.lines || c.included {
			report.Lines = append(report.Lines, r.line(c))
		}
	}
	report.Elapsed = time.Since(r.began)
	if r.progress != nil {
		r.progress(report)
	}
	return report
}
