// Package kernel holds the integer arithmetic of the networks, one function to a
// layer, in a version for each kind of CPU. Every version gives the same bits as
// the one in plain Go, whose code is the definition.
//
// The assembly checks no bounds: callers keep to the sizes that each function states.
package kernel

import (
	"fmt"
	"strings"

	"zar/ai/internal/cpu"
)

// The sizes that the kernels work in.
const (
	// ChunkWidth is how much of a first layer is worked on at once.
	ChunkWidth = 128
	// LayerChunk divides the inputs and the outputs of a hidden layer.
	LayerChunk = 64
	// MaxInputs bounds the inputs of a layer.
	MaxInputs = 4096
	// HeadOutputs is the number of outputs of the last layer.
	HeadOutputs = 8
	// LayerShift is the number of fraction bits in the weights of Layer and Head.
	LayerShift = 12
)

// Entry is an input that is not zero. Its value has 15 fraction bits. The largest value
// adds a weight under 16384 exactly. The least takes away any weight exactly. Sums wrap around.
type Entry struct {
	Row   uint16
	Value int16
}

// Chunk is part of a row of a first layer, or of a sum of rows. The positive
// part of its first half gates its second half, by multiplying it.
type Chunk [ChunkWidth]int16

// Gated is what a chunk's gates let through.
type Gated [ChunkWidth / 2]int16

// Set is the kernels for one kind of CPU.
type Set struct {
	Name string
	// Accumulate sets dst to base plus each entry's row times its value.
	Accumulate func(dst, base *Chunk, rows []Chunk, entries []Entry)
	// Gate is Accumulate, and then the gates.
	Gate func(dst *Gated, base *Chunk, rows []Chunk, entries []Entry)
	// Layer is a dense layer without a bias, cut off at zero. Its weights are in the order
	// of [Arrange]. src holds so many inputs for each of some boards, and dst their outputs.
	Layer func(dst, src, weights []int16, inputs int)
	// Head is the last, linear layer. Its weights are in the order of [Arrange].
	Head func(dst *[HeadOutputs]int32, src, weights []int16)
	// Rank scores each move: it adds the move's rows to base, gates the sum and
	// multiplies it by head. picks holds perMove rows for each score; perMove is even and not 0.
	Rank func(scores []int32, base *Chunk, head *Gated, rows []Chunk, picks []uint16, perMove int)
}

// Available returns the sets that this CPU can run, the fastest first and plain Go last.
func Available() []Set {
	return append(vectorSets(), Set{cpu.Plain, accumulateGo, gateGo, eachBoard(layerGo), headGo, rankGo})
}

// Choose returns the set that ZAR_KERNEL names, or else the fastest.
func Choose() (Set, error) {
	wanted := cpu.Wanted()
	var names []string
	for _, set := range Available() {
		if wanted == "" || wanted == set.Name {
			return set, nil
		}
		names = append(names, set.Name)
	}
	return Set{}, fmt.Errorf("ZAR_KERNEL is %.40q, but this CPU runs only %s", wanted, strings.Join(names, ", "))
}

// eachBoard makes a Layer of a function that takes one board.
func eachBoard(layer func(dst, src, weights []int16)) func(dst, src, weights []int16, inputs int) {
	return func(dst, src, weights []int16, inputs int) {
		for outputs := len(weights) / inputs; len(src) > 0; dst, src = dst[outputs:], src[inputs:] {
			layer(dst[:outputs], src[:inputs], weights)
		}
	}
}

// Arrange reorders a matrix with one row for each input as Layer and Head read it:
// by chunk of outputs, then by pair of inputs, then by output, then within the pair.
func Arrange(weights []int16, outputs int) []int16 {
	rows, chunk := len(weights)/outputs, min(outputs, LayerChunk)
	arranged := make([]int16, 0, len(weights))
	for first := 0; first < outputs; first += chunk {
		for in := 0; in < rows; in += 2 {
			for out := first; out < first+chunk; out++ {
				arranged = append(arranged, weights[in*outputs+out], weights[(in+1)*outputs+out])
			}
		}
	}
	return arranged
}
