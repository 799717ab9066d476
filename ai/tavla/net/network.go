// Package net evaluates Tavla positions with neural networks in 16-bit integers.
//
// A [Network] holds three models. Two judge a board, with contact and in a race:
// a wide first layer adds up one row of weights for each input that is not zero,
// one half of it gates the other, and small dense layers lead to the six
// outcomes. The third, the pruner, is only such a first layer over the checkers.
// It ranks the moves of a roll, so that the large models see only the few best.
//
// An [Evaluator] runs a Network on one goroutine, without allocating.
package net

import (
	"errors"
	"fmt"
	"math"

	"zar/ai/internal/kernel"
	"zar/ai/tavla/internal/inputs"
)

// Role is what a model is for.
type Role int

// The roles, in the order of a network's file.
const (
	Contact Role = iota
	Race
	Pruner
	Roles
)

// String names the role.
func (r Role) String() string { return [...]string{"contact", "race", "pruner"}[r] }

// The sizes that every network shares.
const (
	// PrunerWidth is the width of the pruner's first layer.
	PrunerWidth = kernel.ChunkWidth
	// HeadWidth is the width of each model's last layer. A judge uses Outcomes of it, the pruner one.
	HeadWidth = kernel.HeadOutputs
	// MaxWidth and MaxLayers bound a model.
	MaxWidth  = kernel.MaxInputs
	MaxLayers = 8
)

// The fixed-point scales, and the ranges that they give. Training keeps to these.
const (
	firstScale      = 1024
	activationScale = 512
	upperScale      = 1 << kernel.LayerShift
	// MaxFirstWeight and MaxUpperWeight bound the weights of the first and the later layers.
	MaxFirstWeight = 15.9
	MaxUpperWeight = 7.9
	// MaxGateInput is where both inputs of a gate are cut off.
	MaxGateInput = 8
)

// Matrix is one layer's weights, with one row for each input.
type Matrix[T int16 | float32] struct {
	Rows, Cols int
	Weights    []T
}

// Network is a set of models that is ready to run. It never changes, so goroutines may share one.
type Network struct {
	name    string
	layers  [Roles][]Matrix[int16]
	firsts  [Roles]firstLayer
	judges  [Pruner]judge
	pruner  pruner
	encoder *inputs.Encoder
}

// Name tells networks apart, for people.
func (n *Network) Name() string { return n.name }

// Quantize rounds trained models to a Network.
func Quantize(name string, models [Roles][]Matrix[float32]) (*Network, error) {
	var layers [Roles][]Matrix[int16]
	for role, model := range models {
		for depth, layer := range model {
			scale, most := scaleOf(depth)
			rounded := make([]int16, len(layer.Weights))
			for i, weight := range layer.Weights {
				if !(weight >= -most && weight <= most) {
					return nil, fmt.Errorf("layer %d of the %s model has a weight of %g, outside ±%g", depth+1, Role(role), weight, most)
				}
				rounded[i] = int16(math.RoundToEven(float64(weight * scale)))
			}
			layers[role] = append(layers[role], Matrix[int16]{layer.Rows, layer.Cols, rounded})
		}
	}
	return assemble(name, layers)
}

// Floats returns the models as [Quantize] takes them, to train on from here.
func (n *Network) Floats() [Roles][]Matrix[float32] {
	var models [Roles][]Matrix[float32]
	for role, model := range n.layers {
		for depth, layer := range model {
			scale, most := scaleOf(depth)
			weights := make([]float32, len(layer.Weights))
			for i, weight := range layer.Weights {
				weights[i] = min(max(float32(weight)/scale, -most), most)
			}
			models[role] = append(models[role], Matrix[float32]{layer.Rows, layer.Cols, weights})
		}
	}
	return models
}

func scaleOf(depth int) (scale, most float32) {
	if depth == 0 {
		return firstScale, MaxFirstWeight
	}
	return upperScale, MaxUpperWeight
}

func assemble(name string, layers [Roles][]Matrix[int16]) (*Network, error) {
	if err := CheckName(name); err != nil {
		return nil, err
	}
	var firsts [Roles]firstLayer
	for role, model := range layers {
		if err := checkShape(Role(role), model); err != nil {
			return nil, fmt.Errorf("the %s model %w", Role(role), err)
		}
		firsts[role] = newFirstLayer(model[0])
	}
	return &Network{
		name:    name,
		layers:  layers,
		firsts:  firsts,
		judges:  [...]judge{newJudge(layers[Contact]), newJudge(layers[Race])},
		pruner:  newPruner(layers[Pruner]),
		encoder: inputs.NewEncoder(),
	}, nil
}

// checkShape guards the kernels, which check no bounds.
func checkShape(role Role, model []Matrix[int16]) error {
	if len(model) < 2 || len(model) > MaxLayers {
		return fmt.Errorf("has %d layers, not 2 to %d", len(model), MaxLayers)
	}
	rows, chunk := inputs.Rows, kernel.ChunkWidth
	if role == Pruner {
		if rows = inputs.BoardRows; len(model) != 2 || model[0].Cols != PrunerWidth {
			return errors.New("is not one hidden layer of the pruner's width")
		}
	}
	for depth, layer := range model {
		fits := layer.Cols > 0 && layer.Cols <= MaxWidth && layer.Cols%chunk == 0
		if depth == len(model)-1 {
			fits = layer.Cols == HeadWidth
		}
		if !fits || layer.Rows != rows || len(layer.Weights) != layer.Rows*layer.Cols {
			return fmt.Errorf("has a layer %d of %d by %d, which does not fit", depth+1, layer.Rows, layer.Cols)
		}
		if rows, chunk = layer.Cols, kernel.LayerChunk; depth == 0 {
			rows /= 2
		}
	}
	return nil
}
