package analyze

import (
	"bufio"
	"context"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"zar/ai/search"
	"zar/engine/tavla"
	"zar/protocol/app/internal/analyst"
	"zar/protocol/options"
)

// IsPosition tells whether a command's arguments are meant as a position, good or bad, and not as files.
func IsPosition(settings options.Settings, args []string) bool {
	if _, _, err := ParseWords(settings, strings.Join(args, " ")); err == nil {
		return true
	}
	return len(args) > 0 && !slices.ContainsFunc(args, func(arg string) bool {
		_, err := os.Lstat(arg)
		return arg == "-" || err == nil || slices.Contains([]string{".txt", ".tsv", ".csv", ".mat", ".sgf", ".xg"}, strings.ToLower(filepath.Ext(arg)))
	})
}

// RunOne answers "POSITION [DICE] [MOVE]", and reports whether that was good.
func RunOne(ctx context.Context, out io.Writer, text string, o Options) (clean bool, err error) {
	if o.Limits.Rollout > 0 {
		// A rollout's games are seeded one by one, so threads change nothing but the time.
		o.Settings.Config.Threads = max(o.Settings.Config.Threads, min(o.Jobs, search.MaxThreads))
	}
	if strings.ContainsAny(text, "\r\n") || o.Settings.Game == (tavla.Game{}) && findIDs(text).isPair() {
		return Run(ctx, out, []string{"-"}, strings.NewReader(text), o) // pasted as one argument
	}
	it := item{input: text, terms: termsOf(o.Settings.Game, o.Settings.Rules)}
	it.query = splitWords(text, it.diced)
	o.resolve(&it, false)
	new(headers).place(&it, &o)
	b := o.answerBatch(ctx, analyst.New(o.Settings), &batch{items: []item{it}})
	if err := ctx.Err(); err != nil {
		return false, err
	}
	e := emitter{out: bufio.NewWriter(out), notify: o.Notify, quiet: o.Quiet, clean: true}
	if err := e.emit(b); err != nil {
		return false, err
	}
	return e.clean, e.out.Flush()
}
