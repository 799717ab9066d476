package main

import (
	"bufio"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"zar/protocol/app/arena/report"
	"zar/protocol/format/ledger"
	"zar/protocol/format/plaintext"
)

func reportCommand() command {
	return command{
		name:      "report",
		arguments: "[FILE…]",
		summary:   "merge the records of a tournament and print its result",
		details: `The files are those that 'zar match --out' writes, or one from 'zar tune'. Without
any, or for -, it reads standard input. Games that stand twice count once. Files
from runs with different terms are refused, but --ratings joins any runs of one
game under the same rules.`,
		example: "zar match --engine cmd=zar --engine cmd=zar,option.Level=greedy --each depth=1 --out run.jsonl\n" +
			"zar report --json run.jsonl\nzar report --ratings run.jsonl\nzar report run.jsonl -o run.html",
		define: func(flags *pflag.FlagSet) action {
			f := new(reportFlags)
			flags.BoolVar(&f.ratings, "ratings", false, "join runs of one game under the same rules into a rating list")
			flags.BoolVar(&f.asJSON, "json", false, "print the report as JSON (the default for --output FILE.json)")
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

// printable is the result of a run. Its JSON is that of its fields.
type printable interface {
	WriteText(out io.Writer) error
	WriteHTML(out io.Writer) error
}

func printReport(out io.Writer, result printable, asJSON bool) error {
	if !asJSON {
		return result.WriteText(out)
	}
	encoder := json.NewEncoder(out)
	encoder.SetIndent("", "  ")
	return encoder.Encode(result)
}

func (f *reportFlags) run(ctx context.Context, con console, args []string) error {
	paths, err := inputPaths(con, args, "at least one record")
	if err != nil {
		return err
	}
	if err := f.settleFormat(); err != nil {
		return err
	}
	return f.write(ctx, con, func(out io.Writer) (clean bool, err error) {
		result, err := f.read(ctx, con, paths)
		switch {
		case err != nil:
			return true, err
		case f.asHTML:
			return true, result.WriteHTML(out)
		}
		return true, printReport(out, result, f.asJSON)
	})
}

// settleFormat takes the format from the output's name, unless a flag gives it.
func (f *reportFlags) settleFormat() error {
	switch ending := strings.ToLower(filepath.Ext(*f.output)); {
	case f.asJSON && f.asHTML:
		return usagef("give --json or --html, not both")
	case f.asJSON || f.asHTML:
	case ending == ".html" || ending == ".htm":
		f.asHTML = true
	case ending == ".json":
		f.asJSON = true
	case slices.Contains([]string{".jsonl", ".csv", ".tsv", ".pdf", ".svg", ".sgf", ".mat", ".pgn"}, ending):
		return usagef("a report is text, JSON or HTML, and not %s: name it .txt, .json or .html", ending)
	}
	return nil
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
			start, _ := record.Peek(record.Size()) // a failure comes back with the next read
			if len(start) == 0 && len(paths) > 1 {
				con.noticef("%s holds no game", path)
			}
			if len(paths) > 1 || f.ratings || !ledger.SniffTuning(start) {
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
	input := plaintext.Open(ctx, path, con.in)
	defer input.Close()
	if err := read(input); err != nil {
		return cmp.Or(ctx.Err(), fmt.Errorf("%s: %w", plaintext.FileName(path), err))
	}
	return nil
}
