package record

import (
	"fmt"
	"strings"

	"zar/engine/dice"
	"zar/engine/game"
	"zar/engine/tavla"
	"zar/protocol/format/plaintext"
)

// script is what a file says of one match, before the rules have seen it.
type script struct {
	players [2]string
	length  int
	tags    []Tag
	games   []scriptGame
	entries int
	notices []string
	faults  []string
}

type scriptGame struct {
	number  int
	line    int
	score   [2]int
	start   string // the first position of a game without dice, if it is not the usual one
	entries []entry
	result  game.Result
}

// kind is what an entry does.
type kind uint8

const (
	play    kind = iota // a turn: its text is the move, and "" says that nothing moved
	unknown             // a turn whose move is not given
	double
	take
	drop
	setUp // the board is changed by hand
)

// entry is one action of a game.
type entry struct {
	kind kind
	side game.Side
	roll dice.Roll
	text string
	// board is seen by p1. It is what a setUp sets, or what an unknown play left, if the file tells.
	board *tavla.Board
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

// complain adds a notice or a fault about a line, and gives up on a file that is mostly such lines.
func (s *script) complain(list *[]string, line int, format string, args ...any) error {
	if len(s.notices)+len(s.faults) == maxComplaints {
		return fmt.Errorf("line %d: more than the limit of %d lines cannot be read", line, maxComplaints)
	}
	*list = append(*list, fmt.Sprintf("line %d: ", line)+fmt.Sprintf(format, args...))
	return nil
}

// addTag adds a tag, unless there are too many.
func addTag(tags []Tag, name, value string) []Tag {
	if len(tags) >= maxTags || value == "" {
		return tags
	}
	return append(tags, Tag{strings.TrimSpace(plaintext.OneLine(clip(name, maxNameRunes))), clip(value, maxTagValRunes)})
}

// parseTag reads `[Name "Value"]`.
func parseTag(text string) (Tag, bool) {
	text = strings.TrimSpace(text)
	open, end := strings.IndexByte(text, '"'), strings.LastIndexByte(text, '"')
	if !strings.HasPrefix(text, "[") || !strings.HasSuffix(text, "]") || end <= open {
		return Tag{}, false
	}
	value := text[open+1 : end]
	if strings.Contains(value, `\`) {
		value = strings.NewReplacer(`\\`, `\`, `\"`, `"`).Replace(value)
	}
	return Tag{strings.TrimSpace(text[1:open]), value}, true
}

func formatTag(tag Tag) string {
	value := strings.NewReplacer(`\`, `\\`, `"`, `\"`).Replace(plaintext.OneLine(tag.Value))
	return fmt.Sprintf(`[%s "%s"]`, plaintext.OneLine(tag.Name), value)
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
