package net

import (
	"math"

	"zar/ai/internal/kernel"
	"zar/ai/tavla/internal/inputs"
	"zar/engine/tavla"
)

// firstLayer is a model's first layer, arranged for the kernels. It is cut into strips
// of one chunk, so that the rows that a batch of boards needs fit the first cache.
type firstLayer struct {
	// strips have the learnt rows, and then those of the stacks.
	strips [][]kernel.Chunk
	// empty is the sum for an empty board, by strip: just the bias.
	empty []kernel.Chunk
}

func newFirstLayer(m Matrix[int16]) firstLayer {
	const half = len(kernel.Gated{})
	accumulate := kernel.Available()[0].Accumulate
	f := firstLayer{empty: make([]kernel.Chunk, m.Cols/kernel.ChunkWidth)}
	for strip := range f.empty {
		rows := make([]kernel.Chunk, inputs.RowsWithStacks)
		for row := range m.Rows {
			weights := m.Weights[row*m.Cols+strip*half:]
			copy(rows[row][:half], weights)
			copy(rows[row][half:], weights[m.Cols/2:])
		}
		accumulate(&f.empty[strip], &kernel.Chunk{}, rows, []inputs.Entry{{Row: inputs.Bias, Value: inputs.One}})
		for _, side := range [...]inputs.Side{inputs.Mover, inputs.Opponent} {
			for place := range tavla.Bar + 1 {
				for below := range tavla.CheckersPerSide {
					stack := &rows[inputs.Stack(side, place, below+1)]
					checker := inputs.Entry{Row: inputs.Checker(side, place, below), Value: -inputs.One}
					accumulate(stack, &rows[inputs.Stack(side, place, below)], rows, []inputs.Entry{checker})
					spareTheKernels(stack)
				}
			}
		}
		f.strips = append(f.strips, rows)
	}
	return f
}

// spareTheKernels rounds the one weight on which CPUs would differ. A sum that gets so far has overflowed anyway.
func spareTheKernels(stack *kernel.Chunk) {
	for i, weight := range stack {
		if weight == math.MinInt16 {
			stack[i]++
		}
	}
}
