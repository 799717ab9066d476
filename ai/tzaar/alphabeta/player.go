// Package alphabeta plays Tzaar on all three boards.
//
// One search serves them all: iterative deepening over a principal variation
// search, with a shared transposition table, reductions and a quiescence
// search. On the hexagon it goes by action and not by turn, so that the table
// merges the orders of two actions. The leaves are judged by a small network
// for each board, which package train learns from self-play.
//
// A score of cp stands for an expected result of 1/(1+exp(-cp/256)), where a
// win is 1 and a draw one half. All of the search is integer arithmetic: on one
// thread, under a depth or node limit, it gives the same answer on every CPU.
package alphabeta

import (
	"context"
	"sync"
	"time"

	"zar/ai/internal/hugepage"
	"zar/ai/search"
	"zar/ai/tzaar/internal/policy"
	"zar/ai/tzaar/internal/walk"
	"zar/ai/tzaar/net"
	"zar/engine/game"
)

const defaultMoveTime = time.Second

// Player is a [search.Player] for one of the Tzaar games.
type Player struct {
	network  *net.Network
	policy   *policy.Weights
	handicap Handicap
	params   params
	seed     uint64
	threads  int
	table    table
	workers  []*worker // built by the first search
}

// New returns a player of a game, which has the memory of its table already.
func New(rules game.Game, handicap Handicap, config search.Config) (*Player, error) {
	network, err := net.Load(rules, config.EvalFile)
	if err != nil {
		return nil, err
	}
	return NewWith(network, rules, handicap, config)
}

// NewWith is New with a network that is at hand, in place of the one that config names.
func NewWith(network *net.Network, rules game.Game, handicap Handicap, config search.Config) (*Player, error) {
	params, err := newParams(rules, config.Parameters)
	if err != nil {
		return nil, err
	}
	weights, err := policy.Shipped(rules)
	if err != nil {
		return nil, err
	}
	if config.HashMB <= 0 {
		config.HashMB = search.DefaultHashMB
	}
	if handicap.Nodes > 0 {
		config.HashMB, config.Threads = 1, 1 // all that so short a search can use
		params.proofSearch = 0
	}
	buckets, err := hugepage.Reserve[bucket](config.HashMB)
	if err != nil {
		return nil, err
	}
	return &Player{
		network: network, policy: weights, handicap: handicap, params: params, seed: config.Seed, threads: max(config.Threads, 1),
		table: table{buckets: buckets},
	}, nil
}

// Reset forgets all that earlier searches learnt.
func (p *Player) Reset() {
	p.table.forget()
	for _, w := range p.workers {
		w.history = history{}
	}
}

// Evaluate scores a position by a search of so many turns, or by the network alone at depth 0.
func (p *Player) Evaluate(ctx context.Context, history *game.History, depth int) search.Score {
	if depth > 0 {
		return p.Search(ctx, search.Request{History: history, Limits: search.Limits{Depth: depth}}, nil).Lines[0].Score
	}
	p.hire(history.Position())
	w := p.workers[0]
	w.walker.Start(history)
	return search.Score{CP: w.faded(w.walker.Evaluate())}
}

// Search finds the best moves.
func (p *Player) Search(ctx context.Context, request search.Request, progress func(search.Report)) search.Report {
	j := &job{ctx: ctx, start: time.Now()}
	p.prepare(request.History, j)
	traits := p.workers[0].walker.Traits()
	plan := newPlan(p.handicap.bind(request.Limits), traits)
	j.deadline, j.nodeLimit = plan.deadline, plan.nodes

	moves := candidates(request)
	var helpers sync.WaitGroup
	for i, w := range p.workers[1:] {
		helpers.Go(func() { help(newRoot(w, moves, request.MultiPV), w, plan.firstDepth+1+i%2, plan.lastDepth) })
	}
	report := p.lead(newRoot(p.workers[0], moves, request.MultiPV), plan, progress)
	j.done.Store(true)
	helpers.Wait()
	report.Nodes, report.Elapsed = j.nodes.Load(), time.Since(j.start)
	if progress != nil {
		progress(report)
	}
	return report
}

// hire builds the workers, when they are first needed.
func (p *Player) hire(position game.Position) {
	for len(p.workers) < p.threads {
		walker := walk.New(position, p.network)
		p.workers = append(p.workers, &worker{walker: walker, policy: p.policy, table: &p.table, params: p.params, noise: noise{p.handicap.Noise, p.seed}})
	}
}

func (p *Player) prepare(history *game.History, j *job) {
	p.table.begin()
	p.hire(history.Position())
	for _, w := range p.workers {
		w.walker.Start(history)
		w.begin(j)
	}
}

// candidates returns the turns to rank, or nil if only the best of all is wanted.
func candidates(request search.Request) []game.Move {
	if len(request.Moves) == 0 && request.MultiPV > 1 {
		return walk.Turns(request.History.Position())
	}
	var moves []game.Move
	seen := map[game.Move]bool{}
	for _, move := range request.Moves {
		if !seen[move] {
			moves, seen[move] = append(moves, move), true
		}
	}
	return moves
}

func newRoot(w *worker, moves []game.Move, wanted int) root {
	if moves == nil {
		return &bestRoot{w: w}
	}
	return newRankingRoot(w, moves, max(wanted, 1))
}

// lead deepens the search whose answer counts. It reports every depth but the last, and each proof as it is found.
func (p *Player) lead(r root, plan plan, progress func(search.Report)) search.Report {
	w := p.workers[0]
	state := func() search.Report {
		return search.Report{Lines: r.lines(), Nodes: w.flush(), Elapsed: time.Since(w.job.start)}
	}
	proved := func() {
		if progress != nil {
			progress(state())
		}
	}
	for depth := plan.firstDepth; ; depth++ {
		before := w.flush()
		if r.deepen(depth); w.params.proofSearch != 0 && !w.stopped {
			r.prove(p.proofBudget(before, w.flush()), proved)
		}
		report := state()
		if w.stopped || depth >= plan.lastDepth || r.settled() || plan.enough(report) {
			return report
		}
		if progress != nil && depth%plan.firstDepth == 0 {
			progress(report)
		}
	}
}

// proofBudget returns the nodes for the proof search, given the counts before and after an iteration.
// A short search seldom reaches a proof that matters, so the share grows to its full size with the nodes.
func (p *Player) proofBudget(before, after int64) int64 {
	const least, longSearch = 200, 500_000
	length := min(max(after, longSearch/6), longSearch)
	share := int64(p.params.proofShare) * length * length / (longSearch * longSearch)
	return max((after-before)/int64(p.threads)*share/100, least)
}

// help searches the same tree, a little ahead, only to fill the table: lazy SMP.
func help(r root, w *worker, depth, lastDepth int) {
	for ; depth <= lastDepth && !w.stopped; depth++ {
		r.deepen(depth)
	}
	w.flush()
}
