package ugi

import (
	"context"
	"fmt"
	"time"

	"zar/ai"
	"zar/engine/game"
	"zar/protocol/session"
)

var errGameOver = session.Refusal{Code: session.BadState, Message: "the game is over"}

// turn is one "go" in progress.
type turn struct {
	board   *board
	s       *session.Session
	judge   *ai.Engine
	request ai.Request
	began   time.Time
}

// start answers "go".
func (d *Dialect) start(s *session.Session, args []string) error {
	if isPerft(args) {
		return d.perft(s, args)
	}
	t := turn{board: d.board, s: s, began: time.Now()}
	order, err := parseOrder(args)
	if err != nil {
		return err
	}
	if t.judge, err = d.readyEngine(); err != nil {
		return err
	}
	if t.request, err = d.request(order); err != nil {
		return err
	}
	var best game.Move
	work := func(ctx context.Context) {
		if order.cube || game.MustDecide(d.board.history.Position()) {
			best, err = t.decide(ctx)
		} else {
			best, err = t.play(ctx)
		}
	}
	if t.request.Limits.Infinite {
		s.SearchUntilStopped(work)
	} else {
		s.Search(work)
	}
	if err != nil {
		return err
	}
	s.Send("bestmove " + best.String())
	return nil
}

// limits returns the limits less the time used so far, which building an engine counts towards.
func (t *turn) limits() ai.Limits {
	limits, used := t.request.Limits, time.Since(t.began)
	if limits.MoveTime != nil {
		limits.MoveTime = new(*limits.MoveTime - used)
	}
	if clock := limits.Clock; clock != nil {
		limits.Clock = &ai.Clock{Left: clock.Left - used, Increment: clock.Increment, MovesToGo: clock.MovesToGo}
	}
	return limits
}

// play doubles if that is possible and right. Otherwise it rolls, if need be, and moves.
func (t *turn) play(ctx context.Context) (game.Move, error) {
	if t.board.mayDecide() && len(t.request.Moves) == 0 {
		if doubles, err := t.considerDouble(ctx); doubles || err != nil {
			return game.Double, err
		}
	}
	switch board := t.board; {
	case !board.needsRoll():
	case board.stream != "":
		board.history.SetRoll(board.stream.Roll(board.rolls))
	case len(t.request.Moves) > 0:
		board.history.SetRoll(t.request.Moves[0].(game.DicedMove).Roll())
	default:
		t.s.Notify("rolled " + board.rollFairly().String())
	}
	request := t.request
	request.Limits = t.limits()
	answer, err := t.judge.Search(ctx, request, func(report ai.Report) { inform(t.s, report) })
	if err != nil {
		return nil, err
	}
	return answer.Best(), nil
}

// readyEngine returns the engine, if there is a game for it to look at.
func (d *Dialect) readyEngine() (*ai.Engine, error) {
	if d.board == nil {
		return nil, errNoPosition
	}
	if d.board.history.Result().Over() {
		return nil, errGameOver
	}
	engine, err := d.engine.AI()
	if err != nil {
		return nil, session.Refusef(session.BadState, "%v", err)
	}
	return engine, nil
}

// request resolves an order against the position, and changes nothing.
func (d *Dialect) request(order order) (ai.Request, error) {
	settings, position := d.engine.Settings(), d.board.rolled()
	limits, err := order.limitsFor(position.Turn())
	if err != nil {
		return ai.Request{}, err
	}
	if limits.Rollout > 0 && !is[game.Diced](position) {
		return ai.Request{}, session.Refusef(session.Unsupported, "rollout needs a game with dice")
	}
	if order.cube {
		if err := d.checkCubeQuestion(); err != nil {
			return ai.Request{}, err
		}
	}
	limits.Overhead = settings.MoveOverhead
	limits.ChoiceOnly = settings.MultiPV == 1 && len(order.moves) == 0
	moves, err := parseMoves(position, order.moves)
	return ai.Request{History: d.board.history, Limits: limits, Moves: moves, MultiPV: settings.MultiPV}, err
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
		if _, decided := move.(game.Decision); decided {
			return nil, fmt.Errorf(`searchmoves takes moves, and %s is a decision: ask with "go cube"`, move)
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
