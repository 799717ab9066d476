package analyze

import (
	"slices"
	"strings"

	"zar/protocol/format/plaintext"
	"zar/protocol/format/poslist"
)

// header is the last header of the TSV. Another comes only if the input changes its own header or its kind of game.
type header struct {
	kind   kind
	passed []string
}

// update returns the header's line if an entry needs a new one, and else "".
func (h *header) update(entry *poslist.Entry, k kind) string {
	if h.kind == k && h.fits(entry) {
		return ""
	}
	*h = header{kind: k}
	var names []string
	for _, c := range columns {
		if c.isIn(k) {
			names = append(names, c.name)
		}
	}
	for _, c := range entry.Columns {
		h.passed = append(h.passed, c.Name)
		names = append(names, plaintext.Cell(passedName(c.Name, k)))
	}
	return strings.Join(names, "\t") + "\n"
}

// fits lets a row have more cells than the input's own header has names.
func (h *header) fits(entry *poslist.Entry) bool {
	if !entry.Headed || len(h.passed) == 0 {
		return !entry.Headed || len(entry.Columns) == 0
	}
	first := entry.Columns[:min(len(h.passed), len(entry.Columns))]
	return slices.EqualFunc(h.passed, first, func(name string, c poslist.Column) bool { return name == c.Name })
}

// appendTSV appends an answer's rows. A line that was refused stands in the place of its position.
func appendTSV(out []byte, a Answer, k kind) []byte {
	if a.Error != "" {
		a.Position = a.Input
	}
	for _, r := range append(a.rows(), a.gridRows()...) {
		for _, c := range columns {
			if c.isIn(k) {
				out = appendCell(out, c.cell(&r))
			}
		}
		for _, c := range a.entry.Columns {
			out = appendCell(out, c.Value)
		}
		out[len(out)-1] = '\n'
	}
	return out
}

func appendCell(out []byte, text string) []byte {
	return append(append(out, plaintext.Cell(text)...), '\t')
}
