package analyze

import (
	"slices"
	"strconv"
	"strings"

	"zar/ai"
	"zar/protocol/format/plaintext"
)

// heading is what a header of the TSV says of the rows under it.
type heading struct {
	diced, cube bool
	// passed is the number of passed columns that it names.
	passed int
}

// headers remembers the last header of the TSV, which comes again only if the columns change.
type headers struct {
	written bool
	heading
	names []string
}

// place gives an item its heading, and the header that must go before its rows if that is a new one.
func (h *headers) place(it *item, o *Options) {
	same := !it.named || slices.EqualFunc(h.names, it.columns[:min(len(h.names), len(it.columns))], func(name string, c column) bool { return name == c.name }) &&
		(len(h.names) > 0 || len(it.columns) == 0)
	cube := it.diced && (it.house.Cube || h.cube) // the cube's columns stay, so that a mixed list has few headers
	if o.Format != TSV || h.written && h.diced == it.diced && h.cube == cube && same {
		it.heading = h.heading
		return
	}
	*h = headers{written: true, heading: heading{it.diced, cube, len(it.columns)}}
	it.heading = h.heading
	a, rollout := answer{item: it}, o.Limits.Rollout > 0
	names := []string{"position", "dice", "rank"}
	for _, f := range a.appendFields(nil, ai.Line{}, rollout) {
		names = append(names, f.name)
	}
	names = append(names, "played", "played_loss", "error")
	for _, c := range it.columns {
		h.names, names = append(h.names, c.name), append(names, plaintext.Cell(outputName(c.name, cube, rollout)))
	}
	for _, f := range a.lateCells(ai.Line{}, rollout) {
		names = append(names, f.name)
	}
	it.header = strings.Join(names, "\t") + "\n"
}

// lateCells are the fields that follow the passed columns, where they move no other column.
func (a *answer) lateCells(line ai.Line, rollout bool) []field {
	fields := appendLateFields(nil, line, a.heading.cube, rollout)
	if a.heading.cube {
		fields = appendCubeFields(fields, a.cube)
	}
	return fields
}

// appendTSV appends a row for each move, or one for an evaluation or an error.
func appendTSV(out []byte, a *answer, rollout bool) []byte {
	var position, roll, played, playedLoss, failure string
	lines := a.lines
	if a.err != nil {
		position, failure, lines, a.cube = plaintext.Cell(a.input), plaintext.Cell(a.err.Error()), []ai.Line{{}}, nil
	} else if position, roll = a.position.String(), a.roll(); a.played != nil {
		played, playedLoss = a.played.String(), fixed(a.playedLoss())
	}
	for i, line := range lines {
		out = appendCell(append(out, position...), roll)
		if out = append(out, '\t'); len(line.Moves) > 0 {
			out = strconv.AppendInt(out, int64(i+1), 10)
		}
		for _, f := range a.appendFields(make([]field, 0, mostFields), line, rollout) {
			out = appendCell(out, f.text)
		}
		out = appendCell(appendCell(appendCell(out, played), playedLoss), failure)
		out = append(a.appendPassed(out, a.lateCells(line, rollout)), '\n')
	}
	return out
}

// appendPassed appends the passed columns, and keeps the late cells under their names if the row has more or fewer than its header.
func (a *answer) appendPassed(out []byte, late []field) []byte {
	headed := min(a.heading.passed, len(a.columns))
	for _, c := range a.columns[:headed] {
		out = appendCell(out, plaintext.Cell(c.value))
	}
	if len(late) > 0 {
		out = append(out, strings.Repeat("\t", a.heading.passed-headed)...)
	}
	for _, f := range late {
		out = appendCell(out, f.text)
	}
	for _, c := range a.columns[headed:] {
		out = appendCell(out, plaintext.Cell(c.value))
	}
	return out
}

func appendCell(out []byte, text string) []byte { return append(append(out, '\t'), text...) }
