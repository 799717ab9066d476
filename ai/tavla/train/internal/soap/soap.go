// Package soap is the optimiser: Adam, run along the principal axes of each
// layer's gradients (Vyas and others, "SOAP", 2024). The board's inputs are
// strongly correlated, which slows plain Adam; along these axes they are not.
package soap

import (
	"math"

	"zar/ai/tavla/train/internal/linalg"
)

const (
	// The axes follow the gradients of every few steps, and are turned less often still.
	observeEvery = 4
	turnEvery    = 32
)

// block is the state for some columns of a matrix of weights.
type block struct {
	// Only the axes need full precision, to stay orthogonal.
	unit, exact        *linalg.Unit
	rows, cols         axes
	gradient           linalg.Matrix
	momentum, variance linalg.Matrix // in the coordinates of the axes
	a, b, flipped      linalg.Matrix // scratch
	steps              int
}

func newBlock(rows, cols int) *block {
	return &block{
		unit: linalg.NewRoughUnit(), exact: linalg.NewUnit(), rows: newAxes(rows), cols: newAxes(cols),
		gradient: linalg.New(rows, cols), momentum: linalg.New(rows, cols), variance: linalg.New(rows, cols),
		a: linalg.New(rows, cols), b: linalg.New(rows, cols), flipped: linalg.New(cols, rows),
	}
}

func (o *block) descend() {
	gradient := o.gradient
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
	unbias := float32(-math.Sqrt(1-math.Pow(linalg.VarianceDecay, steps)) / (1 - math.Pow(linalg.MomentumDecay, steps)))
	o.unit.Adam(o.b.Data, o.momentum.Data, o.variance.Data, unbias)
	o.fromAxes(gradient, o.b)
}

func (o *block) toAxes(dst, src linalg.Matrix) {
	o.unit.Mul(o.a, o.rows.asRows, src)
	o.unit.Mul(dst, o.a, o.cols.asCols)
}

func (o *block) fromAxes(dst, src linalg.Matrix) {
	o.unit.Mul(o.a, o.rows.asCols, src)
	o.unit.Mul(dst, o.a, o.cols.asRows)
}

// turn moves the axes towards the principal ones. The momentum keeps its
// direction, and each variance stays with its axis.
func (o *block) turn() {
	o.fromAxes(o.b, o.momentum)
	rowOrder, colOrder := o.rows.turn(o.exact), o.cols.turn(o.exact)
	o.toAxes(o.momentum, o.b)
	copy(o.b.Data, o.variance.Data)
	for i, row := range rowOrder {
		to, from := o.variance.Row(i), o.b.Row(row)
		for j, col := range colOrder {
			to[j] = from[col]
		}
	}
}
