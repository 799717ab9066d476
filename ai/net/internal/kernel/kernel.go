// Package kernel holds the integer arithmetic of the networks, one function to a
// layer, in a version for each kind of CPU. Every version gives the same bits as
// the one in plain Go, whose code is the definition.
//
// The assembly checks no bounds: callers keep to the sizes that each function states.
package kernel

import "zar/ai/internal/inputs"

// The sizes that the kernels work in.
const (
	// AccumulatorChunk divides the width of an accumulator.
	AccumulatorChunk = 128
	// LayerChunk divides the inputs and the outputs of a hidden layer.
	LayerChunk = 64
	// HeadOutputs is the number of outputs of the last layer.
	HeadOutputs = 8
	// RankWidth is the width of the accumulator that Rank works on.
	RankWidth = 128
	// LayerShift is the number of fraction bits in the weights of Layer and Head.
	LayerShift = 12
)

// Entry is an input that is not zero. Its value has 15 fraction bits and is never
// -32768. The largest value adds a weight under 16384 exactly.
type Entry = inputs.Entry

// Set is the kernels for one kind of CPU.
type Set struct {
	Name string
	// Accumulate sets dst to src plus each entry's row times its value. A row is as wide as dst.
	Accumulate func(dst, src, rows []int16, entries []Entry)
	// Gate multiplies the second half of acc by the positive part of the first. dst is half as wide.
	Gate func(dst, acc []int16)
	// Layer is a dense layer without a bias, cut off at zero. Its weights are in the order of [Arrange].
	Layer func(dst, src, weights []int16)
	// Head is the last, linear layer. Its weights are in the order of [Arrange].
	Head func(dst *[HeadOutputs]int32, src, weights []int16)
	// Rank scores each move: it adds the move's rows to base, gates the sum and
	// multiplies it by head. picks holds perMove rows for each score; perMove is even and not 0.
	Rank func(scores []int32, base, head, rows []int16, picks []uint16, perMove int)
}

// Available returns the sets that this CPU can run, the fastest first and plain Go last.
func Available() []Set {
	return append(vectorSets(), Set{"go", accumulateGo, gateGo, layerGo, headGo, rankGo})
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
