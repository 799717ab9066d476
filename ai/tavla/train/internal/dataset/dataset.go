// Package dataset holds the samples of self-play, and the shard files that carry them between machines.
package dataset

import (
	"zar/ai/tavla/internal/eval"
	"zar/ai/tavla/net"
	"zar/engine/tavla"
)

// Sample is a board with its target probabilities. It may hold a second board, of a game
// that a rival play has led a little apart, so that their difference is learnt too.
type Sample struct {
	Boards        [2]tavla.Board
	Probabilities [2]eval.Probabilities
	Stakes        Stakes
	// Len is 1 or 2.
	Len uint8
	// Apart counts the turns that were played since the rival.
	Apart uint8
}

// Stakes are the fields of the [eval.Stakes] of the side to roll, in units of 1/StakeUnit point.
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

// Values returns the stakes as the search has them.
func (s Stakes) Values() eval.Stakes {
	equity := func(i int) eval.Equity { return eval.Equity(s[i]) * eval.Point / StakeUnit }
	return eval.Stakes{WinMars: equity(0), WinTriple: equity(1), LoseMars: equity(2), LoseTriple: equity(3)}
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

// Positions counts the boards that have probabilities.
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
