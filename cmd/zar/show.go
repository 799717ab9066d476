package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"strings"

	"github.com/spf13/pflag"

	"zar/engine/game"
	"zar/protocol/format/draw"
	"zar/protocol/format/poslist"
)

func showCommand() command {
	return command{
		name:      "show",
		arguments: "[POSITION [DICE] [MOVE] | FILE…]",
		summary:   "draw a position as text or SVG",
		details: `It reads what zar analyze reads, also from a pipe. Without a position it shows the
start of the game. A move is drawn with arrows in SVG; as text, the board after it
follows the board before.`,
		example: `zar show 4HPwATDgc/ABMA 31
zar show 4HPwATDgc/ABMA 31 8/5 6/5 -o board.svg
zar show --game tzaar-hex`,
		define: defineShow,
	}
}

func defineShow(flags *pflag.FlagSet) action {
	svg := flags.Bool("svg", false, "write an SVG picture (the default for --output FILE.svg)")
	source := definePositionFlags(flags)
	output := defineOutputFlags(flags)
	return func(ctx context.Context, con console, args []string) error {
		asSVG := *svg || strings.EqualFold(filepath.Ext(*output.output), ".svg")
		return output.write(ctx, con, func(out io.Writer) (bool, error) {
			shown := false
			return source.each(ctx, con, args, func(entry *poslist.Entry) error {
				if shown && asSVG {
					return errors.New(entry.Placed("a picture holds one position, and this is a second"))
				}
				picture, err := drawEntry(entry, asSVG)
				if err != nil {
					return fmt.Errorf("%w: without --svg it is shown as text", err)
				}
				if shown {
					picture = "\n" + picture
				}
				shown = true
				_, err = io.WriteString(out, picture)
				return err
			})
		})
	}
}

func drawEntry(entry *poslist.Entry, asSVG bool) (string, error) {
	position, move := entry.Position, entry.Played
	if move == game.NoDouble {
		move = nil // it is never played
	}
	text := draw.Text
	if entry.Undecided() {
		text = draw.Undecided
	}
	switch {
	case asSVG:
		return draw.SVG(position, move)
	case move == nil:
		return text(position), nil
	}
	return text(position) + "\nAfter " + draw.Move(move) + "\n\n" + text(position.Play(move)), nil
}
