package model

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"zar/ai/tavla/train/internal/linalg"
)

// Widths returns those of the hidden layers.
func (m Model) Widths() []int {
	var widths []int
	for _, layer := range m[:len(m)-1] {
		widths = append(widths, layer.Cols)
	}
	return widths
}

// Grown returns a model with those widths that computes what m does. No layer may be narrower than it was.
// Its units are split to fill it, and a new layer passes its inputs on.
func (m Model) Grown(rng *rand.Rand, widths []int) (Model, error) {
	old := m.Widths()
	// Only a layer after the second has no negative input, which it could not pass on.
	fits := len(widths) == len(old) || len(widths) > len(old) && len(old) > 1
	for depth, width := range widths {
		fits = fits && width >= old[min(depth, len(old)-1)]
	}
	if !fits {
		return nil, fmt.Errorf("a model with the widths %v cannot grow to %v", old, widths)
	}
	grown, last := Random(rng, m[0].Rows, widths), len(m)-1
	for row := range m[0].Rows {
		from, to := m[0].Row(row), grown[0].Row(row)
		copy(to, from[:len(from)/2])
		copy(to[len(to)/2:], from[len(from)/2:])
	}
	for depth := 1; depth < len(grown); depth++ {
		from := m[min(depth, last)]
		if depth >= last && depth < len(widths) {
			from = identity(m[last].Rows)
		}
		for row := range grown[depth].Rows {
			to := grown[depth].Row(row)[:from.Cols]
			if clear(to); row < from.Rows {
				copy(to, from.Row(row))
			}
		}
	}
	for depth := range last {
		grown.split(rng, depth, m[depth+1].Rows)
	}
	return grown, nil
}

// split makes each unit of a layer, after the first so many, a twin of one of those.
// Twins share the weights out of the one, unevenly, so they soon learn different things.
func (m Model) split(rng *rand.Rand, depth, old int) {
	layer, next := m[depth], m[depth+1]
	for unit := old; unit < next.Rows; unit++ {
		twin := 1 + (unit-old)%(old-1) // not the constant unit
		for row := range layer.Rows {
			// The first layer has two columns for each unit.
			for half := range slices.Chunk(layer.Row(row), next.Rows) {
				half[unit] = half[twin]
			}
		}
		own, shared := next.Row(unit), next.Row(twin)
		for col := range own {
			own[col] = shared[col] * (1.5*rng.Float32() - 0.25)
			shared[col] -= own[col]
		}
	}
}

func identity(n int) linalg.Matrix {
	m := linalg.New(n, n)
	for i := range n {
		m.Row(i)[i] = 1
	}
	return m
}
