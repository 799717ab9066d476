package review

import (
	"bufio"
	"bytes"
	"context"
	"io"
	"iter"
	"os"

	"zar/protocol/format/plaintext"
	"zar/protocol/format/record"
)

// Read yields the saved reviews in files, and their matches in reports that are still empty. "-" is stdin.
func Read(ctx context.Context, paths []string, stdin io.Reader, reading record.Options) iter.Seq[*Report] {
	return func(yield func(*Report) bool) {
		for n, path := range paths {
			for r := range readFile(ctx, path, stdin, reading) {
				r.File = n + 1
				if ctx.Err() != nil || !yield(r) {
					return
				}
			}
		}
	}
}

func readFile(ctx context.Context, path string, stdin io.Reader, reading record.Options) iter.Seq[*Report] {
	return func(yield func(*Report) bool) {
		const enough = 512
		file := plaintext.Open(ctx, path, stdin)
		defer file.Close()
		input := bufio.NewReader(file)
		head, _ := input.Peek(enough) // the reader of matches reports a failure
		if startsAsReviews(head) {
			ReadJSON(path, input)(yield)
			return
		}
		// A file is opened anew, since its extension may name a format that zar does not read. A pipe cannot be.
		source := path
		if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() && !info.IsDir() {
			source = "-"
		}
		for found := range record.ReadFiles(ctx, []string{source}, input, reading) {
			found.Path = path
			if !yield(&Report{Found: found}) {
				return
			}
		}
	}
}

// startsAsReviews tells the JSON of reviews from a tournament's record, and from other programs' JSON.
func startsAsReviews(head []byte) bool {
	text := bytes.TrimSpace(plaintext.Bytes(head, nil))
	return bytes.HasPrefix(text, []byte("{")) && bytes.Contains(text, []byte(`"file"`)) && !bytes.Contains(text, []byte(`"zar-match"`))
}

// unjudged wraps each match in a report that is still empty.
func unjudged(matches iter.Seq[record.Found]) iter.Seq[*Report] {
	return func(yield func(*Report) bool) {
		matches(func(found record.Found) bool { return yield(&Report{Found: found}) })
	}
}
