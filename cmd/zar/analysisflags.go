package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"runtime"
	"strconv"
	"time"

	"github.com/spf13/pflag"

	"zar/ai/safefile"
	"zar/ai/search"
	"zar/protocol/format/record"
)

// effortFlags say how hard analyze and review think, and on how many cores.
type effortFlags struct {
	flags    *pflag.FlagSet
	depth    *int
	nodes    *int64
	moveTime *string
	jobs     *int
}

func defineEffortFlags(flags *pflag.FlagSet, tzaarNodes int) effortFlags {
	return effortFlags{
		flags:    flags,
		depth:    flags.IntP("depth", "d", 0, "look `N` turns ahead, the move itself included (default 3 in Tavla)"),
		nodes:    flags.Int64("nodes", 0, fmt.Sprintf("visit at most `N` positions for each search (default %d in Tzaar)", tzaarNodes)),
		moveTime: flags.String("movetime", "", "think for `TIME` on each position: milliseconds, or like 2s"),
		jobs:     flags.IntP("jobs", "j", 0, "work on `N` positions at once (default: one for each core)"),
	}
}

// within refuses a flag that was given a value out of its range.
func within(flags *pflag.FlagSet, name string, value, most int64) error {
	if flags.Changed(name) && (value < 1 || value > most) {
		return usagef("--%s %d: the limits are 1 and %d", name, value, most)
	}
	return nil
}

func (f effortFlags) parse() (limits search.Limits, jobs int, err error) {
	const mostJobs, mostNodes = 1024, 1 << 50
	for _, err := range [...]error{
		within(f.flags, "depth", int64(*f.depth), search.MaxDepth),
		within(f.flags, "nodes", *f.nodes, mostNodes),
		within(f.flags, "jobs", int64(*f.jobs), mostJobs),
	} {
		if err != nil {
			return limits, 0, err
		}
	}
	limits, jobs = search.Limits{Depth: *f.depth, Nodes: *f.nodes}, *f.jobs
	if jobs == 0 {
		jobs = runtime.GOMAXPROCS(0)
	}
	if f.flags.Changed("movetime") {
		text := *f.moveTime
		if _, err := strconv.Atoi(text); err == nil {
			text += "ms"
		}
		moveTime, err := time.ParseDuration(text)
		if err != nil || moveTime < 0 {
			return limits, 0, usagef("--movetime %.40q: write milliseconds, or a time like 2s", *f.moveTime)
		}
		limits.MoveTime = &moveTime
	}
	return limits, jobs, nil
}

// fileFlags are what review and convert share: the rules of what they read, and where they write.
type fileFlags struct {
	rules, output *string
	force         *bool
}

func defineFileFlags(flags *pflag.FlagSet) fileFlags {
	f := fileFlags{
		rules:  flags.String("rules", "", "read Tavla files under these `RULES`, tavla or backgammon, in place of the guess"),
		output: flags.StringP("output", "o", "", "write to `FILE` and not to standard output"),
		force:  flags.Bool("force", false, "overwrite a file that exists"),
	}
	offerChoices(flags, "rules", "tavla", "backgammon")
	return f
}

// check refuses unknown rules, and returns the files to read.
func (f fileFlags) check(con console, args []string) ([]string, error) {
	if *f.rules != "" {
		g, _, err := record.ParseRules(*f.rules)
		if err != nil || g.Name() != "tavla" {
			return nil, usagef("--rules %.40q: write tavla or backgammon, with any of +OpeningDice, +TripleMars and +NoHitAndRun", *f.rules)
		}
	}
	return inputPaths(con, args, "a match file")
}

// inputPaths stands "-" in for no arguments, unless that would wait for a person who has not asked for it.
func inputPaths(con console, args []string, wanted string) ([]string, error) {
	if len(args) > 0 {
		return args, nil
	}
	if keyboard, ok := con.in.(io.Writer); ok && isTerminal(keyboard) {
		return nil, usagef("give %s, or - to read standard input", wanted)
	}
	return []string{"-"}, nil
}

// write runs a job that writes to standard output or to the file. The file appears only if the job ends and has written something.
func (f fileFlags) write(ctx context.Context, con console, job func(out io.Writer) (clean bool, err error)) error {
	var clean bool
	fill := func(out io.Writer) (err error) {
		watched := &watchedWriter{Writer: out}
		if clean, err = job(watched); err == nil && !clean && !watched.used {
			return errReported
		}
		if err == nil {
			err = ctx.Err()
		}
		return err
	}
	var err error
	switch {
	case *f.output == "" || *f.output == "-":
		err = fill(con.out)
	case *f.force:
		err = safefile.Replace(*f.output, safefile.Shared, fill)
	default:
		err = safefile.Create(*f.output, safefile.Shared, fill)
	}
	if errors.Is(err, fs.ErrExist) {
		return fmt.Errorf("%w: --force overwrites it", err)
	}
	return outcome(clean, err)
}

type watchedWriter struct {
	io.Writer
	used bool
}

func (w *watchedWriter) Write(data []byte) (int, error) {
	w.used = true
	return w.Writer.Write(data)
}

// outcome is the error of a filter that reported its bad input as it went.
func outcome(clean bool, err error) error {
	if err == nil && !clean {
		return errReported
	}
	return err
}

// notify writes a message to standard error.
func (c console) notify(message string) { c.noticef("%s", message) }
