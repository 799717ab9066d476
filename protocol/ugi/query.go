package ugi

import (
	"cmp"
	"context"
	"fmt"
	"strconv"
	"strings"

	"zar/ai/search"
	"zar/engine/dice"
	"zar/engine/game"
	"zar/protocol/options"
	"zar/protocol/session"
)

const queryNames = "p1turn, gameover, result, points, fen, legal, eval, pips, xgid, dice, rollname"

func (d *Dialect) query(s *session.Session, args []string) error {
	if len(args) == 0 {
		return session.Refusef(session.BadCommand, "query needs one of %s", queryNames)
	}
	if args[0] == "eval" {
		return d.queryEval(s, args[1:])
	}
	ask := question(args[0])
	switch {
	case ask == nil:
		return session.Refusef(session.BadCommand, "unknown query %.40q: the queries are %s", args[0], queryNames)
	case len(args) > 1:
		return session.Refusef(session.BadCommand, "query %s takes no more words, such as %.40q", args[0], args[1])
	case d.board == nil:
		return errNoPosition
	}
	answer, err := ask(d.board)
	if err != nil {
		return fmt.Errorf("query %s: %w", args[0], err)
	}
	if args[0] == "legal" {
		passOnNotice(s, d.board.history.Position())
	}
	s.Send(strings.TrimSpace("response " + answer))
	return nil
}

// question returns what answers the query of that name, or nil.
func question(name string) func(b *board) (string, error) {
	switch name {
	case "p1turn":
		return about(func(p game.Position) string { return strconv.FormatBool(p.Turn() == game.P1) })
	case "gameover":
		return func(b *board) (string, error) { return strconv.FormatBool(b.history.Result().Over()), nil }
	case "result":
		return func(b *board) (string, error) { return b.history.Result().Outcome.String(), nil }
	case "points":
		return func(b *board) (string, error) { return strconv.Itoa(b.history.Result().Points), nil }
	case "fen":
		return about(game.Position.String)
	case "legal":
		return (*board).legal
	case "pips":
		return about(func(p game.Raced) string { return fmt.Sprint(p.Pips()[game.P1], p.Pips()[game.P2]) })
	case "xgid":
		return about(game.Identified.XGID)
	case "dice":
		return about(func(p game.Diced) string {
			if p.Roll().IsZero() {
				return "none"
			}
			return p.Roll().String()
		})
	case "rollname":
		return about(func(p game.Diced) string { return cmp.Or(p.RollName(), "none") })
	}
	return nil
}

// about makes a question that only a game whose positions are a T can answer.
func about[T game.Position](ask func(position T) string) func(b *board) (string, error) {
	return func(b *board) (string, error) {
		position, ok := b.history.Position().(T)
		if !ok {
			return "", session.Refusef(session.Unsupported, "this game has no such thing")
		}
		return ask(position), nil
	}
}

func (b *board) legal() (string, error) {
	if b.needsRoll() {
		return "", session.Refusef(session.BadState, "the dice are not rolled")
	}
	var moves strings.Builder
	if !b.history.Result().Over() {
		for move := range b.history.Position().Moves() {
			moves.WriteString(move.String())
			moves.WriteByte(' ')
		}
	}
	return moves.String(), nil
}

func (d *Dialect) queryEval(s *session.Session, args []string) (err error) {
	depth := 0
	if len(args) == 2 && args[0] == "depth" {
		if depth, err = options.ParseInt(args[1], 0, search.MaxDepth); err != nil {
			return fmt.Errorf("depth: %w", err)
		}
	} else if len(args) > 0 {
		return session.Refusef(session.BadCommand, "query eval takes \"depth N\" or nothing, not %.40q", strings.Join(args, " "))
	}
	score, err := d.evaluate(s, depth)
	if err == nil {
		s.Send(string(appendScore([]byte("response "), score)))
	}
	return err
}

// evaluate scores the position before its roll.
func (d *Dialect) evaluate(s *session.Session, depth int) (search.Score, error) {
	player, err := d.player()
	if err != nil {
		return search.Score{}, err
	}
	history := d.board.history.Clone()
	history.SetRoll(dice.Roll{})
	if depth == 0 {
		return player.Evaluate(context.Background(), history, 0)
	}
	var score search.Score
	s.Search(func(ctx context.Context) { score, err = player.Evaluate(ctx, history, depth) })
	return score, err
}
