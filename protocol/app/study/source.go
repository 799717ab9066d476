package study

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"iter"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"zar/protocol/app/review"
	"zar/protocol/format/plaintext"
	"zar/protocol/format/poslist"
	"zar/protocol/format/record"
)

// maxPiped is the most that is taken from a pipe, which has to be kept to be read twice.
const maxPiped = 256 << 20

// content is what a file holds.
type content uint8

const (
	reviews content = iota
	matches
	positions
)

// source is a file, which can be read more than once.
type source struct {
	path  string
	holds content
	// piped is the content of what is not a file.
	piped []byte
	// kept tells that it is in the table's folder, and was not asked for.
	kept bool
}

func (f *source) name() string { return plaintext.FileName(f.path) }

func (f *source) open(ctx context.Context) io.ReadCloser {
	if f.piped != nil {
		return plaintext.Open(ctx, "-", bytes.NewReader(f.piped))
	}
	return plaintext.Open(ctx, f.path, nil)
}

// gather finds the sources of the paths, and then the table's matches.
func (s *session) gather(ctx context.Context, paths []string, stdin io.Reader) {
	for _, path := range paths {
		from := &source{path: path, holds: matches}
		if err := from.sniff(ctx, stdin, s.Reading); err != nil {
			s.problem(from.name() + ": " + err.Error())
			continue
		}
		if from.holds == reviews && !s.Limits.Unset() {
			review.Remark(s.Display, from.name()+": "+review.NotJudgedAgain)
		}
		s.sources = append(s.sources, from)
	}
	// Reviews come first, so that of two equal matches that one counts which needs no search.
	slices.SortStableFunc(s.sources, func(a, b *source) int { return cmp.Compare(a.holds, b.holds) })
	for _, path := range s.Kept {
		s.sources = append(s.sources, &source{path: path, holds: matches, kept: true})
	}
}

// sniff finds out what the source holds.
func (f *source) sniff(ctx context.Context, stdin io.Reader, reading record.Options) error {
	if info, err := os.Stat(f.path); f.path == "-" || err == nil && !info.Mode().IsRegular() {
		input := plaintext.Open(ctx, f.path, stdin)
		defer input.Close()
		if f.piped, err = io.ReadAll(io.LimitReader(input, maxPiped+1)); err != nil {
			return err
		}
		if len(f.piped) > maxPiped {
			return fmt.Errorf("it is longer than the limit of %d MiB for a pipe: save it to a file", maxPiped>>20)
		}
	}
	input := f.open(ctx)
	defer input.Close()
	const enough = 512
	head, _ := io.ReadAll(io.LimitReader(input, enough)) // the reader of matches reports a failure
	if text := bytes.TrimSpace(plaintext.Bytes(head, nil)); bytes.HasPrefix(text, []byte("{")) && !bytes.Contains(text, []byte(`"zar-match"`)) {
		f.holds = reviews
		return nil
	}
	extension := strings.ToLower(filepath.Ext(f.path))
	if slices.Contains([]string{".mat", ".sgf", ".xg", ".xgp"}, extension) {
		return nil
	}
	for _, err := range record.Read(io.MultiReader(bytes.NewReader(head), input), reading) {
		switch {
		case !errors.Is(err, record.ErrUnknownFormat):
		case extension == ".json" || extension == ".jsonl":
			f.holds = reviews // whose reader names the fault
		default:
			f.holds = positions
		}
		break
	}
	return nil
}

// reports yields the source's reviews, or its matches in reviews that are still empty. What cannot be read has its Err.
func (f *source) reports(ctx context.Context, reading record.Options) iter.Seq[*review.Report] {
	if f.kept {
		reading.Encoding = nil // the table writes UTF-8
	}
	return func(yield func(*review.Report) bool) {
		input := f.open(ctx)
		defer input.Close()
		switch f.holds {
		case reviews:
			review.ReadJSON(f.path, input)(yield)
		case matches:
			path := f.path // whose extension may name a format that zar does not read
			if f.piped != nil {
				path = "-"
			}
			for found := range record.ReadFiles(ctx, []string{path}, input, reading) {
				found.Path = f.path
				if !yield(&review.Report{Found: found}) {
					return
				}
			}
		case positions:
			nth := 0
			for batch := range (poslist.Reader{Terms: reading.Terms, Encoding: reading.Encoding}).Content(f.path, input) {
				nth++
				if !yield(&review.Report{Found: asMatch(&batch[0], nth)}) {
					return
				}
			}
		}
	}
}

// asMatch makes a match of one turn from a line of a list, so that it is judged as any other.
func asMatch(e *poslist.Entry, nth int) record.Found {
	found := record.Found{Path: e.Place(), Nth: nth, Err: e.Err}
	if e.Err != nil {
		return found
	}
	found.Match = &record.Match{Game: e.Game, Games: []record.Game{{Turns: []record.Turn{{Position: e.Position, Move: e.Played}}}}}
	found.Match.Players[e.Position.Turn()] = e.Column("player")
	if e.Notice != "" {
		found.Match.Notices = []string{e.Notice}
	}
	return found
}
