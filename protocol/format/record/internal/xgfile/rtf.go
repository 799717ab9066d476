package xgfile

import (
	"bytes"
	"slices"
	"strconv"
	"strings"
	"unicode/utf16"

	"zar/protocol/format/plaintext"
)

// western is the code page of text that names none.
const western = 1252

// Limits of the comments. What is beyond them is left out.
const (
	maxComments     = 100_000
	maxCommentBytes = 64 << 10
)

// splitComments reads a document of RTF from each line. Its own line ends are the bytes 1 and 2.
func splitComments(data []byte) []string {
	var comments []string
	for line := range bytes.Lines(data) {
		if len(comments) == maxComments {
			break
		}
		comments = append(comments, plainRTF(line))
	}
	return comments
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
	rest  []byte
	units []uint16
	page  int
	depth int
	// hidden is the depth of the group that holds no text, such as the fonts' table, or 0 outside one.
	hidden int
	// standIns is how many characters follow each \u for readers that lack it, and skip how many still do.
	standIns, skip int
}

func plainRTF(document []byte) string {
	if !bytes.HasPrefix(document, []byte(`{\rtf`)) {
		document = bytes.ReplaceAll(document[:min(len(document), maxCommentBytes)], []byte("\x01\x02"), []byte("\n"))
		return strings.TrimSpace(plaintext.CodePage(document, western))
	}
	r := rtfReader{rest: document, page: western, standIns: 1}
	for len(r.rest) > 0 && len(r.units) < maxCommentBytes {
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

func (r *rtfReader) add(text string) {
	switch {
	case r.hidden > 0:
	case r.skip > 0:
		r.skip--
	default:
		r.units = append(r.units, utf16.Encode([]rune(text))...)
	}
}

func (r *rtfReader) addByte(b byte) { r.add(plaintext.CodePage([]byte{b}, r.page)) }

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
	case word == "ansicpg":
		r.page = number
	case word == "uc":
		r.standIns = number
	case word == "u" && r.hidden == 0:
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
