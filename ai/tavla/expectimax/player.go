// Package expectimax is the player of Tavla and its variants: a search over rolls and moves on top
// of the networks, and rollouts.
//
// Depth 1 evaluates the board after each move. Each further depth takes the mean
// over the next side's 21 rolls, each answered by its statically best move. Only
// the moves that stay close to the best are searched deeper. All arithmetic is in
// fixed point, and no value depends on the cache or on the number of threads.
package expectimax

import (
	"context"
	"fmt"

	"zar/ai/search"
	"zar/ai/tavla/internal/lookahead"
	"zar/ai/tavla/met"
	"zar/ai/tavla/net"
	"zar/engine/dice"
	"zar/engine/game"
	"zar/engine/tavla"
)

// Player is a [search.Player] for one variant, and also a [search.CubePlayer], a [search.Roller], a [search.LuckMeter] and a [search.Appraiser].
type Player struct {
	config  search.Config
	tuning  tuning
	network *net.Network
	kernel  net.Kernel
	workers []*worker        // made when first needed
	cache   *lookahead.Cache // likewise, unless it is large
	tables
	// These are the root's, kept for their memory.
	candidates []candidate
	forks      []fork
}

// New returns a player of a variant, with the configured network.
func New(variant tavla.Variant, config search.Config) (*Player, error) {
	network, err := net.Load(variant, config.EvalFile)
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
	p := &Player{config: config, tuning: tuningOf(config), network: network, kernel: kernel, tables: tables{variant: variant}}
	if config.MatchEquityFile != "" {
		if p.file, err = met.Load(config.MatchEquityFile); err != nil {
			return nil, err
		}
	}
	if config.HashMB > search.DefaultHashMB {
		if p.cache, err = lookahead.ReserveCache(config.HashMB); err != nil {
			return nil, err
		}
	}
	return p, nil
}

// Describe returns the name of the shipped network, and of the kernel that runs it on this CPU.
func Describe() (network, kernel string) {
	p, err := New(tavla.Tavla, search.Config{})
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

// Evaluate scores the position before the roll, and before the choice to double if there is one.
func (p *Player) Evaluate(ctx context.Context, history *game.History, depth int) search.Score {
	position := history.Position().(tavla.Position).Rolled(dice.Roll{})
	if position.MustDecide() || position.Allows(game.Double) {
		q := p.newCubeQuestion(ctx, position, nil)
		q.deepenTo(depth + 1)
		return q.scoreOfTurn()
	}
	board, j := position.Board(), p.newJob(ctx, position)
	at := j.first().plyOf(j.terms.goal)
	v := j.first().value(&board, at, 0)
	// Each depth costs a twentieth of the next, and gives an answer if that one is cut short.
	for d, forks := 1, []*fork{{board: board}}; d <= depth && j.expand(forks, at, d); d++ {
		v = j.first().join(forks[0], at)
	}
	return j.terms.score(v.Probabilities, v.rolling(at))
}
