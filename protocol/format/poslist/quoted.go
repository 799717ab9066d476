package poslist

import (
	"strings"

	"zar/protocol/format/plaintext"
)

// maxRowLines is the most lines over which a row's quoted cells may run.
const maxRowLines = 1000

// quoting is where a row stands in the quoting of CSV.
type quoting uint8

const (
	outside quoting = iota
	inside
	// broken is after a quote that neither ends its cell nor is doubled.
	broken
)

// after follows the quoting through one more line of a row.
func (q quoting) after(text string, separator byte) quoting {
	for cellStart := q == outside; text != ""; text = text[1:] {
		switch c := text[0]; {
		case q == outside && c == '"' && cellStart:
			q = inside
		case q == outside:
			cellStart = c == separator || cellStart && c == ' '
		case c != '"':
		case strings.HasPrefix(text, `""`):
			text = text[1:]
		default:
			if rest := strings.TrimLeft(text[1:], " "); rest != "" && rest[0] != separator {
				return broken
			}
			q, cellStart = outside, false
		}
	}
	return q
}

// wholeRow returns a line with the lines that its quoted cells run on into. A quote
// that is never closed as CSV closes it is a stray one, and takes no line along.
func (l *list) wholeRow(text string) string {
	if !strings.Contains(text, `"`) {
		return text
	}
	separator := separatorOf(text)
	if l.layout != nil && l.layout.separator != 0 {
		separator = l.layout.separator
	}
	row, size, state := []string{text}, len(text), outside.after(text, separator)
	for state == inside && len(row) < maxRowLines && size <= plaintext.MaxLine {
		next := l.lines.peek(len(row)-1, &l.forQuote)
		if next == nil {
			break
		}
		row, size, state = append(row, next.text), size+len(next.text), state.after(next.text, separator)
	}
	if state != outside {
		return text
	}
	l.lines.skip(len(row) - 1)
	return strings.Join(row, "\n")
}
