// Package net judges Tzaar positions without searching.
//
// A position becomes a short list of features, such as "an attacked stack of
// height 2, of a type that has three left". They say how pieces bear on one
// another, which a network would need far more games to work out from the bare
// board. Each feature has a row of weights. The [Network] adds up the rows into
// an accumulator, whose first half gates its second, and weighs what comes
// through by the output head for the stage of the game.
package net

import "zar/ai/internal/kernel"

// Feature is the number of a row of weights.
type Feature = uint16

// Evaluation is what a look at a position tells, for the side to act.
type Evaluation struct {
	Score int16
	// Head is the number of the output head that judges the position.
	Head uint8
	// Sharp tells that the side has forcing steps.
	Sharp bool
	// Endangered tells that all that it has left of some type is under attack.
	Endangered bool
	// Quiet counts the turns towards a draw. The network does not see it.
	Quiet uint8
}

// The shape and the fixed-point scales of a network.
const (
	// Width is the length of a row, and Gates the number of products that the accumulator gives.
	Width = kernel.ChunkWidth
	Gates = Width / 2
	// Heads is the number of output heads.
	Heads = 16
	// One is the weight of a row that stands for 1, and HeadOne that of a head.
	One     = 2048
	HeadOne = 1024
	// Clip is the size, in units of One, at which the sums are clipped. They wrap around at four times as much.
	Clip = 4
	// MaxWeight bounds the weights of a row: the kernels add and take away no larger one exactly.
	MaxWeight = 16383
	// Logit is the score that multiplies the odds of winning by e.
	Logit = 256
	// MaxScore bounds a score.
	MaxScore = 8000
)

// Header tells what a network is for and how far its training has come.
type Header struct {
	Game string
	Seed uint64
	// Round is the number of rounds of training that are done, out of Rounds.
	Round, Rounds int
}

// Network is the evaluation of one game. Its weights do not change, so threads share it.
type Network struct {
	Header
	// Rows holds the weights of each feature, and Heads those of each output head.
	Rows  []kernel.Chunk
	Heads [Heads]kernel.Gated
}

// Blank returns a network whose weights are all zero.
func Blank(header Header) *Network {
	return &Network{Header: header, Rows: make([]kernel.Chunk, presentInputs(header.Game).rows)}
}

// inputs is a named set of features. A set that changes its meaning gets a new name.
type inputs struct {
	name string
	rows int
}

// inputsOf returns a game's sets, from the first to the present one. Each holds the one before, under the same numbers.
func inputsOf(game string) []inputs {
	if game == "tzaar-hex" {
		return []inputs{{"stacks-1", hexNarrowRows}, {"stacks-2", hexRows}}
	}
	return []inputs{{"pieces-1", squareNarrowRows}, {"pieces-2", squareWallRows}, {"pieces-3", squareRows}}
}

func presentInputs(game string) inputs {
	all := inputsOf(game)
	return all[len(all)-1]
}

// evaluator is one thread's use of a network.
type evaluator struct {
	network  *Network
	kernels  kernel.Set
	features []Feature
	sum      [1]int32
}

func newEvaluator(network *Network) evaluator {
	kernels, err := kernel.Choose()
	if err != nil { // Load has told of it
		kernels = kernel.Available()[0]
	}
	return evaluator{network: network, kernels: kernels}
}

var emptyAccumulator kernel.Chunk

// score adds the rows of the features, of which there is an even number, to an accumulator, and runs the head.
func (e *evaluator) score(accumulator *kernel.Chunk, head uint8) int16 {
	e.kernels.Rank(e.sum[:], accumulator, &e.network.Heads[head%Heads], e.network.Rows, e.features, len(e.features))
	return int16(min(max(e.sum[0]/(One*HeadOne/Logit), -MaxScore), MaxScore))
}

// clamp numbers the values from low to high, and lumps those beyond with the ends.
func clamp(value, low, high int) Feature { return Feature(min(max(value, low), high) - low) }

// some is 1 for a set that is not empty, and else 0.
func some(set uint64) Feature { return Feature((set | -set) >> 63) }

// plenty sorts the number of pieces of a type into six classes: at most 1, 2, 3, 4, 5 or 6, and more.
func plenty(count int) Feature { return plentyClasses[min(count, 7)&7] }

var plentyClasses = [8]Feature{0, 0, 1, 2, 3, 4, 4, 5}
