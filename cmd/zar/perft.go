package main

import (
	"context"
	"fmt"

	"github.com/spf13/pflag"

	"zar/ai/perft"
	"zar/ai/search"
	"zar/engine/game"
	"zar/protocol/options"
)

func perftCommand() command {
	return command{
		name:      "perft",
		arguments: "DEPTH [POSITION [DICE]]",
		summary:   "count the sequences of legal turns, to check a move generator",
		details: `Prints "MOVE: COUNT" for each legal move, and then "nodes TOTAL". A finished game
has no turns, and repetition is ignored. Tavla has only depth 1, with dice.`,
		example: `zar perft --game tzaar 3
zar perft 1 4HPwATDgc/ABMA 66`,
		define: func(flags *pflag.FlagSet) action {
			source := definePositionFlags(flags)
			return func(ctx context.Context, con console, args []string) error {
				if len(args) == 0 {
					return usagef("perft needs a depth")
				}
				depth, err := options.ParseInt(args[0], 1, search.MaxDepth)
				if err != nil {
					return usagef("the depth %w", err)
				}
				position, err := source.withRoll(con, args[1:])
				if err != nil {
					return err
				}
				if err := perft.Check(position, depth); err != nil {
					return usageError{err}
				}
				return printPerft(ctx, con, position, depth)
			}
		},
	}
}

func printPerft(ctx context.Context, con console, position game.Position, depth int) error {
	ctx, fail := context.WithCancelCause(ctx)
	defer fail(nil)
	total, err := perft.Divide(ctx, position, depth, func(move game.Move, count int64) {
		if err := con.print(fmt.Sprintf("%v: %d\n", move, count)); err != nil {
			fail(err)
		}
	})
	if err != nil {
		return fmt.Errorf("stopped: %w", context.Cause(ctx))
	}
	return con.print(fmt.Sprintf("nodes %d\n", total))
}
