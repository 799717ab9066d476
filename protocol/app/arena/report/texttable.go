package report

import (
	"fmt"
	"io"
	"strconv"
	"strings"

	"zar/protocol/app/internal/wording"
)

// ratingName is the heading of the figure that ranks.
func (t Table) ratingName() string {
	if t.Ratings[0].Points != nil {
		return "rating in points per game"
	}
	return "rating in Elo"
}

// show is the figure that ranks, with its interval.
func (r Rating) show() string {
	switch {
	case r.Games == 0:
		return "-"
	case r.Points != nil:
		return showPoints(*r.Points)
	}
	return showElo(r.Elo)
}

// show is the result in the unit that ranks.
func (c Cell) show() string {
	if c.Points != nil {
		return fmt.Sprintf("%+.3f", tidy(c.Points.Value))
	}
	return fmt.Sprintf("%.1f%%", 100*c.Score.Value)
}

func (t Table) writeCross(text *strings.Builder) {
	rows := [][]string{{"", "cross table"}}
	for i, cells := range t.grid() {
		rows[0] = append(rows[0], strconv.Itoa(i+1))
		row := []string{strconv.Itoa(i + 1), t.Ratings[i].Name}
		for _, cell := range cells {
			if row = append(row, "."); cell != nil {
				row[len(row)-1] = cell.show()
			}
		}
		rows = append(rows, row)
	}
	text.WriteString("\n" + wording.Align("", rows))
}

func (l List) title() string {
	return fmt.Sprintf("%s: %s in %s", rules(l.Runs[0]), counted(l.Games, "game"), counted(len(l.Runs), "run"))
}

// WriteText writes the list for people.
func (l List) WriteText(out io.Writer) error {
	var text strings.Builder
	fmt.Fprintf(&text, "%s, with 95%% intervals\n\n", l.title())
	rows := [][]string{{"", "engine", "games", l.ratingName()}}
	if l.Ratings[0].Points != nil {
		rows[0] = append(rows[0], "rating in Elo")
	}
	if l.groups() > 1 {
		rows[0] = append(rows[0], "group")
	}
	for i, rating := range l.Ratings {
		row := []string{strconv.Itoa(i + 1), rating.Name, strconv.Itoa(rating.Games), rating.show()}
		if rating.Points != nil {
			row = append(row, showElo(rating.Elo))
		}
		if l.groups() > 1 {
			row = append(row, strconv.Itoa(rating.Group))
		}
		rows = append(rows, row)
	}
	text.WriteString(wording.Align("", rows))
	l.writeCross(&text)
	if notes := l.notes(); len(notes) > 0 {
		fmt.Fprintf(&text, "\n%s\n", strings.Join(notes, "\n"))
	}
	_, err := io.WriteString(out, text.String())
	return err
}

func (l List) notes() (notes []string) {
	if l.groups() > 1 {
		notes = append(notes, "No games connect the groups, so ratings compare only within one")
	}
	if l.Forfeits > 0 {
		notes = append(notes, counted(l.Forfeits, "forfeit")+", counted as losses")
	}
	return append(notes, l.Notes...)
}
