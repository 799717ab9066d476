package review

import (
	"iter"
	"slices"

	"zar/engine/game"
	"zar/protocol/format/record"
)

// selection picks one player's matches from files that are read only once.
type selection struct {
	player Player
	roll   Roll
	// absent counts the matches without the player, and err tells that the player was not found. Both are known at the end.
	absent int
	err    error
}

// from holds back a match in which a name only resembles the player's, until it is known whether anybody fits better.
func (s *selection) from(matches iter.Seq[record.Found]) iter.Seq[record.Found] {
	return func(yield func(record.Found) bool) {
		var held []record.Found
		for found := range matches {
			if found.Err == nil {
				s.roll.Count(found.Match.Players[:]...)
			}
			if found.Err == nil && s.isDoubtful(found.Match) {
				held = append(held, found)
			} else if !yield(found) {
				return
			}
		}
		s.player, s.err = s.roll.Find(s.player)
		if s.err == nil {
			slices.Values(held)(yield)
		}
	}
}

func (s *selection) isDoubtful(m *record.Match) bool {
	_, plays := s.player.Side(m.Players)
	return !plays && slices.ContainsFunc(m.Players[:], s.player.Resembles)
}

func (s *selection) sideOf(found record.Found) (game.Side, bool) {
	side, plays := s.player.Side(found.Match.Players)
	if !plays {
		s.absent++
	}
	return side, plays
}
