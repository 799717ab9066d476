package soap

import "zar/ai/tavla/train/internal/linalg"

// blockCols bounds the columns that share their axes, whose cost grows with the cube of their number.
const blockCols = 512

// Optimiser holds the state for one matrix of weights.
type Optimiser struct{ blocks []*block }

// New returns the optimiser for a matrix of that size.
func New(rows, cols int) *Optimiser {
	var o Optimiser
	for first := 0; first < cols; first += blockCols {
		o.blocks = append(o.blocks, newBlock(rows, min(cols-first, blockCols)))
	}
	return &o
}

// Descend replaces a gradient by the way downhill. Its numbers are at most about 1 in size, whatever the gradient's scale.
func (o *Optimiser) Descend(gradient linalg.Matrix) {
	for n, b := range o.blocks {
		for row := range gradient.Rows {
			copy(b.gradient.Row(row), gradient.Row(row)[n*blockCols:])
		}
		b.descend()
		for row := range gradient.Rows {
			copy(gradient.Row(row)[n*blockCols:], b.gradient.Row(row))
		}
	}
}
