package study

import (
	_ "embed" // for the page's parts
	"html/template"
	"io"
	"strings"

	"zar/protocol/app/review"
)

// matchesListed is the most matches in a page's table.
const matchesListed = 1000

var (
	//go:embed page.html
	pageTemplate string
	//go:embed page.css
	pageStyle string
)

// section is what the page shows of one profile.
type section struct {
	Name, Rating, Measure, CubeFaults string
	Few                               bool
	Facts                             []string
	Headline                          []figure
	Chart                             *chart
	Kinds                             []kindRow
	Periods, Matches                  [][]string
	// Unlisted counts the matches that the table leaves out.
	Unlisted int
	Mistakes []review.Card
}

func (all profiles) writePage(out io.Writer) error {
	page := review.Page{Title: "Study: " + all[0].name, Body: pageTemplate, Style: template.CSS(pageStyle)}
	var sections []section
	for _, p := range all {
		s := section{
			Name: p.name, Rating: p.tally.Rating(), Few: p.tally.Rate().Few(), Measure: p.measure(), CubeFaults: p.tally.CubeFaults(),
			Facts: p.facts(), Headline: p.headline(), Chart: p.chart(), Kinds: p.kindRows(),
			Periods: p.periodTable(), Matches: p.matchTable(matchesListed), Unlisted: max(len(p.rows)-matchesListed, 0),
		}
		for _, m := range p.worst {
			card := m.Card(p.name, m.Side())
			card.Place = strings.TrimSpace(m.date + " against " + m.opponent + " · " + m.fileName())
			s.Mistakes, page.Samples = append(s.Mistakes, card), append(page.Samples, m.Position)
		}
		sections = append(sections, s)
	}
	return page.Write(out, sections)
}
