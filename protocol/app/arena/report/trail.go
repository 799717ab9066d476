package report

import "slices"

// trailPoints is the most points that a trail keeps, besides its last.
const trailPoints = 400

// Point is where some figures stood after so many pairs.
type Point struct {
	Pair   int       `json:"pair"`
	Values []float64 `json:"values"`
}

// trail is a path in constant memory. When it is full, it drops every other point and goes on at half the pace.
type trail struct {
	kept    []Point
	last    Point
	halving int // every 1<<halving pairs, one is kept
}

func (t *trail) add(point Point) {
	if t.last = point; point.Pair%(1<<t.halving) != 0 {
		return
	}
	if t.kept = append(t.kept, point); len(t.kept) > trailPoints {
		t.halving++
		t.kept = slices.DeleteFunc(t.kept, func(p Point) bool { return p.Pair%(1<<t.halving) != 0 })
	}
}

func (t *trail) points() []Point {
	points := slices.Clone(t.kept)
	if len(points) > 0 && points[len(points)-1].Pair != t.last.Pair {
		points = append(points, t.last)
	}
	return points
}
