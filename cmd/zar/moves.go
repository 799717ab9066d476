package main

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/pflag"

	"zar/protocol/app/analyze"
	"zar/protocol/format/plaintext"
	"zar/protocol/format/poslist"
)

func movesCommand() command {
	return command{
		name:      "moves",
		arguments: "[POSITION [DICE] | FILE…]",
		summary:   "list each legal move and the position that it gives",
		details: `Each line is a move, a tab and the position after it. Positions may come from a
pipe too, and with none it is the start. Without dice, a Tavla position lists the
moves of all 21 rolls, after the cube actions that it allows.`,
		example: `zar moves 4HPwATDgc/ABMA 31
zar moves --game tzaar 'za..../t...../..t.t./...T../..t.t./ZA.... w'`,
		define: defineMoves,
	}
}

func defineMoves(flags *pflag.FlagSet) action {
	asJSON := flags.Bool("json", false, "write one JSON object for each position")
	source := definePositionFlags(flags)
	output := defineOutputFlags(flags)
	return func(ctx context.Context, con console, args []string) error {
		return output.write(ctx, con, func(out io.Writer) (bool, error) {
			return source.each(ctx, con, args, func(entry *poslist.Entry) error {
				if err := refuseMove(entry); err != nil {
					return err
				}
				if result := entry.Position.Result(); result.Over() {
					con.notify(entry.Placed(fmt.Sprint("the game is over: ", result.Outcome)))
				}
				answer := (&analyze.Question{Entry: entry}).Legal()
				if *asJSON {
					return json.NewEncoder(out).Encode(answer)
				}
				return writeMoves(out, answer)
			})
		})
	}
}

func writeMoves(out io.Writer, answer analyze.Answer) error {
	var text strings.Builder
	if isTerminal(out) && answer.Rules != "" {
		fmt.Fprintln(&text, "rules", answer.Rules)
	}
	for _, choice := range answer.Moves {
		fmt.Fprintf(&text, "%s\t%s\n", choice.Move, plaintext.Cell(choice.Result))
	}
	_, err := io.WriteString(out, text.String())
	return err
}
