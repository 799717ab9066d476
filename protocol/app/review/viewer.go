package review

import (
	"fmt"
	"strconv"

	"zar/engine/game"
	"zar/protocol/app/lang"
	"zar/protocol/app/view"
	"zar/protocol/format/record"
)

// viewer is the graph, the board and the list of moves, which page.js steps through.
func (m matchView) viewer(mistakes []int) view.Long {
	if len(m.Decisions) == 0 {
		return nil
	}
	v, first := m.v, m.card(0)
	title := lang.Key("Chances of winning the game")
	if m.Match.JudgedRules().MatchLength > 0 {
		title = "Chances of winning the match"
	}
	key := func(arrow string, side game.Side) view.HTML {
		return view.E("span", view.Text(arrow), view.Disc(side), view.Text(" "), view.Name(m.Name(side)))
	}
	button := func(step string, name lang.Key, key, face string) view.HTML {
		return view.E("button", view.Attr{Name: "data-step", Value: step}, view.Attr{Name: "title", Value: v.Say(name) + " (" + key + ")"},
			view.Attr{Name: "aria-label", Value: v.Say(name)}, view.Text(face))
	}
	steps := view.E("div.steps",
		button("-mistake", "Previous mistake", "P", "‹ ?"), button("-move", "Previous move", "←", "←"),
		button("+move", "Next move", "→", "→"), button("+mistake", "Next mistake", "N", "? ›"),
	)
	keys := func(back, on string, name lang.Key) view.HTML {
		return view.E("kbd", view.Text(back)) + " " + view.E("kbd", view.Text(on)) + view.Join(view.Text(" "+v.Say(name)+" "))
	}
	now := view.E("div.now", view.Attr{Name: "aria-live", Value: "polite"}, first.verdict(v))
	return view.LongE("div.card.viewer",
		view.E("header", view.E("h2", view.Text(v.Say(title))), key("▲ ", game.P1), key("▼ ", game.P2)),
		m.graph(mistakes),
		view.LongE("div.stage",
			view.E("div.board", m.page.Board(first.Figure())),
			view.LongE("div.side", steps, now, view.LongE("div.list", view.LongE("table", m.rows()))),
		),
		view.E("p.keys", keys("←", "→", "move"), keys("P", "N", "mistake"), keys("[", "]", "game")),
	)
}

func (m matchView) graph(mistakes []int) view.HTML {
	const picture = `<svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
<svg width="100" height="50" viewBox="0 0 100 50" preserveAspectRatio="none"><path class="lead-p1" d="%[1]s"/></svg>
<svg y="50" width="100" height="50" viewBox="0 50 100 50" preserveAspectRatio="none"><path class="lead-p2" d="%[1]s"/></svg>
<path class="even" d="M0 50H100"/><path class="curve" d="%[2]s"/>
</svg>`
	g := newGraph(m.Report, m.Decisions)
	spans := view.Each(g.Games, func(span graphGame) view.HTML {
		return view.E("span.span", view.Attr{Name: "style", Value: "left:" + span.Left + "%;width:" + span.Width + "%"}, view.Text(strconv.Itoa(span.Number)))
	})
	dots := view.Each(mistakes, func(i int) view.HTML {
		place := fmt.Sprintf("left:%.2f%%;top:%.1f%%", left(i, len(m.Decisions)), top(&m.Decisions[i]))
		return view.E("i.dot", m.card(i).markClass(), view.Attr{Name: "style", Value: place})
	})
	return view.E("div.graph", view.HTML(fmt.Sprintf(picture, g.Area, g.Line)), spans, dots, view.E("i.cursor"))
}

// rows has a heading for each game, and a row for each decision.
func (m matchView) rows() (rows view.Long) {
	drawn := map[view.HTML]int{}
	m.byGame(m.Decisions, func(g *record.Game, own []Decision, first int) {
		heading := view.Join(view.Text(m.gameTitle(m.v, g)+" "), view.E("span", view.Text(m.ending(m.v, g))), view.Quote(quote(g.Comment, "")))
		rows = append(rows, "\n"+view.E("tr", view.E("th", view.Attr{Name: "colspan", Value: "5"}, heading)))
		for i := first; i < first+len(own); i++ {
			c := m.card(i)
			board := m.page.Board(c.Figure())
			// A stalemate may last thousands of turns.
			if earlier, ok := drawn[board]; ok {
				board = view.E("i", view.Attr{Name: "data-same", Value: strconv.Itoa(earlier)})
			} else if c.Forced {
				drawn[board] = i
			}
			rows = append(rows, "\n", m.row(i, board))
		}
	})
	return rows
}

// row holds a template of its board and its verdict.
func (m matchView) row(index int, board view.HTML) view.HTML {
	c := m.card(index)
	commented := view.If(c.Comment != "", view.Text(" "), view.E("span", view.Attr{Name: "title", Value: m.v.Say("It has a comment")}, view.Text("✎")))
	return view.E("tr.move", c.markClass(), goTo(index),
		view.E("td", view.Text(strconv.Itoa(c.Number))),
		view.E("td", view.Disc(c.Side())),
		view.E("td", view.Text(c.roll())),
		view.E("td", view.Name(c.notation(m.v, c.Played)), view.Text(" "), view.If(c.markSign() != "", view.E("b", view.Name(c.markSign()))), commented),
		view.LongE("td", view.Text(c.lossText()), view.LongE("template", board, view.LongE("div", c.verdict(m.v), c.luckAndChance(m.v), c.details(m.v)))),
	)
}
