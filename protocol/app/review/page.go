package review

import (
	_ "embed" // for the page's parts
	"html/template"
	"io"

	"zar/engine/game"
	"zar/protocol/format/draw"
)

var (
	//go:embed frame.html
	frameTemplate string
	//go:embed page.css
	frameStyle string
)

// Page is a web page that needs no other file. Only our own drawings and code are left unescaped.
type Page struct {
	Title string
	// Body is the text of a template for the page's data. It can show a [Card] with the
	// templates "verdict" and "choices", and rows of strings with "table".
	Body string
	// Style is added to the common style sheet.
	Style  template.CSS
	Script template.JS
	// Samples has a position of each kind of board that the page shows.
	Samples []game.Position
}

// Write writes the page with its data.
func (p Page) Write(out io.Writer, data any) error {
	frame, err := template.New("frame").Parse(frameTemplate)
	if err == nil {
		_, err = frame.New("body").Parse(p.Body)
	}
	if err != nil {
		return err
	}
	p.Style = template.CSS(frameStyle) + p.Style
	return frame.Execute(out, struct {
		Page
		Shapes template.HTML
		Data   any
	}{p, template.HTML(draw.Shapes(p.Samples...)), data})
}
