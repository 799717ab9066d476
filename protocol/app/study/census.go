package study

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"zar/engine/game"
	"zar/protocol/app/internal/wording"
	"zar/protocol/app/review"
)

// personTag is the tag in which the table gives the side of the person who played the computer.
const personTag = "ZarPerson"

// place tells a match by the number of its source and its number there, both from 1.
type place struct{ file, nth int }

// sighting is what a first reading keeps of a match.
type sighting struct {
	place
	names [2]string
	seats [2]review.Seat
	// kept tells that the table kept the match, and person is the value of its personTag.
	kept   bool
	person string
	// question tells that the file only asks what to do in a position.
	question bool
}

// census finds out whose matches there are, and which of them count, before any is judged.
type census struct {
	sightings []sighting
	// roll has the names in the files that were asked for, or without files those of the people at the table.
	roll review.Roll
	// sides has the player's side in each match that counts.
	sides map[place]game.Side
	// These count the matches that are without the player, repeated, the player's from the table, and nameless there.
	absent, repeats, kept, nameless int
}

// survey reads all matches once. Reviews come first, so that of two equal ones that is counted which needs no search.
func (s *session) survey(ctx context.Context) {
	for _, holds := range [...]content{reviews, matches} {
		for n, from := range s.sources {
			if from.holds != holds {
				continue
			}
			for r := range from.found(ctx, s.reading()) {
				s.note(sight(r, n+1, from.kept))
			}
		}
	}
}

func sight(r *review.Report, file int, kept bool) sighting {
	_, asks := review.OpenQuestion(r.Match)
	seen := sighting{place: place{file, r.Nth}, kept: kept, person: strings.Clone(r.Match.Tag(personTag)), question: asks || r.Question != nil}
	for side := range game.P2 + 1 {
		seen.names[side] = strings.Clone(r.Match.Players[side]) // the clone lets go of the file's text
		seen.seats[side] = review.SeatOf(r.Match, side, "")
	}
	return seen
}

func (s *session) note(seen sighting) {
	s.sightings = append(s.sightings, seen)
	for side := range game.P2 + 1 {
		name := seen.names[side]
		switch {
		case seen.question:
		case !seen.kept, s.Names.Resembles(name), s.onlyKept && seen.person == side.String():
			s.roll.Count(name)
		}
	}
}

// findPlayer settles the player's names. Without any it takes the one that is in the most matches, if there is one.
func (s *session) findPlayer() (err error) {
	if len(s.Names) > 0 {
		s.Names, err = s.roll.Find(s.Names)
		return err
	}
	s.Names = s.roll.Regular()
	if s.Names != nil {
		review.Remark(s.Display, fmt.Sprintf("the player is %q, who is in the most matches: --player names another", s.Names[0]))
	}
	return nil
}

// choose finds the player's side in each match, and leaves out the repeats. Without a player all matches count.
func (s *session) choose() {
	s.sides = map[place]game.Side{}
	var chosen []sighting
	var seats []review.Seat
	for _, seen := range s.sightings {
		side, counts := s.sideIn(seen)
		if counts {
			s.sides[seen.place] = side
		}
		if counts && !seen.question {
			chosen, seats = append(chosen, seen), append(seats, seen.seats[side])
		}
	}
	for i, repeated := range review.Repeats(seats) {
		switch {
		case repeated:
			s.repeats++
			delete(s.sides, chosen[i].place)
		case chosen[i].kept:
			s.kept++
		}
	}
}

// sideIn returns the player's side, and reports whether the match counts.
func (s *session) sideIn(seen sighting) (game.Side, bool) {
	side, plays := s.Names.Side(seen.names)
	switch {
	case plays:
		return side, true
	case !seen.kept && (seen.question || len(s.Names) == 0):
		return game.P1, true
	case seen.kept && s.onlyKept && len(s.Names) == 0 && seen.person == game.P2.String():
		return game.P2, true
	case seen.kept && len(s.Names) == 0:
		return game.P1, s.onlyKept && seen.person != ""
	case !seen.kept || s.onlyKept:
		s.absent++
	case slices.Contains(seen.names[:], namelessPerson):
		s.nameless++
	}
	return game.P1, false
}

// namelessPerson is the table's name for a person who has set none.
const namelessPerson = "You"

// remark tells which matches were passed over, and which were added.
func (s *session) remark() {
	count := func(n int) string { return wording.Count(n, "match", "matches") }
	if s.repeats > 0 {
		review.Remark(s.Display, fmt.Sprintf("passed over %s found again, whole or as an earlier save", count(s.repeats)))
	}
	if s.kept > 0 && !s.onlyKept {
		review.Remark(s.Display, fmt.Sprintf("counted %s from zar play too: --no-kept leaves such matches out", count(s.kept)))
	}
	if s.nameless > 0 {
		review.Remark(s.Display, fmt.Sprintf("passed over %s from zar play, by a player without a name: --alias %s counts them as those of %q", count(s.nameless), namelessPerson, s.Names[0]))
	}
	s.roll.Remark(s.Display, s.Names, s.absent)
}
