package levels

import (
	"cmp"

	"zar/engine/tavla"
)

func nardyLevels() []Level {
	return []Level{
		{Name: "easy", depth: 1, mood: 900, nerve: nerve{timid: 250, stubborn: 250, doubt: 400}},
		{Name: "medium", depth: 1, mood: 280, nerve: nerve{timid: 80, stubborn: 60, doubt: 180}},
		{Name: "hard", depth: 2},
	}
}

// nardyIdeas are what a weak player of long nardy may fix on in a position.
func nardyIdeas() []traits {
	return []traits{
		{pointsHeld: 1},  // take a point, any point
		{pointsHeld: -1}, // keep the checkers together
		{longestRow: 1},  // build a block, wherever it stands
		{onHead: 1},      // move the checkers that are out, and leave the head for later
		{runners: 1},     // run
		{atHome: 1},      // hurry home
	}
}

// nardyTraits is [traitsOf] for long nardy.
func nardyTraits(after *tavla.Board) traits {
	own := &after.Opponent
	inTheWay := tavla.Nardy.AllAcross(own.AtLeast(1)) & (1<<after.Mover.Rearmost() - 1)
	longest := 0
	for row := inTheWay; row != 0; row &= row >> 1 {
		longest++
	}
	return traits{
		pointsHeld: inTheWay.Count(),
		longestRow: longest,
		onHead:     int(own[tavla.Head]),
		runners:    sum(own[:tavla.Head/2+1]),
		atHome:     sum(own[:tavla.HomePoints+1]),
	}
}

// greedierAtNardy orders first the move that bears off the most checkers, then
// leaves the fewest on the head, then holds the most points, and then brings the most home.
func greedierAtNardy(a, b candidate) int {
	left, right := nardyTraits(&a.after), nardyTraits(&b.after)
	return cmp.Or(
		cmp.Compare(b.after.Opponent[tavla.Off], a.after.Opponent[tavla.Off]),
		cmp.Compare(left[onHead], right[onHead]),
		cmp.Compare(right[pointsHeld], left[pointsHeld]),
		cmp.Compare(right[atHome], left[atHome]),
	)
}
