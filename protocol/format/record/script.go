package record

import (
	"fmt"
	"slices"
	"strings"

	"zar/engine/dice"
	"zar/engine/game"
	"zar/engine/tavla"
	"zar/protocol/format/ledger"
)

// script is what a file says of one match, before the rules have seen it.
type script struct {
	players  [2]string
	length   int
	tags     []Tag
	games    []scriptGame
	entries  int
	notices  []string
	faults   []string
	analysed bool
	cutOff   bool // an error ended the reading within it
	garbled  bool // some of its text could not be decoded
	varied   bool // it has variations, which are not read
}

type scriptGame struct {
	number  int
	line    int
	score   [2]int
	start   string // the first position of a game without dice, if it is not the usual one
	entries []entry
	result  game.Result
	// crawford tells whether this is the Crawford game, if the file does.
	crawford *bool
	// ending is what else is known of a result whose column was lost with the file's spacing, or nil.
	ending    *looseEnding
	pair, leg int
	comment   string
}

// kind is what an entry does.
type kind uint8

const (
	play    kind = iota // a turn: its text is the move, and "" says that nothing moved
	unknown             // a turn whose move is not given
	double
	take
	drop
	setUp   // the board is changed by hand
	setCube // so is the cube's value, its owner or both
)

// entry is one action of a game.
type entry struct {
	kind kind
	side game.Side
	roll dice.Roll
	text string
	// board is seen by p1. It is what a setUp sets, or what an unknown play left, if the file tells.
	board *tavla.Board
	// cube is what a setCube sets: its value unless that is 0, and its owner if moved is set.
	cube    game.Cube
	moved   bool
	comment string
	thought *ledger.Thought
	// move and line are the entry's place in the file.
	move, line int
}

// addGame starts a game, which add then fills.
func (s *script) addGame(number, line int) (*scriptGame, error) {
	if len(s.games) == maxGames {
		return nil, fmt.Errorf("line %d: the match has more than the limit of %d games", line, maxGames)
	}
	s.games = append(s.games, scriptGame{number: number, line: line})
	return s.game(), nil
}

// game returns the last game, or nil.
func (s *script) game() *scriptGame {
	if len(s.games) == 0 {
		return nil
	}
	return &s.games[len(s.games)-1]
}

func (s *script) add(e entry) error {
	g := s.game()
	switch {
	case len(g.entries) == maxGameTurns:
		return fmt.Errorf("line %d: the game has more than the limit of %d moves", e.line, maxGameTurns)
	case s.entries == maxMatchTurns:
		return fmt.Errorf("line %d: the match has more than the limit of %d moves", e.line, maxMatchTurns)
	}
	s.entries++
	g.entries = append(g.entries, e)
	return nil
}

// cubeAt is the entry that puts the cube somewhere.
func cubeAt(cube game.Cube, line int) entry {
	return entry{kind: setCube, cube: game.Cube{Value: cube.Value, Owned: cube.Owned, Owner: cube.Owner}, moved: true, line: line}
}

// signedCube reads a cube that is written as its number of turns, with a sign for its owner.
func signedCube(turns int, positive game.Side) game.Cube {
	const tooHigh = 16 // for the replay to refuse
	cube := game.Cube{Value: 1 << min(uint(max(turns, -turns)), tooHigh), Owned: turns != 0}
	if turns > 0 {
		cube.Owner = positive
	} else if turns < 0 {
		cube.Owner = positive.Other()
	}
	return cube
}

// lastAction returns the last turn or cube action of one side, or of either if side is nil.
func (g *scriptGame) lastAction(side *game.Side) *entry {
	const reach = 8 // what a file says of an action follows it closely
	for n := len(g.entries) - 1; n >= max(len(g.entries)-reach, 0); n-- {
		if e := &g.entries[n]; e.kind < setUp && (side == nil || e.side == *side) {
			return e
		}
	}
	return nil
}

func (g *scriptGame) has(wanted kind) bool {
	return slices.ContainsFunc(g.entries, func(e entry) bool { return e.kind == wanted })
}

// joinComments puts one comment below another, up to the limit. A lone one is not copied, since a file may use it many times.
func joinComments(first, second string) string {
	if len(first) >= maxCommentBytes || second == "" {
		return first
	}
	if first != "" {
		second = first + "\n" + second
	}
	return strings.TrimSpace(strings.ToValidUTF8(second[:min(len(second), maxCommentBytes)], ""))
}

// complain adds a notice or a fault about a line, and gives up on a file that is mostly such lines.
func (s *script) complain(list *[]string, line int, format string, args ...any) error {
	if len(s.notices)+len(s.faults) == maxComplaints {
		return fmt.Errorf("line %d: more than the limit of %d lines cannot be read", line, maxComplaints)
	}
	*list = append(*list, fmt.Sprintf("line %d: ", line)+fmt.Sprintf(format, args...))
	return nil
}

// noteOnce adds a notice, unless it is "" or the match has had one of its kind.
func (s *script) noteOnce(noted *bool, notice string) {
	if notice != "" && !*noted {
		s.notices = append(s.notices, notice)
		*noted = true
	}
}

// clip cuts text to so many characters, and lets go of the line that it came from.
func clip(text string, runes int) string { return fmt.Sprintf("%.*s", runes, text) }

// seenBy turns a board that one side sees into the board that p1 sees, and back.
func seenBy(side game.Side, board tavla.Board) tavla.Board {
	if side == game.P1 {
		return board
	}
	return board.Flipped()
}

// cubeKind reads the word of a cube action. A beaver is one more double.
func cubeKind(word string) (kind, bool) {
	switch strings.ToLower(word) {
	case "double", "beaver", "raccoon":
		return double, true
	case "take":
		return take, true
	case "drop":
		return drop, true
	default:
		return 0, false
	}
}
