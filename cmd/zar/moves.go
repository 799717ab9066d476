package main

import (
	"bufio"
	"context"
	"fmt"

	"github.com/spf13/pflag"

	"zar/engine/dice"
	"zar/engine/game"
)

func movesCommand() command {
	return command{
		name:      "moves",
		arguments: "[POSITION [DICE]]",
		summary:   "list each legal move and the position that it gives",
		details: `Each line is a move, a tab and the position after it. The default position is
"startpos". Without dice, a Tavla position lists the moves of all 21 rolls,
after the cube actions that it allows.`,
		example: `zar moves 4HPwATDgc/ABMA 31
zar moves --game tzaar 'za..../t...../..t.t./...T../..t.t./ZA.... w'`,
		define: func(flags *pflag.FlagSet) action {
			source := definePositionFlags(flags)
			return func(_ context.Context, con console, args []string) error {
				position, err := source.withRoll(con, args)
				if err != nil {
					return err
				}
				if result := position.Result(); result.Over() {
					con.noticef("the game is over: %v", result.Outcome)
				}
				out := bufio.NewWriter(con.out)
				for _, decision := range game.Decisions(position) {
					fmt.Fprintf(out, "%v\t%v\n", decision, position.Play(decision))
				}
				for _, rolled := range withEveryRoll(position) {
					for move := range rolled.Moves() {
						fmt.Fprintf(out, "%v\t%v\n", move, rolled.Play(move))
					}
				}
				return out.Flush()
			}
		},
	}
}

// withEveryRoll returns a position that waits for its roll once with each, and any other as it is.
func withEveryRoll(position game.Position) []game.Position {
	diced, ok := position.(game.Diced)
	if !ok || !diced.Roll().IsZero() {
		return []game.Position{position}
	}
	var positions []game.Position
	for _, roll := range dice.Distinct() {
		positions = append(positions, diced.WithRoll(roll))
	}
	return positions
}
