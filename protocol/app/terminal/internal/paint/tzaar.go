package paint

import (
	"image"
	"math"
	"strconv"
	"strings"

	"github.com/gdamore/tcell/v2"

	"zar/protocol/app/table/schema"
)

// cellWidth is the width of a square or point: a piece of three characters, with room for a mark on each side.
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
		c.tzaarPlace(x, y, place, scene)
		c.Text(left-2, y, ink(paleWood, walnut), place.Label[1:])
		c.Text(x+cellWidth/2, bottom, ink(paleWood, walnut), place.Label[:1])
	}
	return bottom + 1
}

// hexagon draws the points in columns, each with its name below it.
func (c *Canvas) hexagon(scene Scene) int {
	const columns, halfSteps, left, rows = 9, 16, 1, 19
	c.fill(image.Rect(0, 0, BoardWidth, rows), wood, " ")
	for _, place := range scene.Board.Places {
		column, row := place.X, halfSteps-place.Y
		if scene.Bottom == schema.P2 {
			column, row = columns-1-column, halfSteps-row
		}
		x, y := left+column*(cellWidth+1)+2, 1+row
		if place.Kind == schema.Reserve {
			if place.Count > 0 {
				c.reserve(place, scene)
			}
			continue
		}
		c.fill(image.Rect(x+1, y, x+cellWidth-1, y+1), paleWood, " ")
		c.tzaarPlace(x, y, place, scene)
		// Without colour, so many names would hide the pieces: only the ends of each column have theirs.
		if rim := max(column-columns/2, columns/2-column); c.colour || row == halfSteps-rim {
			c.over(x+2, y+1, Plain().Foreground(engraving), place.Label)
		} else if row == rim {
			c.Text(x+2, y-1, Plain(), place.Label)
		}
	}
	return rows
}

// reserve draws pieces that are yet to be placed, in a corner that the hexagon leaves free.
func (c *Canvas) reserve(place schema.Place, scene Scene) {
	y := 0
	if place.Side == scene.Bottom {
		y = 18
	}
	c.tzaarPlace(1+strings.Index("ZAT", place.Piece)*cellWidth, y, place, scene)
}

func (c *Canvas) tzaarPlace(x, y int, place schema.Place, scene Scene) {
	c.Spots[place.ID] = image.Rect(x, y, x+cellWidth, y+2)
	marks := scene.Marks[place.ID]
	if look, ok := lookOf(marks); ok {
		c.Text(x, y, ink(ebony, look.colour), c.either("     ", look.open+"   "+look.close))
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
		c.Text(x, y, ink(ebony, gold).Bold(true), c.either("▶", "["))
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
