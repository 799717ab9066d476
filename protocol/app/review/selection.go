package review

import (
	"iter"
	"slices"

	"zar/protocol/format/record"
)

// selection picks one player's matches from files that are read only once.
type selection struct {
	player Player
	roll   Roll
	// absent counts the matches without the player, unwanted those of other dates or opponents,
	// and err tells that the player was not found. All are known at the end.
	absent, unwanted int
	err              error
}

// from holds back a match in which a name only resembles the player's, until it is known whether anybody fits better.
func (s *selection) from(matches iter.Seq[*Report]) iter.Seq[*Report] {
	return func(yield func(*Report) bool) {
		var held []*Report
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

// picked gives each match the player's side, and leaves out those without the player or not among the wanted.
func (s *selection) picked(matches iter.Seq[*Report], among Among) iter.Seq[*Report] {
	if len(s.player) > 0 {
		matches = s.from(matches)
	}
	return func(yield func(*Report) bool) {
		for r := range matches {
			if (r.Err != nil || s.picks(r, among)) && !yield(r) {
				return
			}
		}
	}
}

func (s *selection) picks(r *Report, among Among) bool {
	r.Identify()
	r.Side, r.Studied = s.player.Side(r.Match.Players)
	switch {
	case len(s.player) > 0 && !r.Studied:
		s.absent++
	case !among.Picks(r.Date, r.Match.Players, r.Side, r.Studied):
		s.unwanted++
	default:
		return true
	}
	return false
}
