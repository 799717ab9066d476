package review

import (
	"fmt"
	"html/template"
	"strings"

	"zar/ai"
	"zar/ai/review"
	"zar/engine/game"
	"zar/engine/pieces"
	"zar/protocol/app/internal/wording"
	"zar/protocol/format/draw"
)

// Card is a decision as a web page shows it, with the templates "verdict" and "choices".
type Card struct {
	// Place is a line that says where it was, if that is not plain from the page.
	Place                      string
	Index, Game, Turn          int
	Side                       game.Side
	Player, Position           string
	Dice, RollName             string
	Played, Best               string
	Loss, Luck, Chance         string
	Mark, MarkClass, MarkShort string
	Fault, Comment, Thought    string
	Forced, Asked              bool
	Choices                    comparison
	// Left and Top place it on the graph, in percent.
	Left, Top string
	Board     template.HTML

	loss float64
}

// Card returns the decision of a player, on a board with one side at the bottom.
func (d *Decision) Card(player string, bottom game.Side) Card {
	c := Card{
		Game: d.Game, Turn: d.Number, Side: d.Side(), Player: player, Position: game.Notation(d.Position), Dice: wording.Roll(d.Position),
		Played: d.Notation(d.Played), Forced: d.Forced, Asked: d.Asked, Fault: d.Fault(), Choices: d.compare(), loss: d.Loss,
		Comment: quote(d.Comment, ""), Thought: d.thought(),
	}
	figure := draw.Figure{Position: d.Position, Move: d.Best.Moves[0], Bottom: bottom}
	if d.lostSomething() {
		c.Best, c.Loss, figure.Mistake = d.Notation(d.Best), fmt.Sprintf("%.3f", d.Loss), d.Played.Moves[0]
	}
	if d.IsMistake() {
		c.Mark, c.MarkClass = d.Mark.String(), strings.ReplaceAll(d.Mark.String(), " ", "-")
		c.MarkShort = [...]string{ai.Doubtful: "?!", ai.Bad: "?", ai.VeryBad: "??"}[d.Mark]
	}
	if d.Luck != nil {
		c.Luck = wording.Signed(d.Luck.Normalised)
	}
	if d.Cube == nil {
		c.Chance = percent(review.WinningChance(d.Played.Score))
	}
	switch position := d.Position.(type) {
	case game.Diced:
		c.RollName = position.RollName()
	case pieces.Position:
		c.RollName = pieces.Colour(d.Side())
	}
	if c.Board = template.HTML(figure.Inline()); !draw.HasPicture(d.Position) {
		c.Board = template.HTML("<pre>" + template.HTMLEscapeString(draw.Text(d.Position)) + "</pre>")
	}
	return c
}
