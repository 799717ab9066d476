package tzaarhex

import (
	"math/bits"

	"zar/engine/pieces"
)

// Point is a place on the board, counted column by column from a1 = 0. It is
// also the number of the place's bit in a bitboard.
type Point uint8

const (
	// Points is the number of points on the board.
	Points = 60
	// Nowhere is what lies at the end of a line without a stack. It is always empty.
	Nowhere Point = 63
)

const allPoints = 1<<Points - 1

// columnStarts holds the first point of each column, and then the number of points.
var columnStarts = [10]Point{0, 5, 11, 18, 26, 34, 42, 49, 55, Points}

func (p Point) column() int {
	column := 0
	for column < 8 && p >= columnStarts[column+1] {
		column++
	}
	return column
}

// String returns the point's name.
func (p Point) String() string {
	column := p.column()
	return string([]byte{'a' + byte(column), '1' + byte(p-columnStarts[column])})
}

// Coordinates puts the centre at (4, 4), with lines along (1, 0), (0, 1) and (1, 1).
func (p Point) Coordinates() (x, y int) {
	x = p.column()
	y = int(p-columnStarts[x]) + max(0, x-4)
	if x == 4 && y >= 4 {
		y++
	}
	return x, y
}

// Ring numbers the rings around the centre from 1 to 4. It is 5 for a corner.
func (p Point) Ring() int {
	x, y := p.Coordinates()
	x, y = x-4, y-4
	ring := max(x, -x, y, -y, x-y, y-x)
	if corner := ring == 4 && (x == 0 || y == 0 || x == y); corner {
		ring++
	}
	return ring
}

func (p Point) place() pieces.Place { return pieces.Place(p.String()) }

func (p Point) bit() uint64 { return 1 << (p & 63) }

func first(set uint64) Point { return Point(bits.TrailingZeros64(set)) }

func find(place pieces.Place) (Point, error) {
	if len(place) == 2 && place[0]-'a' < 9 {
		column, number := place[0]-'a', Point(place[1]-'1')
		if number < columnStarts[column+1]-columnStarts[column] {
			return columnStarts[column] + number, nil
		}
	}
	return 0, pieces.RuleNotation.Errorf("the board has no point %.8q", place)
}

// rays holds, for each point, the six lines that lead from it to the edge or
// the centre. Along the first three the points rise, and along the rest they fall.
var rays = func() (table [64][6]uint64) {
	var grid [11][11]uint64 // with a rim, so that every line ends on a 0
	for p := range Point(Points) {
		x, y := p.Coordinates()
		grid[x+1][y+1] = p.bit()
	}
	for p := range Point(Points) {
		for d, step := range [6][2]int{{0, 1}, {1, 0}, {1, 1}, {0, -1}, {-1, 0}, {-1, -1}} {
			x, y := p.Coordinates()
			for x, y = x+1+step[0], y+1+step[1]; grid[x][y] != 0; x, y = x+step[0], y+step[1] {
				table[p][d] |= grid[x][y]
			}
		}
	}
	return table
}()

// Ahead returns the first occupied point on each of the three rising lines from
// p, or Nowhere. Over all stacks, that names each pair that sees one another once.
func (p Point) Ahead(occupied uint64) (a, b, c Point) {
	ray := &rays[p&63]
	return Point(bits.TrailingZeros64(ray[0]&occupied | 1<<Nowhere)),
		Point(bits.TrailingZeros64(ray[1]&occupied | 1<<Nowhere)),
		Point(bits.TrailingZeros64(ray[2]&occupied | 1<<Nowhere))
}

// Sees returns the first occupied point on each of the six lines from p, as a bitboard.
func (p Point) Sees(occupied uint64) uint64 {
	ray := &rays[p&63]
	return lowest(ray[0]&occupied) | lowest(ray[1]&occupied) | lowest(ray[2]&occupied) |
		highest(ray[3]&occupied) | highest(ray[4]&occupied) | highest(ray[5]&occupied)
}

func lowest(set uint64) uint64  { return set & -set }
func highest(set uint64) uint64 { return set & (1 << ((bits.Len64(set|1) - 1) & 63)) }
