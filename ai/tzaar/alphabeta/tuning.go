package alphabeta

import "math/bits"

// tuning holds what the search does differently on the square boards and on the hexagon.
type tuning struct {
	// exhaustive turns off all that could change a score, so that tests can compare the search with its plain twin.
	exhaustive bool
	// window is the first aspiration window.
	window int
	// margin is how far a score is taken to move in one step.
	margin int
	// delta is the most that a capture is taken to add to the static score, unless it could end the game.
	delta int
	// At depth d, only width + growth × d² of the steps that are not forcing are tried.
	width, growth int
	// reduction scales the depth that late steps lose.
	reduction int
	// gainWeight sets a step's gain against its history, and bonus is what a refutation adds to that for each step of depth.
	gainWeight, bonus int
}

// tunings is indexed by the steps in a turn, less one.
var tunings = [2]tuning{
	{window: 15, margin: 30, delta: 30, width: 3, growth: 2, reduction: 22, gainWeight: 32, bonus: 150},
	{window: 60, margin: 200, width: 6, growth: 3, reduction: 16, gainWeight: 4, bonus: 150},
}

// reduce returns the depth that the step in place i loses: it grows with the logarithms of both.
func (t *tuning) reduce(depth, i int) int { return log2(depth) * log2(i) * t.reduction >> 10 }

// log2 is four times the binary logarithm of n ≥ 1, roughly.
func log2(n int) int {
	whole := bits.Len(uint(n)) - 1
	return 4*whole + n<<2>>whole&3
}
