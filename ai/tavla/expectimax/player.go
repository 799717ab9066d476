// Package expectimax is the Tavla player: a search over rolls and moves on top
// of the networks, and rollouts.
//
// Depth 1 judges the board after each move. Each further depth takes the mean
// over the next side's 21 rolls, each answered by its statically best move. Only
// the moves that stay close to the best are searched deeper. All arithmetic is in
// fixed point, and no value depends on the cache or on the number of threads.
package expectimax

import (
	"context"
	"fmt"

	"zar/ai/search"
	"zar/ai/tavla/bearoff"
	"zar/ai/tavla/internal/lookahead"
	"zar/ai/tavla/internal/odds"
	"zar/ai/tavla/net"
	"zar/engine/dice"
	"zar/engine/game"
	"zar/engine/tavla"
)

// Player is a [search.Player] and a [search.LuckMeter] for Tavla.
type Player struct {
	config  search.Config
	network *net.Network
	kernel  net.Kernel
	workers []*worker        // made when first needed
	cache   *lookahead.Cache // likewise: depth 1 does without
	// table is the match equity table of tableRules.
	table      *bearoff.MatchTable
	tableRules game.Rules
	// These are kept for their memory.
	choices    []lookahead.Choice
	candidates []candidate
}

// New returns a player with the configured network.
func New(config search.Config) (*Player, error) {
	network, err := net.Load(config.EvalFile)
	if err != nil {
		return nil, err
	}
	kernel, err := net.ChooseKernel()
	if err != nil {
		return nil, err
	}
	if config.HashMB <= 0 {
		config.HashMB = search.DefaultHashMB
	}
	config.Threads = max(config.Threads, 1)
	return &Player{config: config, network: network, kernel: kernel}, nil
}

// Describe returns the name of the shipped network, and of the kernel that runs it on this CPU.
func Describe() (network, kernel string) {
	p, err := New(search.Config{})
	if err != nil {
		return "none", fmt.Sprintf("none (%v)", err)
	}
	return p.network.Name(), p.kernel.Name()
}

// Reset empties the cache.
func (p *Player) Reset() {
	if p.cache != nil {
		p.cache.Forget()
	}
}

// Evaluate scores the position before the roll.
func (p *Player) Evaluate(ctx context.Context, history *game.History, depth int) search.Score {
	position := history.Position().(tavla.Position)
	board, j := position.Board(), p.newJob(ctx, position)
	o := j.first().judge.Static(&board)
	// Each depth costs a twentieth of the next, and gives an answer if that one is cut short.
	for d := 1; d <= depth; d++ {
		deeper, ok := j.expand([]tavla.Board{board}, j.terms.stakes, d)
		if !ok {
			break
		}
		o = deeper[0]
	}
	return j.terms.score(o)
}

// Luck compares the worth of the position's roll with the mean over all rolls. A roll
// is worth its statically best move, judged at the configured depth.
func (p *Player) Luck(at game.Position) search.Luck {
	position := at.(tavla.Position)
	board, j := position.Board(), p.newJob(context.Background(), position)
	var replies lookahead.Replies
	j.first().judge.Replies(&replies, &board, j.terms.stakes)
	if p.config.LuckDepth > 1 {
		var boards [len(replies)]tavla.Board
		for i := range replies {
			boards[i] = replies[i].Next
		}
		deeper, _ := j.expand(boards[:], j.terms.stakes.Flipped(), p.config.LuckDepth-1) // nothing stops this job
		for i, o := range deeper {
			replies[i].Set(o.Flipped(), j.terms.stakes)
		}
	}
	// The mean is not rounded, so that the luck of all rolls adds up to just zero.
	var equity, worth int64
	rolled := replies.Of(position.Roll())
	for i, roll := range dice.Distinct() {
		equity += int64(roll.Ways()) * int64(j.terms.points.Worth(rolled.Odds)-j.terms.points.Worth(replies[i].Odds))
		worth += int64(roll.Ways()) * int64(rolled.Worth-replies[i].Worth)
	}
	const unit = 36 * float64(odds.Point)
	luck := search.Luck{Equity: float64(equity) / unit, Normalised: float64(worth) / unit}
	if j.terms.inMatch {
		luck.MWC = luck.Normalised * (j.terms.standing.MWC(odds.Point) - j.terms.standing.MWC(-odds.Point)) / 2
	}
	return luck
}
