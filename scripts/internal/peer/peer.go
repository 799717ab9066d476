// Package peer speaks as much UGI as "zar match" sends to an engine, so
// that a yardstick needs only a function that picks a move.
package peer

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"time"

	"zar/ai/search"
	"zar/engine/dice"
	"zar/engine/game"
	"zar/engine/games"
)

// Choose picks a move in a game that is not over.
type Choose func(position game.Position, limits search.Limits) (game.Move, error)

type engine struct {
	name     string
	choose   Choose
	rules    game.Game
	position game.Position
}

// Serve answers commands until "quit" or the end of the input.
func Serve(in io.Reader, out io.Writer, name string, rules game.Game, choose Choose) error {
	e := engine{name: name, choose: choose, rules: rules}
	lines := bufio.NewScanner(in)
	lines.Buffer(nil, 1<<20)
	for lines.Scan() {
		words := strings.Fields(lines.Text())
		if len(words) == 0 {
			continue
		}
		if words[0] == "quit" {
			break
		}
		answer, err := e.handle(words[0], words[1:])
		if err != nil {
			answer = fmt.Sprintf("error bad_value %v\n%s", err, answer)
		}
		if _, err := io.WriteString(out, answer); err != nil {
			return err
		}
	}
	return lines.Err()
}

func (e *engine) handle(command string, args []string) (string, error) {
	switch command {
	case "ugi":
		return fmt.Sprintf("id name %s\noption name Game type string default %s\nugiok\n", e.name, e.rules.Name()), nil
	case "isready":
		return "readyok\n", nil
	case "setoption":
		if len(args) != 4 || !strings.EqualFold(args[1], "Game") {
			return "", errors.New("the only option is Game")
		}
		found, err := games.Find(args[3])
		if err == nil {
			e.rules, e.position = found, nil
		}
		return "", err
	case "position":
		var err error
		e.position, err = e.parsePosition(args)
		return "", err
	case "dice":
		roll, err := dice.Parse(strings.Join(args, ""))
		if diced, ok := e.position.(game.Diced); ok && err == nil {
			e.position = diced.WithRoll(roll)
		}
		return "", err
	case "go":
		if e.position == nil || e.position.Result().Over() {
			return "bestmove none\n", errors.New("there is no game to move in")
		}
		move, err := e.choose(e.position, parseLimits(args, e.position.Turn()))
		if err != nil {
			return "bestmove none\n", err
		}
		return fmt.Sprintf("bestmove %s\n", move), nil
	}
	return "", nil
}

func (e *engine) parsePosition(args []string) (position game.Position, err error) {
	var moves []string
	if i := slices.Index(args, "moves"); i >= 0 {
		args, moves = args[:i], args[i+1:]
	}
	switch {
	case len(args) > 0 && (args[0] == "fen" || args[0] == "gnubgid"):
		position, err = e.rules.Parse(strings.Join(args[1:], " "), game.Rules{})
	case len(args) == 1 && args[0] == "startpos":
		position, err = e.rules.Start(game.Setup{})
	default:
		err = errors.New("a position is startpos, fen F or gnubgid ID")
	}
	if err != nil {
		return nil, err
	}
	for _, text := range moves {
		move, err := position.ParseMove(text)
		if err != nil {
			return nil, err
		}
		position = position.Play(move)
	}
	return position, nil
}

// parseLimits ignores what it does not know.
func parseLimits(args []string, side game.Side) (limits search.Limits) {
	var increment time.Duration
	for i := 0; i+1 < len(args); i++ {
		n, _ := strconv.ParseInt(args[i+1], 10, 32)
		switch duration := time.Duration(n) * time.Millisecond; args[i] {
		case "nodes":
			limits.Nodes = n
		case "movetime":
			limits.MoveTime = &duration
		case side.String() + "time":
			limits.Clock = &search.Clock{Left: duration}
		case side.String() + "inc":
			increment = duration
		}
	}
	if limits.Clock != nil {
		limits.Clock.Increment = increment
	}
	return limits
}
