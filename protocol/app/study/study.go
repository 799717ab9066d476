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
	"runtime"
	"slices"

	"zar/ai"
	"zar/engine/game"
	"zar/engine/games"
	"zar/protocol/app/progress"
	"zar/protocol/app/review"
	"zar/protocol/format/plaintext"
	"zar/protocol/format/record"
	"zar/protocol/options"
)

// Options say whose play to study, and how. All but Settings may be zero.
type Options struct {
	Settings options.Settings
	Limits   ai.Limits
	Jobs     int
	// Names are the player's name and aliases. Without them the player is the one who is in the most matches.
	Names review.Player
	// Kept are the files of the matches that were finished at the table. Those count that were played under one of the Names.
	Kept []string
	// Display gets the progress, the notices and the problems.
	Display *progress.Display
}

// session is one pass over a player's files.
type session struct {
	Options
	census
	sources []*source
	clean   bool
	// onlyKept tells that no file was asked for, so that the table's matches are all there is.
	onlyKept bool
}

func newSession(ctx context.Context, paths []string, stdin io.Reader, o Options) *session {
	if o.Display == nil {
		o.Display = progress.New(io.Discard, progress.Quiet)
	}
	o.Jobs = cmp.Or(o.Jobs, runtime.GOMAXPROCS(0))
	s := &session{Options: o, clean: true, onlyKept: len(paths) == 0}
	s.gather(ctx, paths, stdin)
	return s
}

func (s *session) problem(message string) {
	s.clean = false
	s.Display.Notice(message)
}

// reading says how match files are read.
func (s *session) reading() record.Options { return record.Options{Terms: s.Settings.Terms()} }

// sideOf returns the player's side, and reports whether the match counts.
func (s *session) sideOf(found record.Found) (game.Side, bool) {
	side, counts := s.sides[place{found.File, found.Nth}]
	return side, counts
}

// each calls visit for each match that counts.
func (s *session) each(ctx context.Context, oneSide bool, visit func(*review.Report)) error {
	for n, from := range s.sources {
		if from.holds == reviews {
			s.eachReview(ctx, from, n+1, visit)
		}
	}
	judging := review.Judging{
		Settings: s.Settings, Limits: s.Limits, Jobs: s.Jobs, Display: s.Display, Files: len(s.sources),
		OneSide: oneSide && len(s.Names) > 0, SideOf: s.sideOf,
	}
	clean, err := judging.Judge(ctx, s.matches(ctx), receiver(visit))
	s.clean = s.clean && clean
	if err == nil {
		s.remark()
	}
	return err
}

func (s *session) eachReview(ctx context.Context, from *source, file int, visit func(*review.Report)) {
	if !s.Limits.Unset() {
		review.Remark(s.Display, from.name()+": a review is not judged again, so the flags for the search do not bear on it")
	}
	for r, err := range from.reviews(ctx) {
		if err == nil {
			err = s.checkRules(r)
		}
		if err != nil {
			s.problem(from.name() + ": " + plaintext.OneLine(err.Error()))
			continue
		}
		r.File = file
		r.Side, r.Studied = s.sideOf(r.Found)
		if r.Studied {
			visit(r)
		}
	}
}

// checkRules refuses a review that was made under other rules than the user asks for.
func (s *session) checkRules(r *review.Report) error {
	terms, m := s.Settings.Terms(), r.Match
	g, wanted := m.Game, m.Rules
	if terms.GameNamed {
		g = terms.Game
	}
	if terms.Settled && terms.Game == g {
		wanted = terms.Rules
		// A file's stakes come with any rules that have the cube.
		wanted.Jacoby, wanted.Beaver, wanted.NoCrawford = wanted.Jacoby || m.Rules.Jacoby, wanted.Beaver || m.Rules.Beaver, wanted.NoCrawford || m.Rules.NoCrawford
	}
	wanted.MatchLength = m.Rules.MatchLength
	if name := games.RulesName(g, terms.Amend(wanted)); name != m.RulesName() {
		return fmt.Errorf("review %d was made under %s, not under %s: give its match file in its place", r.Nth, m.RulesName(), name)
	}
	return nil
}

func (s *session) matches(ctx context.Context) iter.Seq[record.Found] {
	return func(yield func(record.Found) bool) {
		for n, from := range s.sources {
			if from.holds != matches {
				continue
			}
			for found := range from.matches(ctx, s.reading()) {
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

// dropQuestions leaves out the files that are only a position, in which nobody has played.
func (s *session) dropQuestions() {
	s.sightings = slices.DeleteFunc(s.sightings, func(seen sighting) bool {
		if seen.question {
			s.Display.Notice(s.sources[seen.file-1].name() + ": passed over a position in which nothing was played: zar review answers it, and zar drill asks it")
		}
		return seen.question
	})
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
	s.survey(ctx)
	if err := cmp.Or(ctx.Err(), s.findPlayer()); err != nil {
		return false, err
	}
	if s.Names == nil && s.roll.Names() != "" {
		return false, fmt.Errorf("nobody is in more matches than the others: give --player one of %s", s.roll.Names())
	}
	s.dropQuestions()
	s.choose()
	var profiles profiles
	if err := s.each(ctx, false, func(r *review.Report) { profiles.add(s.Names[0], r) }); err != nil {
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
