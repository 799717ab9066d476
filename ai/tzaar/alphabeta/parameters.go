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
	reverseFutility, razoring, nullMove, lateMovePruning, lateMoveReductions int
	proofSearch                                                              int

	aspirationWindow, marginGrowth                       int
	futilityBase, futilityMargin, razorBase, razorMargin int
	lateMoveBase, lateMoveGrowth, lateMoveMargin         int
	lateMoveGap, captureWidth                            int
	reductionScale, historyReduction, forcingReduction   int
	historyWeight, historyBonus, forcingBonus, quietFade int
	proofScore, proofShare                               int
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
		{"Razoring", &p.razoring, 0, 1, [3]int{unused, unused, 1}, "1 cuts a node whose static score is far below alpha"},
		{"NullMove", &p.nullMove, 0, 1, [3]int{1, 1, unused}, "1 cuts a node that holds even if its side passes"},
		{"LateMovePruning", &p.lateMovePruning, 0, 1, [3]int{1, 1, 1}, "1 leaves out the last steps in the order"},
		{"LateMoveReductions", &p.lateMoveReductions, 0, 1, [3]int{1, 1, 1}, "1 searches late steps less deeply at first"},
		{"ProofSearch", &p.proofSearch, 0, 1, [3]int{1, 1, 1}, "1 looks for forced wins once the score is decisive"},

		{"AspirationWindow", &p.aspirationWindow, 4, 200, [3]int{10, 11, 35}, "the first aspiration window, in cp"},
		{"FutilityBase", &p.futilityBase, 0, 300, [3]int{5, 5, 55}, "the margin of reverse futility pruning at depth 0, in cp"},
		{"FutilityMargin", &p.futilityMargin, 0, 200, [3]int{15, 11, 22}, "what each step of depth adds to FutilityBase"},
		{"RazorBase", &p.razorBase, 0, 300, [3]int{unused, unused, 70}, "the margin of razoring at depth 0, in cp"},
		{"RazorMargin", &p.razorMargin, 0, 200, [3]int{unused, unused, 48}, "what each step of depth adds to RazorBase"},
		{"MarginGrowth", &p.marginGrowth, 0, 64, [3]int{8, 8, 8}, "the 64ths of the size of beta that are added to both margins"},
		{"LateMoveBase", &p.lateMoveBase, 2, 50, [3]int{5, 6, 6}, "the steps that late move pruning keeps at any depth"},
		{"LateMoveGrowth", &p.lateMoveGrowth, 1, 100, [3]int{5, 9, 7}, "the further steps that it keeps, in eighths of the depth squared"},
		{"LateMoveMargin", &p.lateMoveMargin, 0, 200, [3]int{12, 30, 40}, "it keeps half as many if the static score is so many cp a step below alpha"},
		{"LateMoveGap", &p.lateMoveGap, 100, 4000, [3]int{unused, unused, 512}, "it drops a step that ranks so far behind the first, times the depth plus 5"},
		{"ReductionScale", &p.reductionScale, 0, 64, [3]int{31, 28, 44}, "late move reductions, in 64ths of log2(depth) times log2(place)"},
		{"HistoryReduction", &p.historyReduction, 0, 64, [3]int{16, 16, 8}, "the quarter steps of reduction that the best history saves, and the worst adds"},
		{"ForcingReduction", &p.forcingReduction, 0, 4, [3]int{2, 2, 1}, "the steps of reduction that a forcing step saves"},
		{"CaptureWidth", &p.captureWidth, 1, 8, [3]int{3, 3, 1}, "the captures that a quiescence search tries at its first step"},
		{"HistoryWeight", &p.historyWeight, 0, 64, [3]int{12, 12, 8}, "the weight of a step's history, against the policy"},
		{"ForcingBonus", &p.forcingBonus, 0, 8000, [3]int{1000, 2200, unused}, "what a capture adds to a step's rank, where 1,024 is a logit of the policy"},
		{"HistoryBonus", &p.historyBonus, 10, 600, [3]int{150, 150, 150}, "what a cutoff adds to a step's history, for each step of depth"},
		{"QuietFade", &p.quietFade, 0, 100, [3]int{51, 78, unused}, "the percent of a lead that is gone when the quiet turns have run out"},
		{"ProofScore", &p.proofScore, 100, 2000, [3]int{500, 500, 250}, "the score from which the proof search runs, in cp"},
		{"ProofShare", &p.proofShare, 1, 2000, [3]int{300, 300, 600}, "its nodes at that score in a long search, in percent of the main search's"},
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
