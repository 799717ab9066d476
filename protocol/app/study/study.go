// Package study sums up many matches for one player, and finds the mistakes that a drill asks again.
//
// It reads match files, the JSON of earlier reviews, which needs no search, and
// for a drill also lists of positions. Of each match it keeps one row and perhaps
// a few mistakes, so a folder of any size fits in memory.
package study

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"iter"
	"runtime"

	"zar/ai"
	"zar/engine/game"
	"zar/protocol/app/internal/wording"
	"zar/protocol/app/progress"
	"zar/protocol/app/review"
	"zar/protocol/format/record"
	"zar/protocol/options"
)

// Options say whose play to study, and how. All but Settings may be zero.
type Options struct {
	Settings options.Settings
	Limits   ai.Limits
	Jobs     int
	// Rules, if not "", name the rules of Tavla files and lists.
	Rules string
	// Names are the player's name and aliases. Without them the player is the one who is in the most matches.
	Names review.Player
	// Kept, if not "", is the folder of the matches that were finished at the table. They count for the player.
	Kept string
	// Display gets the progress, the notices and the problems.
	Display *progress.Display
}

// session is one pass over a player's files.
type session struct {
	Options
	sources []*source
	clean   bool
	roll    review.Roll
	seen    review.Seen
	// repeats counts the matches that another file had already given, and kept those from the table.
	repeats, kept int
}

func newSession(ctx context.Context, paths []string, stdin io.Reader, o Options) *session {
	if o.Display == nil {
		o.Display = progress.New(io.Discard, progress.Quiet)
	}
	o.Jobs = cmp.Or(o.Jobs, runtime.GOMAXPROCS(0))
	s := &session{Options: o, clean: true}
	s.gather(ctx, paths, stdin)
	return s
}

func (s *session) problem(message string) {
	s.clean = false
	s.Display.Notice(message)
}

// guessPlayer takes the name that is in the most matches, if none is given. It returns the names that it met.
func (s *session) guessPlayer(ctx context.Context) string {
	if len(s.Names) > 0 {
		return ""
	}
	var roll review.Roll
	for _, from := range s.sources {
		for m := range from.matchesOrReviews(ctx, s.Rules) {
			roll.Call(nil, m)
		}
	}
	if s.Names = roll.Regular(); s.Names != nil {
		review.Remark(s.Display, fmt.Sprintf("the player is %q, who is in the most matches: --player names another", s.Names[0]))
	}
	return roll.Names()
}

// personTag is the tag in which the table gives the side of the person who played.
const personTag = "ZarPerson"

// sideOf returns the player's side, and reports whether the match counts.
func (s *session) sideOf(found record.Found, id string) (side game.Side, counts bool) {
	m := found.Match
	person := m.Tag(personTag)
	switch kept := s.sources[found.File-1].kept; {
	case kept && person != "":
		if person == game.P2.String() {
			side = game.P2
		}
	case kept && !s.Names.Is(m.Players[game.P1]) && !s.Names.Is(m.Players[game.P2]):
		return side, false // two other people at the table
	case len(s.Names) == 0:
	default:
		if side, counts = s.roll.Call(s.Names, m); !counts {
			return side, false
		}
	}
	if s.seen.Again(id, "", side, found) {
		s.repeats++
		return side, false
	}
	if s.sources[found.File-1].kept {
		s.kept++
	}
	return side, true
}

// each calls visit for each of the player's matches. Without a player it takes everybody's.
func (s *session) each(ctx context.Context, oneSide bool, visit func(*review.Report)) error {
	for n, from := range s.sources {
		if from.holds != reviews {
			continue
		}
		for r, err := range from.reviews(ctx) {
			if err != nil {
				s.problem(from.name() + ": " + err.Error())
				continue
			}
			r.File = n + 1
			if r.Side, r.Studied = s.sideOf(r.Found, r.ID); r.Studied {
				visit(r)
			}
		}
	}
	judging := review.Judging{
		Settings: s.Settings, Limits: s.Limits, Jobs: s.Jobs, Display: s.Display, Files: len(s.sources), OneSide: oneSide && len(s.Names) > 0,
		SideOf: func(found record.Found) (game.Side, bool) { return s.sideOf(found, review.Identify(found.Match)) },
	}
	clean, err := judging.Judge(ctx, s.matches(ctx), receiver(visit))
	if s.clean = s.clean && clean; err != nil {
		return err
	}
	return s.conclude()
}

func (s *session) conclude() error {
	if s.repeats > 0 {
		review.Remark(s.Display, fmt.Sprintf("passed over %s that another file holds too", wording.Count(s.repeats, "match", "matches")))
	}
	if s.kept > 0 && !s.sources[0].kept {
		review.Remark(s.Display, fmt.Sprintf("counted %s from zar play too: --no-kept leaves such matches out", wording.Count(s.kept, "match", "matches")))
	}
	return s.roll.Report(s.Names, s.Display)
}

func (s *session) matches(ctx context.Context) iter.Seq[record.Found] {
	return func(yield func(record.Found) bool) {
		for n, from := range s.sources {
			if from.holds != matches {
				continue
			}
			for found := range from.matches(ctx, s.Rules) {
				if found.File = n + 1; !yield(found) {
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

// Run writes the study of one player: a table, a JSON object for each game or a web page.
// It reports whether the input was free of problems.
func Run(ctx context.Context, out io.Writer, paths []string, stdin io.Reader, format review.Format, o Options) (clean bool, err error) {
	s := newSession(ctx, paths, stdin, o)
	for _, from := range s.sources {
		if from.holds == positions {
			from.holds = matches // so that the reader says why it is none
		}
	}
	if names := s.guessPlayer(ctx); s.Names == nil && names != "" {
		return false, cmp.Or(ctx.Err(), fmt.Errorf("nobody is in more matches than the others: give --player one of %s", names))
	}
	var profiles profiles
	if err := s.each(ctx, false, func(r *review.Report) { profiles.add(s.Names, r) }); err != nil {
		return false, err
	}
	switch {
	case len(profiles) > 0:
	case s.clean:
		return false, errors.New("there are no matches to study: give files or folders, or finish a match in zar play")
	default:
		return false, nil
	}
	s.Display.Clear()
	for _, p := range profiles {
		p.sortByDate()
	}
	return s.clean, [...]func(io.Writer) error{review.Text: profiles.writeText, review.JSON: profiles.writeJSON, review.HTML: profiles.writePage}[format](out)
}
