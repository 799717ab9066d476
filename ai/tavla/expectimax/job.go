package expectimax

import (
	"context"
	"sync"
	"sync/atomic"
	"time"

	"zar/ai/tavla/internal/lookahead"
	"zar/ai/tavla/internal/odds"
	"zar/ai/tavla/net"
	"zar/engine/dice"
	"zar/engine/tavla"
)

// treeSieve picks the plays that the large models see inside the tree.
func treeSieve() lookahead.Sieve { return lookahead.Sieve{Most: 5, Margin: 3 * net.LogitUnit} }

// job is one call of the player.
type job struct {
	*Player
	ctx      context.Context
	terms    terms
	deadline time.Time // zero for none
	maxNodes int64     // 0 for no bound
	nodes    atomic.Int64
	stopped  atomic.Bool
}

func (p *Player) newJob(ctx context.Context, position tavla.Position) *job {
	return &job{Player: p, ctx: ctx, terms: p.termsOf(position)}
}

// worker is what one goroutine needs to search.
type worker struct {
	judge *lookahead.Judge
	job   *job
	// replies has an entry for each depth that is left, so that the recursion allocates nothing.
	replies []lookahead.Replies
}

// first returns the worker of the caller's goroutine, ready for the job and with no cache.
func (j *job) first() *worker { return j.worker(0, nil) }

func (j *job) worker(n int, cache *lookahead.Cache) *worker {
	for len(j.workers) <= n {
		j.workers = append(j.workers, &worker{judge: lookahead.New(j.network, j.kernel, treeSieve())})
	}
	w := j.workers[n]
	w.job, w.judge.Cache, w.judge.NoHitAndRun, w.judge.Nodes = j, cache, j.terms.noHitAndRun, 0
	return w
}

// halted hands in the worker's nodes, and reports whether the job has reached a limit.
func (w *worker) halted() bool {
	j := w.job
	nodes := j.nodes.Add(w.judge.Nodes)
	w.judge.Nodes = 0
	if j.maxNodes > 0 && nodes >= j.maxNodes || j.ctx.Err() != nil || !j.deadline.IsZero() && time.Until(j.deadline) <= 0 {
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
		j.nodes.Add(w.judge.Nodes)
		w.judge.Nodes = 0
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

// expand returns the odds of the side to roll on each board, depth turns deep; depth is at
// least 1. It reports false if the job was stopped first.
func (j *job) expand(boards []tavla.Board, stakes odds.Stakes, depth int) ([]odds.Odds, bool) {
	results := make([]odds.Odds, len(boards))
	if depth == 1 {
		return results, j.share(len(boards), nil, func(w *worker, i int) { results[i] = w.value(&boards[i], stakes, 1) })
	}
	if j.cache == nil {
		j.cache = lookahead.NewCache(j.config.HashMB)
	}
	// A task is one roll on one board. Those of one roll come together, as they meet the same positions.
	rolls := dice.Distinct()
	after := make([]odds.Odds, len(rolls)*len(boards))
	done := j.share(len(after), j.cache, func(w *worker, i int) {
		board := &boards[i%len(boards)]
		if !settled(board) {
			var best lookahead.Choice
			w.judge.Focus(board, stakes)
			w.judge.Best(&best, rolls[i/len(boards)])
			after[i] = w.value(&best.Next, stakes.Flipped(), depth-1).Flipped()
		}
	})
	for n := range boards {
		var sum odds.Sum
		for i, roll := range rolls {
			sum.Add(after[i*len(boards)+n], roll.Ways())
		}
		if results[n] = sum.Mean(); settled(&boards[n]) {
			results[n], _ = lookahead.Known(&boards[n])
		}
	}
	return results, done
}
