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
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
)

// ErrBinary refuses input that is not text.
var ErrBinary = errors.New("this is binary data, not text")

const bufferSize = 64 << 10

// turkish is the code page of text that is not Unicode.
const turkish = 1254

// mark is the byte-order mark in UTF-8.
const mark = "\uFEFF"

// Decode returns the input as UTF-8 if it is UTF-16, and else as it is. For empty
// input the error is io.EOF, and for input that is not text it is [ErrBinary].
func Decode(input io.Reader) (*bufio.Reader, error) {
	text, head, err := transcode(input)
	if err == nil && head != nil && isBinary(head) {
		err = ErrBinary
	}
	return text, err
}

// transcode is Decode for any input. Unless that was UTF-16, it also returns the bytes that have come so far.
func transcode(input io.Reader) (text *bufio.Reader, head []byte, err error) {
	raw := bufio.NewReaderSize(input, bufferSize)
	if head, err = raw.Peek(1); err != nil {
		return raw, nil, err
	}
	if head[0] == 0 || head[0] >= 0xFE || raw.Buffered() == 1 && head[0] != '\n' && head[0] != '\r' {
		_, _ = raw.Peek(2) // a failure comes back with the next read
	}
	head, _ = raw.Peek(raw.Buffered())
	if order, ok := utf16Order(head); ok {
		return bufio.NewReaderSize(unicode.UTF16(order, unicode.UseBOM).NewDecoder().Reader(raw), bufferSize), nil, nil
	}
	return raw, head, nil
}

// NewReader is [Decode] for a stream that must never be refused, such as a
// protocol's: it passes binary data on as it is. It reads nothing before its first
// Read, and waits for no more than a line's end. UTF-8's byte-order mark stays: see [TrimMark].
func NewReader(input io.Reader) io.Reader { return &lazyReader{source: input} }

type lazyReader struct {
	source io.Reader
	text   *bufio.Reader
}

func (r *lazyReader) Read(buffer []byte) (int, error) {
	if r.text == nil {
		text, _, err := transcode(r.source)
		if err != nil {
			return 0, err
		}
		r.text = text
	}
	return r.text.Read(buffer)
}

// Bytes is [NewReader] and [TrimMark] for a file, or its start, that is in memory.
func Bytes(data []byte) []byte {
	if order, ok := utf16Order(data); ok {
		data, _ = unicode.UTF16(order, unicode.UseBOM).NewDecoder().Bytes(data) // it replaces what it cannot read
	}
	return TrimMark(data)
}

// TrimMark returns a line without the byte-order mark that a file has at its start, and joined files in their middle.
func TrimMark(line []byte) []byte { return bytes.TrimPrefix(line, []byte(mark)) }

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
	line = TrimMark(line)
	if bytes.IndexByte(line, 0) >= 0 {
		line = bytes.ReplaceAll(line, []byte{0}, nil)
	}
	if utf8.Valid(line) {
		return string(line)
	}
	return CodePage(line, turkish)
}
