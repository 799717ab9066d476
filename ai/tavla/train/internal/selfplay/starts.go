package selfplay

import (
	"math/rand/v2"

	"zar/ai/tavla/internal/lookahead"
	"zar/ai/tavla/train/internal/dataset"
	"zar/engine/dice"
	"zar/engine/game"
	"zar/engine/tavla"
)

// The shares of games that begin where good play seldom goes, but people and opponents do.
const (
	recklessShare = 0.10
	siegeShare    = 0.05
)

// strewnTurns ends a game from a strewn board, which soon comes to look like any other.
const strewnTurns = 5

// habits are what self-play must know of a variant beyond its rules.
type habits struct {
	// gameBoards is about how many boards a whole game gives, counting both of a pair.
	gameBoards float64
	// recklessTurns bounds an opening of random moves.
	recklessTurns int
	siege, strewn func(*rand.Rand) tavla.Board
}

func habitsOf(variant tavla.Variant) habits {
	return [...]habits{
		tavla.Tavla: {gameBoards: 66, recklessTurns: 24, siege: siege, strewn: strewn},
		tavla.Nardy: {gameBoards: 130, recklessTurns: 48, siege: nardySiege, strewn: nardyStrewn},
	}[variant]
}

// start returns the first board of a game, and the most turns to play from it.
func (p *player) start(stakes dataset.Stakes) (tavla.Board, int) {
	habits := habitsOf(p.variant)
	if p.rng.Float64() < p.strewnShare {
		return habits.strewn(p.rng), strewnTurns
	}
	switch chance := p.rng.Float64(); {
	case chance < recklessShare:
		return p.opening(2+p.rng.IntN(habits.recklessTurns), p.rng.IntN(2), stakes), mostTurns
	case chance < recklessShare+siegeShare:
		return habits.siege(p.rng), mostTurns
	}
	// The first turns are the same few boards over and over, so most games keep none of them.
	const mostSkipped = 6
	return p.opening(p.rng.IntN(mostSkipped+1), nobody, stakes), mostTurns
}

// randomStakes returns those of a game: Tavla's, backgammon's, or any that a match score or a cube can give.
func randomStakes(rng *rand.Rand, variant tavla.Variant) dataset.Stakes {
	stakes := anyStakes(rng)
	if variant.WorstLoss() < tavla.TripleLoss {
		stakes[1], stakes[3] = dataset.LeastStake, dataset.LeastStake
	}
	return stakes
}

func anyStakes(rng *rand.Rand) dataset.Stakes {
	const tavlaShare, backgammonShare, unit = 0.35, 0.35, dataset.StakeUnit
	switch chance := rng.Float64(); {
	case chance < tavlaShare:
		return dataset.TavlaStakes()
	case chance < tavlaShare+backgammonShare:
		return dataset.Stakes{unit, unit, unit, unit}
	}
	// Near the end of a match most stakes are nothing, or a mars wins it all.
	stake := func(nothing, all float64) uint8 {
		switch chance := rng.Float64(); {
		case chance < nothing:
			return dataset.LeastStake
		case chance < nothing+all:
			return dataset.MostStake
		}
		return uint8(dataset.LeastStake + rng.IntN(dataset.MostStake-dataset.LeastStake))
	}
	return dataset.Stakes{stake(0.3, 0.15), stake(0.6, 0), stake(0.3, 0.15), stake(0.6, 0)}
}

// nobody is neither side.
const nobody = -1

// opening plays so many turns from the start. The reckless side, 0 or 1, moves at
// random, which leaves it with blots everywhere, many checkers back, or a ruined home.
func (p *player) opening(turns, reckless int, stakes dataset.Stakes) tavla.Board {
	board := p.variant.Start(game.Rules{})
	for turn := range turns {
		roll := dice.Nth(p.rng.UintN(36))
		var choice lookahead.Choice
		if turn%2 == reckless {
			plays := board.AppendPlays(nil, roll)
			choice.Next = board.After(plays[p.rng.IntN(len(plays))])
		} else {
			p.evaluator.Focus(&board, lookahead.Goal{Stakes: stakes.Values()})
			p.evaluator.Best(&choice, roll)
		}
		if !choice.Next.Contact() {
			break
		}
		board, stakes = choice.Next, stakes.Flipped()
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

// strewn makes up a board that no game need reach, as people do who set one up by hand. Each side has
// from a few tall stacks to nothing but blots, on any stretch of the board, with any number borne off. Half are races.
func strewn(rng *rand.Rand) tavla.Board {
	var b tavla.Board
	rears := [2]int{tavla.Bar, tavla.Bar}
	if rng.IntN(2) == 0 {
		rear := 1 + rng.IntN(tavla.Bar-2)
		rears = [2]int{rear, tavla.Bar - 1 - rear}
	}
	strew(rng, b.Variant, &b.Mover, &b.Opponent, rears[0])
	strew(rng, b.Variant, &b.Opponent, &b.Mover, rears[1])
	return b
}

// strew places a side's checkers no farther back than rear.
func strew(rng *rand.Rand, variant tavla.Variant, own, enemy *tavla.Checkers, rear int) {
	left := [...]int{tavla.CheckersPerSide, tavla.CheckersPerSide, 1 + rng.IntN(tavla.CheckersPerSide), 1 + rng.IntN(3)}[rng.IntN(4)]
	own[tavla.Off] = uint8(tavla.CheckersPerSide - left)
	low, high := 1+rng.IntN(2)*rng.IntN(rear), rear
	if rng.IntN(2) == 0 {
		high = low + rng.IntN(1+rng.IntN(rear+1-low))
	}
	for tallest := 1 + rng.IntN(tavla.CheckersPerSide); left > 0; {
		place := low + rng.IntN(high+1-low)
		if place != tavla.Bar && enemy[variant.Across(place)] != 0 {
			low, high = max(low-1, 1), min(high+1, rear)
			continue
		}
		n := min(1+rng.IntN(tallest), left)
		own[place] += uint8(n)
		left -= n
	}
}
