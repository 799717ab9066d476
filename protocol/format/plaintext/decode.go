// Package plaintext reads text as people save it, and writes users' words so
// that they stay words.
//
// [Decode] turns bytes into text, and guesses nothing. [Lines] cuts any input into
// lines in bounded memory, and a [Scanner] joins the two for the text of people.
// None of them waits for more input than the line in hand, so they can serve a coprocess.
//
// Encodings are not looked up by name here: that would put the tables of them all into the browser's download.
package plaintext

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Encoding is that of text without a byte-order mark. Nil stands for UTF-8.
type Encoding = encoding.Encoding

// Decode returns the input as UTF-8: as its byte-order mark declares, or else from the encoding.
// UTF-8 is passed on unchecked. Nothing is read before the first Read.
func Decode(input io.Reader, from Encoding) io.Reader {
	return &decoder{raw: bufio.NewReader(input), from: from}
}

type decoder struct {
	raw  *bufio.Reader
	from Encoding
	text io.Reader
}

func (d *decoder) Read(buffer []byte) (int, error) {
	if d.text != nil {
		return d.text.Read(buffer)
	}
	// BOMOverride waits for three bytes, and a first line may be shorter. So it gets only what starts like a mark.
	head, err := d.raw.Peek(1)
	if err != nil {
		return 0, err
	}
	if head[0] >= 0xEF {
		head, _ = d.raw.Peek(2) // a failure comes back with the next read
	}
	switch {
	case slices.Contains([]string{"\xEF\xBB", "\xFF\xFE", "\xFE\xFF"}, string(head)):
		d.text = transform.NewReader(d.raw, unicode.BOMOverride(transform.Nop))
	case d.from != nil:
		d.text = d.from.NewDecoder().Reader(d.raw)
	default:
		d.text = d.raw
	}
	return d.text.Read(buffer)
}

// Bytes is [Decode] for a file, or its start, that is in memory.
func Bytes(data []byte, from Encoding) []byte {
	text, _ := io.ReadAll(Decode(bytes.NewReader(data), from)) // a decoder replaces what it cannot read
	return text
}

// TrimMark returns a line without the byte-order mark that joined files have in their middle.
func TrimMark(line []byte) []byte { return bytes.TrimPrefix(line, []byte("\uFEFF")) }

// String returns decoded text without its NULs. A byte that is not UTF-8 stays visible, as \xE9.
// Whole is false if there is such a byte, or one that a decoder could not read.
func String(text []byte) (s string, whole bool) {
	if bytes.IndexByte(text, 0) >= 0 {
		text = bytes.ReplaceAll(text, []byte{0}, nil)
	}
	if utf8.Valid(text) {
		return string(text), !bytes.Contains(text, []byte("\uFFFD"))
	}
	var visible []byte
	for len(text) > 0 {
		r, size := utf8.DecodeRune(text)
		if r == utf8.RuneError && size == 1 {
			visible = fmt.Appendf(visible, `\x%02X`, text[0])
		} else {
			visible = append(visible, text[:size]...)
		}
		text = text[size:]
	}
	return string(visible), false
}

// EncodingNotice is the message for a place, like "line 3", whose text was not read whole.
func EncodingNotice(place string) string {
	return place + " has bytes that are not valid text: name the file's encoding, as in --encoding windows-1254"
}

// ErrBinary refuses input that is not text.
var ErrBinary = errors.New("this is binary data, not text; UTF-16 without a byte-order mark needs --encoding utf-16le")

// IsBinary tells noise and compressed data, of which a tenth is control characters, from text with a stray NUL or padding.
func IsBinary(head []byte) bool {
	text := bytes.TrimRight(head, "\x00")
	controls := 0
	for _, b := range text {
		if b < ' ' && b != '\t' && b != '\n' && b != '\r' {
			controls++
		}
	}
	return len(text) == 0 && len(head) > 0 || controls > 4+len(text)/25
}
