package expectimax

import (
	"context"
	"sync"
	"sync/atomic"
	"time"

	"zar/ai/internal/poll"
	"zar/ai/search"
	"zar/ai/tavla/cube"
	"zar/ai/tavla/internal/lookahead"
	"zar/ai/tavla/net"
	"zar/engine/tavla"
)

// treeFilter picks the plays that the large models see inside the tree.
func treeFilter() lookahead.MoveFilter {
	return lookahead.MoveFilter{Most: 5, Margin: 3 * net.LogitUnit}
}

// narrowFilter stands for it in [worker.lastReplies].
func narrowFilter() lookahead.MoveFilter {
	return lookahead.MoveFilter{Most: 3, Margin: 2 * net.LogitUnit}
}

// job is one call of the player.
type job struct {
	*Player
	ctx      context.Context
	terms    terms
	began    time.Time
	deadline time.Time // zero for none
	maxNodes int64     // 0 for no bound
	nodes    atomic.Int64
	stopped  atomic.Bool
}

func (p *Player) newJob(ctx context.Context, position tavla.Position) *job {
	return &job{Player: p, ctx: ctx, began: time.Now(), terms: p.termsOf(position)}
}

// limit sets the job's bounds, and returns the time that it has.
func (j *job) limit(limits search.Limits, board *tavla.Board) allowance {
	// A turn plays about eight pips, but hits lengthen the game.
	budget, timed := limits.Budget(board.Mover.Pips()/8 + 6)
	if j.maxNodes = limits.Nodes; timed {
		j.deadline = j.began.Add(budget.Hard)
	}
	return allowance{job: j, budget: budget, timed: timed}
}

// worker is what one goroutine needs to search.
type worker struct {
	evaluator    *lookahead.Evaluator
	job          *job
	narrowFilter lookahead.MoveFilter
	// replies has an entry for each depth that is left, so that the recursion allocates nothing.
	replies []lookahead.Replies
	// openings are those of the job's rollouts.
	openings map[openingKey]*opening
	// These are kept for their memory.
	choices    []lookahead.Choice
	candidates []candidate
	fork       fork
	sample     [len(lookahead.Replies{}) / thirds]lookahead.Choice
}

// first returns the worker of the caller's goroutine, ready for the job and with no cache.
func (j *job) first() *worker { return j.worker(0, nil) }

func (j *job) worker(n int, cache *lookahead.Cache) *worker {
	for len(j.workers) <= n {
		j.workers = append(j.workers, &worker{evaluator: lookahead.New(j.network, j.kernel, treeFilter()), narrowFilter: narrowFilter()})
	}
	w := j.workers[n]
	if w.job != j {
		w.openings = nil
	}
	w.job, w.evaluator.Cache, w.evaluator.NoHitAndRun, w.evaluator.Nodes = j, cache, j.terms.noHitAndRun, 0
	if j.terms.goal.Cube != nil {
		if w.evaluator.Cubes.Use(j.cubes); j.tuning.cubeCorrection != 0 {
			w.evaluator.Cubes.Correction = cube.Shipped(j.variant)
		}
	}
	return w
}

// halted hands in the worker's nodes, and reports whether the job has reached a limit.
func (w *worker) halted() bool {
	j := w.job
	nodes := j.nodes.Add(w.evaluator.Nodes)
	w.evaluator.Nodes = 0
	if j.maxNodes > 0 && nodes >= j.maxNodes || poll.Err(j.ctx) != nil || !j.deadline.IsZero() && time.Until(j.deadline) <= 0 {
		j.stopped.Store(true)
	}
	return j.stopped.Load()
}

// share runs tasks 0 to n-1 on the job's threads, and reports whether all were done.
func (j *job) share(n int, cache *lookahead.Cache, task func(w *worker, i int)) bool {
	var next atomic.Int64
	work := func(w *worker) {
		for i := next.Add(1); i <= int64(n) && !j.stopped.Load(); i = next.Add(1) {
			task(w, int(i-1))
		}
		j.nodes.Add(w.evaluator.Nodes)
		w.evaluator.Nodes = 0
	}
	var wait sync.WaitGroup
	for thread := 1; thread < min(j.config.Threads, n); thread++ {
		w := j.worker(thread, cache)
		wait.Go(func() { work(w) })
	}
	work(j.worker(0, cache))
	wait.Wait()
	return !j.stopped.Load()
}

// sharedCache returns the player's cache. One of the usual size is made only now: depths 1 and 2 do without.
func (p *Player) sharedCache() *lookahead.Cache {
	if p.cache == nil {
		p.cache = lookahead.NewCache(p.config.HashMB)
	}
	return p.cache
}
