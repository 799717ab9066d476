// Package book holds the opening books of the square Tzaar boards. Good players draw nearly every
// game from the set-up, so a tournament starts from these positions, in which one side is well ahead.
//
// A book is text in the form that zar match --openings reads: a position on each line, and comments after #.
package book

import (
	"embed"
	"fmt"
	"strings"

	"zar/engine/game"
)

// Name is what users call the book of a board.
const Name = "unbalanced"

//go:embed *.txt
var files embed.FS

// Positions returns the positions of a game's book, or none if it has no book.
func Positions(rules game.Game) (positions []game.Position, err error) {
	text, _ := files.ReadFile(rules.Name() + ".txt")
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
