// Package analyze answers questions about positions: a [Request] at a time, or
// whole lists as a Unix filter does. JSON, TSV and the table for people are views of one [Answer].
//
// The positions of a list are shared out to workers, and answered in their own order. An answer is
// flushed as soon as there is nothing else to write, so the filter also serves as a coprocess.
// Each position meets an engine that has been reset, so the output is the same for any number of workers.
package analyze

import (
	"bufio"
	"context"
	"io"
	"iter"
	"slices"

	"zar/ai"
	"zar/ai/search"
	"zar/engine/game"
	"zar/protocol/app/internal/analyst"
	"zar/protocol/app/internal/ordered"
	"zar/protocol/format/poslist"
	"zar/protocol/options"
)

// Format is a way to write answers.
type Format uint8

// The formats.
const (
	TSV Format = iota
	JSON
	Table
)

// Options say how to analyse a list.
type Options struct {
	Settings options.Settings
	Limits   ai.Limits
	// Top is the number of moves to give for each position, and Jobs the number of workers.
	Top, Jobs int
	Format    Format
	// Notify is given each problem, and each notice unless Quiet is set.
	Notify func(message string)
	Quiet  bool
}

// batch is positions that one worker answers together.
type batch struct {
	entries []poslist.Entry
	// headers has for each entry the header of the TSV that must go before its rows, or "".
	headers []string

	output []byte
	fatal  error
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
		analyst := analyst.New(o.Settings)
		workers[i] = func(ctx context.Context, b *batch) *batch {
			b.fatal = o.answer(ctx, analyst, b)
			return b
		}
	}
	e := emitter{Options: &o, out: bufio.NewWriterSize(out, 64<<10), clean: true}
	err = ordered.Map(ctx, o.batches(input.Arguments(ctx, args)), workers, e.emit, e.out.Flush)
	if flushErr := e.out.Flush(); err == nil {
		err = flushErr
	}
	return e.clean, err
}

func (o *Options) batches(lists iter.Seq[[]poslist.Entry]) iter.Seq[*batch] {
	return func(yield func(*batch) bool) {
		var last header
		for entries := range lists {
			b := &batch{entries: entries, headers: make([]string, len(entries))}
			for i := range entries {
				if o.Format == TSV && !entries[i].Final {
					b.headers[i] = last.update(&entries[i], o.kindOf(&entries[i]))
				}
			}
			if !yield(b) {
				return
			}
		}
	}
}

func (o *Options) kindOf(entry *poslist.Entry) kind {
	k := withoutDice
	if game.PositionsAre[game.Diced](entry.Game) {
		k = withDice
	}
	if o.Limits.Rollout > 0 {
		k |= rolledOut
	}
	return k
}

// answer fills in a batch's output. It fails only if an engine cannot be built.
func (o *Options) answer(ctx context.Context, analyst *analyst.Analyst, b *batch) error {
	for i := range b.entries {
		entry := &b.entries[i]
		if entry.Final {
			continue
		}
		engine, err := analyst.Engine(entry.Game)
		if err != nil {
			return err
		}
		var answer Answer
		if entry.Err == nil {
			q := question{Entry: entry, history: game.NewHistory(entry.Position), limits: o.Limits, top: o.Top}
			answer, entry.Err = q.solve(ctx, engine)
		}
		if entry.Err != nil {
			answer = Answer{Input: entry.Input, Error: entry.Err.Error(), entry: entry}
		}
		switch o.Format {
		case JSON:
			b.output = appendJSON(b.output, answer)
		case Table:
			b.output = appendTable(b.output, answer)
		default:
			b.output = appendTSV(append(b.output, b.headers[i]...), answer, o.kindOf(entry))
		}
	}
	return nil
}

// emitter writes batches in their order, and reports their problems.
type emitter struct {
	*Options
	out     *bufio.Writer
	clean   bool
	noticed []string
}

func (e *emitter) emit(b *batch) error {
	if b.fatal != nil {
		return b.fatal
	}
	if _, err := e.out.Write(b.output); err != nil {
		return err
	}
	for i := range b.entries {
		entry := &b.entries[i]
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
