package ubgi

import (
	"fmt"
	"slices"
	"strings"

	"zar/engine/game"
	"zar/engine/tavla"
	"zar/protocol/options"
	"zar/protocol/session"
)

// match is what version 0.1 says beside a position. A nil field was not set. Its p0 is our P1.
type match struct {
	score *[2]int
	turn  *game.Side
	cube  *game.Cube
	// crawford tells that the score is the session's first with a side one point short.
	crawford bool
}

// setContext answers newsession, setscore, setcube and setturn. Each holds for the
// position in hand and for the bare Position IDs to come. A refusal loses the position.
func (d *Dialect) setContext(command session.Command) error {
	hand := d.hand
	d.Lose()
	var change func(*match)
	var err error
	switch command.Name {
	case "newsession":
		return d.newSession(command.Args)
	case "setscore":
		change, err = d.parseScore(command.Args)
	case "setcube":
		change, err = parseCube(command.Args)
	default:
		change, err = parseTurn(command.Args)
	}
	if err != nil {
		return err
	}
	change(&d.match)
	if d.hand = hand; hand != nil {
		change(&hand.match)
	}
	return nil
}

// newSession reads "type money|match [length N] [jacoby on|off] [crawford on|off]".
func (d *Dialect) newSession(args []string) error {
	given := map[string]string{}
	for pair := range slices.Chunk(args, 2) {
		if len(pair) < 2 || !slices.Contains([]string{"type", "length", "jacoby", "crawford"}, pair[0]) {
			return session.Refusef(session.BadCommand, "newsession takes type, length, jacoby and crawford, each with a value, not %.40q", strings.Join(pair, " "))
		}
		given[pair[0]] = pair[1]
	}
	switch given["type"] {
	case "money":
		given["length"] = "0"
	case "match":
		if _, err := options.ParseInt(given["length"], 1, tavla.MaxMatchLength); err != nil {
			return fmt.Errorf("a match needs a length: %w", err)
		}
	default:
		return fmt.Errorf("the type of a session is money or match, not %.40q", given["type"])
	}
	terms := [][2]string{{"MatchLength", "length"}, {"Jacoby", "jacoby"}, {"Crawford", "crawford"}}
	trial := d.engine.Settings()
	for _, set := range []func(name, value string) error{trial.Set, d.engine.Set} { // all of them or none
		for _, term := range terms {
			if value, ok := given[term[1]]; ok {
				if err := set(term[0], value); err != nil {
					return err
				}
			}
		}
	}
	d.match = match{}
	d.restart()
	return nil
}

func (d *Dialect) parseScore(args []string) (func(*match), error) {
	if len(args) != 2 {
		return nil, session.Refusef(session.BadCommand, "setscore takes two numbers")
	}
	length, most := d.engine.Settings().Rules.MatchLength, tavla.MaxScore
	if length > 0 {
		most = length - 1
	}
	var score [2]int
	for side, word := range args {
		var err error
		if score[side], err = options.ParseInt(word, 0, most); err != nil {
			return nil, fmt.Errorf("setscore: %w", err)
		}
	}
	before := or(d.match.score, [2]int{})
	crawford := max(before[0], before[1]) < length-1 && score[0] != score[1]
	if d.match.score != nil && before == score {
		crawford = d.match.crawford
	}
	return func(m *match) { m.score, m.crawford = &score, crawford }, nil
}

func parseCube(args []string) (func(*match), error) {
	if len(args) != 4 || args[0] != "value" || args[2] != "owner" {
		return nil, session.Refusef(session.BadCommand, `setcube takes "value N owner center|p0|p1", not %.40q`, strings.Join(args, " "))
	}
	value, err := options.ParseInt(args[1], 1, game.MaxCube)
	if err != nil || value&(value-1) != 0 {
		return nil, fmt.Errorf("the cube is a power of two from 1 to %d, not %.40q", game.MaxCube, args[1])
	}
	owner, owned := parseSide(args[3])
	if !owned && args[3] != "center" {
		return nil, fmt.Errorf("the cube's owner is center, p0 or p1, not %.40q", args[3])
	}
	return func(m *match) { m.cube = &game.Cube{Value: value, Owned: owned, Owner: owner} }, nil
}

func parseTurn(args []string) (func(*match), error) {
	word := strings.Join(args, " ")
	turn, ok := parseSide(word)
	if !ok {
		return nil, fmt.Errorf("the turn is p0 or p1, not %.40q", word)
	}
	return func(m *match) { m.turn = &turn }, nil
}

func parseSide(word string) (game.Side, bool) {
	if word == "p1" {
		return game.P2, true
	}
	return game.P1, word == "p0"
}
