// Package review reviews the matches of files, and writes the verdicts as
// text, as JSON Lines or as one web page.
//
// The turns of all files go through one pool of workers and come back in order.
// Each match is written once its last turn is judged, so the memory that text
// and JSON need does not grow with the number of matches.
package review

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"iter"

	"zar/ai/review"
	"zar/ai/search"
	"zar/protocol/app/internal/analyst"
	"zar/protocol/app/internal/ordered"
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

// Options say how to review.
type Options struct {
	Settings options.Settings
	Limits   search.Limits
	Jobs     int
	Format   Format
	// Brief leaves the list of moves out of the text.
	Brief bool
	// Notify is given each problem, and Remark each notice.
	Notify, Remark func(message string)
	// Progress is told after each turn how far the match in hand is. It is last
	// told that all are done, before the match is written.
	Progress func(found record.Found, done, all int)
}

// writer puts reviews into one format.
type writer interface {
	// expect is told how many turns the next match has, before they are judged.
	expect(turns int) error
	match(r *report) error
	refused(found record.Found) error
	finish() error
}

// job is one turn to judge. A job without a game ends its match.
type job struct {
	found *record.Found
	game  *record.Game
	turn  int

	verdict review.Turn
	err     error
}

// Run reviews the matches. It reports whether the input was free of problems.
func Run(ctx context.Context, out io.Writer, matches iter.Seq[record.Found], o Options) (clean bool, err error) {
	buffered := bufio.NewWriter(out)
	c := collector{options: &o, clean: true, writer: [...]writer{
		Text: &textWriter{out: buffered, brief: o.Brief},
		JSON: jsonWriter{buffered},
		HTML: &htmlWriter{out: buffered},
	}[o.Format]}
	workers := make([]func(context.Context, job) job, o.Jobs)
	for i := range workers {
		workers[i] = o.worker()
	}
	if err = ordered.Map(ctx, jobs(matches), workers, c.collect, buffered.Flush); err == nil {
		err = c.writer.finish()
	}
	if flushErr := buffered.Flush(); err == nil {
		err = flushErr
	}
	return c.clean, err
}

func jobs(matches iter.Seq[record.Found]) iter.Seq[job] {
	return func(yield func(job) bool) {
		for found := range matches {
			for g, turn := range playedTurns(found.Match) {
				if !yield(job{found: &found, game: g, turn: turn}) {
					return
				}
			}
			if !yield(job{found: &found}) {
				return
			}
		}
	}
}

// playedTurns yields the game and the index of each turn that has a legal move. The match may be nil.
func playedTurns(m *record.Match) iter.Seq2[*record.Game, int] {
	return func(yield func(*record.Game, int) bool) {
		for i := 0; m != nil && i < len(m.Games); i++ {
			for n, turn := range m.Games[i].Turns {
				if turn.Move != nil && !yield(&m.Games[i], n) {
					return
				}
			}
		}
	}
}

func (o *Options) limitsFor(m *record.Match) search.Limits {
	return analyst.Limits(o.Limits, analyst.Diced(m.Game), DefaultNodes)
}

func (o *Options) worker() func(context.Context, job) job {
	players := analyst.New(o.Settings)
	return func(ctx context.Context, j job) job {
		if j.game == nil {
			return j
		}
		player, err := players.Player(j.found.Match.Game)
		if j.err = err; err == nil {
			j.verdict = review.Judge(ctx, player, j.game.History(j.turn), j.game.Turns[j.turn].Move, o.limitsFor(j.found.Match))
		}
		return j
	}
}

// collector gathers the verdicts of the match in hand.
type collector struct {
	options *Options
	writer  writer
	report  *report
	turns   int
	clean   bool
}

func (c *collector) collect(j job) error {
	if j.err != nil {
		return j.err
	}
	if c.report == nil {
		if err := c.begin(*j.found); err != nil || c.report == nil {
			return err
		}
	}
	if j.game != nil {
		c.report.add(move{j.verdict, j.game.Number, j.turn + 1})
		if done := len(c.report.moves); done < c.turns {
			c.options.Progress(*j.found, done, c.turns)
		}
		return nil
	}
	c.options.Progress(*j.found, c.turns, c.turns)
	done := c.report
	c.report = nil
	return c.writer.match(done)
}

// begin reports the match's problems, and starts its report unless it could not be read.
func (c *collector) begin(found record.Found) error {
	for _, problem := range found.Problems() {
		c.clean = false
		c.options.Notify(problem)
	}
	if found.Err != nil {
		return c.writer.refused(found)
	}
	for _, remark := range found.Place(found.Match.Remarks()...) {
		c.options.Remark(remark)
	}
	c.report, c.turns = &report{Found: found, effort: effort(c.options.limitsFor(found.Match))}, 0
	for range playedTurns(found.Match) {
		c.turns++
	}
	return c.writer.expect(c.turns)
}

// effort words the limits of a search.
func effort(limits search.Limits) string {
	switch {
	case limits.MoveTime != nil:
		return fmt.Sprintf("%v a move", *limits.MoveTime)
	case limits.Nodes != 0:
		return fmt.Sprintf("%d nodes a move", limits.Nodes)
	default:
		return fmt.Sprintf("depth %d", limits.Depth)
	}
}
