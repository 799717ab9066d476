package xgfile

import (
	"bytes"
	"slices"
	"strconv"
	"strings"
	"unicode/utf16"

	"golang.org/x/text/encoding/charmap"

	"zar/protocol/format/plaintext"
)

// codePages are those that RTF may declare, from 1250 on.
var codePages = [...]*charmap.Charmap{
	charmap.Windows1250, charmap.Windows1251, charmap.Windows1252, charmap.Windows1253,
	charmap.Windows1254, charmap.Windows1255, charmap.Windows1256, charmap.Windows1257,
}

// Limits of the comments. What is beyond them is left out.
const (
	maxComments     = 100_000
	maxCommentBytes = 64 << 10
)

// splitComments reads a document of RTF from each line. Its own line ends are the bytes 1 and 2.
func (f *File) splitComments(data []byte) {
	for line := range bytes.Lines(data) {
		switch {
		case len(f.comments) == maxComments:
			return
		case bytes.HasPrefix(line, []byte(`{\rtf`)):
			f.comments = append(f.comments, f.plainRTF(line))
		default:
			line = bytes.ReplaceAll(line[:min(len(line), maxCommentBytes)], []byte("\x01\x02"), []byte("\n"))
			f.comments = append(f.comments, strings.TrimSpace(f.text(line, f.encoding)))
		}
	}
}

// comment joins the comments with these numbers. A record without one has -1.
func (f *File) comment(numbers ...int) string {
	var texts []string
	for _, n := range numbers {
		if n >= 0 && n < len(f.comments) && f.comments[n] != "" {
			texts = append(texts, f.comments[n])
		}
	}
	return strings.Join(texts, "\n")
}

// rtfReader takes the text out of RTF. It uses no recursion.
type rtfReader struct {
	file  *File
	rest  []byte
	units []uint16
	// page is the encoding of the bytes that gather in undecoded, since a character may have several.
	page      plaintext.Encoding
	undecoded []byte
	depth     int
	// hidden is the depth of the group that holds no text, such as the fonts' table, or 0 outside one.
	hidden int
	// standIns is how many characters follow each \u for readers that lack it, and skip how many still do.
	standIns, skip int
}

func (f *File) plainRTF(document []byte) string {
	r := rtfReader{file: f, rest: document, page: charmap.Windows1252, standIns: 1} // RTF's own default
	for len(r.rest) > 0 && len(r.units)+len(r.undecoded) < maxCommentBytes {
		switch b := r.take(1)[0]; {
		case b == '{':
			r.depth++
		case b == '}':
			if r.depth--; r.depth < r.hidden {
				r.hidden = 0
			}
		case b == '\\':
			r.readControl()
		case b >= ' ':
			r.addByte(b)
		}
	}
	r.flush()
	return strings.TrimSpace(string(utf16.Decode(r.units)))
}

func (r *rtfReader) take(n int) []byte {
	n = min(n, len(r.rest))
	taken := r.rest[:n]
	r.rest = r.rest[n:]
	return taken
}

// takeWhile takes the bytes that are among a set.
func (r *rtfReader) takeWhile(set string) string {
	return string(r.take(len(r.rest) - len(bytes.TrimLeft(r.rest, set))))
}

// shown reports whether the next character is part of the text.
func (r *rtfReader) shown() bool {
	if r.hidden == 0 && r.skip > 0 {
		r.skip--
		return false
	}
	return r.hidden == 0
}

func (r *rtfReader) add(text string) {
	if r.shown() {
		r.flush()
		r.units = append(r.units, utf16.Encode([]rune(text))...)
	}
}

func (r *rtfReader) flush() {
	if len(r.undecoded) > 0 {
		r.units = append(r.units, utf16.Encode([]rune(r.file.text(r.undecoded, r.page)))...)
		r.undecoded = nil
	}
}

func (r *rtfReader) addByte(b byte) {
	if r.shown() {
		r.undecoded = append(r.undecoded, b)
	}
}

func (r *rtfReader) hide() {
	if r.hidden == 0 {
		r.hidden = r.depth
	}
}

func (r *rtfReader) readControl() {
	word := r.takeWhile("abcdefghijklmnopqrstuvwxyz")
	if word == "" {
		r.readSymbol(string(r.take(1)))
		return
	}
	number, _ := strconv.Atoi(r.takeWhile("-0123456789")) // 0 if there is none
	r.rest = bytes.TrimPrefix(r.rest, []byte(" "))
	switch {
	case word == "ansicpg" && number >= 1250 && number < 1250+len(codePages):
		r.page = codePages[number-1250]
	case word == "ansicpg":
		r.page = r.file.encoding
	case word == "uc":
		r.standIns = number
	case word == "u" && r.hidden == 0:
		r.flush()
		r.units, r.skip = append(r.units, uint16(number)), r.standIns
	case slices.Contains([]string{"fonttbl", "colortbl", "stylesheet", "info", "pict", "object"}, word):
		r.hide()
	case rtfCharacters[word] != "":
		r.add(rtfCharacters[word])
	}
}

var rtfCharacters = map[string]string{
	"par": "\n", "line": "\n", "row": "\n", "tab": " ", "cell": " ", "emdash": "—", "endash": "–", "bullet": "•",
	"lquote": "‘", "rquote": "’", "ldblquote": "“", "rdblquote": "”",
}

func (r *rtfReader) readSymbol(symbol string) {
	switch symbol {
	case "*":
		r.hide()
	case "'":
		if b, err := strconv.ParseUint(string(r.take(2)), 16, 8); err == nil {
			r.addByte(byte(b))
		}
	case "~":
		r.add(" ")
	case `\`, "{", "}":
		r.add(symbol)
	}
}
