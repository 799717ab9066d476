package wording

import (
	"slices"
	"strings"

	"github.com/rivo/uniseg"

	"zar/protocol/format/plaintext"
)

// Used returns the rows without the columns that are empty below the first row.
func Used(rows [][]string) [][]string {
	kept := make([][]string, len(rows))
	for n := range kept {
		kept[n] = make([]string, 0, len(rows[0]))
	}
	for i := range rows[0] {
		if slices.ContainsFunc(rows[1:], func(row []string) bool { return row[i] != "" }) {
			for n, row := range rows {
				kept[n] = append(kept[n], row[i])
			}
		}
	}
	return kept
}

// Table indents and aligns the [Used] columns of rows, which must be equally long.
func Table(rows [][]string) string { return Align("  ", Used(rows)) }

// Align writes each row as one harmless line after an indent. Unlike text/tabwriter
// it goes by the columns that a terminal gives a cell, so wide characters and accents line up.
func Align(indent string, rows [][]string) string {
	const gap = 2
	widths := map[int]int{}
	for _, row := range rows {
		for i, cell := range row {
			widths[i] = max(widths[i], uniseg.StringWidth(plaintext.OneLine(cell)))
		}
	}
	var text strings.Builder
	for _, row := range rows {
		line := indent
		for i, cell := range row {
			cell = plaintext.OneLine(cell)
			line += cell + strings.Repeat(" ", widths[i]+gap-uniseg.StringWidth(cell))
		}
		text.WriteString(strings.TrimRight(line, " ") + "\n")
	}
	return text.String()
}
