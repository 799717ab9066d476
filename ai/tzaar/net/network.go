// Package net judges Tzaar positions without searching.
//
// A position becomes a short list of features, such as "an attacked stack of
// height 2, of a type that has three left". They say how pieces bear on one
// another, which a network would need far more games to work out from the bare
// board. Each feature has a row of weights. The [Network] adds up the rows,
// squares each clipped sum, and weighs the squares.
package net

// Feature is the number of a row of weights.
type Feature uint16

// Evaluation is what a look at a position tells, for the side to act.
type Evaluation struct {
	Score int
	// Sharp tells that the side has forcing steps.
	Sharp bool
	// Deadly tells that one of them could take the last of a type.
	Deadly bool
	// Endangered tells that all that it has left of some type is under attack.
	Endangered bool
}

// The shape and the fixed-point scales of a network.
const (
	// Width is the length of a row. Its last sum is not squared but goes straight into the score.
	Width = 32
	// Linear is the place of that sum.
	Linear = Width - 1
	// One is the weight that stands for 1, and the sum at which clipping sets in.
	One = 512
	// Logit is the score that multiplies the odds of winning by e.
	Logit = 256
	// MaxOutput bounds the weights of the squares, so that their sum fits 32 bits.
	MaxOutput = 4000
	// MaxScore bounds a score.
	MaxScore = 8000

	maxRows = 1 << 13
)

// Row is the weights of one feature.
type Row [Width]int16

// Network is the evaluation of one game.
type Network struct {
	Header
	rows *[maxRows]Row
	// Output holds the weights of the squares, in units of the score. Output[Linear] is 0.
	Output Row
}

// Rows returns the weights of each feature.
func (n *Network) Rows() []Row { return n.rows[:inputsOf(n.Game).rows] }

// Score judges a position, for the side to act, by its features.
func (n *Network) Score(features []Feature) int {
	squares, linear := forward(n.rows, features, &n.Output)
	return min(max(int(squares>>14)+int(linear)/(One/Logit), -MaxScore), MaxScore)
}

// forwardGo is the plain twin of the vector kernel. Sums wrap around in both.
func forwardGo(rows *[maxRows]Row, features []Feature, output *Row) (squares, linear int32) {
	var sums Row
	for _, feature := range features {
		row := &rows[feature%maxRows]
		for i := 0; i < Width; i += 4 {
			sums[i] += row[i]
			sums[i+1] += row[i+1]
			sums[i+2] += row[i+2]
			sums[i+3] += row[i+3]
		}
	}
	for i, sum := range sums {
		clipped := int32(min(max(sum, 0), One-1))
		squares += clipped * clipped >> 4 * int32(output[i])
	}
	return squares, int32(sums[Linear])
}

// clamp numbers the values from low to high, and lumps those beyond with the ends.
func clamp(value, low, high int) Feature { return Feature(min(max(value, low), high) - low) }

// plenty sorts the number of pieces of a type into six classes: at most 1, 2, 3, 4, 5 or 6, and more.
func plenty(count int) Feature { return [8]Feature{0, 0, 1, 2, 3, 4, 4, 5}[min(count, 7)&7] }
