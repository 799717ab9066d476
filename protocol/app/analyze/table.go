package analyze

import (
	"fmt"
	"slices"
	"strings"

	"zar/engine/tavla"
	"zar/protocol/app/internal/wording"
	"zar/protocol/format/draw"
	"zar/protocol/format/plaintext"
)

// tableFigures are the columns for a person. The figure that ranks the moves comes first.
var tableFigures = []string{"cubeful", "equity", "win", "winmars", "wintriple", "losemars", "losetriple", "mwc", "cp", "mate", "pv", "depth", "loss", "trials", "margin", "diff_margin"}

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
	if len(a.Rolls) > 0 {
		out = append(out, a.rollsText()...)
	}
	if len(a.AtScores) > 0 {
		out = append(out, a.scoresText()...)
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
		names = append(names, roomForSign(name, a.heading(name)))
	}
	table := [][]string{append(names, "")}
	for _, r := range rows {
		var move, note string
		if r.choice.move != nil {
			move = wording.English().Move(a.entry.Position, r.choice.move)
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

// heading is a column's name, in backgammon's words under its rules.
func (a *Answer) heading(column string) string {
	at := slices.Index([]string{"win", "winmars", "wintriple", "losemars", "losetriple"}, column)
	if at < 0 || !tavla.IsBackgammon(a.entry.Position) {
		return column
	}
	return wording.English().ChanceNames(a.entry.Position)[at]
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
	v, cube := wording.English(), wording.Cube(a.entry.Position)
	out = fmt.Appendf(out, "Cube: %s\n", v.CubeVerdict(a.Cube.report, cube))
	out = append(out, wording.Align("  ", v.Courses(a.Cube.report, cube))...)
	if a.Cube.stakes != nil {
		out = fmt.Appendf(out, "  %s\n", v.Stakes(a.entry.Position, *a.Cube.stakes))
	}
	if a.Played != nil {
		out = fmt.Appendf(out, "Played: %s, which loses %.3f\n", wording.English().Move(a.entry.Position, a.Played.move), a.Played.Loss.Value)
	}
	return out
}
