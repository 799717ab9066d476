package main

import (
	"math"

	"zar/ai/tavla/cube"
	"zar/ai/tavla/internal/eval"
)

const weights = cube.Rows * cube.Features

// regression holds the normal equations of a change to the weights.
type regression struct {
	products [][weights]float64 // only the lower triangle
	targets  [weights]float64
	squares  float64
	samples  int
}

// input is one weight's share of a sample.
type input struct {
	weight int
	value  float64
}

// appendInputs appends those of a term, in the order of the weights.
func appendInputs(inputs []input, t *cube.Term) []input {
	for row, gain := range t.Gains {
		for i, feature := range t.Features {
			if gain != 0 && feature != 0 {
				inputs = append(inputs, input{(t.Row+row)*cube.Features + i, float64(gain) / float64(eval.Point) * float64(feature) / cube.FeatureUnit})
			}
		}
	}
	return inputs
}

// add counts a sample whose inputs are sorted, and whose equity is too low by miss.
func (r *regression) add(inputs []input, miss float64) {
	if r.products == nil {
		r.products = make([][weights]float64, weights)
	}
	for i, a := range inputs {
		r.targets[a.weight] += a.value * miss
		for _, b := range inputs[:i+1] {
			r.products[a.weight][b.weight] += a.value * b.value
		}
	}
	r.squares += miss * miss
	r.samples++
}

// improve solves the equations by Cholesky's method, and adds the change. A ridge keeps rare weights small.
func (r *regression) improve(c *cube.Correction) {
	const ridge = 3
	l, change := r.products, r.targets[:]
	for i := range weights {
		l[i][i] += ridge
		change[i] -= ridge * float64(c[i/cube.Features][i%cube.Features]) / cube.WeightUnit
		for j := range i + 1 {
			sum := l[i][j] - dot(l[i][:j], l[j][:j])
			if j < i {
				l[i][j] = sum / l[j][j]
			} else {
				l[i][i] = math.Sqrt(sum)
			}
		}
		change[i] = (change[i] - dot(l[i][:i], change[:i])) / l[i][i]
	}
	for i := weights - 1; i >= 0; i-- {
		for j := i + 1; j < weights; j++ {
			change[i] -= l[j][i] * change[j]
		}
		change[i] /= l[i][i]
		c[i/cube.Features][i%cube.Features] += int32(math.Round(change[i] * cube.WeightUnit))
	}
}

func dot(a, b []float64) (sum float64) {
	for i := range a {
		sum += a[i] * b[i]
	}
	return sum
}
