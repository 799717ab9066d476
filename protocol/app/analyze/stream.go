// Package analyze analyses lists of positions, one to a line, as a Unix filter does.
//
// Lines are read as people save them or paste them from other programs, shared out to workers, and answered in
// their own order. An answer is flushed as soon as there is nothing else to
// write, so the filter also serves as a coprocess. Each line meets an engine
// that has been reset, so the output is the same for any number of workers.
package analyze

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"iter"
	"os"
	"slices"

	"zar/ai"
	"zar/engine/game"
	"zar/protocol/app/internal/analyst"
	"zar/protocol/app/internal/ordered"
	"zar/protocol/format/plaintext"
	"zar/protocol/options"
)

// maxBadRun is the most bad lines that may follow each other. More are not a list of positions.
const maxBadRun = 10_000

var errNotAList = fmt.Errorf("stopped at the limit of %d bad lines in a row: this is not a list of positions", maxBadRun)

// Format is a way to write answers.
type Format uint8

// The formats.
const (
	TSV Format = iota
	JSON
	Table
)

// Options say how to analyse.
type Options struct {
	Settings options.Settings
	// RulesGiven tells that the rules of Settings hold for every position of its game. If
	// not, CubeRules are those of pasted text and of IDs whose cube is turned or offered.
	RulesGiven bool
	CubeRules  game.Rules
	Limits     ai.Limits
	// Top is the number of moves to give for each position, and Jobs the number of workers.
	Top, Jobs int
	Format    Format
	// Notify is given each problem, and each notice unless Quiet is set.
	Notify func(message string)
	Quiet  bool
}

// batch is lines of one file that one worker answers together, and the error that ended the file.
type batch struct {
	path  string
	items []item
	err   error

	output []byte
	fatal  error
}

// Run answers the lines of the files, of which "-" is stdin. It reports whether all of them were good.
func Run(ctx context.Context, out io.Writer, paths []string, stdin io.Reader, o Options) (clean bool, err error) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	workers := make([]func(context.Context, *batch) *batch, o.Jobs)
	for i := range workers {
		analyst := analyst.New(o.Settings)
		workers[i] = func(ctx context.Context, b *batch) *batch { return o.answerBatch(ctx, analyst, b) }
	}
	e := emitter{out: bufio.NewWriterSize(out, 64<<10), notify: o.Notify, quiet: o.Quiet, clean: true}
	err = ordered.Map(ctx, o.batches(ctx, paths, stdin), workers, e.emit, e.out.Flush)
	if flushErr := e.out.Flush(); err == nil {
		err = flushErr
	}
	return e.clean, err
}

// batchSize is the most lines in a batch. Only the quickest searches gain by sharing the cost of a hand-over.
func (o *Options) batchSize() int {
	if o.Limits == (ai.Limits{Depth: 1}) {
		return 128
	}
	return 1
}

// batches never holds a line back while it waits for the next.
func (o *Options) batches(ctx context.Context, paths []string, stdin io.Reader) iter.Seq[*batch] {
	return func(yield func(*batch) bool) {
		var headers headers
		for _, path := range paths {
			input := plaintext.Open(ctx, path, stdin)
			list, more := newList(input, isStored(path, stdin), o), true
			for ended := false; more && !ended; {
				b := &batch{path: path}
				for b.err == nil && (len(b.items) == 0 || len(b.items) < o.batchSize() && list.lines.ready()) {
					it, wanted, err := list.next()
					if b.err = err; wanted {
						headers.place(&it, o)
						b.items = append(b.items, it)
					}
				}
				ended, more = b.err != nil, yield(b)
			}
			if _ = input.Close(); !more {
				return
			}
		}
	}
}

// isStored reports whether a path is a file, and no pipe or terminal.
func isStored(path string, stdin io.Reader) bool {
	info, err := os.Stat(path)
	if path == "-" {
		file, ok := stdin.(*os.File)
		if !ok {
			return false
		}
		info, err = file.Stat()
	}
	return err == nil && info.Mode().IsRegular()
}

func (o *Options) answerBatch(ctx context.Context, analyst *analyst.Analyst, b *batch) *batch {
	const usualAnswer = 256
	b.output = make([]byte, 0, usualAnswer*len(b.items))
	for i := range b.items {
		it := &b.items[i]
		a, err := o.solve(ctx, analyst, it)
		if b.fatal = err; err != nil {
			break
		}
		b.output = append(b.output, it.header...)
		switch o.Format {
		case JSON:
			b.output = appendJSON(b.output, &a, o.Limits.Rollout > 0)
		case Table:
			b.output = appendTable(b.output, &a)
		default:
			b.output = appendTSV(b.output, &a, o.Limits.Rollout > 0)
		}
	}
	return b
}

func (b *batch) place(it *item) string {
	switch b.path {
	case "":
		return ""
	case "-":
		return fmt.Sprintf("line %d: ", it.line)
	}
	return fmt.Sprintf("%s: line %d: ", plaintext.FileName(b.path), it.line)
}

// emitter writes batches in their order, and reports their problems.
type emitter struct {
	out     *bufio.Writer
	notify  func(string)
	quiet   bool
	clean   bool
	noticed []string
	badRun  int
}

func (e *emitter) emit(b *batch) error {
	if b.fatal != nil {
		return b.fatal
	}
	if _, err := e.out.Write(b.output); err != nil {
		return err
	}
	for i := range b.items {
		it := &b.items[i]
		if it.notice != "" && !e.quiet && !slices.Contains(e.noticed, it.notice) {
			e.noticed = append(e.noticed, it.notice)
			e.notify(b.place(it) + it.notice)
		}
		if it.err == nil {
			e.badRun = 0
			continue
		}
		e.clean = false
		e.notify(b.place(it) + plaintext.OneLine(it.err.Error()))
		if e.badRun++; e.badRun > maxBadRun {
			return fmt.Errorf("%s%w", b.place(it), errNotAList)
		}
	}
	if b.err != nil && !errors.Is(b.err, io.EOF) {
		e.clean = false
		e.notify(plaintext.FileName(b.path) + ": " + b.err.Error())
	}
	return nil
}
