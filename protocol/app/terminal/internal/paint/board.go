package paint

import (
	"github.com/gdamore/tcell/v2"

	"zar/protocol/app/table/schema"
)

// Mark is a set of reasons to draw attention to a place.
type Mark uint16

// The marks.
const (
	Cursor    Mark = 1 << iota
	Movable        // its piece has a legal step
	Picked         // its piece is in the player's hand
	Target         // the picked piece can step here
	FarTarget      // it can get here in several steps
	Left           // the last move left it
	Landed         // the last move ended here
	Taken          // the last move captured a piece here
	ShownFrom      // a move that is shown, and not played, leaves it
	ShownTo        // that move ends here
)

// Scene is a board with what is marked on it.
type Scene struct {
	Board schema.Board
	// Bottom is the side that is drawn light and at the bottom.
	Bottom schema.Side
	Marks  map[string]Mark
	// Dice lie on the half of DiceSide. Those that are not among DiceLeft look spent.
	Dice, DiceLeft []int
	DiceSide       schema.Side
	RollName       string
	// Thrown tells that the dice are one for each side, p1's first.
	Thrown bool
	// Cube is nil in a game without it.
	Cube *schema.Cube
}

// BoardWidth is the number of columns that any board fits in.
const BoardWidth = 59

// Board draws a scene at the top left, and returns the number of rows that it takes.
func (c *Canvas) Board(scene Scene) int {
	switch scene.Board.Shape {
	case schema.TavlaShape:
		return c.tavla(scene)
	case schema.HexShape:
		return c.hexagon(scene)
	case schema.SquareShape:
		return c.squares(scene)
	}
	return 0 // a shape that a later table adds can still be played by typing
}

// pieceStyle is the style of a piece's face.
func pieceStyle(light bool) tcell.Style {
	if light {
		return ink(ebony, ivory)
	}
	return ink(ivory, ebony)
}

// look is how a mark shows: as a colour, or without colour as a pair of brackets around the place.
type look struct {
	colour      tcell.Color
	open, close string
}

// lookOf returns the look of the most urgent of the marks, or false if none of them shows.
func lookOf(marks Mark) (look, bool) {
	switch {
	case marks&Picked != 0:
		return look{gold, "<", ">"}, true
	case marks&Target != 0:
		return look{green, "+", "+"}, true
	case marks&FarTarget != 0:
		return look{paleGreen, ":", ":"}, true
	case marks&(ShownFrom|ShownTo) != 0:
		return look{violet, "{", "}"}, true
	case marks&Landed != 0:
		return look{blue, "'", "'"}, true
	}
	return look{}, false
}

// Token draws a small piece of one side, for a legend, and returns the column after it.
func (c *Canvas) Token(x, y int, shape schema.Shape, light bool) int {
	plain := checkerText(light)
	if shape != schema.TavlaShape {
		plain = c.face(schema.Place{Content: schema.Content{Piece: "Z"}}, light)
	}
	edge := Plain().Foreground(wood) // so that it shows on a terminal of any colour
	x = c.Text(x, y, edge, c.either("▐", ""))
	x = c.Text(x, y, checkerStyle(light), c.either("( )", plain))
	return c.Text(x, y, edge, c.either("▌", " "))
}

// Sign draws the name of the house beside two dice, three rows high.
func (c *Canvas) Sign(x, y int, motto string) {
	if c.colour {
		c.die(x, y, 6, false)
		c.die(x+6, y, 5, false)
		x += 14
	}
	c.Text(x, y+1, Faint(), motto)
	c.Text(x, y, Accent(), "Z A R")
}
