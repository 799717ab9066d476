// Package net evaluates the boards of Tavla and its variants with neural networks in 16-bit integers.
//
// A [Network] holds up to four models. Three evaluate a board: a fast and a large one
// with contact, and one in a race. A wide first layer adds up one row of weights for each
// input that is not zero, one half of it gates the other, and dense layers lead to the six
// outcomes. The fourth, the pruner, is only such a first layer over the checkers.
// It ranks the moves of a roll, so that the others see only the few best.
//
// An [Evaluator] runs a Network on one goroutine, without allocating.
package net

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"

	"zar/ai/internal/kernel"
	"zar/ai/tavla/internal/eval"
	"zar/ai/tavla/internal/inputs"
	"zar/engine/tavla"
)

// Role is what a model is for.
type Role int

// The roles, in the order of a network's file. A network may lack Large, which does the work of Contact more slowly and better.
const (
	Contact Role = iota
	Race
	Pruner
	Large
	Roles
)

// String names the role.
func (r Role) String() string { return [...]string{"contact", "race", "pruner", "large"}[r] }

// The sizes that every network shares.
const (
	// PrunerWidth is the width of the pruner's first layer.
	PrunerWidth = kernel.ChunkWidth
	// HeadWidth is the width of each model's last layer. A model of probabilities uses Outcomes of it, the pruner one.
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

// Models are the layers of each role.
type Models[T int16 | float32] [Roles][]Matrix[T]

// Network is a set of models that is ready to run. It never changes, so goroutines may share one.
type Network struct {
	name   string
	inputs inputs.Set
	layers Models[int16]
	// models are those that an evaluator runs, by role. The pruner's has only its first layer.
	models  [Large]*model
	pruner  *pruner
	encoder *inputs.Encoder
	large   *Network
}

// Name tells networks apart, for people.
func (n *Network) Name() string { return n.name }

// Variant is the game that the network plays.
func (n *Network) Variant() tavla.Variant { return n.inputs.Variant }

// HasLarge reports whether the network has a large model beside the fast one.
func (n *Network) HasLarge() bool { return len(n.layers[Large]) > 0 }

// Large returns the network with its large model, if it has one, in the place of the fast one.
func (n *Network) Large() *Network { return n.large }

// StakesKey is equal for two stakes if the network evaluates every board alike under both. It is 0 for Tavla's.
func (n *Network) StakesKey(stakes eval.Stakes) (key uint64) {
	for _, input := range n.inputs.Tell(stakes) {
		key = key<<16 | uint64(uint16(input))
	}
	return key
}

// Check finds why trained models cannot be a network with those inputs.
func Check(set inputs.Set, models Models[float32]) error {
	for role, model := range models {
		for depth, layer := range model {
			_, most := Scale(depth)
			if i := slices.IndexFunc(layer.Weights, func(w float32) bool { return !(w >= -most && w <= most) }); i >= 0 {
				return fmt.Errorf("layer %d of the %s model has a weight of %g, outside ±%g", depth+1, Role(role), layer.Weights[i], most)
			}
		}
	}
	return checkShapes(set, models)
}

// Quantize rounds trained models, which have the newest inputs of a variant, to a Network.
func Quantize(name string, variant tavla.Variant, models Models[float32]) (*Network, error) {
	if err := Check(inputs.Newest(variant), models); err != nil {
		return nil, err
	}
	return assemble(name, inputs.Newest(variant), convert(models, func(weight, scale, _ float32) int16 {
		return int16(math.RoundToEven(float64(weight * scale)))
	}))
}

// Floats returns the models as [Quantize] takes them, to train on from here.
func (n *Network) Floats() Models[float32] {
	return WithNewestInputs(n.Variant(), convert(n.layers, func(weight int16, scale, most float32) float32 {
		return min(max(float32(weight)/scale, -most), most)
	}))
}

func convert[From, To int16 | float32](from Models[From], each func(weight From, scale, most float32) To) (to Models[To]) {
	for role, model := range from {
		for depth, layer := range model {
			scale, most := Scale(depth)
			weights := make([]To, len(layer.Weights))
			for i, weight := range layer.Weights {
				weights[i] = each(weight, scale, most)
			}
			to[role] = append(to[role], Matrix[To]{layer.Rows, layer.Cols, weights})
		}
	}
	return to
}

// WithNewestInputs gives models of an older input set a row of zeros for each input that they lack.
func WithNewestInputs(variant tavla.Variant, models Models[float32]) Models[float32] {
	for role, model := range models {
		if len(model) > 0 {
			first, rows := model[0], Role(role).Rows(inputs.Newest(variant))
			weights := append(slices.Clip(first.Weights), make([]float32, (rows-first.Rows)*first.Cols)...)
			models[role] = append([]Matrix[float32]{{rows, first.Cols, weights}}, model[1:]...)
		}
	}
	return models
}

// Scale returns the integer that stands for a weight of 1 in a layer, and the largest weight there.
func Scale(depth int) (scale, most float32) {
	if depth == 0 {
		return firstScale, MaxFirstWeight
	}
	return upperScale, MaxUpperWeight
}

func assemble(name string, set inputs.Set, layers Models[int16]) (*Network, error) {
	kernels, err := kernel.Choose()
	if err := cmp.Or(CheckName(name), checkShapes(set, layers), err); err != nil {
		return nil, err
	}
	n := &Network{name: name, inputs: set, layers: layers, pruner: newPruner(layers[Pruner]), encoder: set.NewEncoder()}
	for role := range n.models {
		n.models[role] = newModel(layers[role], kernels)
	}
	if n.large = n; n.HasLarge() {
		n.large = new(*n)
		n.large.models[Contact], n.large.large = newModel(layers[Large], kernels), n.large
	}
	return n, nil
}

// Rows is the height of the first layer of the role's model.
func (r Role) Rows(set inputs.Set) int {
	if r == Pruner {
		return set.PrunerRows()
	}
	return set.Rows()
}

// checkShapes guards the kernels, which check no bounds.
func checkShapes[T int16 | float32](set inputs.Set, models Models[T]) error {
	for role := range Roles {
		if role == Large && len(models[role]) == 0 {
			continue
		}
		if err := checkShape(role, role.Rows(set), models[role]); err != nil {
			return fmt.Errorf("the %s model %w", role, err)
		}
	}
	return nil
}

func checkShape[T int16 | float32](role Role, rows int, model []Matrix[T]) error {
	if len(model) < 2 || len(model) > MaxLayers {
		return fmt.Errorf("has %d layers, not 2 to %d", len(model), MaxLayers)
	}
	if role == Pruner && (len(model) != 2 || model[0].Cols != PrunerWidth) {
		return errors.New("is not one hidden layer of the pruner's width")
	}
	chunk := kernel.ChunkWidth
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
