package report

import (
	"fmt"
	"math"
	"strconv"
	"strings"
)

// rank is one engine's row in the ratings and in the cross table. Low, Width and At place its interval, in per cent.
type rank struct {
	Place, Games         int
	Name, Figure, Margin string
	Tone                 tone
	Low, Width, At       string
	More                 []string
	Squares              []square
}

// square is one cell of the cross table. Heat is how much of its tone it has, in per cent.
type square struct {
	Figure, Interval, Counts, Heat string
	Tone                           tone
}

func percent(share float64) string {
	return strconv.FormatFloat(100*min(max(share, 0), 1), 'f', 2, 64)
}

func (p *page) addTable(t Table) {
	p.RatingUnit = strings.TrimPrefix(t.ratingName(), "rating in ")
	if t.Ratings[0].Points != nil {
		p.Columns = append(p.Columns, "Elo")
	}
	if t.groups() > 1 {
		p.Columns = append(p.Columns, "group")
	}
	reach, hottest := t.extremes()
	for i, cells := range t.grid() {
		rating := t.Ratings[i]
		e := rating.figure()
		place := func(x float64) float64 { return min(max(0.5+x/reach/2, 0), 1) }
		row := rank{
			Place: i + 1, Games: rating.Games, Name: rating.Name, Tone: toneOf(e),
			Low: percent(place(e.Low)), Width: percent(place(e.High) - place(e.Low)), At: percent(place(e.Value)),
		}
		if row.Figure, row.Margin, _ = strings.Cut(rating.show(), " "); rating.Points != nil {
			row.More = append(row.More, fmt.Sprintf("%+.0f", math.Round(rating.Elo.Value)+0))
		}
		if t.groups() > 1 {
			row.More = append(row.More, strconv.Itoa(rating.Group))
		}
		for _, cell := range cells {
			row.Squares = append(row.Squares, newSquare(cell, hottest))
		}
		row.Squares[i].Tone = "self"
		p.Ranks = append(p.Ranks, row)
	}
}

// extremes returns how far from zero the ratings reach, and the cells. Neither is 0.
func (t Table) extremes() (ratings, cells float64) {
	ratings, cells = 1e-9, 0.1 // so that a close field stays pale
	for _, rating := range t.Ratings {
		e := rating.figure()
		for _, x := range [...]float64{e.Low, e.Value, e.High} {
			if !math.IsInf(x, 0) {
				ratings = max(ratings, 1.05*math.Abs(x))
			}
		}
	}
	for _, cell := range t.Cross {
		cells = max(cells, cell.lead())
	}
	return ratings, cells
}

// lead is how far the cell lies from an even result.
func (c Cell) lead() float64 {
	if c.Points != nil {
		return c.Points.Value
	}
	return c.Score.Value - 0.5
}

func newSquare(cell *Cell, hottest float64) square {
	if cell == nil {
		return square{}
	}
	s := square{Figure: cell.show(), Interval: showShare(cell.Score), Tone: ahead, Heat: percent(0.42 * math.Abs(cell.lead()) / hottest)}
	if s.Counts = fmt.Sprintf("%d–%d", cell.Wins, cell.Losses); cell.Draws > 0 {
		s.Counts += fmt.Sprintf("–%d", cell.Draws)
	}
	if cell.Points != nil {
		s.Interval = showPoints(*cell.Points)
	}
	if cell.lead() < 0 {
		s.Tone = behind
	}
	return s
}
