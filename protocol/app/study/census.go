package study

import (
	"cmp"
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

// sighting is what a first reading keeps of a match, or of a line of a list.
type sighting struct {
	place
	from  *source
	names [2]string
	date  string
	seats [2]review.Seat
	// person is the side of the person at the table, or of the one to decide in a position. It is "" if there is none.
	person string
	// position tells that it is a line of a list, or a file that only asks what to do.
	position bool
}

// census finds out whose matches there are, and which of them count, before any is judged.
type census struct {
	sightings []sighting
	// roll has the names in the files that were asked for, or without files those of the people at the table.
	roll review.Roll
	// sides has the player's side in each match that counts.
	sides map[place]game.Side
	// These count the matches that are without the player, of other dates or opponents, repeated, the player's from the table, and nameless there.
	absent, unwanted, repeats, kept, nameless int
}

// survey reads everything once, and settles the player's names. The problems are reported at the second reading.
func (s *session) survey(ctx context.Context) error {
	for n, from := range s.sources {
		for r := range from.reports(ctx, s.Reading) {
			if r.Err == nil {
				s.note(sighting{place: place{n + 1, r.Nth}, from: from}, r)
			}
		}
	}
	return cmp.Or(ctx.Err(), s.findPlayer())
}

func (s *session) note(seen sighting, r *review.Report) {
	m, listed := r.Match, seen.from.holds == positions
	r.Identify()
	seen.date = strings.Clone(r.Date)
	seen.person = strings.Clone(m.Tag(personTag)) // a clone lets go of the file's text
	seen.position = listed || review.Asks(m) || r.Question != nil
	if listed {
		seen.person = m.Games[0].Turns[0].Position.Turn().String()
	}
	for side := range game.P2 + 1 {
		name := strings.Clone(m.Players[side])
		seen.names[side], seen.seats[side] = name, review.SeatOf(m, side, "")
		switch {
		case listed && s.named && name != "":
			s.roll.Count(name)
		case seen.position:
		case !seen.from.kept, s.Names.Resembles(name), s.onlyKept && seen.person == side.String():
			s.roll.Count(name)
		}
	}
	s.sightings = append(s.sightings, seen)
}

// findPlayer settles the player's names. Without any it takes the one that is in the most matches, if there is one.
func (s *session) findPlayer() (err error) {
	if s.named {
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
		if counts && !s.Among.Picks(seen.date, seen.names, side, len(s.Names) > 0 || seen.from.kept) {
			counts = false
			s.unwanted++
		}
		if counts {
			s.sides[seen.place] = side
		}
		if counts && !seen.position {
			chosen, seats = append(chosen, seen), append(seats, seen.seats[side])
		}
	}
	for i, repeated := range review.Repeats(seats) {
		switch {
		case repeated:
			s.repeats++
			delete(s.sides, chosen[i].place)
		case chosen[i].from.kept:
			s.kept++
		}
	}
}

// sideIn returns the player's side, and reports whether the match counts.
func (s *session) sideIn(seen sighting) (game.Side, bool) {
	side, plays := s.Names.Side(seen.names)
	person := game.P1
	if seen.person == game.P2.String() {
		person = game.P2
	}
	switch kept := seen.from.kept; {
	case seen.from.holds == positions: // a name that is guessed from the matches says nothing of a list
		return person, plays || !s.named || seen.names[person] == ""
	case plays:
		return side, true
	case !kept && (seen.position || len(s.Names) == 0):
		return person, true
	case len(s.Names) == 0:
		return person, s.onlyKept && seen.person != ""
	case !kept || s.onlyKept:
		s.absent++
	case slices.Contains(seen.names[:], namelessPerson):
		s.nameless++
	}
	return person, false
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
	s.Among.Remark(s.Display, s.unwanted)
	s.roll.Remark(s.Display, s.Names, s.absent)
}
