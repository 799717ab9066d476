// Package dataset holds the samples of self-play, and the shard files that carry them between machines.
package dataset

import (
	"zar/ai/tavla/internal/odds"
	"zar/ai/tavla/net"
	"zar/engine/tavla"
)

// Sample is a board with its target odds. It may hold a second board, of a game
// that a rival play has led a little apart, so that their difference is learnt too.
type Sample struct {
	Boards [2]tavla.Board
	Odds   [2]odds.Odds
	Stakes Stakes
	// Len is 1 or 2.
	Len uint8
	// Apart counts the turns that were played since the rival.
	Apart uint8
}

// Stakes are the fields of the [odds.Stakes] of the side to roll, in units of 1/StakeUnit point.
type Stakes [4]uint8

// The scale of Stakes, and the range that a network is told.
const (
	StakeUnit  = 64
	LeastStake = StakeUnit / 16
	MostStake  = 2 * StakeUnit
)

// TavlaStakes returns those of a game of Tavla that stands alone.
func TavlaStakes() Stakes { return Stakes{StakeUnit, LeastStake, StakeUnit, LeastStake} }

// Flipped returns the stakes of the other side.
func (s Stakes) Flipped() Stakes { return Stakes{s[2], s[3], s[0], s[1]} }

// Odds returns the stakes as the search has them.
func (s Stakes) Odds() odds.Stakes {
	worth := func(i int) odds.Worth { return odds.Worth(s[i]) * odds.Point / StakeUnit }
	return odds.Stakes{WinMars: worth(0), WinTriple: worth(1), LoseMars: worth(2), LoseTriple: worth(3)}
}

// MostPlays bounds the plays of a Ranking.
const MostPlays = 32

// Ranking is what the other models make of the plays of one roll.
type Ranking struct {
	Board  tavla.Board
	Stakes Stakes
	Plays  [MostPlays]tavla.Play
	// Losses are how much worse than the best each play is, cut off at one point.
	Losses [MostPlays]uint16
	// Len is from 2 to MostPlays.
	Len uint8
}

// Set is samples for all models. The large one shares those of Contact.
type Set struct {
	Samples  [net.Pruner][]Sample
	Rankings []Ranking
}

// Append adds the samples of another set.
func (s *Set) Append(other *Set) {
	for role, samples := range other.Samples {
		s.Samples[role] = append(s.Samples[role], samples...)
	}
	s.Rankings = append(s.Rankings, other.Rankings...)
}

// Positions counts the boards that have odds.
func (s *Set) Positions() int64 {
	var n int64
	for _, samples := range s.Samples {
		for i := range samples {
			n += int64(samples[i].Len)
		}
	}
	return n
}

// Part returns one of so many nearly equal parts, from 0.
func (s *Set) Part(n, of int) *Set {
	var part Set
	for role, samples := range s.Samples {
		part.Samples[role] = samples[len(samples)*n/of : len(samples)*(n+1)/of]
	}
	part.Rankings = s.Rankings[len(s.Rankings)*n/of : len(s.Rankings)*(n+1)/of]
	return &part
}
