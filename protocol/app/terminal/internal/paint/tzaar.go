package paint

import (
	"image"
	"math"
	"strconv"
	"strings"

	"github.com/gdamore/tcell/v2"

	"zar/protocol/app/table/schema"
)

// cellWidth is the width of a square: a piece of three characters, with room for a mark on each side.
const cellWidth = 5

// squares draws a square board. Each square is a row high, and half a row above and below.
func (c *Canvas) squares(scene Scene) int {
	size := int(math.Sqrt(float64(len(scene.Board.Places))))
	left, top := (BoardWidth-size*cellWidth)/2, (9-size)/3*2
	shade := func(file, rank int) tcell.Color {
		if rank < 0 || rank >= size {
			return walnut
		}
		return [...]tcell.Color{paleWood, wood}[(file+rank+size-1)%2]
	}
	bottom := top + 2*size + 1
	c.fill(image.Rect(left-3, top, left+size*cellWidth+3, bottom+1), walnut, " ")
	for _, place := range scene.Board.Places {
		file, rank := place.X, size-1-place.Y // from the top left
		if scene.Bottom == schema.P2 {
			file, rank = size-1-file, size-1-rank
		}
		x, y := left+file*cellWidth, top+1+2*rank
		for below := range 2 {
			c.Text(x, y-1+2*below, ink(shade(file, rank-1+below), shade(file, rank+below)), c.either(strings.Repeat("▀", cellWidth), ""))
		}
		c.fill(image.Rect(x, y, x+cellWidth, y+1), shade(file, rank), " ")
		c.tzaarPlace(image.Rect(x, y, x+cellWidth, y+2), place, scene)
		c.Text(left-2, y, ink(paleWood, walnut), place.Label[1:])
		c.Text(x+cellWidth/2, bottom, ink(paleWood, walnut), place.Label[:1])
	}
	return bottom + 1
}

// tzaarPlace draws a place on the first row of its spot: a mark at each end, and the piece before the last.
func (c *Canvas) tzaarPlace(spot image.Rectangle, place schema.Place, scene Scene) {
	c.Spots[place.ID] = spot
	marks := scene.Marks[place.ID]
	x, y := spot.Max.X-cellWidth, spot.Min.Y
	if look, ok := lookOf(marks); ok {
		inside := strings.Repeat(" ", spot.Dx()-2)
		c.Text(spot.Min.X, y, ink(ebony, look.colour), c.either(" ", look.open)+inside+c.either(" ", look.close))
	}
	switch {
	case place.Count == 0 && marks&Taken != 0:
		c.over(x+2, y, Strong().Foreground(walnut), c.either("×", "x"))
	case place.Count == 0 && marks&Left != 0:
		c.over(x+2, y, Strong().Foreground(blue), c.either("○", "'"))
	case place.Count == 0:
		c.over(x+2, y, Plain(), c.either(" ", "."))
	default:
		light := place.Side == scene.Bottom
		style := pieceStyle(light).Bold(true)
		if c.colour {
			style = style.Foreground(typeColour(place.Piece, light))
		}
		c.Text(x+1, y, style.Underline(marks&Movable != 0), c.face(place, light))
	}
	if marks&Cursor != 0 {
		c.Text(spot.Min.X, y, ink(ebony, gold).Bold(true), c.either("▶", "["))
		c.Text(x+cellWidth-1, y, ink(ebony, gold).Bold(true), c.either("◀", "]"))
	}
}

// face is a piece in three characters: its type, and its strength or height. Without colour, dark pieces have small letters.
func (c *Canvas) face(place schema.Place, light bool) string {
	letter := place.Piece
	if !light && !c.colour {
		letter = strings.ToLower(letter)
	}
	switch {
	case place.Strong:
		return " " + letter + "+"
	case place.Count > 9:
		return letter + strconv.Itoa(place.Count)
	case place.Count > 1:
		return " " + letter + strconv.Itoa(place.Count)
	}
	return " " + letter + " "
}

// typeColour tells the three types apart at a glance.
func typeColour(piece string, light bool) tcell.Color {
	colours := map[string][2]tcell.Color{"Z": {tcell.Color203, tcell.Color160}, "A": {tcell.Color81, tcell.Color26}, "T": {tcell.Color250, tcell.Color240}}[piece]
	if light {
		return colours[1]
	}
	return colours[0]
}
