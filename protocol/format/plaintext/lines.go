package plaintext

import (
	"bufio"
	"bytes"
	"errors"
	"io"
)

// MaxLine is the usual limit on the bytes of a line.
const MaxLine = 1 << 20

// ErrLongLine refuses a line, and the reading can go on with the next. Its words name [MaxLine].
var ErrLongLine = errors.New("the line is longer than the limit of 1 MiB")

// Lines reads lines that end in LF or CRLF, in bounded memory.
type Lines struct {
	input *bufio.Reader
	limit int
	// loneCR lets a CR end a line too, and afterCR tells that an LF that comes next belongs to the line before.
	loneCR, afterCR bool
	skipping        bool // the rest of a refused line is still to come
	line            []byte
	number          int
	offset          int64
	ended           bool
	err             error // is final, or a terminal would be read again after its end
}

// NewLines returns a reader of lines of up to limit bytes, without their endings.
func NewLines(input io.Reader, limit int) *Lines {
	return &Lines{input: bufio.NewReaderSize(input, min(limit, 64<<10)), limit: limit}
}

// Number is the number, from 1, of the line that Next gave last.
func (l *Lines) Number() int { return l.number }

// Offset counts the bytes up to the end of that line's ending.
func (l *Lines) Offset() int64 { return l.offset }

// Ended reports whether that line had an ending. The input's last line may lack one.
func (l *Lines) Ended() bool { return l.ended }

// Next returns a line that is valid until the next call, or io.EOF after the last.
// With [ErrLongLine] it returns the line's start, as soon as the limit is passed.
func (l *Lines) Next() ([]byte, error) {
	l.line = l.line[:0]
	for {
		part, err := l.part()
		if l.skipping && err == nil {
			l.skipping = !l.ended
			continue
		}
		l.line = append(l.line, part...)
		line := bytes.TrimSuffix(l.line, []byte("\r"))
		switch {
		case len(line) > l.limit:
			l.number++
			l.skipping = !l.ended
			return line[:min(l.limit, 256)], ErrLongLine
		case l.ended, errors.Is(err, io.EOF) && len(l.line) > 0:
			l.number++
			return line, nil
		case err != nil:
			return nil, err
		}
	}
}

// part consumes the buffered input up to the end of a line.
func (l *Lines) part() ([]byte, error) {
	l.ended = false
	if l.err == nil {
		_, l.err = l.input.Peek(1)
	}
	if l.err != nil {
		return nil, l.err
	}
	part := l.waiting()
	used := l.input.Buffered()
	l.afterCR = false
	if end := l.lineEnd(part); end >= 0 {
		used -= len(part) - end - 1
		l.afterCR, l.ended = part[end] == '\r', true
		part = part[:end]
	}
	l.offset += int64(used)
	_, err := l.input.Discard(used)
	return part, err
}

// Ready reports whether Next would return without waiting for input.
func (l *Lines) Ready() bool { return !l.skipping && l.lineEnd(l.waiting()) >= 0 }

// waiting returns the buffered input that belongs to lines still to come.
func (l *Lines) waiting() []byte {
	rest, _ := l.input.Peek(l.input.Buffered()) // cannot fail
	if l.afterCR {
		return bytes.TrimPrefix(rest, []byte("\n"))
	}
	return rest
}

func (l *Lines) lineEnd(text []byte) int {
	if l.loneCR {
		return bytes.IndexAny(text, "\r\n")
	}
	return bytes.IndexByte(text, '\n')
}
