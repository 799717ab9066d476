package paint

import (
	"image"
	"strings"

	"zar/protocol/app/table/schema"
)

// The hexagon's grid. Neighbouring columns have their points on different rows, so a point may be wider than its column.
const (
	hexColumns, hexHalfSteps, hexRows = 9, 16, 19
	hexPitch                          = 6
	// plateWidth holds a point's name and its piece, with room for a mark on each side.
	plateWidth = cellWidth + 2
)

// plateAt is the spot of a point, by its column and its row of half steps from the top left.
func plateAt(column, row int) image.Rectangle {
	x, y := 2+column*hexPitch, 1+row
	return image.Rect(x, y, x+plateWidth, y+1)
}

// hexagon draws each point as one plate that bears its name and its piece, and the hole in the middle.
func (c *Canvas) hexagon(scene Scene) int {
	c.fill(image.Rect(0, 0, BoardWidth, hexRows), wood, " ")
	for _, place := range scene.Board.Places {
		if place.Kind == schema.Reserve {
			c.reserve(place, scene)
			continue
		}
		column, row := place.X, hexHalfSteps-place.Y
		if scene.Bottom == schema.P2 {
			column, row = hexColumns-1-column, hexHalfSteps-row
		}
		spot := plateAt(column, row)
		if rim := max(column-hexColumns/2, hexColumns/2-column); row < hexHalfSteps-rim {
			c.over(spot.Min.X+plateWidth/2, spot.Max.Y, Plain().Foreground(engraving), c.either("│", " "))
		}
		c.fill(image.Rect(spot.Min.X+1, spot.Min.Y, spot.Max.X-1, spot.Max.Y), paleWood, " ")
		c.tzaarPlace(spot, place, scene)
		c.over(spot.Min.X+1, spot.Min.Y, Plain().Foreground(ebony), place.Label)
		if !c.colour && place.Count <= 9 {
			c.Text(spot.Min.X+3, spot.Min.Y, Plain(), ":") // or a dark Tzarra, like a2, would pass for a name
		}
	}
	c.hole(plateAt(hexColumns/2, hexHalfSteps/2).Min)
	return hexRows
}

// hole draws the centre, which no stack may cross.
func (c *Canvas) hole(at image.Point) {
	style := ink(walnut, wood)
	c.Text(at.X+1, at.Y-1, style, c.either(" ▄▄▄ ", " ### "))
	c.Text(at.X, at.Y, style, c.either("▐█████▌", " ##### "))
	c.Text(at.X+1, at.Y+1, style, c.either(" ▀▀▀ ", " ### "))
}

// reserve draws pieces that are yet to be placed, in a corner that the hexagon leaves free.
func (c *Canvas) reserve(place schema.Place, scene Scene) {
	if place.Count == 0 {
		return
	}
	x, y := 1+strings.Index("ZAT", place.Piece)*cellWidth, 0
	if place.Side == scene.Bottom {
		y = hexRows - 1
	}
	c.tzaarPlace(image.Rect(x, y, x+cellWidth, y+1), place, scene)
}
