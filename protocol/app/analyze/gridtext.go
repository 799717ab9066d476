package analyze

import (
	"math"
	"strings"

	"zar/protocol/app/internal/wording"
)

// rollsText lists the rolls. A single column has a bar that shows how far each is from the mean.
func (a *Answer) rollsText() string {
	const longestBar = 8
	v := wording.English()
	layout := a.layOutRolls(v)
	single := len(layout.columns) == 1
	header, means := []string{"roll"}, []string{"mean"}
	for _, column := range layout.columns {
		title := "best play"
		if column.after != "" {
			title = "after " + column.after
		}
		header, means = append(header, title, "equity"), append(means, "", wording.Signed(column.mean))
	}
	rows := [][]string{header}
	for _, i := range layout.order {
		row := []string{layout.columns[0].rolls[i].Dice}
		for _, column := range layout.columns {
			roll := column.rolls[i]
			row = append(row, v.Move(a.entry.Position, roll.move), roll.equityText())
		}
		if single {
			heat, sign := layout.heat(layout.columns[0].rolls[i]), "+"
			if heat < 0 {
				sign = "-"
			}
			row = append(row, strings.Repeat(sign, int(math.Round(math.Abs(heat)*longestBar))))
		}
		rows = append(rows, row)
	}
	return layout.title + "\n" + wording.Align("  ", append(rows, means)) + indented(layout.notes(v))
}

func (a *Answer) scoresText() string {
	layout := a.layOutScores(wording.English())
	text := func(cell *scoreCell) string {
		if cell == nil {
			return ""
		}
		return strings.TrimSpace(cell.entry.code + " " + cell.costText())
	}
	square := [][]string{append([]string{""}, layout.heads...)}
	for n, cells := range layout.match {
		row := []string{layout.heads[n]}
		for _, cell := range cells {
			row = append(row, text(cell))
		}
		square = append(square, row)
	}
	var money [][]string
	for _, cell := range layout.money {
		money = append(money, []string{cell.name, text(cell)})
	}
	var legend []string
	for _, entry := range layout.legend {
		legend = append(legend, entry.code+": "+entry.meaning+".")
	}
	notes := append([]string{strings.Join(legend, "  ")}, layout.notes...)
	return layout.title + "\n" + wording.Align("  ", square) + wording.Align("  ", money) + indented(notes)
}

func indented(lines []string) string {
	var text strings.Builder
	for _, line := range lines {
		text.WriteString("  " + line + "\n")
	}
	return text.String()
}
