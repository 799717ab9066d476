package main

import (
	"cmp"
	"strings"

	"github.com/spf13/pflag"

	"zar/engine/game"
	"zar/engine/tavla"
	"zar/protocol/app/analyze"
)

// positionFlags say how show, moves and perft read the position in their arguments.
type positionFlags struct {
	engine engineFlags
	rules  *string
}

func definePositionFlags(flags *pflag.FlagSet) positionFlags {
	return positionFlags{defineEngineFlags(flags), defineRulesFlag(flags)}
}

// read reads the arguments "[POSITION [DICE] [MOVE]]", quoted or not, and passes on the position's
// notice. With followCube, an ID that has a cube brings the cube's rules, unless others are given.
func (f positionFlags) read(con console, args []string, followCube bool) (game.Position, game.Move, error) {
	var o analyze.Options
	if err := cmp.Or(checkRules(*f.rules), o.ReadRules(*f.rules, f.engine.applyTo)); err != nil {
		return nil, nil, err
	}
	text := cmp.Or(strings.Join(args, " "), "startpos")
	if followCube && !o.RulesGiven && (o.Settings.Game == tavla.Game{}) && hasCube(text) {
		o.Settings.Rules = o.CubeRules
	}
	position, move, err := analyze.ParseWords(o.Settings, text)
	if noticed, ok := position.(game.Noticed); ok && err == nil && noticed.Notice() != "" {
		con.notify(noticed.Notice())
	}
	return position, move, err
}

// hasCube reports whether a text starts with an ID whose cube is turned or offered.
func hasCube(text string) bool {
	const mostWords = 12 // of an ID with all its labels
	words := strings.Fields(text)
	for n := range min(len(words), mostWords) {
		if position, err := tavla.ParsePosition(strings.Join(words[:n+1], " "), game.Rules{}); err == nil && position.CubeIgnored() {
			return true
		}
	}
	return false
}

// withRoll is read for "[POSITION [DICE]]".
func (f positionFlags) withRoll(con console, args []string) (game.Position, error) {
	position, move, err := f.read(con, args, false)
	if err == nil && move != nil {
		return nil, usagef("unexpected move %v after the position", move)
	}
	return position, err
}
