package view

import (
	"zar/engine/game"
	"zar/protocol/app/internal/wording"
)

// Table shows rows, of which the first is the header.
func Table(rows [][]string) HTML {
	body := Each(rows[1:], func(row []string) HTML { return E("tr", Texts("td", row)) })
	return E("div.card.scrolls", E("table.totals", E("tr", Texts("th", rows[0])), body))
}

// Facts shows a few words each, in one line.
func Facts(facts []string) HTML {
	return E("p.facts", Each(facts, func(fact string) HTML { return E("span", Name(fact)) + " " }))
}

// Notes lists remarks in small print.
func Notes(notes []string) HTML { return If(len(notes) > 0, E("ul.notes", Texts("li", notes))) }

// Quote shows a comment.
func Quote(comment string) HTML {
	return If(comment != "", E("blockquote", Attr{"dir", "auto"}, Text(comment)))
}

// Disc is a side's checker.
func Disc(side game.Side) HTML { return E("i.disc", Class(side.String())) }

// Choices shows choices side by side, the best in blue and another that was played in red.
func Choices(c wording.Comparison) HTML {
	if len(c.Rows) == 0 {
		return ""
	}
	rows := Long{E("tr", Texts("th", c.Rows[0]))}
	for n := 1; n < len(c.Rows); n++ {
		var colour Class
		switch n {
		case c.Best:
			colour = "blue"
		case c.Played:
			colour = "red"
		}
		rows = append(rows, E("tr", colour, Texts("td", c.Rows[n])))
	}
	return Join(LongE("div.choices", LongE("table", rows)), Texts("p.when.note", c.Notes))
}

// IDs shows a position's XGID if it has one, and then zar's own notation.
func IDs(position game.Position) HTML {
	return Optional("code", wording.XGID(position)) + E("code", Text(game.Notation(position)))
}
