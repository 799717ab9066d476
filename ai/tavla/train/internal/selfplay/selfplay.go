// Package selfplay makes samples from the games of a network against itself.
//
// The probabilities that a board is given have the luck taken out. They are the mean, over
// all 21 rolls, of the network's probabilities after the best play; to that is added a
// fading share of what the same look ahead corrected later in the game.
//
// Beside each play that is made, a rival play is followed for a few turns on the same dice.
// The two lines' boards are paired turn by turn, and each line gets its own corrections.
package selfplay

import (
	"context"
	"math/rand/v2"
	"sync"
	"sync/atomic"

	"zar/ai/tavla/internal/eval"
	"zar/ai/tavla/internal/lookahead"
	"zar/ai/tavla/net"
	"zar/ai/tavla/train/internal/dataset"
	"zar/engine/dice"
	"zar/engine/tavla"
)

const (
	// mostTurns ends the games of a network that cannot yet finish them.
	mostTurns = 400
	// raceShare of the games go on once contact is broken; races need fewer samples.
	raceShare = 0.3
)

// Round is a number of games. They depend on its fields alone, and not on who plays which.
type Round struct {
	Network *net.Network
	Kernel  net.Kernel
	// Seed and Number pick the dice.
	Seed, Number uint64
	Games        int
	// Lambda is the share of a correction that reaches the turn before.
	Lambda float32
	// RivalTurns is the number of boards in a rival's line.
	RivalTurns int
	// Strewn is the share of games that are a few turns from a board strewn at random.
	Strewn float64

	next  atomic.Int64
	once  sync.Once
	games []dataset.Set
}

// Fill sets Games so that the round gives about so many positions.
func (r *Round) Fill(positions int64) *Round {
	turns := habitsOf(r.Network.Variant()).gameBoards*(1-r.Strewn) + 2*strewnTurns*r.Strewn // counting both boards of a pair
	r.Games = int(float64(positions)/turns/float64(r.RivalTurns)) + 1
	return r
}

// Work plays games until none is left. Any number of goroutines may call it.
func (r *Round) Work(ctx context.Context) {
	r.once.Do(func() { r.games = make([]dataset.Set, r.Games) })
	p := player{
		variant: r.Network.Variant(), rivalTurns: r.RivalTurns, strewnShare: r.Strewn, hasLarge: r.Network.HasLarge(),
		evaluator: lookahead.New(r.Network, r.Kernel, lookahead.MoveFilter{Most: 3, Margin: 9 * net.LogitUnit / 4}),
	}
	for n := r.next.Add(1); n <= int64(r.Games) && ctx.Err() == nil; n = r.next.Add(1) {
		p.rng = rand.New(rand.NewPCG(lookahead.Mix(r.Seed, r.Number), lookahead.Mix(r.Number, uint64(n))))
		p.samples, p.lots = &r.games[n-1], lookahead.Mix(r.Seed^r.Number, uint64(n))
		p.play()
		p.addTargets(r.Lambda)
	}
}

// Samples returns those of all games, once every call of Work has returned.
func (r *Round) Samples() *dataset.Set {
	var all dataset.Set
	for i := range r.games {
		all.Append(&r.games[i])
	}
	return &all
}

// node is a board with the network's probabilities for the side to roll, and those of one turn's look ahead.
type node struct {
	board         tavla.Board
	static, ahead eval.Probabilities
}

// turn is the node that a play led to, and the line of its rival.
type turn struct {
	node
	stakes dataset.Stakes // of the side to roll at the node
	rival  []node
}

type player struct {
	variant     tavla.Variant
	evaluator   *lookahead.Evaluator
	hasLarge    bool
	rivalTurns  int
	strewnShare float64
	rng         *rand.Rand
	samples     *dataset.Set
	rolls       []dice.Roll
	lots        uint64 // seeds the samples of rolls
	turns       []turn
	choices     []lookahead.Choice
	replies     lookahead.Replies
	sampled     [sampledRolls + 1]lookahead.Choice
}

// roll returns the roll of a turn of the game, which rival lines share.
func (p *player) roll(turn int) dice.Roll {
	for len(p.rolls) <= turn {
		p.rolls = append(p.rolls, dice.Nth(p.rng.UintN(36)))
	}
	return p.rolls[turn]
}

// play plays one game, until the bear-off tables know its probabilities.
func (p *player) play() {
	p.turns, p.rolls = p.turns[:0], p.rolls[:0]
	stakes := randomStakes(p.rng, p.variant)
	board, turns := p.start(stakes)
	playRace := p.rng.Float64() < raceShare || !board.Contact()
	goesOn := func(b *tavla.Board) bool {
		_, known := lookahead.Known(b)
		return !known && (playRace || b.Contact())
	}
	if turns == strewnTurns && goesOn(&board) {
		first, _ := p.look(&lookahead.Choice{Next: board}, stakes, 0)
		p.turns = append(p.turns, turn{node: first, stakes: stakes})
	}
	for n := range turns {
		made, rival := p.choose(&board, p.roll(n), stakes)
		if !goesOn(&made.Next) {
			return
		}
		stakes = stakes.Flipped()
		t := turn{stakes: stakes}
		t.node, _ = p.look(made, stakes, n+1)
		for side := stakes; rival != nil && len(t.rival) < p.rivalTurns; side = side.Flipped() {
			if _, known := lookahead.Known(&rival.Next); known {
				break
			}
			var next node
			next, rival = p.look(rival, side, n+1+len(t.rival))
			t.rival = append(t.rival, next)
		}
		p.turns, board = append(p.turns, t), made.Next
	}
}
