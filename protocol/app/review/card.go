package review

import (
	"cmp"
	"fmt"
	"strings"

	"zar/ai"
	"zar/ai/review"
	"zar/engine/game"
	"zar/engine/pieces"
	"zar/engine/tavla"
	"zar/protocol/app/internal/wording"
	"zar/protocol/app/view"
	"zar/protocol/format/draw"
)

// Card is a decision as a web page shows it.
type Card struct {
	*Decision
	Player string
	// Place is a line that says where it was, if that is not plain from the page.
	Place string
	// Bottom is the side at the bottom of the board.
	Bottom game.Side

	// unmarked hides the mark, as of an opponent whose mistakes are not listed.
	unmarked bool
}

// Figure is the board with the best move, and with a worse one that was played.
func (c Card) Figure() draw.Figure {
	figure := draw.Figure{Position: c.Position, Move: c.Best.Moves[0], Bottom: c.Bottom}
	if c.lostSomething() {
		figure.Mistake = c.Played.Moves[0]
	}
	return figure
}

// Article is the whole card. The parts are added to its element.
func (c Card) Article(page *view.Page, parts ...view.Part) view.HTML {
	return "\n" + view.E("article.card", append(parts, page.Board(c.Figure()), c.Explanation(page.Voice))...)
}

// Explanation is all of the card but its board.
func (c Card) Explanation(v wording.Voice) view.HTML { return c.verdict(v) + c.details(v) }

// markClass is the class that gives a mark its colour, or "".
func (c Card) markClass() view.Class {
	if c.unmarked || !c.IsMistake() {
		return ""
	}
	return view.Class(strings.ReplaceAll(c.Mark.String(), " ", "-"))
}

// markSign is the mark as in chess, or "".
func (c Card) markSign() string {
	if c.unmarked {
		return ""
	}
	return [...]string{ai.Doubtful: "?!", ai.Bad: "?", ai.VeryBad: "??"}[c.Mark]
}

// lossText is "" for a loss that does not show.
func (c Card) lossText() string {
	if !c.lostSomething() {
		return ""
	}
	return fmt.Sprintf("%.3f", c.Loss)
}

// verdict tells who decided what, and what was best.
func (c Card) verdict(v wording.Voice) view.HTML {
	var badge view.HTML
	switch {
	case c.markClass() != "":
		badge = view.E("span.mark", c.markClass(), view.Text(v.Token(c.Mark.String())))
	case c.Forced:
		badge = view.E("span.mark", view.Text(v.Say("forced")))
	case !c.lostSomething() && !c.Asked:
		badge = view.E("span.mark.best", view.Text(v.Say("best")))
	}
	played := view.Name(c.notation(v, c.Played))
	choices := view.E("dt.blue", view.Text(v.Say("Played"))) + view.E("dd", played)
	if c.Asked {
		choices = view.E("dt.blue", view.Text(v.Say("Master"))) + view.E("dd", played)
	} else if c.lostSomething() {
		choices = view.Join(
			view.E("dt.red", view.Text(v.Say("Played"))), view.E("dd", played, view.Text(" "), view.E("small", view.Name("−"+c.lossText()))),
			view.E("dt.blue", view.Text(v.Say("Master"))), view.E("dd", view.Name(c.notation(v, c.Best))),
		)
	}
	return view.Join(
		view.E("p.who", view.Disc(c.Side()), view.E("b", view.Name(c.Player)), badge),
		view.If(c.Place != "", view.E("p.when.place", view.Name(c.Place))),
		c.when(v),
		view.E("dl", choices),
	)
}

// when has the turn, the roll or else the colour, and the fault.
func (c Card) when(v wording.Voice) view.HTML {
	const dot = view.Text(" · ")
	when := view.Join(view.Text(v.Say("Game %d, turn %d", c.Game, c.Number)))
	if c.Asked {
		when = view.Join(view.Text(v.Say("To decide")))
	}
	if roll := c.roll(); roll != "" {
		name := tavla.SpokenRoll(c.Position)
		when += view.Join(dot, view.E("b", view.Text(roll)), view.If(name != "", view.Text(" "), view.E("span", view.Attr{Name: "lang", Value: "tr"}, view.Text(name))))
	}
	if _, ok := c.Position.(pieces.Position); ok {
		when += view.Join(dot, view.Text(v.Token(pieces.Colour(c.Side()))))
	}
	if fault := c.Fault(); fault != "" {
		when += view.Join(dot, view.E("b.red", view.Text(v.Token(fault))))
	}
	return view.E("p.when", when)
}

// luckAndChance is the roll's luck and the chance of winning after a move.
func (c Card) luckAndChance(v wording.Voice) view.HTML {
	var luck view.HTML
	if c.Luck != nil {
		luck = view.Join(view.Text(v.Say("Luck")+" "), view.E("b", view.Name(wording.Signed(c.Luck.Normalised))), view.Text(" · "))
	}
	chance := wording.Percent(review.WinningChance(c.Played.Score))
	return view.If(c.isMove(), view.E("p.when", luck, view.Text(v.Say("Wins the game")+" "), view.E("b", view.Name(chance))))
}

// details has the state of the match, the choices, what the file says, and the IDs. A forced move has only the last two.
func (c Card) details(v wording.Voice) view.HTML {
	notes := view.If(c.Thought != nil, view.E("p.when", view.Text(v.Say("The engine thought: %s", c.thought())))) + view.Quote(quote(c.Comment, ""))
	if c.Forced && !c.Asked {
		return notes + view.E("code", view.Text(game.Notation(c.Position)))
	}
	return view.Optional("p.when", v.Standing(c.Position, c.Side())) + view.Choices(c.compare(v)) + notes + view.IDs(c.Position)
}

// CostliestFirst orders decisions by their losses.
func CostliestFirst(a, b *Decision) int { return cmp.Compare(b.Loss, a.Loss) }
