// Package poslist reads positions as people give them: as arguments, as lists with or
// without columns, as text pasted from a backgammon program, and as an .xgp file.
//
// Each position comes out as an [Entry] under the rules that [games.Terms.Parse] settles for it.
// A line is never held back for the next, so a list can come from a coprocess.
package poslist

import (
	"errors"
	"fmt"

	"zar/engine/game"
	"zar/engine/tavla"
	"zar/protocol/format/plaintext"
)

// Entry is one position, or the error in its place.
type Entry struct {
	// Input is the text that it was read from.
	Input string
	// Path is "" for arguments and "-" for standard input. Line is 0 for what concerns the whole input.
	Path string
	Line int

	Game game.Game
	// Position has its dice. With an error it is nil, unless that is [tavla.ErrEitherGame].
	Position game.Position
	// Played is the move or cube action that came with the position, or nil.
	Played game.Move

	// Columns are the line's other columns, and Headed tells that a header named them.
	Columns []Column
	Headed  bool

	// Notice tells what the position said that its rules have no use for, or that text up to here could not be decoded.
	Notice string
	Err    error
	// Final tells that Err is no fault of one position, but what ended the input.
	Final bool
}

// Column is a value that a list has beside a position.
type Column struct{ Name, Value string }

// Undecided reports whether the entry's only fault is that it may be Tavla or backgammon.
func (e *Entry) Undecided() bool { return errors.Is(e.Err, tavla.ErrEitherGame) }

// Place names the file and the line. It is "" for arguments.
func (e *Entry) Place() string {
	switch {
	case e.Path == "":
		return ""
	case e.Line == 0:
		return plaintext.FileName(e.Path)
	case e.Path == "-":
		return fmt.Sprintf("line %d", e.Line)
	}
	return fmt.Sprintf("%s: line %d", plaintext.FileName(e.Path), e.Line)
}

// Placed returns a message about the entry, on one line and with its place in front.
func (e *Entry) Placed(message string) string {
	if e.Path == "" {
		return plaintext.OneLine(message)
	}
	return e.Place() + ": " + plaintext.OneLine(message)
}

// Column returns the value of the column that has a name in any letter case, or "".
func (e *Entry) Column(name string) string {
	for _, column := range e.Columns {
		if plainName(column.Name) == name {
			return column.Value
		}
	}
	return ""
}
