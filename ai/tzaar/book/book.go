// Package book holds the opening books of the square Tzaar boards. Good players draw nearly every
// game from the set-up, so a tournament starts from these positions, in which one side is well ahead.
//
// A book is text in the form that zar match --openings reads: a position on each line, and comments after #.
package book

import (
	"bytes"
	"embed"
	"fmt"
	"io"
	"strings"

	"zar/engine/game"
)

// Unbalanced is the name of the book that each square board has.
const Unbalanced = "unbalanced"

//go:embed *.txt
var files embed.FS

func read(rules game.Game, name string) ([]byte, bool) {
	if name != Unbalanced {
		return nil, false
	}
	text, err := files.ReadFile(rules.Name() + ".txt")
	return text, err == nil
}

// Names returns the names of a game's books, if it has any.
func Names(rules game.Game) []string {
	if _, ok := read(rules, Unbalanced); ok {
		return []string{Unbalanced}
	}
	return nil
}

// Open returns the text of a book, if the game has one of that name.
func Open(rules game.Game, name string) (io.Reader, bool) {
	text, ok := read(rules, name)
	return bytes.NewReader(text), ok
}

// Positions returns the positions of a game's book, or none if it has no book.
func Positions(rules game.Game) (positions []game.Position, err error) {
	text, _ := read(rules, Unbalanced)
	for line := range strings.Lines(string(text)) {
		if strings.HasPrefix(line, "#") {
			continue
		}
		position, err := rules.Parse(strings.TrimSpace(line), game.Rules{})
		if err != nil {
			return nil, fmt.Errorf("the book of %s is damaged: %w", rules.Name(), err)
		}
		positions = append(positions, position)
	}
	return positions, nil
}
