package study

import (
	"bytes"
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
	"zar/protocol/format/record"
)

// maxPiped is the most that is taken from a pipe, which has to be kept to be read twice.
const maxPiped = 256 << 20

// content is what a file holds.
type content uint8

const (
	matches content = iota
	reviews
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
		from := &source{path: path}
		if err := from.sniff(ctx, stdin); err != nil {
			s.problem(from.name() + ": " + err.Error())
			continue
		}
		s.sources = append(s.sources, from)
	}
	for _, path := range s.Kept {
		s.sources = append(s.sources, &source{path: path, kept: true})
	}
}

// sniff finds out what the source holds.
func (f *source) sniff(ctx context.Context, stdin io.Reader) error {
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
	if text := bytes.TrimSpace(plaintext.Bytes(head)); bytes.HasPrefix(text, []byte("{")) && !bytes.Contains(text, []byte(`"zar-match"`)) {
		f.holds = reviews
		return nil
	}
	if slices.Contains([]string{".mat", ".sgf", ".xg", ".xgp"}, strings.ToLower(filepath.Ext(f.path))) {
		return nil
	}
	for _, err := range record.Read(io.MultiReader(bytes.NewReader(head), input), record.Options{}) {
		if errors.Is(err, record.ErrUnknownFormat) {
			f.holds = positions
		}
		break
	}
	return nil
}

func (f *source) matches(ctx context.Context, reading record.Options) iter.Seq[record.Found] {
	return func(yield func(record.Found) bool) {
		path := f.path
		if f.piped != nil {
			path = "-"
		}
		for found := range record.ReadFiles(ctx, []string{path}, bytes.NewReader(f.piped), reading) {
			if found.Path = f.path; !yield(found) {
				return
			}
		}
	}
}

func (f *source) reviews(ctx context.Context) iter.Seq2[*review.Report, error] {
	return func(yield func(*review.Report, error) bool) {
		input := f.open(ctx)
		defer input.Close()
		review.ReadJSON(input)(yield)
	}
}

// found yields what can be read of the matches or reviews. The problems are reported when they are read again.
func (f *source) found(ctx context.Context, reading record.Options) iter.Seq[*review.Report] {
	return func(yield func(*review.Report) bool) {
		if f.holds == reviews {
			for r, err := range f.reviews(ctx) {
				if err == nil && !yield(r) {
					return
				}
			}
			return
		}
		for found := range f.matches(ctx, reading) {
			if found.Err == nil && !yield(&review.Report{Found: found}) {
				return
			}
		}
	}
}
