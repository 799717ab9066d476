// Package model is the floating-point form of one of a network's models, with
// the passes forward and backward that training needs.
//
// No layer has biases. Instead unit 0 of each hidden layer is held at 1.
package model

import (
	"math"
	"math/rand/v2"
	"slices"

	"zar/ai/tavla/internal/inputs"
	"zar/ai/tavla/net"
	"zar/ai/tavla/train/internal/linalg"
)

// Model is a stack of layers, each with one row for each input. The rows of the first and the columns of the last are padded to a whole block.
type Model []linalg.Matrix

// Random returns an untrained model with so many inputs and hidden layers of those widths.
func Random(rng *rand.Rand, rows int, widths []int) Model {
	var m Model
	rows = padded(rows)
	for depth, cols := range append(slices.Clone(widths), linalg.Block) {
		layer, spread := linalg.New(rows, cols), math.Sqrt(2/float64(rows))
		switch rows = cols; depth {
		case 0:
			rows, spread = cols/2, 0.08
		case len(widths):
			spread = 0
		}
		for i := range layer.Data {
			layer.Data[i] = float32(spread * rng.NormFloat64())
		}
		m = append(m, layer)
		if depth < len(widths) {
			m.setConstantUnit(depth, 1)
		}
	}
	return m
}

func padded(n int) int { return (n + linalg.Block - 1) / linalg.Block * linalg.Block }

// Import copies a network's model.
func Import(layers []net.Matrix[float32]) Model {
	var m Model
	for _, layer := range layers {
		to := linalg.New(padded(layer.Rows), padded(layer.Cols))
		for i := range layer.Rows {
			copy(to.Row(i), layer.Weights[i*layer.Cols:][:layer.Cols])
		}
		m = append(m, to)
	}
	return m
}

// Export copies the model, which has so many inputs, in the form of a network's.
func (m Model) Export(rows int) []net.Matrix[float32] {
	var layers []net.Matrix[float32]
	unit := linalg.NewUnit()
	for depth, from := range m {
		layer := net.Matrix[float32]{Rows: from.Rows, Cols: from.Cols}
		switch depth {
		case 0:
			layer.Rows = rows
		case len(m) - 1:
			layer.Cols = net.HeadWidth
		}
		_, limit := net.Scale(depth)
		unit.Clamp(from.Data, limit)
		layer.Weights = make([]float32, 0, layer.Rows*layer.Cols)
		for i := range layer.Rows {
			layer.Weights = append(layer.Weights, from.Row(i)[:layer.Cols]...)
		}
		layers = append(layers, layer)
	}
	return layers
}

// Zeros returns a model of the same shape.
func (m Model) Zeros() Model {
	zeros := make(Model, len(m))
	for depth, layer := range m {
		zeros[depth] = linalg.New(layer.Rows, layer.Cols)
	}
	return zeros
}

// Constrain keeps a layer's weights in the range of the integer network, and its unit 0 at 1.
func (m Model) Constrain(u *linalg.Unit, depth int) {
	_, limit := net.Scale(depth)
	if u.Clamp(m[depth].Data, limit); depth < len(m)-1 {
		m.setConstantUnit(depth, 1)
	}
}

// setConstantUnit makes the weights into unit 0 zero, but for that from the constant input.
func (m Model) setConstantUnit(depth int, weight float32) {
	layer, cols := m[depth], []int{0}
	if depth == 0 {
		cols = append(cols, layer.Cols/2)
	}
	for _, col := range cols {
		for i := range layer.Rows {
			layer.Row(i)[col] = 0
		}
		layer.Row(inputs.Bias)[col] = weight
	}
}
