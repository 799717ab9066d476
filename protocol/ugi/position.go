package ugi

import (
	"slices"
	"strings"

	"zar/engine/dice"
	"zar/engine/game"
	"zar/protocol/options"
	"zar/protocol/session"
)

var errNoPosition = session.Refusal{Code: session.BadState, Message: `there is no position: send "position" or "uginewgame" first`}

var errCubeOff = session.Refusal{Code: session.BadValue, Message: `the position's cube is turned or offered, and the option Cube is off: send "setoption name Cube value true" first`}

// restart goes back to the game's start position. There is none while a house rule is on that the game refuses.
func (d *Dialect) restart() (err error) {
	d.board, err = newBoard(d.engine.Settings(), []string{"startpos"})
	return err
}

func (d *Dialect) setPosition(s *session.Session, args []string) error {
	origin, turns := args, []string(nil)
	if at := slices.Index(args, "moves"); at >= 0 {
		origin, turns = args[:at], args[at+1:]
	}
	next := d.board
	d.Lose()
	if !next.leadsTo(origin, turns) {
		var err error
		if next, err = newBoard(d.engine.Settings(), origin); err != nil {
			return err
		}
		passOnNotice(s, next.history.Position())
	}
	if err := next.playOn(turns); err != nil {
		return err
	}
	d.board = next
	return nil
}

func passOnNotice(s *session.Session, position game.Position) {
	if noticed, ok := position.(game.Noticed); ok {
		if notice := noticed.Notice(); notice != "" {
			s.Notify(notice)
		}
	}
}

func (d *Dialect) setDice(args []string) error {
	current := d.board
	d.Lose()
	if current == nil {
		return errNoPosition
	}
	roll, err := dice.Parse(strings.Join(args, " "))
	if err == nil {
		err = current.setRoll(roll)
	}
	if err == nil {
		d.board = current
	}
	return err
}

// parseOrigin reads the words of "position" before "moves". It returns the first position and the seed, if any.
func parseOrigin(settings options.Settings, words []string) (game.Position, string, error) {
	if len(words) == 0 {
		return nil, "", session.Refusef(session.BadCommand, "position needs startpos, fen, gnubgid or xgid")
	}
	var seed string
	if at := slices.Index(words[1:], "seed") + 1; at > 0 {
		if at == len(words)-1 {
			return nil, "", session.Refusef(session.BadValue, "seed needs a value")
		}
		seed, words = words[at+1], slices.Concat(words[:at], words[at+2:])
	}
	if len(words) > 1 && words[0] == "fen" && words[1] == "startpos" {
		words = words[1:] // how a manager passes on the opening "startpos seed 7"
	}
	position, err := parseStart(settings, words[0], words[1:], seed)
	return position, seed, err
}

func parseStart(settings options.Settings, form string, words []string, seed string) (game.Position, error) {
	switch form {
	case "startpos":
		setup, err := parseSetup(words)
		if err != nil {
			return nil, err
		}
		setup.Rules, setup.Seed = settings.Rules, seed
		return settings.Game.Start(setup)
	case "fen", "gnubgid", "xgid":
	default:
		return nil, session.Refusef(session.BadCommand, "position needs startpos, fen, gnubgid or xgid, not %.40q", form)
	}
	if len(words) == 0 {
		return nil, session.Refusef(session.BadValue, "position %s needs a position", form)
	}
	position, err := settings.Game.Parse(strings.Join(words, " "), settings.Rules)
	if cubeless, ok := position.(interface{ CubeIgnored() bool }); ok && cubeless.CubeIgnored() {
		return nil, errCubeOff
	}
	if _, identified := position.(game.Identified); form == "fen" || identified {
		return position, err
	}
	if start, _ := settings.Start(); !is[game.Identified](start) {
		return nil, session.Refusef(session.Unsupported, "%s has no %s: use \"position fen\"", settings.Game.Name(), form)
	}
	return position, err
}

// parseSetup reads what may follow "startpos".
func parseSetup(words []string) (game.Setup, error) {
	var setup game.Setup
	for len(words) > 0 {
		switch keyword, values := words[0], words[1:]; {
		case keyword == "placement":
			setup.Placement, words = true, values
		case keyword == "crawford":
			setup.Crawford, words = true, values
		case keyword == "turn" && len(values) >= 1 && (values[0] == "p1" || values[0] == "p2"):
			if setup.Turn, words = game.P1, values[1:]; values[0] == "p2" {
				setup.Turn = game.P2
			}
		case keyword == "turn":
			return setup, session.Refusef(session.BadValue, "turn takes p1 or p2, not %.40q", strings.Join(values, " "))
		case keyword == "score" && len(values) >= 2:
			for side := range setup.Score {
				points, err := parseNumber(keyword, values[side])
				if err != nil {
					return setup, err
				}
				setup.Score[side] = int(points)
			}
			words = values[2:]
		case keyword == "score":
			return setup, session.Refusef(session.BadValue, "score takes two numbers")
		default:
			return setup, session.Refusef(session.BadCommand, "after startpos come turn, score, crawford, placement, seed or moves, not %.40q", keyword)
		}
	}
	return setup, nil
}

// is reports whether a position has an optional interface.
func is[T game.Position](position game.Position) bool {
	_, ok := position.(T)
	return ok
}
