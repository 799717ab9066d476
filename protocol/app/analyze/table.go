package analyze

import (
	"fmt"
	"slices"
	"strings"

	"zar/ai/review"
	"zar/protocol/app/internal/wording"
	"zar/protocol/format/draw"
	"zar/protocol/format/plaintext"
)

// tableFigures are the columns for a person. The figure that ranks the moves comes first.
var tableFigures = []string{"cubeful", "equity", "win", "winmars", "losemars", "mwc", "cp", "mate", "pv", "depth", "loss", "trials", "margin", "diff_margin"}

// appendTable appends an answer as a small table for a person, without the columns that are empty.
func appendTable(out []byte, a Answer) []byte {
	if a.Error != "" {
		return out // the message is on the same screen
	}
	facts := []string{"rules " + a.Rules}
	for _, c := range a.entry.Columns {
		facts = append(facts, c.Name+" "+c.Value)
	}
	out = fmt.Appendf(out, "%s  (%s)\n", draw.Caption(a.entry.Position), a.Position)
	out = fmt.Appendln(out, plaintext.OneLine(strings.Join(facts, ", ")))
	out = append(out, wording.Table(a.tableCells())...)
	if a.Cube != nil {
		out = a.appendCubeTable(out)
	}
	return append(out, '\n')
}

func (a *Answer) tableCells() [][]string {
	rows := a.rows()
	isPlayed := func(r row) bool { return r.choice.move != nil && r.choice.move == r.played.move }
	if a.Played != nil && a.Cube == nil && !slices.ContainsFunc(rows, isPlayed) {
		rows = append(rows, row{Answer: a, choice: *a.Played, played: *a.Played})
	}
	names := []string{"#", "move"}
	for _, name := range tableFigures {
		names = append(names, roomForSign(name, name))
	}
	table := [][]string{append(names, "")}
	for _, r := range rows {
		var move, note string
		if r.choice.move != nil {
			move = wording.Move(a.entry.Position, r.choice.move)
		}
		if isPlayed(r) {
			note = "played"
		}
		cells := []string{count(r.rank), move}
		for _, name := range tableFigures {
			cells = append(cells, roomForSign(name, columns[findColumn(name)].cell(&r)))
		}
		table = append(table, append(cells, note))
	}
	return table
}

// roomForSign keeps the digits of a column that may be negative under each other.
func roomForSign(column, cell string) string {
	signed := column == "cubeful" || column == "equity" || column == "cp"
	if signed && cell != "" && cell[0] != '-' {
		return " " + cell
	}
	return cell
}

func (a *Answer) appendCubeTable(out []byte) []byte {
	cube := wording.Cube(a.entry.Position)
	out = fmt.Appendf(out, "Cube: %s\n", review.CubeVerdict(a.Cube.report, cube))
	var rows [][]string
	for _, course := range review.Courses(a.Cube.report, cube) {
		rows = append(rows, []string{course.Name, wording.Signed(course.Equity)})
	}
	out = append(out, wording.Table(rows)...)
	if a.Played != nil {
		out = fmt.Appendf(out, "Played: %s, which loses %.3f\n", wording.Move(a.entry.Position, a.Played.move), a.Played.Loss.Value)
	}
	return out
}
