package analyze

import (
	"bytes"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"text/tabwriter"

	"zar/ai/search"
	"zar/protocol/format/draw"
	"zar/protocol/format/plaintext"
)

// appendTable appends an answer as a small table for a person, without the columns that are empty.
func appendTable(out []byte, a *answer) []byte {
	if a.err != nil {
		return out // the message is on the same screen
	}
	out = fmt.Appendf(out, "%s  (%s)\n", draw.Caption(a.position), a.position)
	if len(a.columns) > 0 {
		var passed []string
		for _, c := range a.columns {
			passed = append(passed, c.name+" "+c.value)
		}
		out = append(out, plaintext.OneLine(strings.Join(passed, ", "))+"\n"...)
	}
	rows := a.tableRows()
	text := bytes.NewBuffer(out)
	table := tabwriter.NewWriter(text, 0, 0, 2, ' ', 0)
	for n := -1; n < len(rows); n++ {
		for i, f := range rows[max(n, 0)] {
			if f.name == "result" || !slices.ContainsFunc(rows, func(row []field) bool { return row[i].text != "" }) {
				continue
			}
			if n < 0 {
				f.text = f.name
			}
			if (f.name == "equity" || f.name == "cp") && !strings.HasPrefix(f.text, "-") {
				f.text = " " + f.text
			}
			fmt.Fprint(table, "\t", f.text)
		}
		fmt.Fprintln(table)
	}
	_ = table.Flush() // a buffer cannot fail
	return append(text.Bytes(), '\n')
}

func (a *answer) tableRows() [][]field {
	var rows [][]field
	add := func(rank string, line search.Line, played bool) {
		if len(line.Moves) == 0 {
			rank = ""
		}
		row := a.appendFields([]field{{name: "#", text: rank}}, line, true)
		rows = append(rows, append(row, field{text: map[bool]string{true: "played"}[played]}))
	}
	listed := a.played == nil
	for i, line := range a.lines {
		played := a.played != nil && a.played.Moves[0] == line.Moves[0]
		add(strconv.Itoa(i+1), line, played)
		listed = listed || played
	}
	if !listed {
		add("", *a.played, true)
	}
	return rows
}
