package ugi

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"zar/engine/game"
	"zar/protocol/session"
)

const queryNames = "p1turn, gameover, result, points, fen, legal, eval, pips, xgid, dice, rollname, cube"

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
		return about(game.Notation)
	case "legal":
		return (*board).legal
	case "pips":
		return about(func(p game.Raced) string { return fmt.Sprint(p.Pips()[game.P1], p.Pips()[game.P2]) })
	case "xgid":
		return (*board).xgid
	case "dice":
		return about(func(p game.Diced) string {
			if p.Roll().IsZero() {
				return "none"
			}
			return p.Roll().String()
		})
	case "cube":
		return about(func(p game.Cubed) string { return p.Cube().String() })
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

func (b *board) xgid() (string, error) {
	xgid, err := about(game.Identified.XGID)(b)
	if err == nil && xgid == "" {
		return "", session.Refusef(session.Unsupported, "no XGID can hold this game's board: use \"query fen\"")
	}
	return xgid, err
}

// legal lists the decisions, and then the moves if the roll is known.
func (b *board) legal() (string, error) {
	if b.needsRoll() && !b.mayDecide() {
		return "", session.Refusef(session.BadState, "the dice are not rolled")
	}
	var words []string
	if !b.history.Result().Over() {
		for _, decision := range game.Decisions(b.history.Position()) {
			words = append(words, decision.String())
		}
		for move := range b.rolled().Moves() {
			words = append(words, move.String())
		}
	}
	return strings.Join(words, " "), nil
}
