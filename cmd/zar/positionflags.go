package main

import (
	"context"
	"errors"
	"strings"

	"github.com/spf13/pflag"

	"zar/protocol/format/plaintext"
	"zar/protocol/format/poslist"
	"zar/protocol/options"
)

// positionFlags say how analyze, show, moves and perft read positions.
type positionFlags struct {
	engineFlags
	encoding *plaintext.Encoding
}

func definePositionFlags(flags *pflag.FlagSet) positionFlags {
	f := positionFlags{defineEngineFlags(flags), defineEncodingFlag(flags)}
	flags.Lookup("rules").Usage = "read every position under these `RULES`, like tavla or backgammon+Cube (default: its own)"
	return f
}

func (f positionFlags) reader(settings options.Settings, con console) poslist.Reader {
	return poslist.Reader{Terms: settings.Terms(), Stdin: con.in, Encoding: *f.encoding}
}

// each calls answer with every position of the arguments or else of a pipe, or with the start if there is none.
// It reports the positions that are refused, and whether there was none. One whose rules are undecided is answered.
func (f positionFlags) each(ctx context.Context, con console, args []string, answer func(*poslist.Entry) error) (clean bool, err error) {
	settings, err := f.settings()
	if err != nil {
		return false, err
	}
	implied := len(args) == 0
	if implied && con.readsKeyboard() {
		args = []string{"startpos"}
	} else if implied {
		args = []string{"-"}
	}
	clean, found := true, false
	for batch := range f.reader(settings, con).Arguments(ctx, args) {
		entry := &batch[0]
		found = true
		if entry.Notice != "" && !con.quiet {
			con.notify(entry.Placed(entry.Notice))
		}
		if ctx.Err() != nil {
			return false, ctx.Err()
		}
		if entry.Err != nil && !entry.Undecided() {
			clean = false
			con.notify(entry.Placed(entry.Err.Error()))
		} else if err := answer(entry); err != nil {
			return false, err
		}
	}
	switch {
	case found:
		return clean, nil
	case implied:
		return true, answer(new(poslist.Words(settings.Terms(), "startpos")))
	}
	return false, errors.New("there is no position in " + strings.Join(args, ", "))
}

// refuseMove refuses a move among the arguments of a command that has no use for one. A list may have its moves.
func refuseMove(entry *poslist.Entry) error {
	if entry.Played != nil && entry.Path == "" {
		return usagef("unexpected move %v after the position", entry.Played)
	}
	return nil
}
