package paint

import (
	"fmt"
	"image"
	"slices"
	"strconv"

	"github.com/gdamore/tcell/v2"

	"zar/protocol/app/table/schema"
)

// The rows of the Tavla board: the numbers, a point, the cursor, the dice, and the same again upside down.
const (
	pointRows = 6
	stackRows = pointRows - 1 // the last is for a mark
	diceRow   = pointRows + 2
	tavlaRows = 2*diceRow + 3
)

// lastColumn is the X of the points at the right edge.
const lastColumn = 12

// The columns at which the two halves and the tray begin.
const (
	halfWidth = 25
	leftHalf  = 1
	barLeft   = leftHalf + halfWidth
	rightHalf = barLeft + 3
	trayLeft  = rightHalf + halfWidth + 1
)

func (c *Canvas) tavla(scene Scene) int {
	c.fill(image.Rect(0, 0, BoardWidth, tavlaRows), walnut, "-")
	c.fill(image.Rect(0, 1, BoardWidth, tavlaRows-1), walnut, "|")
	for _, x := range []int{0, BoardWidth - 1} {
		c.fill(image.Rect(x, 0, x+1, 1), walnut, "+")
		c.fill(image.Rect(x, tavlaRows-1, x+1, tavlaRows), walnut, "+")
	}
	c.fill(image.Rect(leftHalf, 1, barLeft, tavlaRows-1), wood, " ")
	c.fill(image.Rect(barLeft, 1, rightHalf, tavlaRows-1), walnut, "|")
	c.fill(image.Rect(barLeft+1, 1, rightHalf-1, tavlaRows-1), walnut, " ")
	c.fill(image.Rect(rightHalf, 1, trayLeft-1, tavlaRows-1), wood, " ")
	c.fill(image.Rect(trayLeft, 1, trayLeft+3, tavlaRows-1), darkWood, " ")
	for _, place := range scene.Board.Places {
		if scene.Bottom == schema.P2 {
			// The board is mirrored, or in long nardy turned, so that the home stays on the right.
			place.Y = 1 - place.Y
			if scene.Board.SameWay && place.Kind == schema.Point {
				place.X = lastColumn - place.X
			}
		}
		c.tavlaPlace(place, scene.Marks[place.ID], place.Side == scene.Bottom)
	}
	c.dice(scene)
	c.cube(scene)
	return tavlaRows
}

// column is where a place's three characters begin.
func column(place schema.Place) int {
	switch {
	case place.Kind == schema.Bar:
		return barLeft
	case place.Kind == schema.Off:
		return trayLeft
	case place.X < 6:
		return leftHalf + 1 + 4*place.X
	}
	return rightHalf + 1 + 4*(place.X-7)
}

func (c *Canvas) tavlaPlace(place schema.Place, marks Mark, light bool) {
	x := column(place)
	// row counts from the place's edge of the board: -1 is its label.
	row, pointer := func(n int) int { return 1 + n }, c.either("▲", "^")
	if place.Y == 0 {
		row, pointer = func(n int) int { return tavlaRows - 2 - n }, c.either("▼", "v")
	}
	c.Spots[place.ID] = image.Rect(x, min(row(-1), row(pointRows)), x+3, max(row(-1), row(pointRows))+1)
	c.label(x, row(-1), place, marks)
	if place.Kind == schema.Point {
		c.triangle(x, row, (place.X+place.X/7+place.Y)%2 == 0)
	}
	shown := min(place.Count, stackRows)
	for n := range shown {
		text := c.either("( )", checkerText(light))
		if n == shown-1 && place.Count > shown {
			text = fmt.Sprintf("(%d)", place.Count)
			if place.Count > 9 {
				text = strconv.Itoa(place.Count) + " "
			}
		}
		style := checkerStyle(light)
		if place.Count > shown && n == shown-1 {
			style = pieceStyle(light).Bold(true)
		}
		if look, ok := lookOf(marks & (Picked | ShownFrom | Landed)); ok && n == shown-1 {
			style, text = c.markedChecker(style, text, look, marks)
		}
		c.Text(x, row(n), style.Underline(c.colour), text) // the line parts each checker from the next
	}
	if look, ok := lookOf(marks & (Target | FarTarget | ShownTo)); ok {
		c.Text(x, row(shown), ink(ebony, look.colour).Bold(true), c.either("(+)", look.open+"+"+look.close))
	} else if marks&Left != 0 {
		c.over(x+1, row(shown), Strong().Foreground(blue), c.either("○", "'"))
	}
	if marks&Cursor != 0 {
		c.over(x+1, row(pointRows), Strong().Foreground(gold), pointer)
	}
}

// markedChecker lights a checker up. One that has just landed keeps its colour, so that it is clear whose it is.
func (c *Canvas) markedChecker(style tcell.Style, text string, look look, marks Mark) (tcell.Style, string) {
	switch {
	case !c.colour:
		return style, look.open + text[1:2] + look.close
	case marks&Picked != 0:
		return ink(ebony, look.colour).Bold(true), text
	case text == "( )":
		text = "(●)"
	}
	return style.Foreground(look.colour).Bold(true), text
}

func (c *Canvas) label(x, y int, place schema.Place, marks Mark) {
	style := ink(paleWood, walnut)
	look, marked := lookOf(marks & (Picked | Target | FarTarget))
	switch {
	case marks&Cursor != 0:
		style = ink(gold, ebony).Reverse(true).Bold(true)
	case marked:
		style = ink(ebony, look.colour)
	case marks&Movable != 0:
		style = ink(ivory, walnut).Bold(true).Underline(true)
	case place.Kind != schema.Point && place.Count == 0:
		return
	}
	if c.colour || marks&Cursor != 0 {
		c.Text(x, y, style.Underline(false), "   ")
	}
	c.Centred(x+1, y, style, place.Label)
}

func (c *Canvas) triangle(x int, row func(int) int, pale bool) {
	colour, plain := redWood, " : "
	if pale {
		colour, plain = paleWood, " . "
	}
	for n, slice := range [pointRows]string{"███", "███", "▐█▌", "▐█▌", " █ ", " ┃ "} {
		c.Text(x, row(n), ink(colour, wood), c.either(slice, plain))
	}
}

func checkerText(light bool) string {
	if light {
		return "(X)"
	}
	return "(O)"
}

func checkerStyle(light bool) tcell.Style {
	if light {
		return ink(ivoryRim, ivory)
	}
	return ink(ebonyRim, ebony)
}

// cube stands on the bar, nearer to its owner. An offer lies on the board, turned to its new value.
func (c *Canvas) cube(scene Scene) {
	cube := scene.Cube
	if cube == nil || cube.Crawford {
		return
	}
	style := ink(ebony, gold).Bold(true)
	if cube.Offered {
		x := leftHalf + halfWidth/2
		c.fill(image.Rect(x-3, diceRow, x+4, diceRow+3), gold, " ")
		c.Centred(x, diceRow+1, style, fmt.Sprintf(c.either("%d", "<< %d >>"), 2*cube.Value))
		return
	}
	y := diceRow + 1
	if cube.Owner == scene.Bottom {
		y++
	} else if cube.Owner != "" {
		y--
	}
	c.Centred(barLeft+1, y, style, fmt.Sprintf(c.either(" %d ", "[%d]"), cube.Value))
}

// dice lays the roll on the roller's right, and its name on the other half.
func (c *Canvas) dice(scene Scene) {
	faces := scene.Dice
	if scene.Thrown {
		c.die(rightHalf+halfWidth/2-2, diceRow, faces[scene.Bottom.Index()], false)
		c.die(leftHalf+halfWidth/2-2, diceRow, faces[1-scene.Bottom.Index()], false)
		return
	}
	if len(faces) == 2 && faces[0] == faces[1] {
		faces = slices.Repeat(faces, 2)
	}
	own, other := rightHalf, leftHalf
	if scene.DiceSide != scene.Bottom {
		own, other = other, own
	}
	left := slices.Clone(scene.DiceLeft)
	for i := len(faces) - 1; i >= 0; i-- {
		at := slices.Index(left, faces[i])
		if at >= 0 {
			left = slices.Delete(left, at, at+1)
		}
		c.die(own+(halfWidth+1-6*len(faces))/2+6*i, diceRow, faces[i], at < 0)
	}
	if scene.RollName != "" {
		c.Centred(other+halfWidth/2, diceRow+1, ink(ebony, wood).Bold(true), scene.RollName)
	}
}

func (c *Canvas) die(x, y, face int, spent bool) {
	if !c.colour {
		text := fmt.Sprintf("[ %d ]", face)
		if spent {
			text = fmt.Sprintf("  %d  ", face)
		}
		c.Text(x, y+1, Strong(), text)
		return
	}
	style := ink(ebony, ivory)
	if spent {
		style = ink(darkWood, paleWood)
	}
	pips := [...][3]string{
		{"   ", " ● ", "   "}, {"  ●", "   ", "●  "}, {"  ●", " ● ", "●  "},
		{"● ●", "   ", "● ●"}, {"● ●", " ● ", "● ●"}, {"● ●", "● ●", "● ●"},
	}
	for n, line := range pips[face-1] {
		c.Text(x, y+n, style, " "+line+" ")
	}
}
