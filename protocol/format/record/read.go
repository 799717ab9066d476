package record

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"iter"
	"regexp"
	"strings"

	"zar/engine/games"
	"zar/protocol/format/ledger"
	"zar/protocol/format/plaintext"
	"zar/protocol/format/record/internal/xgfile"
)

// ErrUnknownFormat marks a file that is no match file at all, as opposed to one that is damaged or of a format that is not read.
var ErrUnknownFormat = errors.New("this is not a match file")

// sniffBytes is how much of a file's start must show its format.
const sniffBytes = 64 << 10

// reader takes down a file's matches and hands each to a function. On an error
// it first hands over what it has. It stops when the function reports false.
type reader func(input io.Reader, found func(*script) bool) error

// Options are what a user has said of the files. The zero value leaves all to them.
type Options struct {
	// Rules, if not "", names the rules of Tavla files, in place of those that they state or suggest.
	Rules string
	// Terms do the same if they are settled. Their fixed rules apply on top of any.
	Terms games.Terms
	// Encoding is that of text that declares none.
	Encoding plaintext.Encoding
	// FindEncoding looks up the name that an SGF declares. If it is nil, the declaration does not count.
	FindEncoding func(name string) (plaintext.Encoding, error)
}

// Read yields the matches of a file, each as soon as it is read. An error stands for
// a match that is refused, or comes last, after all that could be read. What is wrong within a match, such as an
// illegal play, is among that match's Faults instead.
func Read(input io.Reader, options Options) iter.Seq2[*Match, error] {
	return func(yield func(*Match, error) bool) {
		count, stopped := 0, false
		err := readScripts(input, options, func(s *script) bool {
			if len(s.games) == 0 {
				return true
			}
			// The games of a file count on through its matches.
			for i := range s.games {
				count = max(count+1, s.games[i].number)
				s.games[i].number = count
			}
			s.mendGalaxyMoney()
			s.mendDate()
			s.mendVariation(options)
			s.noteUnread(options.Rules)
			match, err := replay(s, options)
			stopped = !yield(match, err)
			return !stopped
		})
		if err == nil && count == 0 {
			err = errors.New("the file holds no game")
		}
		if err != nil && !stopped {
			yield(nil, err)
		}
	}
}

func readScripts(input io.Reader, options Options, found func(*script) bool) error {
	raw := bufio.NewReaderSize(input, sniffBytes)
	start, err := raw.Peek(sniffBytes)
	switch {
	case err != nil && !errors.Is(err, io.EOF):
		return err
	case len(start) == 0:
		return errors.New("the file is empty")
	case xgfile.Sniff(start):
		return readXG(&capped{input: raw}, options.Encoding, found)
	}
	if err := refuseKnown(start); err != nil {
		return err
	}
	encoding := options.encodingOf(start)
	head, text := plaintext.Bytes(start, encoding), plaintext.Decode(raw, encoding)
	read := sniff(head)
	switch {
	case plaintext.IsBinary(head):
		return fmt.Errorf("%w: %w", ErrUnknownFormat, plaintext.ErrBinary)
	case ledger.Sniff(head):
		return readLedger(raw, found) // it is JSON, and so Unicode
	case read == nil:
		return fmt.Errorf("%w: zar reads .mat and .txt matches, .xg and .xgp, gnubg's .sgf and .gam, Snowie text, Little Golem's Tzaar games and the records of zar match", ErrUnknownFormat)
	}
	matches := 0
	err = read(&capped{input: text}, func(s *script) bool {
		matches += min(len(s.games), 1)
		return matches <= maxMatches && found(s)
	})
	if matches > maxMatches {
		return fmt.Errorf("the file has more than the limit of %d matches", maxMatches)
	}
	return err
}

// sgfCharset finds the property CA, by which an SGF declares its encoding.
var sgfCharset = regexp.MustCompile(`\(\s*;(?s:.*?[^A-Z])??CA\[([\w .:-]+)\]`)

// encodingOf returns the encoding of a file that starts so. A byte-order mark overrides it.
func (o Options) encodingOf(start []byte) plaintext.Encoding {
	declared := sgfCharset.FindSubmatch(start)
	if declared == nil || o.FindEncoding == nil {
		return o.Encoding
	}
	encoding, err := o.FindEncoding(string(declared[1]))
	if err != nil {
		return o.Encoding // what that cannot read gets its notice
	}
	return encoding
}

// sniff returns the reader for a file that starts so, or nil.
func sniff(head []byte) reader {
	for line := range bytes.FieldsFuncSeq(head, func(r rune) bool { return r == '\n' || r == '\r' }) {
		text := string(plaintext.TrimMark(line))
		if rest, ok := strings.CutPrefix(strings.TrimSpace(text), "("); ok && strings.IndexAny(strings.TrimSpace(rest)+";", "(;") == 0 {
			return readSGF
		}
		_, isGame := gameLine(text)
		_, isLength := lengthLine(text)
		if _, isTag := parseTag(strings.TrimPrefix(text, ";")); isGame || isLength || isFirstRow(text) || isTag && text[0] == ';' {
			return readMAT
		}
		if isSnowiePosition(text) {
			return readSnowie
		}
	}
	return nil
}

// capped fails once the file is past the limit of its size.
type capped struct {
	input io.Reader
	size  int
}

func (c *capped) Read(buffer []byte) (int, error) {
	n, err := c.input.Read(buffer)
	c.size += n
	if c.size > maxFileBytes {
		return 0, fmt.Errorf("the file is larger than the limit of %d MiB", maxFileBytes>>20)
	}
	return n, err
}
