// Package analyze answers questions about positions: a [Request] at a time, or
// whole lists as a Unix filter does. JSON, TSV, the table for people and the web page are views of one [Answer].
//
// The positions of a list are shared out to workers, and answered in their own order. An answer is
// flushed as soon as there is nothing else to write, so the filter also serves as a coprocess.
// Each position meets an engine that has been reset, so the output is the same for any number of workers.
package analyze

import (
	"bufio"
	"context"
	"errors"
	"io"
	"iter"
	"slices"

	"zar/ai"
	"zar/ai/search"
	"zar/engine/game"
	"zar/protocol/app/internal/analyst"
	"zar/protocol/app/internal/ordered"
	"zar/protocol/app/internal/wording"
	"zar/protocol/app/view"
	"zar/protocol/format/poslist"
)

// Format is a way to write answers.
type Format uint8

// The formats.
const (
	TSV Format = iota
	JSON
	Table
	HTML
)

// Options say how to analyse a list.
type Options struct {
	Defaults
	// Jobs is the number of workers.
	Jobs   int
	Format Format
	// Notify is given each problem, and each notice unless Quiet is set.
	Notify func(message string)
	Quiet  bool
}

// batch is positions that one worker answers together.
type batch struct {
	questions []*Question
	// headers has for each entry the header of the TSV that must go before its rows, or "".
	headers []string

	output []byte
	// answers are kept for a web page, which is written on one goroutine.
	answers []Answer
	fatal   error
}

// Run answers the positions that a command's arguments stand for. It reports whether all of them were good.
func Run(ctx context.Context, out io.Writer, input poslist.Reader, args []string, o Options) (clean bool, err error) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	if o.Limits == (ai.Limits{Depth: 1}) {
		input.Batch = 128 // only the quickest searches gain by sharing the cost of a hand-over
	}
	if o.Limits.Rollout > 0 && input.IsPosition(args) {
		// A rollout's games are seeded one by one, so threads change nothing but the time.
		o.Settings.Config.Threads = max(o.Settings.Config.Threads, min(o.Jobs, search.MaxThreads))
	}
	workers := make([]func(context.Context, *batch) *batch, o.Jobs)
	for i := range workers {
		workers[i] = (&worker{Options: &o, analyst: analyst.New(o.Settings)}).answer
	}
	e := emitter{Options: &o, out: bufio.NewWriterSize(out, 64<<10), clean: true}
	err = ordered.Map(ctx, o.batches(input.Arguments(ctx, args)), workers, e.emit, e.out.Flush)
	if e.page != nil && err == nil {
		_, err = e.out.WriteString(string(e.page.Foot()))
	}
	if flushErr := e.out.Flush(); err == nil {
		err = flushErr
	}
	return e.clean, err
}

func (o *Options) batches(lists iter.Seq[[]poslist.Entry]) iter.Seq[*batch] {
	return func(yield func(*batch) bool) {
		var last header
		for entries := range lists {
			b := &batch{headers: make([]string, len(entries))}
			for i := range entries {
				q := o.question(&entries[i])
				b.questions = append(b.questions, q)
				if o.Format == TSV && !q.Final {
					b.headers[i] = last.update(q.Entry, q.kind())
				}
			}
			if !yield(b) {
				return
			}
		}
	}
}

// question returns what a line asks, which may be a [Request] in JSON.
func (o *Options) question(entry *poslist.Entry) *Question {
	if !errors.Is(entry.Err, poslist.ErrRequest) {
		return &Question{Entry: entry, Defaults: o.Defaults}
	}
	var q *Question
	request, err := Decode[Request]([]byte(entry.Input))
	if err == nil {
		err = request.CheckOptions()
	}
	if err == nil && request.Infinite {
		err = Failf(TooSlow, "infinite", "nobody can stop a search in a list: give a limit")
	}
	if err == nil {
		q, err = request.Question(o.Defaults)
	}
	if err != nil {
		entry.Err = err
		return &Question{Entry: entry, Defaults: o.Defaults}
	}
	q.Path, q.Line = entry.Path, entry.Line
	return q
}

func (q *Question) kind() kind {
	k := withoutDice
	if game.PositionsAre[game.Diced](q.Game) {
		k = withDice
	}
	if q.Limits.Rollout > 0 {
		k |= rolledOut
	}
	if q.Grids.Rolls {
		k |= withRolls
	}
	if q.Grids.Scores > 0 {
		k |= withScores
	}
	return k
}

// worker has the engines for the lines of a list, and for requests, which may each want another.
type worker struct {
	*Options
	analyst *analyst.Analyst
	solver  Solver
}

// answer fills in a batch's output. It fails only if an engine cannot be built.
func (w *worker) answer(ctx context.Context, b *batch) *batch {
	for i, q := range b.questions {
		if q.Final {
			continue
		}
		engine, err := w.analyst.Engine(q.Game)
		if err != nil {
			b.fatal = err
			break
		}
		var answer Answer
		switch {
		case q.Err != nil:
		case q.history != nil:
			answer, q.Err = w.solver.Solve(ctx, q)
		default:
			q.history = game.NewHistory(q.Position)
			answer, q.Err = q.solve(ctx, engine)
		}
		if q.Err != nil {
			answer = Answer{Input: q.Input, Error: q.Err.Error(), entry: q.Entry}
		}
		switch w.Format {
		case JSON:
			b.output = appendJSON(b.output, answer, q.kind())
		case HTML:
			b.answers = append(b.answers, answer)
		case Table:
			b.output = appendTable(b.output, answer)
		default:
			b.output = appendTSV(append(b.output, b.headers[i]...), answer, q.kind())
		}
	}
	return b
}

// emitter writes batches in their order, and reports their problems.
type emitter struct {
	*Options
	out     *bufio.Writer
	clean   bool
	noticed []string
	// page is set once a web page is begun.
	page *view.Page
}

func (e *emitter) emit(b *batch) error {
	if b.fatal != nil {
		return b.fatal
	}
	for _, answer := range b.answers {
		if e.page == nil {
			e.page = newPage(wording.English())
			b.output = append(b.output, e.page.Head()...)
		}
		b.output = append(b.output, answer.section(e.page)...)
	}
	if _, err := e.out.Write(b.output); err != nil {
		return err
	}
	for _, entry := range b.questions {
		if entry.Notice != "" && !e.Quiet && !slices.Contains(e.noticed, entry.Notice) {
			e.noticed = append(e.noticed, entry.Notice)
			e.Notify(entry.Placed(entry.Notice))
		}
		if entry.Err != nil {
			e.clean = false
			e.Notify(entry.Placed(entry.Err.Error()))
		}
	}
	return nil
}
