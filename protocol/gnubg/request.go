package gnubg

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"zar/engine/game"
	"zar/protocol/options"
	"zar/protocol/session"
)

// maxPlies is the deepest evaluation that gnubg offers.
const maxPlies = 7

// request is a board line with the options that follow it.
type request struct {
	board *Board
	rules game.Rules
	// resignation, if not 0, is what the side on roll offers to lose: 1, 2 or 3 times the cube.
	resignation int
	// evaluation tells that the line asks for the chances, to so many plies, and not for a decision.
	evaluation, cubeful bool
	plies               int
}

// parseRequest reads "BOARD [OPTION…]" or "evaluation fibsboard BOARD [OPTION…]". Its options change a copy of the rules.
func parseRequest(line string, rules game.Rules) (request, error) {
	r := request{rules: rules}
	if words := strings.Fields(line); len(words) > 0 && strings.EqualFold(words[0], "evaluation") {
		if len(words) < 3 || !strings.EqualFold(words[1], "fibsboard") {
			return r, session.Refusef(session.BadCommand, `evaluation takes "fibsboard" and a board line`)
		}
		r.evaluation, line = true, strings.Join(words[2:], " ")
	}
	// Names may hold spaces, so the options are what follows the last field.
	last := strings.LastIndexByte(line, ':') + 1
	words := strings.Fields(strings.ToLower(line[last:]))
	if last > 0 && len(words) > 0 {
		line, words = line[:last]+words[0], words[1:]
	}
	var err error
	for r.board, err = ParseBoard(line); err == nil && len(words) > 0; {
		name := words[0]
		if words, err = r.setOption(name, words[1:]); err != nil {
			err = fmt.Errorf("%.40s: %w", name, err)
		}
	}
	return r, err
}

// setOption takes one option's value off the words, and returns the rest.
func (r *request) setOption(name string, words []string) (rest []string, err error) {
	value := ""
	if len(words) > 0 {
		value, rest = words[0], words[1:]
	}
	if !r.evaluation && slices.Contains([]string{"plies", "cube", "cubeful", "cubeless"}, name) {
		return nil, session.Refusef(session.BadCommand, `this option is for "evaluation fibsboard": --depth and --option set how zar plays`)
	}
	on, notBool := options.ParseBool(value)
	switch name {
	case "jacobyrule":
		r.rules.Jacoby, err = on, notBool
	case "beavers":
		r.rules.Beaver, err = on, notBool
	case "crawfordrule":
		r.rules.NoCrawford, err = !on, notBool
	case "resignation":
		r.resignation, err = options.ParseInt(value, 0, 3)
	case "plies":
		r.plies, err = options.ParseInt(value, 0, maxPlies)
	case "cube":
		r.cubeful, err = on, notBool
	case "cubeful", "cubeless":
		r.cubeful, rest = name == "cubeful", words
	case "prune", "deterministic": // zar has no choice in either, and their value may be left out
		if notBool != nil {
			rest = words
		}
	case "noise":
		if noise, notNumber := strconv.ParseFloat(value, 64); notNumber != nil || noise != 0 {
			err = session.Refusef(session.Unsupported, "zar adds no noise, so the value must be 0, not %.40q", value)
		}
	default:
		err = session.Refusef(session.BadCommand, "there is no such option of a board line")
	}
	return rest, err
}
