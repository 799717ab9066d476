// Package selfplay makes lessons from the games of a network against itself.
//
// The odds that a board is taught have the luck taken out. They are the mean, over
// all 21 rolls, of the network's odds after the best play; to that is added a
// fading share of what the same look ahead corrected later in the game.
package selfplay

import (
	"context"
	"math"
	"math/rand/v2"
	"sync"
	"sync/atomic"

	"zar/ai/tavla/internal/lookahead"
	"zar/ai/tavla/internal/odds"
	"zar/ai/tavla/net"
	"zar/ai/tavla/train/internal/lesson"
	"zar/engine/dice"
	"zar/engine/tavla"
)

const (
	// PositionsPerGame is about how many boards a game teaches.
	PositionsPerGame = 85
	// mostTurns ends the games of a network that cannot yet finish them.
	mostTurns = 400
	// The shares of turns on which the rival play is made, and on which the pruner is taught.
	exploreShare = 0.04
	rankingShare = 0.25
	// rivalSpread is the loss, in points, that makes a play e times less likely to be the rival.
	rivalSpread = 0.07
	// raceShare of the games go on once contact is broken; races need fewer lessons.
	raceShare = 0.5
)

// stakes make a triple mars a little worse than a mars, so that the loser avoids one where that is free.
func stakes() odds.Stakes {
	return odds.Stakes{WinMars: odds.Point, WinTriple: odds.Point / 16, LoseMars: odds.Point, LoseTriple: odds.Point / 16}
}

// Round is a number of games. They depend on its fields alone, and not on who plays which.
type Round struct {
	Network *net.Network
	Kernel  net.Kernel
	// Seed and Number pick the dice.
	Seed, Number uint64
	Games        int
	// Lambda is the share of a correction that reaches the turn before.
	Lambda float32

	next  atomic.Int64
	once  sync.Once
	games []lesson.Set
}

// Work plays games until none is left. Any number of goroutines may call it.
func (r *Round) Work(ctx context.Context) {
	r.once.Do(func() { r.games = make([]lesson.Set, r.Games) })
	p := player{judge: lookahead.New(r.Network, r.Kernel, lookahead.Sieve{Most: 3, Margin: 9 * net.LogitUnit / 4})}
	for n := r.next.Add(1); n <= int64(r.Games) && ctx.Err() == nil; n = r.next.Add(1) {
		p.rng = rand.New(rand.NewPCG(lookahead.Mix(r.Seed, r.Number), lookahead.Mix(r.Number, uint64(n))))
		p.lessons = &r.games[n-1]
		p.play()
		p.teach(r.Lambda)
	}
}

// Lessons returns those of all games, once every call of Work has returned.
func (r *Round) Lessons() *lesson.Set {
	var all lesson.Set
	for i := range r.games {
		all.Append(&r.games[i])
	}
	return &all
}

// turn is the board that a play led to and, if it had a rival, that one's board too.
// The odds are those of one turn's look ahead.
type turn struct {
	lesson.Value
	static odds.Odds // of the first board
}

type player struct {
	judge   *lookahead.Judge
	rng     *rand.Rand
	lessons *lesson.Set
	turns   []turn
	choices []lookahead.Choice
	replies [2]lookahead.Replies
}

// play plays one game, until the bear-off tables know its odds.
func (p *player) play() {
	p.turns = p.turns[:0]
	board, playRace := p.start(), p.rng.Float64() < raceShare
	for len(p.turns) < mostTurns {
		made, rival := p.choose(&board, dice.Nth(p.rng.UintN(36)))
		if _, known := lookahead.Known(&made.Next); known || !playRace && !made.Next.Contact() {
			return
		}
		t := turn{static: made.Odds.Flipped()}
		for _, choice := range [...]*lookahead.Choice{made, rival} {
			if choice == nil {
				continue
			}
			if _, known := lookahead.Known(&choice.Next); !known {
				t.Boards[t.Len], t.Odds[t.Len] = choice.Next, p.judge.Replies(&p.replies[t.Len], &choice.Next, stakes())
				t.Len++
			}
		}
		p.turns, board = append(p.turns, t), made.Next
	}
}

// choose returns the play to make and, unless that is forced, another that is likely to be good.
func (p *player) choose(board *tavla.Board, roll dice.Roll) (made, rival *lookahead.Choice) {
	p.judge.Focus(board, stakes())
	sieve, ranked := lookahead.Sieve{Most: 6, Margin: math.MaxInt32}, p.rng.Float64() < rankingShare
	if ranked {
		sieve.Most = lesson.MostPlays
	}
	plays := p.judge.Plays(roll, sieve)
	p.choices = lookahead.AppendChoices(p.choices[:0], plays)
	p.judge.Weigh(p.choices)
	made = lookahead.BestOf(p.choices)
	total := 0.0
	for i := range p.choices {
		if choice := &p.choices[i]; choice != made {
			weight := math.Exp((choice.Worth-made.Worth).Float()/rivalSpread) + 0.005
			if total += weight; p.rng.Float64()*total <= weight {
				rival = choice
			}
		}
	}
	if ranked && rival != nil && len(plays) <= lesson.MostPlays {
		ranking := lesson.Ranking{Board: *board, Len: uint8(len(plays))}
		for i, choice := range p.choices {
			ranking.Plays[i], ranking.Losses[i] = choice.Play, uint16(min(made.Worth-choice.Worth, odds.Point))
		}
		p.lessons.Rankings = append(p.lessons.Rankings, ranking)
	}
	if rival != nil && p.rng.Float64() < exploreShare {
		return rival, made
	}
	return made, rival
}
