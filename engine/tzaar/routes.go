package tzaar

import (
	"slices"

	"zar/engine/pieces"
)

// maxRoutes bounds the routes of one piece. Longer chains can still be played jump by jump.
const maxRoutes = 4096

func (h hand) Next() []pieces.Action {
	var actions []pieces.Action
	if h.stage == removing {
		for enemies := h.board.Side(h.board.turn.Other()); !enemies.Empty(); enemies = enemies.Rest() {
			if trial := h; trial.remove(enemies.First()) == nil {
				actions = append(actions, pieces.Action{Verb: pieces.Remove, To: enemies.First().place()})
			}
		}
		return actions
	}
	if h.stage != moving && h.stage != chaining {
		return nil
	}
	want := filter{movers: h.board.squares, victims: h.board.squares}
	if h.stage == chaining {
		want.movers, want.jumpsOnly = only(h.change.To), true
	}
	var generator Generator
	for _, change := range generator.generate(&h.board, 0, want) {
		if !change.Combine {
			actions = append(actions, pieces.Action{Verb: pieces.Go, From: change.From.place(), To: change.To.place()})
		}
	}
	// The generator leaves out the ways to combine that give a board twice, and a person may want any of them.
	own := h.board.Side(h.board.turn)
	for movers := own; h.stage == moving && h.board.mayCombine() && !movers.Empty(); movers = movers.Rest() {
		for to := around[movers.First()].And(own); !to.Empty(); to = to.Rest() {
			actions = append(actions, pieces.Action{Verb: pieces.Combine, From: movers.First().place(), To: to.First().place()})
		}
	}
	return actions
}

func (h hand) Routes(from pieces.Place) [][]pieces.Action {
	type node struct {
		hand  hand
		route []pieces.Action
	}
	var routes [][]pieces.Action
	seen := map[Board]bool{h.board: true}
	for queue := []node{{hand: h}}; len(queue) > 0 && len(routes) < maxRoutes; queue = queue[1:] {
		for _, action := range queue[0].hand.Next() {
			next := queue[0].hand
			if queue[0].route == nil && (action.From != from || action.Verb == pieces.Remove) ||
				next.do(action) != nil || seen[next.board] && action.Verb != pieces.Combine {
				continue
			}
			seen[next.board] = true
			route := append(slices.Clip(queue[0].route), action)
			routes, queue = append(routes, route), append(queue, node{next, route})
		}
	}
	return routes
}
