package main

import (
	"bufio"
	"cmp"
	"context"
	"fmt"
	"time"

	"github.com/spf13/pflag"

	"zar/ai/perft"
	"zar/ai/search"
	"zar/engine/game"
	"zar/protocol/format/poslist"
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
				args = args[1:]
				if len(args) == 0 && !con.hasInput() {
					args = []string{"startpos"}
				}
				return outcome(source.each(ctx, con, args, func(entry *poslist.Entry) error {
					if err := cmp.Or(refuseMove(entry), perft.Check(entry.Position, depth)); err != nil {
						return usageError{err}
					}
					return printPerft(ctx, con, entry.Position, depth)
				}))
			}
		},
	}
}

// hasInput waits a moment for something to come through a pipe. The start is what perft
// is mostly asked about, and by programs that leave its standard input open.
func (c *console) hasInput() bool {
	const patience = 250 * time.Millisecond
	if c.readsKeyboard() {
		return false
	}
	input := bufio.NewReader(c.in)
	c.in = input
	came := make(chan bool, 1)
	go func() {
		_, err := input.Peek(1)
		came <- err == nil
	}()
	select {
	case has := <-came:
		return has
	case <-time.After(patience):
		c.notify("no position came from standard input, so this is the start; - would wait for one")
		return false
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
