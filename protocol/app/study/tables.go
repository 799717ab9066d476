package study

import (
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"zar/protocol/app/internal/wording"
	"zar/protocol/app/review"
	"zar/protocol/format/plaintext"
)

// measure names the figure by which the player is judged. PR is backgammon's.
func (p *profile) measure() string {
	if p.diced() {
		return "PR"
	}
	return "error rate"
}

func (p *profile) value(rate review.Rate) float64 {
	if p.diced() {
		return rate.PR()
	}
	return rate.Mean()
}

// figure writes the measure of some decisions, or a dash for a handful.
func (p *profile) figure(rate review.Rate) string {
	switch {
	case rate.Few():
		return "–"
	case p.diced():
		return fmt.Sprintf("%.1f", p.value(rate))
	}
	return fmt.Sprintf("%.4f", p.value(rate))
}

func (p *profile) luck(net float64) string {
	if !p.diced() {
		return ""
	}
	return wording.Signed(net)
}

// facts are the matches and their dates in a few words each.
func (p *profile) facts() []string {
	all := spanOf("", p.rows)
	facts := []string{wording.Count(all.matches, "match", "matches") + " of " + strings.Join(p.rules(), " and "), fmt.Sprintf("%d won, %d lost", all.won, all.lost)}
	switch first, last := p.dates(); first {
	case "":
	case last:
		facts = append(facts, first)
	default:
		facts = append(facts, first+" to "+last)
	}
	return facts
}

// kindRow is a kind of position for people.
type kindRow struct {
	Name, Figure        string
	Decisions, Mistakes int
	// Share is its part of all that the player lost, and Bar its figure against the highest, both in percent.
	Share, Bar int
	// Part tells that it is a part of the kind above.
	Part bool
}

// counted returns the tallies that have a decision. Parts stand in the order of their names.
func counted(tallies []kindTally) []kindTally {
	tallies = slices.DeleteFunc(slices.Clone(tallies), func(k kindTally) bool { return k.Decisions == 0 })
	for i := range tallies {
		tallies[i].parts = counted(tallies[i].parts)
		slices.SortFunc(tallies[i].parts, func(a, b kindTally) int { return strings.Compare(a.name, b.name) })
	}
	return tallies
}

// kindRows has the parts of a kind if they are enough for a figure.
func (p *profile) kindRows() []kindRow {
	var rows []kindRow
	var values []float64
	add := func(kind kindTally, part bool) {
		rows = append(rows, kindRow{
			Name: kind.name, Figure: p.figure(kind.Rate), Decisions: kind.Decisions, Mistakes: kind.mistakes,
			Share: percentOf(kind.Loss, p.tally.Rate().Loss), Part: part,
		})
		value := p.value(kind.Rate)
		if kind.Few() {
			value = 0
		}
		values = append(values, value)
	}
	for _, kind := range counted(p.kinds) {
		add(kind, false)
		for _, part := range kind.parts {
			if !part.Few() {
				add(part, true)
			}
		}
	}
	for i := range rows {
		rows[i].Bar = percentOf(values[i], slices.Max(values))
	}
	return rows
}

func percentOf(part, whole float64) int { return int(100*part/max(whole, 1e-9) + 0.5) }

func (p *profile) kindTable() [][]string {
	rows := [][]string{{"kind of position", "decisions", "mistakes", "share of the loss", p.measure(), ""}}
	for _, r := range p.kindRows() {
		if r.Part {
			r.Name = "  " + r.Name
		}
		rows = append(rows, []string{r.Name, strconv.Itoa(r.Decisions), strconv.Itoa(r.Mistakes), fmt.Sprintf("%d%%", r.Share), r.Figure, strings.Repeat("#", (r.Bar+2)/5)})
	}
	return rows
}

func (p *profile) periodTable() [][]string {
	rows := [][]string{{"when", "matches", "won", "lost", p.measure(), "opponents", "net luck"}}
	for _, s := range p.periods() {
		rows = append(rows, []string{s.name, strconv.Itoa(s.matches), strconv.Itoa(s.won), strconv.Itoa(s.lost), p.figure(s.own), p.figure(s.other), p.luck(s.luck)})
	}
	return wording.Used(rows)
}

// matchTable has the latest so many matches, the latest first.
func (p *profile) matchTable(most int) [][]string {
	rows := [][]string{{"date", "opponent", "result", p.measure(), "opponent's", "net luck", "file"}}
	for i := len(p.rows) - 1; i >= 0 && len(rows) <= most; i-- {
		r := &p.rows[i]
		rows = append(rows, []string{r.date, r.opponent, fmt.Sprintf("%d-%d", r.points[0], r.points[1]), p.figure(r.own), p.figure(r.other), p.luck(r.luck), r.fileName()})
	}
	return wording.Used(rows)
}

func (r *row) fileName() string { return filepath.Base(plaintext.FileName(r.file)) }
