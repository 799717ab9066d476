package tavla

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
)

// Compact is the move as people write it, without the dice. A checker's steps are
// joined unless it hits on the way, and equal moves are counted: "24/20",
// "13/7(2)", "24/18*/13" or "pass". [Position.Resolve] reads it back.
func (m Move) Compact() string {
	routes := m.routes()
	if len(routes) == 0 {
		return m.Notation()
	}
	var unmarked, ends Places // the hits that have no star yet, and where checkers stop
	for step, hit := range m.Steps() {
		if hit {
			unmarked |= 1 << step.To
		}
	}
	for _, route := range routes {
		ends |= 1 << route[len(route)-1]
	}
	var words []string
	for len(routes) > 0 {
		route, same := routes[0], 1
		word, end := placeName(route[0]), route[len(route)-1]
		for _, place := range route[1:] {
			if unmarked.Has(place) && (place == end || !ends.Has(place)) {
				word += "/" + placeName(place) + "*"
				unmarked &^= 1 << place
			} else if place == end {
				word += "/" + placeName(place)
			}
		}
		for same < len(routes) && slices.Equal(routes[same], route) {
			same++
		}
		if same > 1 {
			word += "(" + strconv.Itoa(same) + ")"
		}
		words, routes = append(words, word), routes[same:]
	}
	return strings.Join(words, " ")
}

// routes returns the places that each checker passes, the rearmost checker's first.
func (m Move) routes() [][]int {
	steps := m.play[:m.play.Len()]
	slices.SortFunc(steps, func(a, b Step) int { return cmp.Or(cmp.Compare(b.From, a.From), cmp.Compare(b.To, a.To)) })
	var routes [][]int
	for _, step := range steps {
		from, to := int(step.From), int(step.To)
		if n := slices.IndexFunc(routes, func(route []int) bool { return route[len(route)-1] == from }); n >= 0 {
			routes[n] = append(routes[n], to)
		} else {
			routes = append(routes, []int{from, to})
		}
	}
	slices.SortStableFunc(routes, func(a, b []int) int {
		return cmp.Or(cmp.Compare(b[0], a[0]), cmp.Compare(b[len(b)-1], a[len(a)-1]))
	})
	return routes
}
