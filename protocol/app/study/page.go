package study

import (
	_ "embed" // for the style sheet
	"fmt"
	"io"
	"strconv"
	"strings"

	"zar/protocol/app/internal/wording"
	"zar/protocol/app/review"
	"zar/protocol/app/view"
)

// matchesListed is the most matches in a page's table.
const matchesListed = 1000

//go:embed page.css
var pageStyle string

func (all profiles) writePage(out io.Writer) error {
	page := &view.Page{Voice: wording.English(), Title: "Study: " + all[0].name, Rates: true, Style: view.HTML(pageStyle)}
	return page.Write(out, view.Each(all, func(p *profile) view.HTML { return p.section(page) }))
}

func heading(text string) view.HTML { return "\n" + view.E("h2", view.Text(text)) }

func style(format string, args ...any) view.Attr {
	return view.Attr{Name: "style", Value: fmt.Sprintf(format, args...)}
}

func (p *profile) card(m mistake) review.Card {
	return review.Card{Decision: m.Decision, Player: p.name, Place: strings.TrimSpace(m.date + " against " + m.opponent + " · " + m.fileName()), Bottom: m.Side()}
}

func (p *profile) section(page *view.Page) view.HTML {
	var few view.Class
	if p.tally.Rate().Few() {
		few = "few"
	}
	figures := view.Each(p.headline(), func(f figure) view.HTML {
		return view.E("div", view.Class(f.Class), view.E("b", view.Text(f.Value)), view.Text(f.Name))
	})
	faults := p.tally.CubeFaults(page.Voice)
	cards := view.Each(p.worst, func(m mistake) view.HTML { return p.card(m).Article(page) })
	unlisted := len(p.rows) - matchesListed
	return view.E("section.study",
		view.E("p.eyebrow", view.Text("Study")),
		view.E("h1", view.Name(p.name), view.Text(" "), view.E("span", few, view.Text(p.tally.Rating(page.Voice)))),
		view.Facts(p.facts()),
		view.E("div.card.headline", view.E("div.figures", figures), view.If(faults != "", view.E("p.when.split", view.Text("Cube: "+faults)))),
		p.chartView(),
		view.E("div.pair", p.kindsView(), view.E("div.card", heading("By date"), view.Table(p.periodTable()))),
		view.If(len(p.worst) > 0, heading("The worst mistakes of all"), view.E("div.mistakes", cards)),
		heading("Matches, the latest first"),
		view.E("div.ledger", view.Table(p.matchTable(matchesListed))),
		view.If(unlisted > 0, view.E("p.notes", view.Text(fmt.Sprintf("%d earlier ones are counted above, and not listed.", unlisted)))),
	)
}

func (p *profile) chartView() view.HTML {
	const trend = `<svg viewBox="0 0 100 100" preserveAspectRatio="none" role="img" aria-label="The trend from match to match; lower is better"><path class="trend" d="%s"/></svg>`
	c := p.chart()
	if c == nil {
		return ""
	}
	key := func(class view.Class, name string) view.HTML {
		return view.E("span", view.E("i.key", class), view.Text(" "+name))
	}
	levels := view.Each(c.Levels, func(l label) view.HTML {
		return view.E("span.level", style("top:%s%%", l.At), view.E("b", view.Text(l.Text)))
	})
	dates := view.Each(c.Dates, func(l label) view.HTML {
		return view.E("span.date", style("left:%s%%;transform:translateX(-%[1]s%%)", l.At), view.Text(l.Text))
	})
	dots := view.Each(c.Dots, func(d dot) view.HTML {
		return view.E("i.key", view.Class(d.Class), style("left:%s%%;top:%s%%", d.Left, d.Top), view.Attr{Name: "title", Value: d.Title})
	})
	return view.E("div.card.viewer",
		view.E("header", heading(p.measure()+" over time"), key("won", "won"), key("lost", "lost"), key("line", "the last "+c.Window)),
		view.E("div.chart", levels, dates, dots, view.HTML(fmt.Sprintf(trend, c.Trend))),
	)
}

func (p *profile) kindsView() view.HTML {
	kinds := p.kindRows()
	header := view.E("tr", view.E("th"), view.E("th", view.Attr{Name: "colspan", Value: "2"}, view.Text(p.measure())), view.Texts("th", []string{"decisions", "mistakes", "of the loss"}))
	rows := view.Each(kinds, func(k kindRow) view.HTML {
		var part, highest view.Class
		if k.Part {
			part = "part"
		}
		if k.Bar == 100 {
			highest = "highest"
		}
		return view.E("tr", part,
			view.E("td", view.Text(k.Name)),
			view.E("td", view.E("b", view.Text(k.Figure))),
			view.E("td", view.E("i", highest, style("width:%d%%", k.Bar))),
			view.Texts("td", []string{strconv.Itoa(k.Decisions), strconv.Itoa(k.Mistakes), strconv.Itoa(k.Share) + "%"}),
		)
	})
	return view.If(len(kinds) > 0, view.E("div.card", heading("By kind of position"), view.E("table.kinds", header, rows)))
}
