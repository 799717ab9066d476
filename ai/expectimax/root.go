package expectimax

import (
	"cmp"
	"context"
	"slices"
	"time"

	"zar/ai/bearoff"
	"zar/ai/internal/lookahead"
	"zar/ai/internal/odds"
	"zar/ai/search"
	"zar/engine/game"
	"zar/engine/tavla"
)

// defaultDepth is the depth of a search without limits.
const defaultDepth = 3

// candidate is a move of the root.
type candidate struct {
	lookahead.Choice
	depth int
	// trials and margin are set by a rollout.
	trials int
	margin float64
}

// filter says which moves are searched one turn deeper.
type filter struct {
	most   int
	within odds.Worth // of the best
}

// filterAfter returns the filter for moves that were judged at a depth. A deeper value is surer, so fewer go on.
func filterAfter(depth int) filter {
	const thousandth = odds.Point / 1000
	switch depth {
	case 1:
		return filter{10, 120 * thousandth}
	case 2:
		return filter{6, 60 * thousandth}
	case 3:
		return filter{4, 30 * thousandth}
	default:
		return filter{3, 20 * thousandth}
	}
}

// keep returns how many of the sorted candidates pass, and at least so many.
func (f filter) keep(candidates []candidate, least int) int {
	n := 1
	for n < len(candidates) && (n < least || n < f.most && candidates[0].Worth-candidates[n].Worth <= f.within) {
		n++
	}
	return n
}

// root is one search.
type root struct {
	*job
	position tavla.Position
	limits   search.Limits
	lines    int
	began    time.Time
	progress func(search.Report)
}

// Search finds the best moves of the position's roll.
func (p *Player) Search(ctx context.Context, request search.Request, progress func(search.Report)) search.Report {
	position := request.History.Position().(tavla.Position)
	r := root{p.newJob(ctx, position), position, request.Limits, max(request.MultiPV, 1), time.Now(), progress}
	if r.limits.Unset() {
		r.limits.Depth = defaultDepth
	}
	board := position.Board()
	// A turn plays about eight pips, but hits lengthen the game.
	budget, timed := r.limits.Budget(board.Mover.Pips()/8 + 6)
	if r.maxNodes = r.limits.Nodes; timed {
		r.deadline = r.began.Add(budget.Hard)
	}
	live := r.weigh(&board, request.Moves)
	if r.limits.Rollout > 0 {
		return r.rollOut(live)
	}
	// With a fixed depth the caller wants a score too. Otherwise only the choice counts.
	choiceOnly := r.limits.Depth == 0 && !r.limits.Infinite
	for {
		report := r.report(live)
		live = live[:filterAfter(live[0].depth).keep(live, r.lines)]
		switch {
		case live[0].depth == cmp.Or(r.limits.Depth, search.MaxDepth),
			live[0].depth >= defaultDepth && !slices.ContainsFunc(live, func(c candidate) bool { return !settled(&c.Next) }) && r.limits.Depth == 0,
			choiceOnly && len(live) == 1 && (r.limits.Clock != nil || live[0].depth >= defaultDepth),
			timed && report.Elapsed >= budget.Soft:
			return report
		case !r.deepen(live):
			return r.report(live)
		}
	}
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
	judge := r.first().judge
	judge.Focus(board, r.terms.stakes)
	r.candidates = slices.Grow(r.candidates[:0], len(plays))[:len(plays)]
	for i, play := range plays {
		r.candidates[i] = candidate{depth: 1}
		judge.Weigh(&r.candidates[i].Choice, play)
	}
	r.nodes.Add(int64(len(plays)))
	if r.limits.Depth == 1 && r.lines == 1 && r.limits.Rollout == 0 {
		r.candidates[0] = slices.MinFunc(r.candidates, better)
		return r.candidates[:1]
	}
	slices.SortStableFunc(r.candidates, better)
	return r.candidates
}

// better orders the best move first. Where the odds tie, as in a game that is
// decided, it prefers the move that gets on with the bear-off.
func better(a, b candidate) int {
	if a.Worth != b.Worth {
		return cmp.Compare(b.Worth, a.Worth)
	}
	return cmp.Compare(workLeft(&a.Next.Opponent), workLeft(&b.Next.Opponent))
}

func workLeft(c *tavla.Checkers) int {
	if bearoff.AtHome(c) {
		return bearoff.MeanRolls(c)
	}
	const moreThanAnyBearOff = 1 << 24
	left := moreThanAnyBearOff
	for place := tavla.HomePoints + 1; place <= tavla.Bar; place++ {
		left += int(c[place]) * (place - tavla.HomePoints + 2)
	}
	return left
}

// deepen searches the candidates one turn deeper and sorts them. If it is stopped, they stay as they were.
func (r *root) deepen(live []candidate) bool {
	boards := make([]tavla.Board, len(live))
	for i := range live {
		boards[i] = live[i].Next
	}
	results, ok := r.expand(boards, r.terms.stakes.Flipped(), live[0].depth)
	if !ok {
		return false
	}
	for i := range live {
		c := &live[i]
		c.Odds = results[i].Flipped()
		c.Worth = r.terms.stakes.Worth(c.Odds)
		c.depth++
	}
	slices.SortStableFunc(live, better)
	return true
}

// report passes the best candidates to the caller, and returns them.
func (r *root) report(live []candidate) search.Report {
	report := search.Report{Lines: make([]search.Line, min(r.lines, len(live))), Nodes: r.nodes.Load()}
	for i := range report.Lines {
		c := &live[i]
		report.Lines[i] = search.Line{
			Moves: []game.Move{r.position.MoveOf(c.Play)}, Score: r.terms.score(c.Odds),
			Depth: c.depth, Trials: c.trials, Margin: c.margin,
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
