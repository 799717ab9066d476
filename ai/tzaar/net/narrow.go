package net

import "math"

// The shape and the scales of a network of version 1.
const (
	narrowWidth = 32
	// linear is the place of the one sum that is not squared but goes straight into the score.
	linear = narrowWidth - 1
	// narrowOne is the weight that stands for 1, and the sum at which clipping sets in.
	narrowOne = 512
	maxRows   = 1 << 13
)

type narrowRow [narrowWidth]int16

// narrow is a network of version 1. It squares each clipped sum, and weighs the squares.
type narrow struct {
	rows   [maxRows]narrowRow
	output narrowRow
}

func (n *narrow) score(features []Feature) int16 {
	squares, linear := forward(&n.rows, features, &n.output)
	return int16(min(max(squares>>14+linear/(narrowOne/Logit), -MaxScore), MaxScore))
}

// forwardGo is the plain twin of the vector kernel. Sums wrap around in both.
func forwardGo(rows *[maxRows]narrowRow, features []Feature, output *narrowRow) (squares, last int32) {
	var sums narrowRow
	for _, feature := range features {
		row := &rows[feature%maxRows]
		for i := 0; i < narrowWidth; i += 4 {
			sums[i] += row[i]
			sums[i+1] += row[i+1]
			sums[i+2] += row[i+2]
			sums[i+3] += row[i+3]
		}
	}
	for i, sum := range sums {
		clipped := int32(min(max(sum, 0), narrowOne-1))
		squares += clipped * clipped >> 4 * int32(output[i])
	}
	return squares, int32(sums[linear])
}

// Widened returns the network in today's shape, so that training can go on from it. The scores
// are the same but for rounding and for sums that reach the new clip: each clipped square
// min(x, 1)² of version 1 becomes two gates, x·x less (x - 1)·(x + 1).
func (n *Network) Widened() *Network {
	if n.narrow == nil {
		return n
	}
	const linearGate = 2 * linear
	scale := func(weight int16, by int) int16 {
		return int16(min(max(int(weight)*by, -math.MaxInt16), math.MaxInt16))
	}
	wide := Blank(n.Header)
	for r := range inputsOf(n.Game, 1).rows {
		row, old := &wide.Rows[r], &n.narrow.rows[r]
		for gate := range linearGate {
			row[gate] = scale(old[gate/2], One/narrowOne)
			row[Gates+gate] = row[gate]
		}
		row[Gates+linearGate] = old[linear] // a quarter of its size, to stay within the clip
	}
	for _, bias := range biases(n.Game) {
		row := &wide.Rows[bias]
		for gate := 1; gate < linearGate; gate += 2 {
			row[gate], row[Gates+gate] = -One, One
		}
		row[linearGate], row[linearGate+1] = 2*One, One
	}
	for h := range wide.Heads {
		for i, weight := range n.narrow.output[:linear] {
			wide.Heads[h][2*i], wide.Heads[h][2*i+1] = scale(weight, HeadOne/Logit), -scale(weight, HeadOne/Logit)
		}
		wide.Heads[h][linearGate] = 2 * HeadOne
	}
	return wide
}

// biases returns the features of which every position has one.
func biases(game string) []Feature {
	if game == "tzaar-hex" {
		return []Feature{hexNarrowRows + hexBias, hexNarrowRows + hexExtraRows + hexBias}
	}
	return []Feature{squareBias}
}
