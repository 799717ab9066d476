package model

import (
	"math/bits"
	"slices"

	"zar/ai/tavla/internal/inputs"
	"zar/ai/tavla/train/internal/linalg"
)

// activity has a bit for each board on which a unit is not zero.
type activity []uint64

// Pair reorders the hidden units so that neighbours tend to be zero together on boards like these.
// The model computes what it did, but faster: the integer layers skip pairs of inputs that are zero.
func (m Model) Pair(boards [][]inputs.Entry) {
	for depth, units := range m.activities(boards) {
		order, layer := pairUp(units), m[depth]
		for row := range layer.Rows {
			// The first layer has two columns for each unit: an opener, and a signal in the other half.
			for half := range slices.Chunk(layer.Row(row), len(order)) {
				old := slices.Clone(half)
				for place, unit := range order {
					half[place] = old[unit]
				}
			}
		}
		next := linalg.New(m[depth+1].Rows, m[depth+1].Cols)
		for place, unit := range order {
			copy(next.Row(place), m[depth+1].Row(unit))
		}
		m[depth+1] = next
	}
}

// activities returns that of each hidden unit, by layer.
func (m Model) activities(boards [][]inputs.Entry) [][]activity {
	layers, pass := make([][]activity, len(m)-1), NewPass(m, linalg.NewUnit())
	pass.Begin()
	for depth := range layers {
		for range m[depth+1].Rows {
			layers[depth] = append(layers[depth], make(activity, len(boards)/64+1))
		}
	}
	for first := 0; first < len(boards); first += PassRows {
		for _, entries := range boards[first:min(first+PassRows, len(boards))] {
			pass.Add(entries, nil)
		}
		pass.Forward()
		for depth, units := range layers {
			for row := range pass.rows {
				for unit, output := range pass.outputs[depth].Row(row) {
					if board := first + row; output != 0 {
						units[unit][board/64] |= 1 << (board % 64)
					}
				}
			}
		}
		pass.rows = 0
	}
	return layers
}

// pairUp orders the units. Two pairs exchange partners as long as that makes them less busy. Unit 0 stays first.
func pairUp(units []activity) []int {
	order := make([]int, len(units))
	for unit := range order {
		order[unit] = unit
	}
	busy := func(a, b int) (boards int) {
		for i, word := range units[order[a]] {
			boards += bits.OnesCount64(word | units[order[b]][i])
		}
		return boards
	}
	for improved := true; improved; {
		improved = false
		for a := 0; a < len(order); a += 2 {
			for b := a + 2; b < len(order); b++ {
				if busy(a, b)+busy(a+1, b^1) < busy(a, a+1)+busy(b, b^1) {
					order[a+1], order[b], improved = order[b], order[a+1], true
				}
			}
		}
	}
	return order
}
