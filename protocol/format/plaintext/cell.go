package plaintext

import (
	"strconv"
	"strings"
	"unicode"
)

// OneLine replaces tabs, line breaks, terminal escapes and marks that turn the direction of writing by spaces.
func OneLine(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) || r > unicode.MaxLatin1 && unicode.In(r, unicode.Zl, unicode.Zp, unicode.Bidi_Control) {
			return ' '
		}
		return r
	}, text)
}

// formulaStarts are the characters with which a spreadsheet's cell is more than text.
const formulaStarts = `=+-@"`

// Cell makes text fit for a column of TSV. An apostrophe goes before what a spreadsheet would run as a formula.
func Cell(text string) string {
	text = strings.TrimSpace(OneLine(text))
	if len(text) == 0 || text == "-" || !strings.Contains(formulaStarts, text[:1]) {
		return text
	}
	if _, err := strconv.ParseFloat(text, 64); err == nil {
		return text
	}
	return "'" + text
}

// Uncell takes away the apostrophe that Cell or a spreadsheet put first.
func Uncell(cell string) string {
	if len(cell) > 1 && cell[0] == '\'' && strings.Contains(formulaStarts, cell[1:2]) {
		return cell[1:]
	}
	return cell
}
