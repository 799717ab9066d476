package main

import (
	"fmt"
	"html"
	"math"
	"slices"
	"strings"

	"zar/ai/stats"
	"zar/protocol/format/plaintext"
)

// row is one player's result.
type row struct {
	name string
	// milliseconds is the CPU time of a decision.
	milliseconds float64
	gain, loss   stats.Mean
}

func (t *test) rows() (rows []row) {
	for _, p := range t.players {
		rows = append(rows, row{p.name, 1000 * p.CPU().Seconds() / float64(max(t.decisions, 1)), p.gain, p.loss})
	}
	return rows
}

func table(rows []row) string {
	var text strings.Builder
	text.WriteString("player\tcpu_ms\tgain\tgain_margin\tloss\tloss_margin\n")
	for _, r := range rows {
		fmt.Fprintf(&text, "%s\t%.3f\t%+.4f\t%.4f\t%.4f\t%.4f\n",
			plaintext.OneLine(r.name), r.milliseconds, r.gain.Value(), r.gain.Margin(), r.loss.Value(), r.loss.Margin())
	}
	return text.String()
}

// The picture's plot, in pixels.
const left, right, top, bottom = 64, 610, 34, 330

// scales place times and losses in the plot. Times lie between two powers of ten.
type scales struct {
	firstPower, lastPower float64
	least, most           float64
}

const lossStep = 0.01

func scalesOf(rows []row) scales {
	s := scales{firstPower: math.Inf(1), lastPower: math.Inf(-1), most: lossStep}
	for _, r := range rows {
		power := powerOf(r.milliseconds)
		s.firstPower, s.lastPower = min(s.firstPower, math.Floor(power)), max(s.lastPower, math.Floor(power)+1)
		s.least, s.most = min(s.least, r.loss.Value()-r.loss.Margin()), max(s.most, r.loss.Value()+r.loss.Margin())
	}
	return s
}

func powerOf(milliseconds float64) float64 { return math.Log10(max(milliseconds, 0.001)) }

func (s scales) x(power float64) float64 {
	return left + (right-left)*(power-s.firstPower)/(s.lastPower-s.firstPower)
}

func (s scales) y(loss float64) float64 { return bottom - (bottom-top)*(loss-s.least)/(s.most-s.least) }

// curve draws loss against time as SVG. Players whose names differ only in the last word share a line, and that word labels each point.
func curve(rows []row) string {
	var svg strings.Builder
	draw := func(format string, args ...any) { fmt.Fprintf(&svg, format+"\n", args...) }
	s := scalesOf(rows)
	draw(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 640 380" font-family="sans-serif" font-size="13">`)
	draw(`<rect width="640" height="380" fill="#fff"/>`)
	draw(`<text x="8" y="18">points lost a game, against %s</text>`, html.EscapeString(rows[len(rows)-1].name))
	draw(`<text x="%d" y="372" text-anchor="end">CPU milliseconds a decision</text>`, right)
	for power := s.firstPower; power <= s.lastPower; power++ {
		draw(`<path d="M%.0f %dV%d" stroke="#ddd"/>`, s.x(power), top, bottom)
		draw(`<text x="%.0f" y="%d" text-anchor="middle">%g</text>`, s.x(power), bottom+18, math.Pow10(int(power)))
	}
	for loss := 0.0; loss <= s.most; loss += lossStep {
		draw(`<path d="M%d %.0fH%d" stroke="#ddd"/>`, left, s.y(loss), right)
		draw(`<text x="%d" y="%.0f" text-anchor="end">%.2f</text>`, left-6, s.y(loss)+4, loss)
	}
	colours := [...]string{"#c2410c", "#1d4ed8", "#15803d", "#7e22ce"}
	var lines []string
	ends := map[string]string{}
	for _, r := range rows {
		split := strings.LastIndex(r.name, " ") + 1
		line, label := r.name[:split], r.name[split:]
		if !slices.Contains(lines, line) {
			lines = append(lines, line)
			draw(`<text x="%d" y="%d" text-anchor="end" fill="%s">%s</text>`, right-8, top+18*len(lines), colours[(len(lines)-1)%len(colours)], html.EscapeString(line))
		}
		number := slices.Index(lines, line)
		colour := colours[number%len(colours)]
		x, y, reach := s.x(powerOf(r.milliseconds)), s.y(r.loss.Value()), s.y(0)-s.y(r.loss.Margin())
		point := fmt.Sprintf("%.1f %.1f", x, y)
		if end, begun := ends[line]; begun {
			draw(`<path d="M%sL%s" stroke="%s" stroke-width="2"/>`, end, point, colour)
		}
		ends[line] = point
		draw(`<path d="M%.1f %.1fv%.1f" stroke="%s"/>`, x, y-reach, 2*reach, colour)
		draw(`<circle cx="%.1f" cy="%.1f" r="4" fill="%s"/>`, x, y, colour)
		// Neighbouring lines may share a point, so their labels lie on opposite sides.
		across, down, anchor := 6.0, -6.0, "start"
		if number%2 == 1 {
			across, down, anchor = -7, 10, "end"
		}
		draw(`<text x="%.1f" y="%.1f" text-anchor="%s" fill="%s">%s</text>`, x+across, y+down, anchor, colour, html.EscapeString(label))
	}
	draw(`</svg>`)
	return svg.String()
}
