package draw

import (
	"errors"
	"fmt"
	"html"
	"math"
	"strconv"
	"strings"

	"zar/engine/game"
	"zar/engine/pieces"
	"zar/engine/tavla"
)

// Figure is a position with up to two of its moves, drawn as arrows.
type Figure struct {
	Position game.Position
	// Move is drawn in blue and Mistake in red. Either may be nil. A cube action has no arrow.
	Move, Mistake game.Move
	// Bottom is the Tavla side whose home is at the bottom. The points have the numbers of the side to move.
	Bottom game.Side
}

// ErrNoPicture refuses a position of a game that has no picture.
var ErrNoPicture = errors.New("this game has no picture")

// HasPicture reports whether a position can be drawn as SVG. [Text] takes any.
func HasPicture(position game.Position) bool { return Figure{Position: position}.painter() != nil }

// SVG returns a file that shows a position, and a move unless that is nil. The side to move is at the bottom.
func SVG(position game.Position, move game.Move) (string, error) {
	if !HasPicture(position) {
		return "", ErrNoPicture
	}
	return Figure{Position: position, Move: move, Bottom: position.Turn()}.Alone() + "\n", nil
}

// Alone returns the figure as SVG that needs nothing else, or "" if its game has no picture.
// Under Tavla's board stand the score, the cube, the pips and the ID.
func (f Figure) Alone() string { return f.svg(true) }

// Inline returns the figure as an element for a web page, or "" if its game has no picture.
// The page must hold the [Shapes] of its game, once.
func (f Figure) Inline() string { return f.svg(false) }

// Shapes returns an element that shows nothing, and holds what the figures of these positions' games share.
func Shapes(positions ...game.Position) string {
	var c canvas
	c.WriteString(`<svg width="0" height="0" style="position:absolute" aria-hidden="true">`)
	c.defs(positions...)
	return c.String() + "</svg>"
}

// painter draws one kind of board.
type painter interface {
	// name tells apart the boards that look different when empty.
	name() string
	size() point
	// empty draws what is the same in all positions, and paint the rest.
	empty(c *canvas)
	paint(c *canvas)
	arrows(c *canvas, move game.Move, with pen)
}

// painter returns nil for a game without a picture.
func (f Figure) painter() painter {
	switch p := f.Position.(type) {
	case tavla.Position:
		return tavlaPainter{p, f.Bottom}
	case pieces.Position:
		return newPiecesPainter(p)
	default:
		return nil
	}
}

func (f Figure) svg(alone bool) string {
	c, p := canvas{alone: alone}, f.painter()
	if p == nil {
		return ""
	}
	const usualBytes = 4 << 10
	c.Grow(usualBytes)
	title := Caption(f.Position)
	if f.Move != nil {
		title += ": " + f.Move.String()
	}
	size := p.size()
	position, onBoard := f.Position.(tavla.Position)
	if alone && onBoard {
		size.y += legendHeight
	}
	c.WriteString("<svg")
	if alone {
		c.printf(` xmlns="http://www.w3.org/2000/svg" width="%g" height="%g"`, size.x, size.y)
	}
	c.printf(` viewBox="0 0 %g %g" role="img" font-family="Helvetica,Arial,sans-serif" font-weight="600" text-anchor="middle"><title>%s</title>`,
		size.x, size.y, html.EscapeString(title))
	if alone {
		c.defs(f.Position)
	}
	if alone && onBoard {
		c.legend(position, f.Bottom)
	}
	c.use(p.name(), point{})
	p.paint(&c)
	if f.Mistake != nil {
		p.arrows(&c, f.Mistake, pen{red, -1})
	}
	if f.Move != nil {
		p.arrows(&c, f.Move, pen{blue, 1})
	}
	return c.String() + "</svg>"
}

// The palette.
const (
	red    = "#d8301f"
	blue   = "#0f62d0"
	maple  = "#e9d5ab"
	oak    = "#c79f68"
	walnut = "#8a5733"
	cedar  = "#7a5233"
	shade  = "#2a170c"
	pearl  = "#f5e9cf"
)

// inks are the colours that show on each side's pieces.
func inks() [2]string { return [2]string{"#4a2f1b", pearl} }

type point struct{ x, y float64 }

// plus returns the point that is so many times another further on. It is
// rounded, so that a picture is the same text on every CPU.
func (p point) plus(q point, times float64) point {
	return point{math.Round(p.x + float64(q.x*times)), math.Round(p.y + float64(q.y*times))}
}

func (p point) String() string { return number(p.x) + " " + number(p.y) }

// number writes a coordinate. Nearly all are whole, and a review's page has tens of thousands.
func number(x float64) string {
	if whole := int(x); float64(whole) == x {
		return strconv.Itoa(whole)
	}
	return strconv.FormatFloat(x, 'g', -1, 64)
}

// towards returns the step of length 1 from p in the direction of q, and the distance.
func (p point) towards(q point) (point, float64) {
	dx, dy := q.x-p.x, q.y-p.y
	length := max(math.Sqrt(dx*dx+dy*dy), 1)
	return point{dx / length, dy / length}, length
}

type canvas struct {
	strings.Builder
	// alone tells that it is a picture by itself, and no part of a page.
	alone bool
}

func (c *canvas) printf(format string, args ...any) { fmt.Fprintf(c, format, args...) }

func (c *canvas) write(pieces ...string) {
	for _, piece := range pieces {
		c.WriteString(piece)
	}
}

func (c *canvas) use(shape string, at point) {
	c.write(`<use href="#`, shape, `" x="`, number(at.x), `" y="`, number(at.y), `"/>`)
}

// label writes our own text, never a user's, centred on a point.
func (c *canvas) label(at point, size int, colour, text string) {
	c.write(`<text x="`, number(at.x), `" y="`, number(at.y+float64(size*36/100)), `" font-size="`, strconv.Itoa(size), `" fill="`, colour, `">`, text, `</text>`)
}

func (c *canvas) box(corner, size point, radius int, fill string) {
	c.printf(`<rect x="%g" y="%g" width="%g" height="%g" rx="%d" fill="%s"/>`, corner.x, corner.y, size.x, size.y, radius, fill)
}

// frame draws the wooden case, with a line of inlay.
func (c *canvas) frame(size point) {
	c.box(point{}, size, 14, "url(#wood)")
	c.printf(`<rect x="4.5" y="4.5" width="%g" height="%g" rx="10" fill="none" stroke="%s" stroke-opacity=".45"/>`, size.x-9, size.y-9, oak)
}

// star draws the eight-pointed star of inlaid boards.
func (c *canvas) star(at point, scale float64) {
	c.printf(`<use href="#star" transform="translate(%s) scale(%g)"/>`, at, scale)
}

// discRadius is the size of a checker or piece.
const discRadius = 21

// discName is the shape of a side's checker or piece.
func discName(side game.Side) string { return "disc-" + side.String() }

func (c *canvas) defs(positions ...game.Position) {
	c.WriteString(`<defs><linearGradient id="wood" x2="1" y2="1"><stop stop-color="#5d3820"/><stop offset=".5" stop-color="#472916"/><stop offset="1" stop-color="#55321c"/></linearGradient>`)
	c.printf(`<g id="star" fill="none" stroke="%s" stroke-opacity=".5"><path d="M-15-15h30v30h-30zM0-21.2 21.2 0 0 21.2-21.2 0z" fill="%s" fill-opacity=".35"/><circle r="9"/><circle r="3" fill="%[1]s" fill-opacity=".5"/></g>`, walnut, oak)
	for side, colours := range [2][4]string{{"#fffdf6", "#eaddc0", "#8f7850", "#cdbb94"}, {"#54463f", "#1d1614", "#0d0908", "#6d5c52"}} {
		c.printf(`<radialGradient id="shine%d" cx=".38" cy=".3" r=".8"><stop stop-color="%s"/><stop offset="1" stop-color="%s"/></radialGradient>`, side, colours[0], colours[1])
		c.printf(`<g id="%s"><circle cx="1" cy="2" r="%d" fill="%s" opacity=".3"/><circle r="%[2]d" fill="url(#shine%[4]d)" stroke="%s"/><circle r="15" fill="none" stroke="%s" stroke-width="1.2"/></g>`,
			discName(game.Side(side)), discRadius, shade, side, colours[2], colours[3])
	}
	drawn := map[string]bool{}
	define := func(name string, draw func(*canvas)) {
		if !drawn[name] {
			drawn[name] = true
			c.printf(`<g id="%s">`, name)
			draw(c)
			c.WriteString("</g>")
		}
	}
	for _, position := range positions {
		for bottom := range game.P2 + 1 {
			p := Figure{Position: position, Bottom: bottom}.painter()
			if p != nil {
				define(p.name(), p.empty)
			}
			if board, ok := p.(tavlaPainter); ok && !c.alone {
				define(board.numbersName(), board.numbers)
			}
		}
	}
	c.WriteString("</defs>")
}

// pen is how a move is drawn. The two pens bend apart, so that a step that two moves share shows twice.
type pen struct {
	colour string
	bend   float64
}

// arrow draws a curve that bulges sideways by so much, with a white edge that sets it off from the pieces.
func (c *canvas) arrow(from, to point, bulge float64, with pen) {
	const headLength, headWidth = 17, 9
	along, length := from.towards(to)
	control := from.plus(along, length/2).plus(point{along.y, -along.x}, 2*bulge)
	back, _ := to.towards(control)
	neck := to.plus(back, headLength)
	across := point{back.y, -back.x}
	shaft := fmt.Sprintf("M%sQ%s %s", from, control, neck)
	head := fmt.Sprintf("M%sL%s %sz", to, neck.plus(across, headWidth), neck.plus(across, -headWidth))
	c.printf(`<g fill="none" stroke-linecap="round" stroke-linejoin="round"><path d="%s" stroke="#fff" stroke-width="9"/><path d="%s" fill="%s" stroke="#fff" stroke-width="4" paint-order="stroke"/><path d="%[1]s" stroke="%[3]s" stroke-width="5.5"/></g>`,
		shaft, head, with.colour)
}

// ring marks where a piece comes to stand.
func (c *canvas) ring(at point, with pen) {
	c.printf(`<circle cx="%g" cy="%g" r="%g" fill="%s" fill-opacity=".14" stroke="%[4]s" stroke-width="2" stroke-dasharray="5 4"/>`, at.x, at.y, discRadius-1-with.bend, with.colour)
}

// cross marks a piece that is taken.
func (c *canvas) cross(at point, with pen) {
	at = at.plus(point{-13 * with.bend, -14}, 1)
	c.printf(`<circle cx="%g" cy="%g" r="9" fill="%s" stroke="#fff" stroke-width="1.5"/><path d="M%sm-3.5-3.5 7 7m0-7-7 7" stroke="#fff" stroke-width="2.2" stroke-linecap="round"/>`, at.x, at.y, with.colour, at)
}
