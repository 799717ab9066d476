package inputs

import (
	"math"

	"zar/engine/tavla"
)

// A board has about half as many stacks as checkers. So a network that is ready to run
// has a further row for each stack, after those that it learnt: the sum of the checkers' rows.
const (
	// RowsWithStacks counts the learnt rows and those of the stacks.
	RowsWithStacks = firstStack + boardPlaces*(tavla.CheckersPerSide+1)
	// StackValue is the value of a stack's entry. It is exactly -1, which One is
	// not, so a stack's row holds the negative sum and adds it with no rounding.
	StackValue = math.MinInt16

	firstStack  = FeatureRows + stakeRows
	places      = tavla.Bar + 1
	boardPlaces = 2 * places
)

// Stack returns the row of so many checkers at a place. The common low stacks lie together.
func Stack(side Side, place, count int) uint16 {
	return uint16(firstStack + count*boardPlaces + int(side)*places + place)
}

// listStacks starts the list with the stacks. With the bias, they add up to the entries of [Encoder.Board].
func listStacks(list *List, b *tavla.Board) int {
	n := 0
	for side, checkers := range [...]*tavla.Checkers{&b.Mover, &b.Opponent} {
		for place, count := range checkers {
			list[n&(Most-1)] = Entry{Row: Stack(Side(side), place, int(count)), Value: StackValue}
			n += int(count+127) >> 7
		}
	}
	return n
}
