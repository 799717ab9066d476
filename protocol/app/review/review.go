// Package review reviews the matches of files, and writes the verdicts as
// text, as JSON Lines or as one web page.
//
// The turns of all files go through one pool of workers and come back in order.
// Each match is written once its last turn is judged, so text and JSON keep
// no more of it than the totals need.
package review

import (
	"bufio"
	"context"
	"errors"
	"io"
	"iter"

	"zar/ai"
	"zar/engine/game"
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
	Format Format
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
	matches int
}

func (c *counter) Match(r *Report) error {
	c.matches++
	return c.Receiver.Match(r)
}

// Run reviews the matches. It reports whether the input was free of problems.
func Run(ctx context.Context, out io.Writer, matches iter.Seq[record.Found], o Options) (clean bool, err error) {
	buffered := bufio.NewWriter(out)
	w := [...]writer{
		Text: &textWriter{out: buffered, display: o.Display, brief: o.Brief, totals: totals{player: o.Player}},
		JSON: jsonWriter{buffered, o.Display},
		HTML: &htmlWriter{out: buffered, totals: totals{player: o.Player}},
	}[o.Format]
	chosen := selection{player: o.Player}
	if len(o.Player) > 0 {
		matches, o.SideOf = chosen.from(matches), chosen.sideOf
	}
	counted := counter{Receiver: w}
	clean, err = o.Judge(ctx, matches, &counted)
	if err == nil {
		err = chosen.err
	}
	if err == nil && counted.matches == 0 && !clean {
		err = ErrNothingRead
	}
	if err == nil {
		chosen.roll.Remark(o.Display, chosen.player, chosen.absent)
	}
	if err == nil {
		err = w.finish()
	}
	if flushErr := buffered.Flush(); err == nil {
		err = flushErr
	}
	return clean, err
}
