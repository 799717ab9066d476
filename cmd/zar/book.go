package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"strings"

	"github.com/spf13/pflag"

	"zar/ai/safefile"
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
		define:  defineBook,
	}
}

func defineBook(flags *pflag.FlagSet) action {
	book := train.DefaultBook()
	name := flags.String("game", tzaar.Small.Name(), "the `GAME`: tzaar or tzaar-9x9")
	offerChoices(flags, "game", tzaar.Small.Name(), tzaar.Large.Name())
	out := flags.StringP("out", "o", "-", "write to a new `FILE`; - is standard output")
	flags.Uint64Var(&book.Seed, "seed", book.Seed, "the `NUMBER` that picks the positions")
	flags.IntVar(&book.Positions, "positions", book.Positions, "find `N` positions, at most 100000")
	flags.Int64Var(&book.Nodes, "nodes", book.Nodes, "judge each by a search of `N` nodes")
	flags.IntVar(&book.Least, "min-score", book.Least, "the leader is at least `CP` ahead")
	flags.IntVar(&book.Most, "max-score", book.Most, "the leader is at most `CP` ahead")
	flags.StringVar(&book.EvalFile, "from", "", "judge by the network in `FILE`")
	defineThreadsFlag(flags, &book.Threads)
	return func(ctx context.Context, con console, _ []string) (err error) {
		book.Game, err = games.Find(*name)
		if err != nil {
			return usageError{err}
		}
		if err := cmp.Or(book.Check(), checkThreads(book.Threads)); err != nil {
			return usageError{err}
		}
		return writeBook(ctx, con, book, *out)
	}
}

func writeBook(ctx context.Context, con console, book train.Book, out string) error {
	if out != "-" {
		err := safefile.Output{Path: out}.Check()
		if errors.Is(err, fs.ErrExist) {
			return fmt.Errorf("%w; name another --out", err)
		}
		if err != nil {
			return err
		}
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
