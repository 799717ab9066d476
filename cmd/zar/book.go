package main

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"

	"github.com/spf13/pflag"

	"zar/ai/safefile"
	"zar/ai/search"
	"zar/ai/tzaar/train"
	"zar/engine/game"
	"zar/engine/games"
	"zar/engine/tzaar"
	"zar/protocol/app/progress"
)

func bookCommand() command {
	return command{
		name:    "book",
		summary: "make a book of unbalanced Tzaar openings",
		details: `Plays random turns from the set-up of a square board, and keeps the positions in
which a search finds one side well ahead. zar match --openings reads the book.
The defaults are those of the shipped books, which it knows as "unbalanced".`,
		example: `zar book --game tzaar --positions 20 --seed 7 --out mine.txt`,
		define: func(flags *pflag.FlagSet) action {
			book := train.DefaultBook()
			name := flags.String("game", tzaar.Small.Name(), "the `GAME`: tzaar or tzaar-9x9")
			offerChoices(flags, "game", tzaar.Small.Name(), tzaar.Large.Name())
			out := flags.String("out", "-", "write to a new `FILE`; - is standard output")
			flags.Uint64Var(&book.Seed, "seed", book.Seed, "the `NUMBER` that picks the positions")
			flags.IntVar(&book.Positions, "positions", book.Positions, "find `N` positions")
			flags.Int64Var(&book.Nodes, "nodes", book.Nodes, "judge each by a search of `N` nodes")
			flags.IntVar(&book.Least, "min-score", book.Least, "the leader is at least `CP` ahead")
			flags.IntVar(&book.Most, "max-score", book.Most, "the leader is at most `CP` ahead")
			flags.StringVar(&book.EvalFile, "from", "", "judge by the network in `FILE`")
			flags.IntVar(&book.Threads, "threads", 0, "use `N` threads (default: all cores)")
			return func(ctx context.Context, con console, args []string) (err error) {
				if book.Game, err = games.Find(*name); err == nil {
					err = book.Check()
				}
				switch {
				case err != nil:
					return usageError{err}
				case len(args) > 0:
					return usagef("unexpected argument %.40q", args[0])
				case book.Threads < 0 || book.Threads > search.MaxThreads:
					return usagef("--threads must be from 1 to %d, not %d", search.MaxThreads, book.Threads)
				}
				return writeBook(ctx, con, book, *out)
			}
		},
	}
}

func writeBook(ctx context.Context, con console, book train.Book, out string) error {
	if out != "-" {
		if info, err := os.Stat(out); err == nil && (info.Mode().IsRegular() || info.IsDir()) {
			return fmt.Errorf("%s: %w; name another --out", out, fs.ErrExist)
		}
		release, err := claimOutput(out)
		if err != nil {
			return err
		}
		defer release()
	}
	display := con.display(false)
	positions, err := train.MakeBook(ctx, book, func(found int) {
		display.Update(func() string {
			return fmt.Sprintf("%s %d/%d positions", progress.Bar(int64(found), int64(book.Positions)), found, book.Positions)
		})
	})
	display.Clear()
	switch {
	case errors.Is(err, context.Canceled):
		return errors.New("stopped: no book was written")
	case err != nil:
		return err
	case out == "-":
		return con.print(bookText(book, positions))
	}
	return safefile.Create(out, safefile.Shared, safefile.Bytes([]byte(bookText(book, positions))))
}

func bookText(book train.Book, positions []game.Position) string {
	var text strings.Builder
	fmt.Fprintf(&text, "# zar book --game %s --seed %d --positions %d --nodes %d --min-score %d --max-score %d\n",
		book.Game.Name(), book.Seed, book.Positions, book.Nodes, book.Least, book.Most)
	for _, position := range positions {
		text.WriteString(game.Notation(position) + "\n")
	}
	return text.String()
}
