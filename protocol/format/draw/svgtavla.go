package draw

import (
	"cmp"
	"fmt"
	"math"
	"strconv"

	"zar/engine/game"
	"zar/engine/tavla"
)

// The measures of the Tavla board.
const (
	pointWidth  = 46
	pointHeight = 205
	pitch       = 2 * discRadius // between the checkers of a stack
	halfWidth   = tavla.HomePoints * pointWidth
	fieldHeight = 484
	edgeLeft    = 20
	edgeTop     = 32
	barWidth    = 48
	trayLeft    = edgeLeft + 2*halfWidth + barWidth + 14
	trayWidth   = 48
	slabPitch   = 14
	boardWidth  = trayLeft + trayWidth + 16
	boardHeight = 2*edgeTop + fieldHeight
)

type tavlaPainter struct {
	position tavla.Position
	bottom   game.Side
}

func (tavlaPainter) name() string { return "tavla-board" }
func (tavlaPainter) size() point  { return point{boardWidth, boardHeight} }

// base returns the middle of the foot of a point, in the bottom side's numbering, and the direction of its tip.
func base(place int) (foot, up point) {
	column, foot, up := 12-place, point{0, edgeTop + fieldHeight}, point{0, -1}
	if place > 12 {
		column, foot, up = place-13, point{0, edgeTop}, point{0, 1}
	}
	foot.x = float64(edgeLeft + column*pointWidth + pointWidth/2 + column/tavla.HomePoints*barWidth)
	return foot, up
}

func (t tavlaPainter) empty(c *canvas) {
	c.frame(t.size())
	for half := range 2 {
		left := float64(edgeLeft + half*(halfWidth+barWidth))
		c.box(point{left - 2, edgeTop - 2}, point{halfWidth + 4, fieldHeight + 4}, 3, shade)
		c.box(point{left, edgeTop}, point{halfWidth, fieldHeight}, 2, maple)
		c.box(point{trayLeft, float64(edgeTop + half*(fieldHeight-tavla.CheckersPerSide*slabPitch-6))}, point{trayWidth, tavla.CheckersPerSide*slabPitch + 6}, 4, cedar)
	}
	c.star(point{edgeLeft + halfWidth/2, boardHeight / 2}, 1.3)
	for place := 1; place < tavla.Bar; place++ {
		foot, up := base(place)
		tip := foot.plus(up, pointHeight)
		c.printf(`<path d="M%sL%s %sz" fill="%s"/><circle cx="%g" cy="%g" r="3" fill="%[4]s"/>`,
			foot.plus(point{1, 0}, 1-pointWidth/2), tip, foot.plus(point{1, 0}, pointWidth/2-1), [...]string{walnut, oak}[place%2], tip.x, tip.y)
	}
	c.box(point{edgeLeft + halfWidth + 5, edgeTop}, point{barWidth - 10, fieldHeight}, 3, cedar)
	c.printf(`<path d="M%d %dv%d" stroke="%s" stroke-width="2"/>`, edgeLeft+halfWidth+barWidth/2, edgeTop, fieldHeight, shade)
}

// homewards is the direction of the edge at which a side's home lies.
func (t tavlaPainter) homewards(side game.Side) point {
	if side == t.bottom {
		return point{0, 1}
	}
	return point{0, -1}
}

// spot returns the middle of a side's checker number n, from 0, on a place.
func (t tavlaPainter) spot(side game.Side, place, n int) point {
	down := t.homewards(side)
	switch place {
	case tavla.Off:
		return point{trayLeft + trayWidth/2, boardHeight / 2}.plus(down, float64(fieldHeight/2-3-slabPitch/2-n*slabPitch))
	case tavla.Bar:
		return point{edgeLeft + halfWidth + barWidth/2, boardHeight / 2}.plus(down, -float64(pitch+min(n, tallest-1)*pitch))
	}
	if side != t.bottom {
		place = t.position.Variant().Across(place)
	}
	foot, up := base(place)
	return foot.plus(up, float64(discRadius+1+min(n, tallest-1)*pitch))
}

// numbersName is the shape of the points' numbers, which a page shares. They are those of the side to move.
func (t tavlaPainter) numbersName() string {
	if t.position.Turn() == t.bottom {
		return "numbers"
	}
	return "numbers-across-" + t.position.Variant().String()
}

func (t tavlaPainter) numbers(c *canvas) {
	for place := 1; place < tavla.Bar; place++ {
		foot, up := base(place)
		number := place
		if t.position.Turn() != t.bottom {
			number = t.position.Variant().Across(place)
		}
		c.label(foot.plus(up, -14), 14, pearl, strconv.Itoa(number))
	}
}

func (t tavlaPainter) paint(c *canvas) {
	if c.alone {
		t.numbers(c)
	} else {
		c.use(t.numbersName(), point{})
	}
	if t.position.Rules().Cube {
		t.paintCube(c)
	}
	for side := range game.P2 + 1 {
		checkers := t.position.Checkers(side)
		for n := range int(checkers[tavla.Off]) {
			c.box(t.spot(side, tavla.Off, n).plus(point{-discRadius, -6}, 1), point{pitch, slabPitch - 2}, 3, [...]string{"#f7eed8", "#211917"}[side])
		}
		for place := 1; place <= tavla.Bar; place++ {
			count := int(checkers[place])
			for n := range min(count, tallest) {
				c.use(discName(side), t.spot(side, place, n))
			}
			if count > tallest {
				c.label(t.spot(side, place, count), 18, inks()[side], strconv.Itoa(count))
			}
		}
		// The pip count stands at the end of the side's tray.
		c.label(point{trayLeft + trayWidth/2, boardHeight / 2}.plus(t.homewards(side), 13), 15, pearl, strconv.Itoa(checkers.Pips()))
	}
	t.paintDice(c)
}

// paintCube puts the cube on the bar, in the middle or at its owner's end. An offered one lies on the board, turned.
func (t tavlaPainter) paintCube(c *canvas) {
	const half = 19
	cube := t.position.Cube()
	at, face := point{edgeLeft + halfWidth + barWidth/2, boardHeight / 2}, strconv.Itoa(cube.Value)
	switch {
	case cube.Offered:
		at.x, face = edgeLeft+halfWidth/2, strconv.Itoa(2*cube.Value)
	case cube.Crawford:
		face = "Cr"
	case cube.Owned:
		at = at.plus(t.homewards(cube.Owner), fieldHeight/2-half+12)
	}
	c.printf(`<rect class="cube" x="%g" y="%g" width="%d" height="%[3]d" rx="6" fill="#fffdf6" stroke="%s" stroke-width="1.5"/>`, at.x-half, at.y-half, 2*half, shade)
	c.label(at, [...]int{1: 24, 2: 21, 3: 17, 4: 14}[len(face)], shade, face)
}

func (t tavlaPainter) paintDice(c *canvas) {
	middle := point{edgeLeft + halfWidth + barWidth + halfWidth/2, boardHeight / 2}
	roll, side := t.position.Roll(), t.position.Turn()
	if roll.IsZero() {
		c.star(middle, 1.3)
		return
	}
	for n, die := range [...]int{roll.High(), roll.Low()} {
		c.printf(`<g transform="translate(%s) rotate(%d)"><rect x="-18" y="-17" width="38" height="38" rx="8" fill="%s" opacity=".3"/><rect x="-19" y="-19" width="38" height="38" rx="8" fill="url(#shine%d)" stroke="%s"/><path d="`,
			middle.plus(point{27, 0}, float64(2*n-1)), 13*n-6, shade, side, walnut)
		// Each bit is a spot of the three by three on a face.
		for face, spot := [...]int{1: 0o020, 0o104, 0o124, 0o505, 0o525, 0o555}[die], 0; face != 0; face, spot = face>>1, spot+1 {
			if face&1 != 0 {
				c.printf("M%d %dh0", 10*(spot%3-1), 10*(spot/3-1))
			}
		}
		c.printf(`" stroke="%s" stroke-width="7" stroke-linecap="round"/></g>`, inks()[side])
	}
}

func (t tavlaPainter) arrows(c *canvas, move game.Move, with pen) {
	play, _ := move.(tavla.Move) // a cube action has no steps
	side, board := t.position.Turn(), t.position.Board()
	var paths [][2]point
	for step, hits := range play.Steps() {
		from := t.spot(side, int(step.From), int(board.Mover[step.From])-1)
		to := t.spot(side, int(step.To), int(board.Mover[step.To]))
		board.Step(step)
		if step.To != tavla.Off {
			c.ring(to, with)
		}
		if hits {
			c.cross(to, with)
		}
		paths = append(paths, [2]point{from, to})
	}
	for n, path := range paths {
		// An arrow arches towards the middle of the board, and higher if it has a twin.
		along, length := path[0].towards(path[1])
		bulge := min(length/8, 20) + 10 - 6*with.bend
		for _, earlier := range paths[:n] {
			if earlier[0] == path[0] {
				bulge += 9
			}
		}
		// It starts beside the middle of its checker, where a count may stand.
		c.arrow(path[0].plus(along, min(length/8, 14)), path[1], bulge*math.Copysign(1, along.x*(path[0].y+path[1].y-boardHeight)), with)
	}
}

// legendHeight is the room under the board of a picture that stands alone.
const legendHeight = 76

// legend writes the state of the game under the board, and the XGID or else zar's notation.
func (c *canvas) legend(p tavla.Position, bottom game.Side) {
	const overlap, lineHeight = 28, 22
	c.box(point{0, boardHeight - overlap}, point{boardWidth, legendHeight + overlap}, 14, shade)
	terms := tavlaTerms(p)
	if p.Rules().Cube && !p.Cube().Crawford {
		terms += "; " + cubeText(p.Cube())
	}
	facts := func(side game.Side) string {
		return fmt.Sprintf("%s (%s): score %d, %d pips", side, [...]string{"light", "dark"}[side], p.Score()[side], p.Pips()[side])
	}
	for n, line := range [...]string{facts(bottom) + " · " + facts(bottom.Other()), terms, cmp.Or(p.XGID(), p.Notation())} {
		c.label(point{boardWidth / 2, float64(boardHeight + 15 + n*lineHeight)}, 15, pearl, line)
	}
}
