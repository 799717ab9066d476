// Package paint draws the table's boards on a grid of characters. The same
// drawing serves a colour terminal and plain text: without colour, every piece
// and mark is told apart by ASCII characters alone.
package paint

import (
	"image"
	"strings"
	"unicode/utf8"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/uniseg"
)

// The size of the screen that everything is laid out for.
const (
	Width  = 80
	Height = 24
)

// Canvas is one screen.
type Canvas struct {
	colour bool
	cells  [Height][Width]cell
	// Spots are where each place was drawn, by its ID.
	Spots map[string]image.Rectangle
}

type cell struct {
	text  string
	style tcell.Style
	// covered tells that a wide character to the left fills this cell too.
	covered bool
}

// NewCanvas returns an empty screen.
func NewCanvas(colour bool) *Canvas {
	return &Canvas{colour: colour, Spots: map[string]image.Rectangle{}}
}

// Text writes one line, cut off at the screen's edge, and returns the column after it.
func (c *Canvas) Text(x, y int, style tcell.Style, text string) int {
	if !c.colour {
		style = style.Foreground(tcell.ColorDefault).Background(tcell.ColorDefault)
	}
	for text != "" {
		character, width := text[:1], 1
		if text[0] >= utf8.RuneSelf || len(text) > 1 && text[1] >= utf8.RuneSelf {
			character, _, width, _ = uniseg.FirstGraphemeClusterInString(text, -1)
		}
		for i := 0; i < width && y >= 0 && y < Height && x >= 0 && x+width <= Width; i++ {
			c.cells[y][x+i] = cell{character, style, i > 0}
		}
		x, text = x+width, text[len(character):]
	}
	return x
}

// Centred writes a line with its middle at x.
func (c *Canvas) Centred(x, y int, style tcell.Style, text string) {
	c.Text(x-uniseg.StringWidth(text)/2, y, style, text)
}

// over writes on the background that is there.
func (c *Canvas) over(x, y int, style tcell.Style, text string) {
	if image.Pt(x, y).In(image.Rect(0, 0, Width, Height)) {
		_, background, _ := c.cells[y][x].style.Decompose()
		c.Text(x, y, style.Background(background), text)
	}
}

func (c *Canvas) fill(area image.Rectangle, background tcell.Color, plain string) {
	for y := area.Min.Y; y < area.Max.Y; y++ {
		c.Text(area.Min.X, y, tcell.StyleDefault.Background(background), strings.Repeat(c.either(" ", plain), area.Dx()))
	}
}

// either picks the text for a screen with colour, or the one for a screen without.
func (c *Canvas) either(coloured, plain string) string {
	if c.colour {
		return coloured
	}
	return plain
}

// Show puts the canvas on a screen, with its top left corner at the origin.
func (c *Canvas) Show(screen tcell.Screen, origin image.Point) {
	screen.Clear()
	for y := range c.cells {
		for x, cell := range c.cells[y] {
			if cell.text != "" && !cell.covered {
				screen.Put(origin.X+x, origin.Y+y, cell.text, cell.style)
			}
		}
	}
	screen.Show()
}

// String is the canvas as plain lines, without the blanks at their ends or empty lines at the bottom.
func (c *Canvas) String() string {
	var lines []string
	for y := range c.cells {
		var line strings.Builder
		for _, cell := range c.cells[y] {
			if cell.text == "" {
				line.WriteByte(' ')
			} else if !cell.covered {
				line.WriteString(cell.text)
			}
		}
		lines = append(lines, strings.TrimRight(line.String(), " "))
	}
	return strings.TrimRight(strings.Join(lines, "\n"), "\n") + "\n"
}

// Wrap breaks a text into lines of at most so many columns, between words where it can.
func Wrap(text string, width int) []string {
	var lines []string
	line := ""
	for word := range strings.FieldsSeq(text) {
		if line != "" && uniseg.StringWidth(line+" "+word) > width {
			lines, line = append(lines, line), ""
		}
		line = strings.TrimLeft(line+" "+word, " ")
		for letters := []rune(line); len(letters) > width; letters = letters[width:] {
			lines, line = append(lines, string(letters[:width])), string(letters[width:])
		}
	}
	return append(lines, line)
}
