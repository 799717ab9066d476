// Package lesson holds what self-play teaches, and the shard files that carry it between machines.
package lesson

import (
	"zar/ai/tavla/internal/odds"
	"zar/ai/tavla/net"
	"zar/engine/tavla"
)

// Value teaches a judge the odds of a board. It may hold a second board that
// another play of the same roll leads to, so that their difference is taught too.
type Value struct {
	Boards [2]tavla.Board
	Odds   [2]odds.Odds
	// Len is 1 or 2.
	Len uint8
}

// MostPlays bounds the plays of a Ranking.
const MostPlays = 32

// Ranking teaches the pruner what the judges make of the plays of one roll.
type Ranking struct {
	Board tavla.Board
	Plays [MostPlays]tavla.Play
	// Losses are how much worse than the best each play is, cut off at one point.
	Losses [MostPlays]uint16
	// Len is from 2 to MostPlays.
	Len uint8
}

// Set is lessons for all three models.
type Set struct {
	Values   [net.Pruner][]Value
	Rankings []Ranking
}

// Append adds the lessons of another set.
func (s *Set) Append(other *Set) {
	for role, values := range other.Values {
		s.Values[role] = append(s.Values[role], values...)
	}
	s.Rankings = append(s.Rankings, other.Rankings...)
}

// Positions counts the boards that have odds.
func (s *Set) Positions() int64 {
	var n int64
	for _, values := range s.Values {
		for i := range values {
			n += int64(values[i].Len)
		}
	}
	return n
}

// Part returns one of so many nearly equal parts, from 0.
func (s *Set) Part(n, of int) *Set {
	var part Set
	for role, values := range s.Values {
		part.Values[role] = values[len(values)*n/of : len(values)*(n+1)/of]
	}
	part.Rankings = s.Rankings[len(s.Rankings)*n/of : len(s.Rankings)*(n+1)/of]
	return &part
}
