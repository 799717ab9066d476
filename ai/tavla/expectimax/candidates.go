package expectimax

import (
	"cmp"

	"zar/ai/tavla/bearoff"
	"zar/ai/tavla/internal/lookahead"
	"zar/ai/tavla/internal/odds"
	"zar/engine/tavla"
)

// candidate is a move of the root.
type candidate struct {
	lookahead.Choice
	depth int
	// trials and margin are set by a rollout.
	trials int
	margin float64
}

// filter says which moves are searched one turn deeper.
type filter struct {
	most   int
	within odds.Worth // of the best
}

// filterAfter returns the filter for moves that were judged at a depth. A deeper value is surer, so fewer go on.
func filterAfter(depth int) filter {
	const thousandth = odds.Point / 1000
	switch depth {
	case 1:
		return filter{8, 100 * thousandth}
	case 2:
		return filter{5, 50 * thousandth}
	case 3:
		return filter{3, 20 * thousandth}
	default:
		return filter{3, 12 * thousandth}
	}
}

// keep returns how many of the sorted candidates pass, and at least so many.
func (f filter) keep(candidates []candidate, least int) int {
	n := 1
	for n < len(candidates) && (n < least || n < f.most && candidates[0].Worth-candidates[n].Worth <= f.within) {
		n++
	}
	return n
}

// better orders the best move first. Where the odds tie, as in a game that is
// decided, it prefers the move that gets on with the bear-off.
func better(a, b candidate) int {
	if a.Worth != b.Worth {
		return cmp.Compare(b.Worth, a.Worth)
	}
	return cmp.Compare(workLeft(&a.Next.Opponent), workLeft(&b.Next.Opponent))
}

func workLeft(c *tavla.Checkers) int {
	if bearoff.AtHome(c) {
		return bearoff.MeanRolls(c)
	}
	const moreThanAnyBearOff = 1 << 24
	left := moreThanAnyBearOff
	for place := tavla.HomePoints + 1; place <= tavla.Bar; place++ {
		left += int(c[place]) * (place - tavla.HomePoints + 2)
	}
	return left
}
