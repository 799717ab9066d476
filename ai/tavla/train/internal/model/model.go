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

// Model is a stack of layers, each with one row for each input. The last is padded to a whole block.
type Model []linalg.Matrix

// Random returns an untrained model with so many inputs and hidden layers of those widths.
func Random(rng *rand.Rand, rows int, widths []int) Model {
	var m Model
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
		m.Constrain(depth, depth == len(widths))
	}
	return m
}

// Import copies a network's model.
func Import(layers []net.Matrix[float32]) Model {
	var m Model
	for _, layer := range layers {
		padded := linalg.New(layer.Rows, max(layer.Cols, linalg.Block))
		for i := range layer.Rows {
			copy(padded.Row(i), layer.Weights[i*layer.Cols:][:layer.Cols])
		}
		m = append(m, padded)
	}
	return m
}

// Export copies the model in the form of a network's.
func (m Model) Export() []net.Matrix[float32] {
	var layers []net.Matrix[float32]
	for depth, padded := range m {
		layer := net.Matrix[float32]{Rows: padded.Rows, Cols: padded.Cols}
		if depth == len(m)-1 {
			layer.Cols = net.HeadWidth
		}
		layer.Weights = make([]float32, 0, layer.Rows*layer.Cols)
		limit := limitAt(depth)
		for i := range padded.Rows {
			for _, weight := range padded.Row(i)[:layer.Cols] {
				layer.Weights = append(layer.Weights, min(max(weight, -limit), limit))
			}
		}
		layers = append(layers, layer)
	}
	return layers
}

func limitAt(depth int) float32 {
	if depth == 0 {
		return net.MaxFirstWeight
	}
	return net.MaxUpperWeight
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
func (m Model) Constrain(depth int, last bool) {
	layer, limit := m[depth], limitAt(depth)
	for i, weight := range layer.Data {
		if weight > limit || weight < -limit {
			layer.Data[i] = min(max(weight, -limit), limit)
		}
	}
	if !last {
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
