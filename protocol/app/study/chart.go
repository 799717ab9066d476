package study

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"zar/protocol/app/internal/wording"
	"zar/protocol/app/review"
)

// chart is the player's figure over time, in a square of 100 by 100 whose bottom is perfect play.
// The matches stand side by side in the order of their dates.
type chart struct {
	Dots []dot
	// Trend is the figure of the last few dots together, as an SVG path, and Window says how many matches that is.
	Trend, Window string
	// Levels are the labels of the vertical axis, and Dates those of the horizontal one.
	Levels, Dates []label
}

type dot struct{ Left, Top, Class, Title string }

type label struct{ At, Text string }

// chart returns nil if there are too few matches for one.
func (p *profile) chart() *chart {
	const mostDots, levels = 250, 4
	var spans []span
	size := (len(p.rows) + mostDots - 1) / mostDots
	for rows := range slices.Chunk(p.rows, size) {
		if s := spanOf(rows[0].date, rows); !s.own.Few() {
			if s.title = wording.Count(s.matches, "match", "matches"); size == 1 {
				s.title = fmt.Sprintf("against %s, %d-%d", rows[0].opponent, rows[0].points[0], rows[0].points[1])
			}
			spans = append(spans, s)
		}
	}
	if len(spans) < 2 {
		return nil
	}
	highest := p.value(slices.MaxFunc(spans, func(a, b span) int { return cmp.Compare(p.value(a.own), p.value(b.own)) }).own)
	step := roundStep(highest / levels)
	left := func(i int) string { return fmt.Sprintf("%.2f", (float64(i)+0.5)*100/float64(len(spans))) }
	top := func(rate review.Rate) string { return fmt.Sprintf("%.1f", 100-100*p.value(rate)/(step*levels)) }
	window := min(max(len(spans)/6, 3), 20)
	c := &chart{Window: wording.Count(window*size, "match", "matches")}
	for i := range levels + 1 {
		c.Levels = append(c.Levels, label{fmt.Sprint(100 - 100*i/levels), fmt.Sprintf("%.3g", step*float64(i))})
	}
	var trend strings.Builder
	for i, s := range spans {
		class := map[int]string{1: "won", -1: "lost"}[cmp.Compare(s.won, s.lost)]
		c.Dots = append(c.Dots, dot{left(i), top(s.own), class, strings.TrimSpace(fmt.Sprintf("%s %s: %s %s", s.name, s.title, p.measure(), p.figure(s.own)))})
		var recent review.Rate
		for _, earlier := range spans[max(i+1-window, 0) : i+1] {
			recent = recent.Plus(earlier.own)
		}
		fmt.Fprintf(&trend, " %s %s", left(i), top(recent))
	}
	c.Trend = "M" + trend.String()
	const dates = 3
	for n := range dates {
		at := n * (len(spans) - 1) / (dates - 1)
		if name := spans[at].name; name != "" && (len(c.Dates) == 0 || c.Dates[len(c.Dates)-1].Text != name) {
			c.Dates = append(c.Dates, label{left(at), name})
		}
	}
	return c
}

// roundStep returns the least round number, such as 0.5, 3 or 40, that is no less than a step.
func roundStep(step float64) float64 {
	power := math.Pow(10, math.Floor(math.Log10(max(step, 0.001))))
	for _, round := range [...]float64{1, 1.5, 2, 2.5, 3, 4, 5, 6, 8} {
		if round*power >= step {
			return round * power
		}
	}
	return 10 * power
}
