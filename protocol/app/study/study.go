// Package study sums up many matches for one player, and finds the mistakes that a drill asks again.
//
// It reads match files, the JSON of earlier reviews, which needs no search, and
// for a drill also lists of positions. Of each match it keeps one row, a checksum
// of each move and perhaps a few mistakes: a few kilobytes.
package study

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"iter"
	"slices"

	"zar/engine/game"
	"zar/protocol/app/review"
	"zar/protocol/format/record"
)

// Format is a way to write a study.
type Format uint8

// The formats.
const (
	Text Format = iota
	JSON
	HTML
	Anki
)

// Options say whose play to study, and how.
type Options struct {
	review.Judging
	Reading record.Options
	// Names are the player's name and aliases. Without them the player is the one who is in the most matches.
	Names review.Player
	// Kept are the files of the matches that were finished at the table. Those count that were played under one of the Names.
	Kept []string
	// Among picks the matches, and Filter the mistakes in them.
	Among  review.Among
	Filter Filter
}

// session is one pass over a player's files.
type session struct {
	Options
	census
	sources []*source
	clean   bool
	// onlyKept tells that no file was asked for, so that the table's matches are all there is.
	onlyKept bool
	// named tells that the Names were given, and not guessed.
	named bool
}

func newSession(ctx context.Context, paths []string, stdin io.Reader, o Options) *session {
	s := &session{Options: o, clean: true, onlyKept: len(paths) == 0, named: len(o.Names) > 0}
	s.gather(ctx, paths, stdin)
	return s
}

func (s *session) problem(message string) {
	s.clean = false
	s.Display.Notice(message)
}

// sideOf returns the player's side, and reports whether the match counts.
func (s *session) sideOf(found record.Found) (game.Side, bool) {
	side, counts := s.sides[place{found.File, found.Nth}]
	return side, counts
}

// each calls visit for each match that counts.
func (s *session) each(ctx context.Context, oneSide bool, visit func(*review.Report)) error {
	s.choose()
	for r := range s.reports(ctx, true) {
		if r.Err == nil {
			r.Err = s.CheckSaved(r)
		}
		r.Side, r.Studied = s.sideOf(r.Found)
		if r.Err != nil {
			s.problem(r.Problems()[0])
		} else if r.Studied {
			visit(r)
		}
	}
	unjudged := func(yield func(record.Found) bool) {
		s.reports(ctx, false)(func(r *review.Report) bool { return yield(r.Found) })
	}
	judging := s.Judging
	judging.Files, judging.SideOf, judging.OneSide = len(s.sources), s.sideOf, oneSide && len(s.Names) > 0
	clean, err := judging.Judge(ctx, unjudged, receiver(visit))
	s.clean = s.clean && clean
	if err == nil {
		s.remark()
	}
	return err
}

// reports yields those of the sources that are reviews, or those of all others.
func (s *session) reports(ctx context.Context, judged bool) iter.Seq[*review.Report] {
	return func(yield func(*review.Report) bool) {
		for n, from := range s.sources {
			if (from.holds == reviews) != judged {
				continue
			}
			for r := range from.reports(ctx, s.Reading) {
				r.File = n + 1
				if !yield(r) {
					return
				}
			}
		}
	}
}

// receiver takes only the finished reviews.
type receiver func(*review.Report)

func (receiver) Expect(int) error           { return nil }
func (receiver) Refused(record.Found) error { return nil }

func (visit receiver) Match(r *review.Report) error {
	visit(r)
	return nil
}

// dropQuestions leaves out the files that are only a position, in which nobody has played.
func (s *session) dropQuestions() {
	s.sightings = slices.DeleteFunc(s.sightings, func(seen sighting) bool {
		if seen.position {
			s.Display.Notice(seen.from.name() + ": passed over a position in which nothing was played: zar review answers it, and zar drill asks it")
		}
		return seen.position
	})
}

// Run writes the study of one player: a table, a JSON object for each game, a web page or cards for Anki.
// It reports whether the input was free of problems.
func Run(ctx context.Context, out io.Writer, paths []string, stdin io.Reader, format Format, o Options) (clean bool, err error) {
	s := newSession(ctx, paths, stdin, o)
	for _, from := range s.sources {
		if from.holds == positions {
			from.holds = matches // so that the reader says why it is none
		}
	}
	if err := s.survey(ctx); err != nil {
		return false, err
	}
	if s.Names == nil && s.roll.Names() != "" {
		return false, fmt.Errorf("nobody is in more matches than the others: give --player one of %s", s.roll.Names())
	}
	s.dropQuestions()
	filter := o.Filter
	filter.Top = cmp.Or(filter.Top, [...]int{Text: 5, JSON: 12, HTML: 12, Anki: MaxTop}[format])
	var profiles profiles
	if err := s.each(ctx, false, func(r *review.Report) { profiles.add(s.Names[0], r, filter) }); err != nil {
		return false, err
	}
	switch {
	case len(profiles) > 0:
	case s.unwanted > 0:
		return false, fmt.Errorf("no match is left by %s", s.Among.Flags())
	case s.clean:
		return false, errors.New("there are no matches to study: give files or folders, or finish a match in zar play")
	default:
		return false, nil
	}
	s.Display.Clear()
	for _, p := range profiles {
		p.sortByDate()
		p.keepWorst(filter.Top)
		if format == Anki && o.Filter.Top == 0 && p.cut > 0 {
			s.Display.Notice(fmt.Sprintf("the cards are the %d costliest mistakes, and %d more are left out: --since or --kind picks others", MaxTop, p.cut))
		}
	}
	if filter.picks() && !slices.ContainsFunc(profiles, func(p *profile) bool { return len(p.worst) > 0 }) {
		review.Remark(s.Display, "no mistake fits --kind and --min-loss")
	}
	return s.clean, [...]func(io.Writer) error{Text: profiles.writeText, JSON: profiles.writeJSON, HTML: profiles.writePage, Anki: profiles.writeAnki}[format](out)
}
