package plaintext

import (
	"bufio"
	"bytes"
	"errors"
	"io"
)

// MaxLine is the most bytes that a line may have.
const MaxLine = 1 << 20

// ErrLongLine refuses a line. The scanner can go on with the next.
var ErrLongLine = errors.New("the line is longer than the limit of 1 MiB")

// Scanner reads lines.
type Scanner struct {
	source   io.Reader
	input    *bufio.Reader
	line     []byte
	number   int
	afterCR  bool // an LF that comes next belongs to the line before
	skipping bool // the rest of a refused line is still to come
}

// NewScanner returns a scanner that has read nothing yet.
func NewScanner(input io.Reader) *Scanner { return &Scanner{source: input} }

// Number is the number, from 1, of the line that Next gave last.
func (s *Scanner) Number() int { return s.number }

// Next returns a line without its ending, or io.EOF after the last. With
// ErrLongLine it returns the line's start, as soon as the limit is passed.
func (s *Scanner) Next() (string, error) {
	if s.input == nil {
		var err error
		if s.input, err = Decode(s.source); err != nil {
			return "", err
		}
	}
	s.line = s.line[:0]
	for {
		part, ended, err := s.part()
		if s.skipping && err == nil {
			s.skipping = !ended
			continue
		}
		s.line = append(s.line, part...)
		switch {
		case len(s.line) > MaxLine:
			s.number++
			s.skipping = !ended
			return String(s.line[:40]), ErrLongLine
		case ended, errors.Is(err, io.EOF) && len(s.line) > 0:
			s.number++
			return String(s.line), nil
		case err != nil:
			return "", err
		}
	}
}

// part consumes the buffered input up to the end of a line, and reports whether it met one.
func (s *Scanner) part() (part []byte, ended bool, err error) {
	if _, err := s.input.Peek(1); err != nil {
		return nil, false, err
	}
	part = s.buffered()
	used := 0
	if s.afterCR && part[0] == '\n' {
		part, used = part[1:], 1
	}
	s.afterCR = false
	if end := lineEnd(part); end >= 0 {
		s.afterCR = part[end] == '\r'
		part, ended = part[:end], true
		used++
	}
	_, err = s.input.Discard(used + len(part))
	return part, ended, err
}

// Ready reports whether Next would return without waiting for input.
func (s *Scanner) Ready() bool {
	if s.input == nil || s.skipping {
		return false
	}
	rest := s.buffered()
	if s.afterCR {
		rest = bytes.TrimPrefix(rest, []byte("\n"))
	}
	return lineEnd(rest) >= 0
}

func (s *Scanner) buffered() []byte {
	rest, _ := s.input.Peek(s.input.Buffered()) // cannot fail
	return rest
}

// lineEnd returns the index of the first CR or LF, or -1. It looks a window at
// a time, so that text with only one of the two is not searched to its end for the other.
func lineEnd(text []byte) int {
	const window = 512
	for start := 0; start < len(text); start += window {
		part := text[start:min(start+window, len(text))]
		end := bytes.IndexByte(part, '\n')
		if end >= 0 {
			part = part[:end]
		}
		if cr := bytes.IndexByte(part, '\r'); cr >= 0 {
			end = cr
		}
		if end >= 0 {
			return start + end
		}
	}
	return -1
}
