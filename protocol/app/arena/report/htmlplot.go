package report

import (
	"slices"
	"strconv"
	"strings"
)

// plot is a path over the pairs of a run. Its places are in per cent, from the left and from the top.
type plot struct {
	Title, Caption  string
	Badge           *label
	Line            string
	EndLeft, EndTop string
	Marks, Ticks    []label

	low, high float64
}

type label struct {
	At, Text, Note string
	Tone           tone
}

// newPlot draws one value for each point. It shows at least the values from low to high, and so many pairs.
func newPlot(path []Point, values []float64, low, high float64, pairs int) plot {
	p := plot{low: min(low, slices.Min(values)), high: max(high, slices.Max(values))}
	pairs = max(pairs, path[len(path)-1].Pair, 1)
	corners := make([]string, len(path))
	for i, point := range path {
		p.EndLeft, p.EndTop = percent(float64(point.Pair)/float64(pairs)), p.top(values[i])
		corners[i] = p.EndLeft + " " + p.EndTop
	}
	p.Line = "M" + strings.Join(corners, "L")
	for pair, step := 0, tickStep(pairs); pair <= pairs; pair += step {
		p.Ticks = append(p.Ticks, label{At: percent(float64(pair) / float64(pairs)), Text: strconv.Itoa(pair)})
	}
	p.Ticks[0].Text = "pair 0"
	return p
}

// tickStep is a round number that goes into a length at most five times.
func tickStep(length int) int {
	for power := 1; ; power *= 10 {
		for _, digit := range [...]int{1, 2, 5} {
			if length/(digit*power) <= 5 {
				return digit * power
			}
		}
	}
}

func (p *plot) top(value float64) string { return percent((p.high - value) / (p.high - p.low)) }

// mark draws a level line.
func (p *plot) mark(value float64, text, note string, colour tone) {
	p.Marks = append(p.Marks, label{p.top(value), text, note, colour})
}
