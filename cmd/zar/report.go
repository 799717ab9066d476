package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/spf13/pflag"

	"zar/protocol/app/arena/report"
	"zar/protocol/format/ledger"
)

func reportCommand() command {
	return command{
		name:      "report",
		arguments: "FILE...",
		summary:   "merge the records of a tournament and print its result",
		details: "The files are those that 'zar match --out' writes; - is standard input. Games that stand\n" +
			"twice count once, and files from runs with different terms are refused.",
		example: "zar match --engine cmd=zar --engine cmd=zar,option.Level=greedy --each depth=1 --out run.jsonl\n" +
			"zar report --json run.jsonl",
		define: func(flags *pflag.FlagSet) action {
			asJSON := flags.Bool("json", false, "print the report as JSON")
			return func(ctx context.Context, con console, paths []string) error {
				if len(paths) == 0 {
					return usagef("name at least one record, or - for standard input")
				}
				tally := new(report.Tally)
				for _, path := range paths {
					err := readNamed(ctx, con, path, tally.Read)
					if errors.Is(err, ledger.ErrCutOff) {
						con.noticef("%v; the games before it count", err)
					} else if err != nil {
						return err
					}
				}
				if tally.Run() == nil {
					return errors.New("the records hold no game")
				}
				if n := tally.Duplicates(); n > 0 {
					con.noticef("duplicate games dropped: %d", n)
				}
				return printReport(con.out, tally, *asJSON)
			}
		},
	}
}

func printReport(out io.Writer, tally *report.Tally, asJSON bool) error {
	if asJSON {
		return tally.Report().WriteJSON(out)
	}
	return tally.Report().WriteText(out)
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
