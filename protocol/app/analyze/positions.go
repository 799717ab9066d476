package analyze

import (
	"context"
	"errors"
	"fmt"
	"io"
	"iter"

	"zar/engine/game"
	"zar/protocol/format/plaintext"
)

// Entry is a position of a list, not yet analysed.
type Entry struct {
	Game     game.Game
	Position game.Position
	// Played is the move or cube action that the list gives, or nil.
	Played game.Move
	// Player is the list's column "player", or "".
	Player string
	// Place names the file and the line, for a message.
	Place string
}

// Entries yields the positions of a list or of pasted text, as [Run] reads them, and an error for each bad line.
// The input is the content of the path.
func Entries(ctx context.Context, path string, input io.Reader, o Options) iter.Seq2[Entry, error] {
	return func(yield func(Entry, error) bool) {
		for l, badRun := newList(input, path != "-", &o), 0; ctx.Err() == nil; {
			it, wanted, err := l.next()
			if badRun > maxBadRun {
				err = errNotAList
			}
			if err != nil {
				if !errors.Is(err, io.EOF) {
					yield(Entry{}, fmt.Errorf("%s: %w", plaintext.FileName(path), err))
				}
				return
			}
			if !wanted {
				continue
			}
			entry, err := it.entry(path)
			if badRun++; err == nil {
				badRun = 0
			}
			if !yield(entry, err) {
				return
			}
		}
	}
}

func (it *item) entry(path string) (Entry, error) {
	e := Entry{Game: it.game, Place: fmt.Sprintf("%s: line %d", plaintext.FileName(path), it.line)}
	if it.err == nil {
		e.Position, e.Played, it.err = it.complete(it.game, it.parsed)
	}
	if it.err != nil {
		return e, fmt.Errorf("%s: %w", e.Place, it.err)
	}
	for _, c := range it.columns {
		if plainName(c.name) == "player" {
			e.Player = c.value
		}
	}
	return e, nil
}
