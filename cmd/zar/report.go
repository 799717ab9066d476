package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/pflag"

	"zar/protocol/app/arena/report"
	"zar/protocol/format/ledger"
)

func reportCommand() command {
	return command{
		name:      "report",
		arguments: "FILE...",
		summary:   "merge the records of a tournament and print its result",
		details: "The files are those that 'zar match --out' writes, or one from 'zar tune'; - is standard input.\n" +
			"Games that stand twice count once. Files from runs with different terms are refused, but\n" +
			"--ratings joins any runs of one game under the same rules.",
		example: "zar match --engine cmd=zar --engine cmd=zar,option.Level=greedy --each depth=1 --out run.jsonl\n" +
			"zar report --json run.jsonl\nzar report --ratings run.jsonl\nzar report run.jsonl -o run.html",
		define: func(flags *pflag.FlagSet) action {
			f := new(reportFlags)
			flags.BoolVar(&f.ratings, "ratings", false, "join runs of one game under the same rules into a rating list")
			flags.BoolVar(&f.asJSON, "json", false, "print the report as JSON")
			flags.BoolVar(&f.asHTML, "html", false, "write one web page that needs no other file (the default for --output FILE.html)")
			f.outputFlags = defineOutputFlags(flags)
			return f.run
		},
	}
}

type reportFlags struct {
	*outputFlags
	ratings, asJSON, asHTML bool
}

// printable is the result of a run.
type printable interface {
	WriteText(out io.Writer) error
	WriteJSON(out io.Writer) error
	WriteHTML(out io.Writer) error
}

func printReport(out io.Writer, result printable, asJSON bool) error {
	if asJSON {
		return result.WriteJSON(out)
	}
	return result.WriteText(out)
}

func (f *reportFlags) run(ctx context.Context, con console, paths []string) error {
	switch {
	case len(paths) == 0:
		return usagef("name at least one record, or - for standard input")
	case f.asJSON && f.asHTML:
		return usagef("give --json or --html, not both")
	}
	return f.write(ctx, con, func(out io.Writer) (clean bool, err error) {
		result, err := f.read(ctx, con, paths)
		switch {
		case err != nil:
			return true, err
		case f.asHTML || !f.asJSON && strings.EqualFold(filepath.Ext(*f.output), ".html"):
			return true, result.WriteHTML(out)
		}
		return true, printReport(out, result, f.asJSON)
	})
}

// gameSums is what adds up the games of records: a tally, or a league.
type gameSums interface {
	Read(record io.Reader) error
	Duplicates() int
}

func (f *reportFlags) read(ctx context.Context, con console, paths []string) (printable, error) {
	tally, league := new(report.Tally), new(report.League)
	var course *report.Course
	var sums gameSums = tally
	if f.ratings {
		sums = league
	}
	for _, path := range paths {
		err := readNamed(ctx, con, path, func(in io.Reader) (err error) {
			record := bufio.NewReader(in)
			if start, _ := record.Peek(record.Size()); len(paths) > 1 || f.ratings || !ledger.SniffTuning(start) { // a failure comes back with the next read
				return sums.Read(record)
			}
			course, err = report.ReadCourse(record)
			return err
		})
		if errors.Is(err, ledger.ErrCutOff) {
			con.noticef("%v; the games before it count", err)
		} else if err != nil {
			return nil, err
		}
	}
	if n := sums.Duplicates(); n > 0 {
		con.noticef("duplicate games dropped: %d", n)
	}
	switch {
	case course != nil:
		return course.Report(), nil
	case f.ratings:
		return league.Report()
	case tally.Run() == nil:
		return nil, report.ErrNoGames
	}
	return tally.Report(), nil
}

// readNamed hands a file, or for "-" standard input, to a function, and names it in an error.
// It returns when the context ends, even if the function is waiting for input.
func readNamed(ctx context.Context, con console, path string, read func(io.Reader) error) error {
	in, name := con.in, "standard input"
	if path != "-" {
		file, err := os.Open(path)
		if err != nil {
			return err
		}
		defer file.Close()
		in, name = file, path
	}
	done := make(chan error, 1)
	go func() { done <- read(in) }()
	select {
	case <-ctx.Done():
		return ctx.Err()
	case err := <-done:
		if err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
		return nil
	}
}
