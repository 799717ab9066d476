package plaintext

import (
	"fmt"
	"io"
)

// Scanner reads the lines of a person's text. They may also end in CR, and have up to [MaxLine] bytes.
type Scanner struct {
	*Lines
	notice string
}

// NewScanner returns a scanner that has read nothing yet. The encoding is as for [Decode].
func NewScanner(input io.Reader, from Encoding) *Scanner {
	lines := NewLines(Decode(input, from), MaxLine)
	lines.loneCR = true
	return &Scanner{Lines: lines}
}

// Next is [Lines.Next] with the line as a [String]. Input that is not text gives [ErrBinary].
func (s *Scanner) Next() (string, error) {
	if s.offset == 0 && s.err == nil {
		_, s.err = s.input.Peek(1)
		if IsBinary(s.waiting()) {
			return "", ErrBinary
		}
	}
	line, err := s.Lines.Next()
	text, whole := String(TrimMark(line))
	s.notice = ""
	if !whole && err == nil {
		s.notice = EncodingNotice(fmt.Sprintf("line %d", s.number))
	}
	return text, err
}

// Notice returns the [EncodingNotice] for the line that Next gave last, or "" if its text was read whole.
func (s *Scanner) Notice() string { return s.notice }
