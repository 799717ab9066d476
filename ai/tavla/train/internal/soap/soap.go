// Package soap is the optimiser: Adam, run along the principal axes of each
// layer's gradients (Vyas and others, "SOAP", 2024). The board's inputs are
// strongly correlated, which slows plain Adam; along these axes they are not.
package soap

import (
	"math"

	"zar/ai/tavla/train/internal/linalg"
)

const (
	momentumDecay = 0.9
	varianceDecay = 0.99
	// The axes follow the gradients of every few steps, and are turned less often still.
	observeEvery = 4
	turnEvery    = 32
	// tiny keeps directions without a gradient at rest, and all numbers normal.
	tiny = 1e-18
)

// Optimiser holds the state for one matrix of weights.
type Optimiser struct {
	unit               *linalg.Unit
	rows, cols         axes
	momentum, variance linalg.Matrix // in the coordinates of the axes
	a, b, flipped      linalg.Matrix // scratch
	steps              int
}

// New returns the optimiser for a matrix of that size.
func New(rows, cols int) *Optimiser {
	return &Optimiser{
		unit: linalg.NewUnit(), rows: newAxes(rows), cols: newAxes(cols),
		momentum: linalg.New(rows, cols), variance: linalg.New(rows, cols),
		a: linalg.New(rows, cols), b: linalg.New(rows, cols), flipped: linalg.New(cols, rows),
	}
}

// Direction returns the way downhill, given a gradient. Its numbers are at most
// about 1 in size, whatever the gradient's scale. It is valid until the next call.
func (o *Optimiser) Direction(gradient linalg.Matrix) linalg.Matrix {
	early := o.steps < turnEvery
	if early || o.steps%observeEvery == 0 {
		o.flipped.SetTransposed(gradient)
		o.rows.observe(o.unit, gradient, o.flipped)
		o.cols.observe(o.unit, o.flipped, gradient)
	}
	if o.steps%turnEvery == 0 || early && o.steps%observeEvery == 0 {
		o.turn()
	}
	o.steps++

	o.toAxes(o.b, gradient)
	steps := float64(o.steps)
	unbias := float32(-math.Sqrt(1-math.Pow(varianceDecay, steps)) / (1 - math.Pow(momentumDecay, steps)))
	momentum, variance := o.momentum.Data[:len(o.b.Data)], o.variance.Data[:len(o.b.Data)]
	for i, g := range o.b.Data {
		m := momentumDecay*momentum[i] + (1-momentumDecay)*g + tiny
		v := varianceDecay*variance[i] + (1-varianceDecay)*g*g + tiny
		momentum[i], variance[i] = m, v
		o.b.Data[i] = unbias * m / float32(math.Sqrt(float64(v)))
	}
	o.fromAxes(o.b, o.b)
	return o.b
}

func (o *Optimiser) toAxes(dst, src linalg.Matrix) {
	o.unit.Mul(o.a, o.rows.asRows, src)
	o.unit.Mul(dst, o.a, o.cols.asCols)
}

func (o *Optimiser) fromAxes(dst, src linalg.Matrix) {
	o.unit.Mul(o.a, o.rows.asCols, src)
	o.unit.Mul(dst, o.a, o.cols.asRows)
}

// turn moves the axes towards the principal ones. The momentum keeps its
// direction, and each variance stays with its axis.
func (o *Optimiser) turn() {
	o.fromAxes(o.b, o.momentum)
	rowOrder, colOrder := o.rows.turn(o.unit), o.cols.turn(o.unit)
	o.toAxes(o.momentum, o.b)
	copy(o.b.Data, o.variance.Data)
	for i, row := range rowOrder {
		to, from := o.variance.Row(i), o.b.Row(row)
		for j, col := range colOrder {
			to[j] = from[col]
		}
	}
}
