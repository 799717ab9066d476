package net

import (
	"math"
	"testing"

	"zar/ai/tavla/internal/eval"
	"zar/ai/tavla/internal/sample"
	"zar/engine/tavla"
)

func TestTheShippedNetworkMakesSenseOfMadeUpBoards(t *testing.T) {
	for name, c := range map[string]struct {
		board     tavla.Board
		win, mars float64
	}{
		"only 6-6 gets the straggler off at once": {sample.Board(tavla.Checkers{23: 1}, tavla.Checkers{1: 15}), 1, 1.0 / 36},
		"15 pips against 270":                     {sample.Board(tavla.Checkers{1: 15}, tavla.Checkers{18: 15}), 1, 1},
	} {
		p := NewEvaluator(shipped(t), Kernels()[0]).Evaluate(&c.board)
		off := func(got uint16, want float64) bool { return math.Abs(float64(got)/eval.Certain-want) > 0.04 }
		if off(p.Win, c.win) || off(p.WinMars, c.mars) || off(p.LoseMars, 0) {
			t.Errorf("%s: got %+v", name, p)
		}
	}
}

// A side that a mars costs nothing holds its anchor to the end. In rollouts from the
// start it loses a mars in 17% of games, and in 15% when that costs three times a plain loss.
func TestTheShippedNetworkExpectsFewerMarsesAgainstASideThatFearsThem(t *testing.T) {
	start := tavla.StartBoard()
	for size, network := range map[string]*Network{"fast": shipped(t), "large": shipped(t).Large()} {
		e := NewEvaluator(network, Kernels()[0])
		e.SetStakes(eval.Stakes{})
		indifferent := e.Evaluate(&start)
		e.SetStakes(eval.Stakes{WinMars: 2 * eval.Point})
		if feared := e.Evaluate(&start); feared.WinMars >= indifferent.WinMars {
			t.Errorf("%s: %+v when a mars counts, and %+v when not", size, feared, indifferent)
		}
	}
}
