package record

import (
	"context"
	"io"
	"iter"

	"zar/protocol/format/plaintext"
)

// Found is a match in a file, or the error that ended the file's reading.
type Found struct {
	Path string
	// File counts the paths, and Nth the file's matches, both from 1.
	File, Nth int
	Match     *Match
	Err       error
}

// ReadFiles is [Read] for each of the paths, of which "-" is stdin. It ends early if ctx does.
func ReadFiles(ctx context.Context, paths []string, stdin io.Reader, options Options) iter.Seq[Found] {
	return func(yield func(Found) bool) {
		for n, path := range paths {
			input := plaintext.Open(ctx, path, stdin)
			found, more := Found{Path: path, File: n + 1}, true
			for found.Match, found.Err = range Read(input, options) {
				found.Nth, found.Err = found.Nth+1, nameFormat(path, found.Err)
				if more = ctx.Err() == nil && yield(found); !more {
					break
				}
			}
			if _ = input.Close(); !more {
				return
			}
		}
	}
}

// Problems returns the error, or else the match's faults, each after the file's name.
func (f Found) Problems() []string {
	if f.Err != nil {
		return f.Place(f.Err.Error())
	}
	return f.Place(f.Match.Faults...)
}

// Place puts the file's name before each message.
func (f Found) Place(messages ...string) []string {
	placed := make([]string, len(messages))
	for i, message := range messages {
		placed[i] = plaintext.FileName(f.Path) + ": " + plaintext.OneLine(message)
	}
	return placed
}
