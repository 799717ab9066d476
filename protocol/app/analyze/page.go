package analyze

import (
	_ "embed" // for the style sheet
	"fmt"
	"math"
	"slices"
	"strconv"

	"zar/ai"
	"zar/engine/game"
	"zar/protocol/app/internal/wording"
	"zar/protocol/app/lang"
	"zar/protocol/app/view"
	"zar/protocol/format/draw"
	"zar/protocol/format/plaintext"
)

//go:embed page.css
var pageStyle string

func newPage(v wording.Voice) *view.Page {
	return &view.Page{Voice: v, Title: v.Say("Analysis"), Style: view.HTML(pageStyle)}
}

// Page returns a web page that shows the answer of a [Solver], and needs no other file.
func (a *Answer) Page(l lang.Language) string {
	page := newPage(wording.VoiceOf(l))
	section := a.section(page)
	return string(page.Head() + section + page.Foot())
}

func (a *Answer) section(page *view.Page) view.HTML {
	if a.Error != "" {
		return view.Notes([]string{plaintext.OneLine(a.Input + ": " + a.Error)})
	}
	v, position := page.Voice, a.entry.Position
	figure := draw.Figure{Position: position, Bottom: position.Turn()}
	if len(a.Moves) > 0 {
		figure.Move = a.Moves[0].move
	}
	if a.Played != nil && a.Played.move != figure.Move {
		figure.Mistake = a.Played.move
	}
	facts := []string{a.Rules}
	for _, column := range a.entry.Columns {
		facts = append(facts, plaintext.OneLine(column.Name+" "+column.Value))
	}
	verdict := view.E("div.side",
		view.E("p.who", view.Disc(position.Turn()), view.E("b", view.Text(v.Task(position)))),
		view.Optional("p.when", v.Standing(position, position.Turn())),
		view.E("div", view.Choices(a.comparison(v))),
		view.E("div.ids", view.IDs(position)),
	)
	section := view.Join(
		view.E("p.eyebrow", view.Text(v.Say("Analysis"))),
		view.Facts(facts),
		view.E("div.card.stage", view.E("div.board", page.Board(figure)), verdict),
	)
	if len(a.Rolls) > 0 {
		section += a.rollsView(v)
	}
	if len(a.AtScores) > 0 {
		section += a.scoresView(v)
	}
	return view.E("section.answer", section) + "\n"
}

func (a *Answer) comparison(v wording.Voice) wording.Comparison {
	position := a.entry.Position
	subject := wording.Subject{Position: position, Triples: wording.PaysTriple(position)}
	if a.Played != nil {
		subject.Played = a.Played.move
	}
	switch {
	case a.Cube != nil:
		return v.CompareCourses(subject, a.Cube.report, a.Cube.stakes)
	case len(a.Moves) == 0:
		return v.Evaluation(subject, a.score)
	}
	var lines []ai.Line
	for _, choice := range a.listed() {
		lines = append(lines, choice.line)
	}
	return v.CompareMoves(subject, lines)
}

// rollsView has a heat map of six by six for each column, and then the plays side by side.
func (a *Answer) rollsView(v wording.Voice) view.HTML {
	layout := a.layOutRolls(v)
	shade := func(roll Roll) view.Attr {
		heat, colour := layout.heat(roll), "green"
		if heat < 0 {
			colour = "red"
		}
		return view.Attr{Name: "style", Value: fmt.Sprintf("--heat:var(--%s);--share:%.0f%%", colour, 55*math.Abs(heat))}
	}
	faces := []int{1, 2, 3, 4, 5, 6}
	head := func(face int) view.HTML { return view.E("th", view.Text(strconv.Itoa(face))) }
	maps := view.Each(layout.columns, func(column rollsColumn) view.HTML {
		rows := view.Each(faces, func(first int) view.HTML {
			return view.E("tr", head(first), view.Each(faces, func(second int) view.HTML {
				roll := column.rolls[slices.IndexFunc(column.rolls, func(r Roll) bool {
					return r.roll.High() == max(first, second) && r.roll.Low() == min(first, second)
				})]
				title := view.Attr{Name: "title", Value: roll.Dice + ": " + v.Move(a.entry.Position, roll.move)}
				return view.E("td.heat", loserClass(roll), shade(roll), title, view.Text(fmt.Sprintf("%+.2f", roll.Normalised.Value)))
			}))
		})
		caption := view.E("p.when", view.If(column.after != "", view.E("b", view.Name(column.after)), view.Text(" · ")), view.Text(v.Say("mean %s", wording.Signed(column.mean))))
		return view.E("div", caption, view.E("table.grid", view.E("tr", view.E("th"), view.Each(faces, head)), rows))
	})
	header := view.E("tr", view.E("th"), view.Each(layout.columns, func(column rollsColumn) view.HTML { return view.E("th", view.Text(column.after)) }))
	plays := view.Each(layout.order, func(i int) view.HTML {
		return view.E("tr", view.E("th", view.Text(layout.columns[0].rolls[i].Dice)), view.Each(layout.columns, func(column rollsColumn) view.HTML {
			roll := column.rolls[i]
			return view.E("td.heat", loserClass(roll), shade(roll), view.E("span", view.Text(v.Move(a.entry.Position, roll.move))), view.E("b", view.Text(roll.equityText())))
		}))
	})
	return view.E("h2", view.Text(layout.title)) + view.E("div.card.rolls", view.Class(fmt.Sprint("of-", len(layout.columns))),
		view.E("div.maps", maps),
		view.E("div.scrolls", view.E("table.grid.plays", header, plays)),
		view.E("div.keys-of-grid", view.Texts("p.when", layout.notes(v))),
	)
}

func loserClass(roll Roll) view.Class {
	if roll.MarketLoser {
		return "loser"
	}
	return ""
}

// scoresView shades a cell by its answer, and the more deeply the more the usual answer costs there.
func (a *Answer) scoresView(v wording.Voice) view.HTML {
	layout := a.layOutScores(v)
	shade := func(entry legendEntry, cost float64) view.Attr {
		return view.Attr{Name: "style", Value: fmt.Sprintf("--heat:var(--answer%d);--share:%.0f%%", entry.colour, 18+min(300*cost, 42))}
	}
	cellView := func(cell *scoreCell) view.HTML {
		if cell == nil {
			return view.E("td")
		}
		var own view.Class
		if cell.own {
			own = "own"
		}
		title := view.Attr{Name: "title", Value: cell.details(v)}
		return view.E("td.heat", own, shade(cell.entry, cell.Cost.Value), title, view.E("b", view.Text(cell.entry.code)), view.E("small", view.Text(cell.costText())))
	}
	square := view.E("tr", view.E("th"), view.Texts("th", layout.heads))
	for n, cells := range layout.match {
		square += view.E("tr", view.E("th", view.Text(layout.heads[n])), view.Each(cells, cellView))
	}
	money := view.Each(layout.money, func(cell *scoreCell) view.HTML {
		return view.E("tr", cellView(cell), view.E("th", view.Text(cell.name)))
	})
	legend := view.Each(layout.legend, func(entry legendEntry) view.HTML {
		return view.E("li", view.E("b.heat", shade(entry, 0), view.Text(entry.code)), view.Name(entry.meaning))
	})
	return view.E("h2", view.Text(layout.title)) + view.E("div.card.scores",
		view.E("div.scrolls", view.E("table.grid", square)),
		view.E("div", view.E("table.grid.money", money), view.E("ul.legend", legend), view.Texts("p.when", layout.notes)),
	)
}

// details is a cell's equities and its ID, for a tooltip.
func (c *scoreCell) details(v wording.Voice) string {
	text := c.entry.meaning + " " + wording.Signed(c.equity) + "\n"
	if c.Cube != nil {
		text = wording.Align("", v.Courses(c.Cube.report, c.position.Cube()))
	}
	return text + game.Notation(c.position)
}
