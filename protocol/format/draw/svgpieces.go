package draw

import (
	"fmt"
	"math"

	"zar/engine/game"
	"zar/engine/pieces"
)

// The measures of the Tzaar boards.
const (
	squareSize = 56
	squareEdge = 32
	hexColumn  = 52
	hexStep    = 60
	hexMiddle  = 4 // the centre's coordinates
)

type piecesPainter struct {
	position pieces.Position
	columns  int
}

func newPiecesPainter(position pieces.Position) piecesPainter {
	places := position.Places()
	x, _, _ := position.Coordinates(places[len(places)-1])
	return piecesPainter{position, x + 1}
}

func (p piecesPainter) name() string {
	if p.position.Hexagonal() {
		return "hexagon"
	}
	return fmt.Sprintf("square-%d", p.columns)
}

func (p piecesPainter) size() point {
	if p.position.Hexagonal() {
		return point{8*hexColumn + 124, 8*hexStep + 144}
	}
	side := float64(p.columns*squareSize + 2*squareEdge)
	return point{side, side}
}

func (p piecesPainter) at(x, y int) point {
	if p.position.Hexagonal() {
		x, y = x-hexMiddle, y-hexMiddle
		return point{p.size().x/2 + float64(x*hexColumn), p.size().y/2 - float64(y*hexStep-x*hexStep/2)}
	}
	return point{float64(squareEdge + x*squareSize + squareSize/2), p.size().y - float64(squareEdge+y*squareSize+squareSize/2)}
}

func (p piecesPainter) spot(place pieces.Place) point {
	x, y, _ := p.position.Coordinates(place)
	return p.at(x, y)
}

func (p piecesPainter) empty(c *canvas) {
	c.frame(p.size())
	if p.position.Hexagonal() {
		p.emptyHexagon(c)
		return
	}
	inner := float64(p.columns * squareSize)
	c.box(point{squareEdge - 2, squareEdge - 2}, point{inner + 4, inner + 4}, 3, shade)
	for _, place := range p.position.Places() {
		x, y, _ := p.position.Coordinates(place)
		c.box(p.at(x, y).plus(point{1, 1}, -squareSize/2), point{squareSize, squareSize}, 0, [...]string{oak, maple}[(x+y)%2])
		if y == 0 {
			c.label(p.at(x, y).plus(point{0, 1}, squareSize/2+14), 14, pearl, string(place[:1]))
		}
		if x == 0 {
			c.label(p.at(x, y).plus(point{-1, 0}, squareSize/2+15), 14, pearl, string(place[1:]))
		}
	}
}

func (p piecesPainter) emptyHexagon(c *canvas) {
	middle := p.at(hexMiddle, hexMiddle)
	outline := ""
	for _, corner := range [...][2]int{{0, 0}, {0, 4}, {4, 8}, {8, 8}, {8, 4}, {4, 0}} {
		outwards, length := middle.towards(p.at(corner[0], corner[1]))
		outline += " " + middle.plus(outwards, length+4).String()
	}
	for _, layer := range [...]struct {
		colour string
		width  int
	}{{shade, 62}, {maple, 58}} {
		c.printf(`<path d="M%sz" fill="%s" stroke="%[2]s" stroke-width="%d" stroke-linejoin="round"/>`, outline, layer.colour, layer.width)
	}
	places, onBoard := p.position.Places(), map[[2]int]bool{}
	for _, place := range places {
		x, y, _ := p.position.Coordinates(place)
		onBoard[[2]int{x, y}] = true
	}
	var lines, dots string
	for n, place := range places {
		x, y, _ := p.position.Coordinates(place)
		dots += fmt.Sprintf("M%sh0", p.at(x, y))
		for _, next := range [...][2]int{{x + 1, y}, {x, y + 1}, {x + 1, y + 1}} {
			if onBoard[next] {
				lines += fmt.Sprintf("M%sL%s", p.at(x, y), p.at(next[0], next[1]))
			}
		}
		if place[1:] == "1" {
			c.label(p.at(x, y).plus(point{0, 1}, 52), 14, pearl, string(place))
		}
		if n == len(places)-1 || places[n+1][0] != place[0] {
			c.label(p.at(x, y).plus(point{0, -1}, 52), 14, pearl, string(place))
		}
	}
	c.printf(`<path d="%s" stroke="%s" stroke-width="2"/><path d="%s" stroke="%s" stroke-width="8" stroke-linecap="round"/>`, lines, oak, dots, walnut)
	c.star(middle, 1.5)
}

func (p piecesPainter) paint(c *canvas) {
	for _, place := range p.position.Places() {
		piece, at := p.position.At(place), p.spot(place)
		if piece.Empty() {
			continue
		}
		if piece.Height > 1 {
			c.use(discName(piece.Side), at.plus(point{0, 1}, 3))
			at = at.plus(point{0, -1}, 2)
		}
		c.use(discName(piece.Side), at)
		// As on the real pieces, a Tzarra has a coloured middle, and a Tzaar a ring around that too.
		ink := inks()[piece.Side]
		if piece.Kind != pieces.Tott {
			ink = shade
			c.printf(`<circle cx="%g" cy="%g" r="11" fill="%s"/>`, at.x, at.y, [...]string{pieces.Tzarra: "#8fc4bb", pieces.Tzaar: "#e6b23c"}[piece.Kind])
		}
		if piece.Kind == pieces.Tzaar {
			c.printf(`<circle cx="%g" cy="%g" r="15.5" fill="none" stroke="#d9a02b" stroke-width="3"/>`, at.x, at.y)
		}
		c.label(at, 14, ink, string("TAZ"[piece.Kind]))
		if label := heightLabel(p.position, piece); label != "" {
			badge := at.plus(point{17, 17}, 1)
			c.printf(`<circle cx="%g" cy="%g" r="10" fill="%s" stroke="%s" stroke-width="1.5"/>`, badge.x, badge.y, walnut, pearl)
			c.label(badge, 13, "#fff", label)
		}
	}
}

func (p piecesPainter) arrows(c *canvas, move game.Move, with pen) {
	actions := move.(pieces.Move).Actions()
	after, enemy := p.position.Play(move).(pieces.Position), p.position.Turn().Other()
	for _, action := range actions {
		switch action.Verb {
		case pieces.Remove, pieces.Pass:
		case pieces.Put:
			c.ring(p.spot(action.To), with)
			c.label(p.spot(action.To), 20, with.colour, string("TAZ"[action.Kind]))
		default:
			from, to := p.spot(action.From), p.spot(action.To)
			along, length := from.towards(to)
			c.ring(to, with)
			c.arrow(from.plus(along, 11), to.plus(along, -8), math.Min(length/12, 12)*with.bend, with)
		}
	}
	for _, place := range p.position.Places() {
		if was := p.position.At(place); !was.Empty() && was.Side == enemy && after.At(place) != was {
			c.cross(p.spot(place), with)
		}
	}
}
