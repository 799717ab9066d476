package main

import (
	"context"
	"fmt"

	"github.com/spf13/pflag"

	"zar/protocol/format/draw"
)

func showCommand() command {
	return command{
		name:      "show",
		arguments: "[POSITION [DICE] [MOVE]]",
		summary:   "draw a position as text or SVG",
		details: `Without a position it shows the start of the game. A move is drawn with arrows
in SVG; as text, the board after it follows the board before. An ID with a
turned or offered cube means backgammon+Cube, unless the rules are given.`,
		example: `zar show 4HPwATDgc/ABMA 31
zar show --svg 4HPwATDgc/ABMA 31 8/5 6/5 > board.svg
zar show --game tzaar-hex`,
		define: func(flags *pflag.FlagSet) action {
			svg := flags.Bool("svg", false, "write an SVG picture")
			source := definePositionFlags(flags)
			return func(_ context.Context, con console, args []string) error {
				position, move, err := source.read(con, args, true)
				if err != nil {
					return err
				}
				switch {
				case *svg:
					picture, err := draw.SVG(position, move)
					if err != nil {
						return fmt.Errorf("%w: without --svg it is shown as text", err)
					}
					return con.print(picture)
				case move == nil:
					return con.print(draw.Text(position))
				default:
					return con.print(draw.Text(position) + "\nAfter " + draw.Move(move) + "\n\n" + draw.Text(position.Play(move)))
				}
			}
		},
	}
}
