package selfplay

import (
	"math/rand/v2"

	"zar/ai/tavla/internal/lookahead"
	"zar/engine/dice"
	"zar/engine/tavla"
)

// The shares of games that begin where good play seldom goes, but people and opponents do.
const (
	recklessShare = 0.10
	siegeShare    = 0.05
)

// start returns the first board of a game.
func (p *player) start() tavla.Board {
	switch chance := p.rng.Float64(); {
	case chance < recklessShare:
		return p.opening(2+p.rng.IntN(24), p.rng.IntN(2))
	case chance < recklessShare+siegeShare:
		return siege(p.rng)
	}
	// The first turns are the same few boards over and over, so most games teach none of them.
	const mostSkipped = 6
	return p.opening(p.rng.IntN(mostSkipped+1), nobody)
}

// nobody is neither side.
const nobody = -1

// opening plays so many turns from the start. The reckless side, 0 or 1, moves at
// random, which leaves it with blots everywhere, many checkers back, or a ruined home.
func (p *player) opening(turns, reckless int) tavla.Board {
	board := tavla.StartBoard()
	for turn := range turns {
		roll := dice.Nth(p.rng.UintN(36))
		var choice lookahead.Choice
		if turn%2 == reckless {
			plays := board.AppendPlays(nil, roll)
			choice.Next = board.After(plays[p.rng.IntN(len(plays))])
		} else {
			p.judge.Focus(&board, stakes())
			p.judge.Best(&choice, roll)
		}
		if !choice.Next.Contact() {
			break
		}
		board = choice.Next
	}
	return board
}

// siege makes up a board on which one side has a prime, anywhere, and the other
// has checkers behind it: a back game, many on the bar, or a straggler hit late.
func siege(rng *rand.Rand) tavla.Board {
	var b tavla.Board
	b.Mover[tavla.Off], b.Opponent[tavla.Off] = tavla.CheckersPerSide, tavla.CheckersPerSide
	besieger, besieged := &b.Mover, &b.Opponent
	put := func(own, enemy *tavla.Checkers, place, n int) {
		if place == tavla.Bar || enemy[tavla.Bar-place] == 0 {
			n := min(uint8(n), own[tavla.Off])
			own[tavla.Off] -= n
			own[place] += n
		}
	}
	scatter := func(own, enemy *tavla.Checkers, highest, off int) {
		for int(own[tavla.Off]) > off {
			put(own, enemy, 1+min(rng.IntN(highest), 2+rng.IntN(highest), 23), 1+rng.IntN(2)*min(int(own[tavla.Off])-off-1, 1))
		}
	}
	edge := 2 + rng.IntN(5)
	if rng.IntN(5) == 0 {
		edge += rng.IntN(10)
	}
	for point := range 3 + rng.IntN(4) {
		put(besieger, besieged, edge+point, 2)
	}
	off := 0
	if rng.IntN(4) == 0 {
		off = rng.IntN(13)
		put(besieged, besieger, tavla.Bar-rng.IntN(edge), 1+rng.IntN(2))
		scatter(besieged, besieger, tavla.HomePoints, off)
	} else {
		for range 1 + rng.IntN(4) {
			put(besieged, besieger, tavla.Bar-rng.IntN(min(edge+1, 6)), 1+min(rng.IntN(4), 1))
		}
		scatter(besieged, besieger, 14+rng.IntN(8), 0)
	}
	scatter(besieger, besieged, 18+rng.IntN(7), 0)
	if rng.IntN(2) == 0 {
		return b.Flipped()
	}
	return b
}
