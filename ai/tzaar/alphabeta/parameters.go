package alphabeta

import (
	"fmt"
	"maps"
	"math/bits"
	"slices"

	"zar/ai/search"
	"zar/engine/game"
	"zar/engine/tzaar"
	"zar/engine/tzaarhex"
)

// params are the numbers of one search. [parameterList] tells what each means.
type params struct {
	// These switch a technique on, at 1. With all at 0 the search gives the score of plain minimax.
	reverseFutility, nullMove, lateMovePruning, lateMoveReductions int
	iterativeReductions, threatExtension, deltaPruning             int

	aspirationWindow, futilityMargin, deltaMargin int
	lateMoveBase, lateMoveGrowth, reductionScale  int
	gainWeight, historyBonus                      int
}

// parameter describes one field of params.
type parameter struct {
	name     string
	value    *int
	min, max int
	// defaults holds the value for 6×6, 9×9 and the hexagon.
	defaults [3]int
	help     string
}

// unused is the default on a board where a parameter has no effect. It is then 0, and not offered.
const unused = -1

func parameterList(p *params) []parameter {
	return []parameter{
		{"ReverseFutility", &p.reverseFutility, 0, 1, [3]int{1, 1, 1}, "1 cuts a node whose static score is far above beta"},
		{"NullMove", &p.nullMove, 0, 1, [3]int{1, 1, unused}, "1 cuts a node that holds even if its side passes"},
		{"LateMovePruning", &p.lateMovePruning, 0, 1, [3]int{1, 1, 1}, "1 leaves out the last steps in the order"},
		{"LateMoveReductions", &p.lateMoveReductions, 0, 1, [3]int{1, 1, 1}, "1 searches late steps less deeply at first"},
		{"IterativeReductions", &p.iterativeReductions, 0, 1, [3]int{1, 1, 1}, "1 searches a node without a table entry one step less deeply"},
		{"ThreatExtension", &p.threatExtension, 0, 1, [3]int{1, 1, 1}, "1 searches one step deeper where a whole type is under attack"},
		{"DeltaPruning", &p.deltaPruning, 0, 1, [3]int{1, 1, unused}, "1 leaves out the quiescence search far below alpha"},
		{"AspirationWindow", &p.aspirationWindow, 4, 300, [3]int{15, 15, 60}, "the first aspiration window, in cp"},
		{"FutilityMargin", &p.futilityMargin, 0, 600, [3]int{30, 30, 200}, "how far a score is taken to move in one step, in cp"},
		{"DeltaMargin", &p.deltaMargin, 0, 600, [3]int{30, 30, unused}, "the most that a capture is taken to add to the static score, in cp"},
		{"LateMoveBase", &p.lateMoveBase, 2, 30, [3]int{3, 3, 6}, "the steps that late move pruning keeps at any depth"},
		{"LateMoveGrowth", &p.lateMoveGrowth, 1, 64, [3]int{16, 16, 24}, "the further steps that it keeps, in eighths of the depth squared"},
		{"ReductionScale", &p.reductionScale, 0, 64, [3]int{22, 22, 16}, "late move reductions, in 64ths of log2(depth) times log2(place)"},
		{"GainWeight", &p.gainWeight, 0, 100, [3]int{32, 32, 4}, "the weight of a step's material gain against its history"},
		{"HistoryBonus", &p.historyBonus, 10, 600, [3]int{150, 150, 150}, "what a cutoff adds to a step's history, for each step of depth"},
	}
}

// column is a board's place in [parameter.defaults].
func column(rules game.Game) int {
	return max(slices.Index([]game.Game{tzaar.Small, tzaar.Large, tzaarhex.Game{}}, rules), 0)
}

// Parameters returns the switches and numbers of the search on one board.
func Parameters(rules game.Game) (list []search.Parameter) {
	for _, p := range parameterList(new(params)) {
		if value := p.defaults[column(rules)]; value != unused {
			list = append(list, search.Parameter{Name: p.name, Help: p.help, Default: value, Min: p.min, Max: p.max})
		}
	}
	return list
}

// newParams returns a board's defaults, with some of them overridden.
func newParams(rules game.Game, overrides map[string]int) (params, error) {
	var values params
	overrides = maps.Clone(overrides)
	for _, p := range parameterList(&values) {
		if p.defaults[column(rules)] == unused {
			continue
		}
		value, given := overrides[p.name]
		if !given {
			value = p.defaults[column(rules)]
		}
		if value < p.min || value > p.max {
			return params{}, fmt.Errorf("%s must be from %d to %d, not %d", p.name, p.min, p.max, value)
		}
		*p.value = value
		delete(overrides, p.name)
	}
	if len(overrides) > 0 {
		return params{}, fmt.Errorf("%s has no parameter %.40q", rules.Name(), slices.Min(slices.Collect(maps.Keys(overrides))))
	}
	return values, nil
}

// reduction returns the depth that the step in place i loses: it grows with the logarithms of both.
func (p *params) reduction(depth, i int) int { return log2(depth) * log2(i) * p.reductionScale >> 10 }

// log2 is four times the binary logarithm of n ≥ 1, roughly.
func log2(n int) int {
	whole := bits.Len(uint(n)) - 1
	return 4*whole + n<<2>>whole&3
}
