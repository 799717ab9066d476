package ugi

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"

	"zar/ai/perft"
	"zar/ai/search"
	"zar/engine/game"
	"zar/protocol/options"
	"zar/protocol/session"
)

func isPerft(args []string) bool { return slices.Contains(args, "perft") }

func (d *Dialect) perft(s *session.Session, args []string) error {
	if len(args) != 2 || args[0] != "perft" {
		return session.Refusef(session.BadCommand, "go perft takes a depth and nothing else")
	}
	depth, err := options.ParseInt(args[1], 1, search.MaxDepth)
	if err != nil {
		return fmt.Errorf("perft: %w", err)
	}
	if d.board == nil {
		return errNoPosition
	}
	position := d.board.rolled()
	if err := perft.Check(position, depth); errors.Is(err, perft.ErrNoDice) {
		return session.Refusef(session.BadState, "%v", err)
	} else if err != nil {
		return fmt.Errorf("perft %d: %w", depth, err)
	}
	passOnNotice(s, position)
	nodes := "none"
	s.Search(func(ctx context.Context) {
		total, err := perft.Divide(ctx, position, depth, func(move game.Move, count int64) {
			s.Send(move.String() + ": " + strconv.FormatInt(count, 10))
		})
		if err == nil {
			nodes = strconv.FormatInt(total, 10)
		}
	})
	s.Send("nodes " + nodes)
	return nil
}
