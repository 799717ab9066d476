package poslist

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"iter"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"zar/engine/game"
	"zar/engine/games"
	"zar/engine/tavla"
	"zar/protocol/format/plaintext"
	"zar/protocol/format/record"
)

// maxBadRun is the most bad lines that may follow each other. More are not a list of positions.
const maxBadRun = 10_000

var errNotAList = fmt.Errorf("stopped at the limit of %d bad lines in a row: this is not a list of positions", maxBadRun)

// Reader reads positions under the terms that the user has set.
type Reader struct {
	Terms games.Terms
	// Stdin is the input that the path "-" stands for.
	Stdin io.Reader
	// Encoding is that of files that declare none.
	Encoding plaintext.Encoding
	// Batch is the most entries that are yielded together. 0 means 1.
	Batch int
}

// IsPosition tells whether a command's arguments are meant as a position, good or bad, and not as files.
func (r Reader) IsPosition(args []string) bool {
	if len(args) == 0 {
		return false
	}
	return Words(r.Terms, strings.Join(args, " ")).Position != nil || !slices.ContainsFunc(args, isPath)
}

func isPath(arg string) bool {
	extensions := []string{".txt", ".tsv", ".csv", ".mat", ".sgf", ".xg", ".xgp"}
	_, err := os.Lstat(arg)
	return arg == "-" || err == nil || slices.Contains(extensions, strings.ToLower(filepath.Ext(arg)))
}

// Arguments yields what a command's arguments stand for: "POSITION [DICE] [MOVE]", pasted text, or the positions in files.
func (r Reader) Arguments(ctx context.Context, args []string) iter.Seq[[]Entry] {
	text := strings.Join(args, " ")
	return func(yield func([]Entry) bool) {
		switch {
		case !r.IsPosition(args):
			for _, path := range args {
				if !r.readFile(ctx, path, yield) {
					return
				}
			}
		case strings.ContainsAny(text, "\r\n{") || r.Terms.Game == (tavla.Game{}) && findIDs(text).isPair():
			Reader{Terms: r.Terms, Batch: r.Batch}.read("-", strings.NewReader(text), true, yield) // the Encoding is for files
		default:
			yield([]Entry{Words(r.Terms, text)})
		}
	}
}

// Content yields the positions in the content of a path.
func (r Reader) Content(path string, content io.Reader) iter.Seq[[]Entry] {
	return func(yield func([]Entry) bool) { r.read(path, content, path != "-", yield) }
}

func (r Reader) readFile(ctx context.Context, path string, yield func([]Entry) bool) (more bool) {
	input := plaintext.Open(ctx, path, r.Stdin)
	defer input.Close()
	return r.read(path, input, r.isStored(path), yield)
}

// isStored reports whether a path is a file, and no pipe or terminal.
func (r Reader) isStored(path string) bool {
	info, err := os.Stat(path)
	if path == "-" {
		file, ok := r.Stdin.(*os.File)
		if !ok {
			return false
		}
		info, err = file.Stat()
	}
	return err == nil && info.Mode().IsRegular()
}

func (r Reader) read(path string, input io.Reader, stored bool, yield func([]Entry) bool) (more bool) {
	buffered := bufio.NewReader(input)
	_, _ = buffered.Peek(1) // a failure comes again with the next read
	head, _ := buffered.Peek(buffered.Buffered())
	if record.IsXG(head) {
		return yield([]Entry{r.question(path, buffered)})
	}
	list := newList(plaintext.NewScanner(buffered, r.Encoding), stored, r.Terms)
	for {
		batch, ended := list.batch(path, max(r.Batch, 1))
		if len(batch) > 0 && !yield(batch) {
			return false
		}
		if ended {
			return true
		}
	}
}

// question returns the position of an .xgp file.
func (r Reader) question(path string, input io.Reader) Entry {
	turn, err := record.ReadQuestion(input, record.Options{})
	if err != nil {
		return Entry{Path: path, Err: err, Final: true}
	}
	query := Query{Position: game.Notation(turn.Position), Rules: games.RulesOf(turn.Position)}
	if turn.Move != nil {
		query.Move = turn.Move.String()
	}
	entry := query.Read(r.Terms)
	entry.Input, entry.Path = query.Position, path
	return entry
}

// batch reads one entry, and then those that have come already.
func (l *list) batch(path string, size int) (batch []Entry, ended bool) {
	for len(batch) == 0 || len(batch) < size && l.lines.ready() {
		entry, wanted, err := l.next()
		if err == nil && l.badRun >= maxBadRun {
			err = errNotAList
		}
		switch {
		case errors.Is(err, io.EOF):
			return batch, true
		case err != nil:
			return append(batch, Entry{Path: path, Err: err, Final: true}), true
		case !wanted:
			continue
		case entry.Position == nil:
			l.badRun++
		default:
			l.badRun = 0
		}
		entry.Path = path
		if entry.Notice == "" && l.lines.notice != "" {
			// The entry's own line is named by its place.
			entry.Notice = strings.Replace(l.lines.notice, fmt.Sprintf("line %d ", entry.Line), "it ", 1)
			l.lines.notice = ""
		}
		batch = append(batch, entry)
	}
	return batch, false
}
