// Package plaintext reads text as people save it, and writes users' words so
// that they stay words.
//
// A [Scanner] takes UTF-8 or UTF-16, with or without a byte-order mark, or
// Windows' Turkish code page, and lines that end in LF, CRLF or CR. It never
// waits for more input than the line in hand, so it can serve a coprocess.
package plaintext

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

// ErrBinary refuses input that is not text.
var ErrBinary = errors.New("this is binary data, not text")

const bufferSize = 64 << 10

// Decode returns the input as UTF-8 if it is UTF-16, and else as it is. For empty input the error is io.EOF.
func Decode(input io.Reader) (*bufio.Reader, error) {
	raw := bufio.NewReaderSize(input, bufferSize)
	head, err := raw.Peek(1)
	if err != nil {
		return raw, err
	}
	if head[0] == 0 || head[0] >= 0xFE {
		_, _ = raw.Peek(2) // a failure comes back with the next read
	}
	head, _ = raw.Peek(raw.Buffered())
	if order, ok := utf16Order(head); ok {
		return bufio.NewReaderSize(unicode.UTF16(order, unicode.UseBOM).NewDecoder().Reader(raw), bufferSize), nil
	}
	if isBinary(head) {
		return raw, ErrBinary
	}
	return raw, nil
}

// isBinary tells noise and compressed data, of which a tenth is control characters, from text with a stray NUL or padding.
func isBinary(head []byte) bool {
	head = bytes.TrimRight(head, "\x00")
	controls := 0
	for _, b := range head {
		if b < ' ' && b != '\t' && b != '\n' && b != '\r' {
			controls++
		}
	}
	return len(head) == 0 || controls > 4+len(head)/25
}

// utf16Order recognises UTF-16 by its mark, or by a first character from ASCII.
func utf16Order(head []byte) (unicode.Endianness, bool) {
	switch {
	case len(head) < 2:
		return unicode.LittleEndian, false
	case head[0] == 0xFF && head[1] == 0xFE, head[0] != 0 && head[1] == 0:
		return unicode.LittleEndian, true
	default:
		return unicode.BigEndian, head[0] == 0xFE && head[1] == 0xFF || head[0] == 0 && head[1] != 0
	}
}

// String reads text that is not UTF-8 as Windows-1254, which also has the letters of Western Europe.
// It drops NULs, and the byte-order marks that joined files have in their middle.
func String(line []byte) string {
	line = bytes.TrimPrefix(line, []byte("\uFEFF"))
	if bytes.IndexByte(line, 0) >= 0 {
		line = bytes.ReplaceAll(line, []byte{0}, nil)
	}
	if utf8.Valid(line) {
		return string(line)
	}
	var text strings.Builder
	for _, b := range line {
		text.WriteRune(charmap.Windows1254.DecodeByte(b))
	}
	return text.String()
}
