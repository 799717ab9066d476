package net

import (
	"zar/ai/internal/kernel"
	"zar/ai/tavla/internal/inputs"
	"zar/engine/tavla"
)

// firstLayer is a model's first layer, arranged for the kernels. It is cut into strips
// of one chunk, so that the rows that a batch of boards needs fit the L1 cache.
type firstLayer struct {
	// strips have the learnt rows, and then those of the stacks.
	strips [][]kernel.Chunk
	// rows counts the learnt rows.
	rows int
}

func newFirstLayer(m Matrix[int16], set kernel.Set) firstLayer {
	const half = len(kernel.Gated{})
	f := firstLayer{rows: m.Rows}
	for strip := range m.Cols / kernel.ChunkWidth {
		rows := make([]kernel.Chunk, inputs.RowsWithStacks)
		for row := range m.Rows {
			weights := m.Weights[row*m.Cols+strip*half:]
			copy(rows[row][:half], weights)
			copy(rows[row][half:], weights[m.Cols/2:])
		}
		addStacks(rows, set)
		f.strips = append(f.strips, rows)
	}
	return f
}

func addStacks(rows []kernel.Chunk, set kernel.Set) {
	checker := make([]inputs.Entry, 1)
	for _, side := range [...]inputs.Side{inputs.Mover, inputs.Opponent} {
		for place := range tavla.Bar + 1 {
			for below := range tavla.CheckersPerSide {
				checker[0] = inputs.Entry{Row: inputs.Checker(side, place, below), Value: -inputs.One}
				set.Accumulate(&rows[inputs.Stack(side, place, below+1)], &rows[inputs.Stack(side, place, below)], rows, checker)
			}
		}
	}
}

// accumulate sets dst to base plus the rows of the entries.
func (f *firstLayer) accumulate(set *kernel.Set, dst, base []kernel.Chunk, entries []inputs.Entry) {
	for strip, rows := range f.strips {
		set.Accumulate(&dst[strip], &base[strip], rows, entries)
	}
}
