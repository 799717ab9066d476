package session

import (
	"bytes"
	"errors"

	"zar/protocol/format/plaintext"
)

// MaxLineBytes is the length of the longest line that is read, without its ending.
const MaxLineBytes = plaintext.MaxLine

// entry is what the input gave: a line, its end, or a gap.
type entry struct {
	// text is the line without the space around it. Of one that is too long it is the start.
	text    string
	tooLong bool
	// err, if set, is the end of the input.
	err error
	// dropped, if set, stands for lines that found the queue full.
	dropped *overflow
	// number counts the queued entries from 1, so that "stop" can tell which came before it.
	number int
}

// readEntry returns the next line that is neither blank nor a comment, or the end of the input.
func readEntry(lines *plaintext.Lines) entry {
	for {
		line, err := lines.Next()
		line = bytes.TrimSpace(plaintext.TrimMark(line))
		switch {
		case errors.Is(err, plaintext.ErrLongLine):
			return entry{text: string(line), tooLong: true}
		case err != nil:
			return entry{err: err}
		case len(line) > 0 && line[0] != '#':
			return entry{text: string(line)}
		}
	}
}
