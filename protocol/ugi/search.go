package ugi

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"time"

	"zar/ai"
	"zar/ai/perft"
	"zar/ai/search"
	"zar/engine/game"
	"zar/protocol/options"
	"zar/protocol/session"
)

var errGameOver = session.Refusal{Code: session.BadState, Message: "the game is over"}

// start answers "go".
func (d *Dialect) start(s *session.Session, args []string) error {
	if isPerft(args) {
		return d.perft(s, args)
	}
	began := time.Now()
	order, err := parseOrder(args)
	if err != nil {
		return err
	}
	player, err := d.player()
	if err != nil {
		return err
	}
	request, err := d.request(order)
	if err != nil {
		return err
	}
	if d.board.needsRoll() {
		if len(request.Moves) > 0 {
			d.board.history.SetRoll(request.Moves[0].(game.DicedMove).Roll())
		} else {
			s.Notify("rolled " + d.board.rollFairly().String())
		}
	}
	request.Limits.Overhead += time.Since(began) // building a player is on the clock too

	var answer search.Report
	work := func(ctx context.Context) {
		answer, err = player.Search(ctx, request, func(report search.Report) { d.inform(s, report) })
	}
	if request.Limits.Infinite {
		s.SearchUntilStopped(work)
	} else {
		s.Search(work)
	}
	if err != nil {
		return err
	}
	s.Send("bestmove " + answer.Best().String())
	return nil
}

// player returns the player, if there is a game for it to look at.
func (d *Dialect) player() (*ai.Engine, error) {
	if d.board == nil {
		return nil, errNoPosition
	}
	if d.board.history.Result().Over() {
		return nil, errGameOver
	}
	player, err := d.engine.AI()
	if err != nil {
		return nil, session.Refusef(session.BadState, "%v", err)
	}
	return player, nil
}

// request resolves an order against the position, and changes nothing.
func (d *Dialect) request(order order) (search.Request, error) {
	settings, position := d.engine.Settings(), d.board.history.Position()
	limits, err := order.limitsFor(position.Turn())
	if err != nil {
		return search.Request{}, err
	}
	if limits.Rollout > 0 && !is[game.Diced](position) {
		return search.Request{}, session.Refusef(session.Unsupported, "rollout needs a game with dice")
	}
	limits.Overhead = settings.MoveOverhead
	moves, err := parseMoves(position, order.moves)
	return search.Request{History: d.board.history, Limits: limits, Moves: moves, MultiPV: settings.MultiPV}, err
}

// parseMoves resolves "searchmoves", each move once. Before the roll, the first move's dice hold for all.
func parseMoves(position game.Position, words []string) ([]game.Move, error) {
	var moves []game.Move
	seen := map[game.Move]bool{}
	for _, word := range words {
		move, err := position.ParseMove(word)
		if err != nil {
			return nil, fmt.Errorf("searchmoves %.60q: %w", word, err)
		}
		if diced, ok := move.(game.DicedMove); ok {
			position = position.(game.Diced).WithRoll(diced.Roll())
		}
		if !seen[move] {
			seen[move], moves = true, append(moves, move)
		}
	}
	return moves, nil
}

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
	position := d.board.history.Position()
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
