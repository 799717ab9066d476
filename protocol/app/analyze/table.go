package analyze

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"zar/ai"
	"zar/ai/review"
	"zar/engine/games"
	"zar/protocol/app/internal/wording"
	"zar/protocol/format/draw"
	"zar/protocol/format/plaintext"
)

// appendTable appends an answer as a small table for a person, without the columns that are empty.
func appendTable(out []byte, a *answer) []byte {
	if a.err != nil {
		return out // the message is on the same screen
	}
	out = fmt.Appendf(out, "%s  (%s)\n", draw.Caption(a.position), a.position)
	var facts []string
	if a.implied {
		facts = append(facts, "rules "+games.RulesName(a.game, a.house))
	}
	for _, c := range a.columns {
		facts = append(facts, c.name+" "+c.value)
	}
	if len(facts) > 0 {
		out = append(out, plaintext.OneLine(strings.Join(facts, ", "))+"\n"...)
	}
	out = append(out, wording.Table(a.tableRows())...)
	if a.cube != nil {
		out = a.appendCubeTable(out)
	}
	return append(out, '\n')
}

func (a *answer) tableRows() [][]string {
	rows := [][]string{nil}
	add := func(rank string, line ai.Line, note string) {
		if len(line.Moves) == 0 {
			rank = ""
		}
		names, cells := []string{"#"}, []string{rank}
		for _, f := range a.tableFields(line) {
			names, cells = append(names, f.name), append(cells, f.text)
		}
		rows[0] = append(names, "")
		rows = append(rows, append(cells, note))
	}
	listed := len(a.playedLine.Moves) == 0
	for i, line := range a.lines {
		if !listed && a.played == line.Moves[0] {
			add(strconv.Itoa(i+1), line, "played")
			listed = true
		} else {
			add(strconv.Itoa(i+1), line, "")
		}
	}
	if !listed {
		add("", a.playedLine, "played")
	}
	return rows
}

// tableFields are a line's fields for a person. The figure that ranks the moves comes first.
func (a *answer) tableFields(line ai.Line) []field {
	fields := appendLateFields(a.appendFields(nil, line, true), line, false, true)
	fields = slices.Replace(fields, 1, 2, appendLateFields(nil, line, true, false)...) // in place of the result
	for i := range fields {
		switch f := &fields[i]; {
		case f.text == "":
		case f.name == "move":
			f.text = wording.Move(a.position, line.Moves[0])
		case f.name == "equity" || f.name == "cubeful" || f.name == "cp":
			if f.name = " " + f.name; f.text[0] != '-' {
				f.text = " " + f.text
			}
		}
	}
	return fields
}

func (a *answer) appendCubeTable(out []byte) []byte {
	cube := wording.Cube(a.position)
	out = fmt.Appendf(out, "Cube: %s\n", review.CubeVerdict(*a.cube, cube))
	var rows [][]string
	for _, course := range review.Courses(*a.cube, cube) {
		rows = append(rows, []string{course.Name, wording.Signed(course.Equity)})
	}
	out = append(out, wording.Table(rows)...)
	if a.played != nil {
		out = fmt.Appendf(out, "Played: %s, which loses %.3f\n", wording.Move(a.position, a.played), a.playedLoss())
	}
	return out
}
