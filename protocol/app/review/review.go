// Package review reviews the matches of files, and writes the verdicts as
// text, as JSON Lines, as one web page or as gnubg's SGF. It reads its own JSON too, and shows that with no search.
//
// The turns of all files go through one pool of workers and come back in order.
// Each match is written once its last turn is judged, so text and JSON keep
// no more of it than the totals need.
package review

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"iter"

	"zar/ai"
	"zar/engine/game"
	"zar/protocol/app/internal/wording"
	"zar/protocol/app/progress"
	"zar/protocol/format/record"
	"zar/protocol/options"
)

// DefaultNodes bounds each search in a game without dice, if no limit is given.
const DefaultNodes = 200_000

// Format is a way to write a review.
type Format uint8

// The formats.
const (
	Text Format = iota
	JSON
	HTML
	SGF
)

// Judging says how matches are judged.
type Judging struct {
	Settings options.Settings
	// Limits are those of each search. A rollout is only for the decisions that the search has marked.
	Limits ai.Limits
	Jobs   int
	// SideOf, if not nil, gives the side of the player who is studied. A match without that player is passed over.
	SideOf func(record.Found) (game.Side, bool)
	// OneSide judges only that player's decisions.
	OneSide bool
	// Display gets the progress through so many Files, and each problem. Unless it is quiet, it gets the notices too.
	Display *progress.Display
	Files   int
	// Progress, if not nil, is told after each turn how far the match in hand is, and last that all are done.
	Progress func(done, all int)
}

// Options say how to review.
type Options struct {
	Judging
	// Player, if not empty, is the one whose mistakes are listed.
	Player Player
	Among  Among
	// Library, if not nil, has the reviews that the output is added to.
	Library *Library
	Format  Format
	// EquityFile is, for SGF, the match equity table that gnubg uses, or "" if that is not known.
	EquityFile string
	// Brief leaves the moves and the mistakes out of the text.
	Brief bool
}

// Receiver gets the outcome for each match, in order.
type Receiver interface {
	// Expect is told how many turns the next match has, before they are judged.
	Expect(turns int) error
	Match(r *Report) error
	// Refused is told of a file that could not be read.
	Refused(found record.Found) error
}

// writer puts reviews into one format.
type writer interface {
	Receiver
	finish() error
}

// ErrNothingRead tells that no match could be read. The reasons have been reported.
var ErrNothingRead = errors.New("no match could be read")

// counter counts the matches that a receiver is told of.
type counter struct {
	Receiver
	// judged are those of the matches that were not saved.
	matches, judged int
}

func (c *counter) Match(r *Report) error {
	c.matches++
	if !r.saved {
		c.judged++
	}
	return c.Receiver.Match(r)
}

// Run reviews the matches that [Read] yields. It reports whether the input was free of problems.
func Run(ctx context.Context, out io.Writer, matches iter.Seq[*Report], o Options) (clean bool, err error) {
	buffered := bufio.NewWriterSize(out, 64<<10)
	w := o.writer(buffered)
	chosen, library := selection{player: o.Player}, cmp.Or(o.Library, new(Library))
	counted := counter{Receiver: w}
	clean, err = o.judge(ctx, o.writable(library.onlyNew(chosen.picked(matches, o.Among))), &counted)
	switch {
	case err != nil:
	case chosen.err != nil:
		err = chosen.err
	case counted.matches+library.known == 0 && chosen.unwanted > 0:
		err = fmt.Errorf("no match is left by %s", o.Among.Flags())
	case counted.matches+library.known == 0 && !clean:
		err = ErrNothingRead
	default:
		chosen.roll.Remark(o.Display, chosen.player, chosen.absent)
		o.Among.Remark(o.Display, chosen.unwanted)
		if library.known > 0 {
			Remark(o.Display, fmt.Sprintf("%s with a saved review, not judged again; %d new", wording.Count(library.known, "match", "matches"), counted.judged))
		}
		err = w.finish()
	}
	return clean, cmp.Or(err, buffered.Flush())
}

func (o *Options) writer(out *bufio.Writer) writer {
	switch o.Format {
	case JSON:
		return jsonWriter{out: out, display: o.Display, adds: o.Library != nil}
	case HTML:
		return newHTMLWriter(out, wording.English(), o.Player)
	case SGF:
		return &sgfWriter{out: out, display: o.Display, equityFile: o.EquityFile}
	}
	return &textWriter{out: out, display: o.Display, brief: o.Brief, totals: totals{player: o.Player}}
}

// writable refuses a match that the format cannot hold, before it is judged. It tells once that flags for the search do not bear on a saved review.
func (o *Options) writable(matches iter.Seq[*Report]) iter.Seq[*Report] {
	return func(yield func(*Report) bool) {
		told := o.Limits.Unset()
		for r := range matches {
			if r.Err == nil && o.Format == SGF {
				r.Err = r.Match.CheckSGF()
			}
			if r.saved && !told {
				r.notice, told = NotJudgedAgain, true
			}
			if !yield(r) {
				return
			}
		}
	}
}

// NotJudgedAgain is the notice for a saved review that is given with limits for the search.
const NotJudgedAgain = "a review is not judged again, so the flags for the search do not bear on it"
