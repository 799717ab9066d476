package view

import (
	_ "embed" // for the style sheet
	"fmt"
	"io"
	"slices"

	"zar/engine/game"
	"zar/engine/games"
	"zar/engine/tavla"
	"zar/protocol/app/internal/wording"
	"zar/protocol/format/draw"
)

//go:embed page.css
var commonStyle string

// Page is the frame of a web page that needs no other file.
type Page struct {
	Voice wording.Voice
	Title string
	// Style is added to the common style sheet.
	Style, Script HTML
	// Rates tells that the page gives players a PR, which its footer then explains.
	Rates bool

	// samples has a position for each name of rules that was drawn.
	samples []game.Position
	drawn   []string
}

// Board draws a figure, and notes that the page needs its shapes.
func (p *Page) Board(figure draw.Figure) HTML {
	if !draw.HasPicture(figure.Position) {
		return E("pre", Text(draw.Text(figure.Position)))
	}
	rules := games.RulesOf(figure.Position)
	if !slices.Contains(p.drawn, rules) {
		p.drawn, p.samples = append(p.drawn, rules), append(p.samples, figure.Position)
	}
	return HTML(figure.Inline())
}

// Head is all that goes before the page's content.
func (p *Page) Head() HTML {
	const head = `<!DOCTYPE html>
<html lang="%s" dir="%s">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'">
%s
%s
</head>
<body>
<main>
`
	language, direction := p.Voice.Language(), "ltr"
	if language.RightToLeft() {
		direction = "rtl"
	}
	return HTML(fmt.Sprintf(head, language, direction, E("title", Text(p.Title)), E("style", HTML(commonStyle), p.Style)))
}

// Foot is all that goes after it. It has the shapes of the boards so far.
func (p *Page) Foot() HTML {
	footer := p.Voice.Say("Judged by zar. Equities, losses and luck are counted so that a plain win is 1 and a plain loss is −1.")
	if p.Rates {
		footer += " " + p.Voice.Say("PR is 500 times the loss per decision, so less is better.")
	}
	if slices.ContainsFunc(p.samples, tavla.IsBackgammon) {
		footer += " " + p.Voice.Say("“bg” is a backgammon.")
	}
	return "\n" + E("footer", Text(footer)) + "\n</main>\n" + HTML(draw.Shapes(p.samples...)) + If(p.Script != "", E("script", p.Script)) + "\n</body>\n</html>\n"
}

// Write writes the whole page.
func (p *Page) Write(out io.Writer, content ...HTML) error {
	for _, piece := range slices.Concat([]HTML{p.Head()}, content, []HTML{p.Foot()}) {
		if _, err := io.WriteString(out, string(piece)); err != nil {
			return err
		}
	}
	return nil
}
