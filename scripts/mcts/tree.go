package main

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"

	"zar/engine/game"
)

// exploration is UCT's constant, for results from 0 to 1.
const exploration = 0.7

// rules is a game, one step at a time. A turn on the hexagon has two steps.
type rules[Board, Step any] interface {
	steps(*Board) []Step
	apply(*Board, Step)
	result(*Board) game.Result
	turn(*Board) game.Side
}

type node[Step any] struct {
	step     Step
	mover    game.Side
	visits   float64
	score    float64 // for the mover
	untried  []Step
	children []*node[Step]
}

type tree[Board, Step any] struct {
	rules  rules[Board, Step]
	random *rand.Rand
	board  Board // of the playout in progress
}

// bestTurn searches until it has had enough playouts, and returns the most visited steps of one turn.
func bestTurn[Board, Step any](r rules[Board, Step], start Board, enough func(playouts int) bool) []Step {
	t := &tree[Board, Step]{rules: r, random: rand.New(rand.NewPCG(1, 1))}
	at := new(node[Step])
	for playouts := 0; playouts == 0 || !enough(playouts); playouts++ {
		t.board = start
		t.visit(at)
	}
	var turn []Step
	for t.board = start; r.turn(&t.board) == r.turn(&start); r.apply(&t.board, at.step) {
		if len(at.children) == 0 {
			t.expand(at)
		}
		at = slices.MaxFunc(at.children, func(a, b *node[Step]) int {
			return cmp.Or(cmp.Compare(a.visits, b.visits), cmp.Compare(a.score, b.score))
		})
		turn = append(turn, at.step)
	}
	return turn
}

// visit runs one playout through a node, whose board is t.board.
func (t *tree[Board, Step]) visit(n *node[Step]) game.Result {
	result := t.rules.result(&t.board)
	switch {
	case result.Over():
	case n.visits == 0:
		result = t.playOut()
	default:
		child := t.pick(n)
		t.rules.apply(&t.board, child.step)
		result = t.visit(child)
	}
	n.visits++
	n.score += float64(1+result.PointsFor(n.mover)) / 2
	return result
}

func (t *tree[Board, Step]) pick(n *node[Step]) (best *node[Step]) {
	if len(n.children) == 0 || len(n.untried) > 0 {
		return t.expand(n)
	}
	highest, logVisits := -1.0, math.Log(n.visits)
	for _, child := range n.children {
		if bound := child.score/child.visits + exploration*math.Sqrt(logVisits/child.visits); bound > highest {
			best, highest = child, bound
		}
	}
	return best
}

func (t *tree[Board, Step]) expand(n *node[Step]) *node[Step] {
	if len(n.children) == 0 {
		n.untried = slices.Clone(t.rules.steps(&t.board))
	}
	i, last := t.random.IntN(len(n.untried)), len(n.untried)-1
	child := &node[Step]{step: n.untried[i], mover: t.rules.turn(&t.board)}
	n.untried[i], n.untried = n.untried[last], n.untried[:last]
	n.children = append(n.children, child)
	return child
}

func (t *tree[Board, Step]) playOut() game.Result {
	for {
		steps := t.rules.steps(&t.board)
		t.rules.apply(&t.board, steps[t.random.IntN(len(steps))])
		if result := t.rules.result(&t.board); result.Over() {
			return result
		}
	}
}
