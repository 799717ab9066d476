package terminal

import (
	"image"
	"math"
	"slices"
	"strings"

	"zar/protocol/app/table/schema"
	"zar/protocol/app/terminal/internal/paint"
)

// picker is a person's choice of the next step: first a piece, then one of its targets.
type picker struct {
	state schema.State
	// cursor and picked are IDs of places.
	cursor, picked string
	// routes are those of the picked piece.
	routes []schema.Route
}

// sources are the places where a step can begin. For a removal that is the piece to remove.
func (p *picker) sources() []string {
	var ids []string
	for _, target := range p.state.Turn.Targets {
		if id := origin(target); id != "" && !slices.Contains(ids, id) {
			ids = append(ids, id)
		}
	}
	return ids
}

func origin(step schema.Step) string {
	if step.Kind == schema.RemoveStep {
		return step.To
	}
	return step.From
}

// ways are the shortest lists of steps that take the picked piece to a place.
func (p *picker) ways(to string) [][]schema.Step {
	for _, target := range p.state.Turn.Targets {
		if target.From == p.picked && target.To == to {
			return [][]schema.Step{{target}}
		}
	}
	var ways [][]schema.Step
	for _, route := range p.routes {
		if route.To == to && to != p.picked && (ways == nil || len(route.Steps) == len(ways[0])) {
			ways = append(ways, route.Steps)
		}
	}
	return ways
}

// stops are the places that the cursor visits.
func (p *picker) stops() []string {
	if p.picked == "" {
		return p.sources()
	}
	ids := []string{}
	for _, place := range p.state.Board.Places {
		if place.ID == p.picked || p.ways(place.ID) != nil {
			ids = append(ids, place.ID)
		}
	}
	return ids
}

func (p *picker) mark(marks map[string]paint.Mark) {
	for _, id := range p.stops() {
		switch {
		case p.picked == "":
			marks[id] |= paint.Movable
		case id == p.picked:
			marks[id] |= paint.Picked
		case len(p.ways(id)[0]) == 1:
			marks[id] |= paint.Target
		default:
			marks[id] |= paint.FarTarget
		}
	}
	if len(p.stops()) > 0 {
		marks[p.cursor] |= paint.Cursor
	}
}

// rest puts the cursor on the stop that is nearest to it, unless it is on one.
func (p *picker) rest(stops []string) {
	if len(stops) == 0 || slices.Contains(stops, p.cursor) {
		return
	}
	from := p.place(p.cursor)
	distance := func(id string) int {
		to := p.place(id)
		return abs(to.X-from.X) + abs(to.Y-from.Y)
	}
	p.cursor = slices.MinFunc(stops, func(a, b string) int { return distance(a) - distance(b) })
}

// cycle moves the cursor to the next stop, or with -1 to the one before.
func (p *picker) cycle(by int) {
	if stops := p.stops(); len(stops) > 0 {
		p.cursor = stops[(slices.Index(stops, p.cursor)+by+len(stops))%len(stops)]
	}
}

// steer moves the cursor to the nearest stop in a direction on the screen, and from the last one round to the other side.
func (p *picker) steer(direction image.Point, spots map[string]image.Rectangle) {
	const wrapped = 1000
	from, best := spots[p.cursor].Min, math.MaxInt
	for _, id := range p.stops() {
		offset := spots[id].Min.Sub(from)
		offset.Y *= 2 // a character is about twice as high as wide
		along, across := offset.X*direction.X+offset.Y*direction.Y, abs(offset.X*direction.Y+offset.Y*direction.X)
		if along <= 0 {
			along += wrapped
		}
		if cost := along + 3*across; offset != (image.Point{}) && cost < best {
			best, p.cursor = cost, id
		}
	}
}

func abs(n int) int { return max(n, -n) }

func (p *picker) place(id string) schema.Place {
	for _, place := range p.state.Board.Places {
		if place.ID == id {
			return place
		}
	}
	return schema.Place{}
}

// labelled finds the place that the person on turn calls so, or returns "".
func (p *picker) labelled(label string) string {
	for _, place := range p.state.Board.Places {
		if strings.EqualFold(place.Label, label) && (place.Kind == schema.Point || strings.HasPrefix(place.ID, string(p.state.Turn.Side))) {
			return place.ID
		}
	}
	return ""
}
