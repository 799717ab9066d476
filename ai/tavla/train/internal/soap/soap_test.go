package soap

import (
	"math"
	"math/rand/v2"
	"testing"

	"zar/ai/tavla/train/internal/linalg"
)

func TestAxesStayOrthonormalAndFindTheStrongestDirection(t *testing.T) {
	const n = 96
	rng, u, a := rand.New(rand.NewPCG(1, 1)), linalg.NewUnit(), newAxes(n)
	// The gradients span few directions, and by far the strongest has all its numbers equal.
	gradient, transposed := linalg.New(n, 32), linalg.New(32, n)
	for i := range n / 2 {
		for j := range gradient.Row(i) {
			gradient.Row(i)[j] = 1 + 0.01*float32(rng.NormFloat64())
		}
	}
	transposed.SetTransposed(gradient)
	a.observe(u, gradient, transposed)
	for range 5 {
		a.turn(u)
	}
	for i := range n {
		for j := range i + 1 {
			want := float64(1 - min(i-j, 1))
			if got := dot(a.asRows.Row(i), a.asRows.Row(j)); !(math.Abs(got-want) < 1e-4) {
				t.Fatalf("axes %d and %d have the product %g", i, j, got)
			}
		}
	}
	if got := math.Abs(float64(a.asRows.Row(0)[7])); math.Abs(got-1/math.Sqrt(n/2)) > 0.002 {
		t.Errorf("the first axis has a part of %g", got)
	}
}

func TestItSolvesLeastSquaresWithCorrelatedInputs(t *testing.T) {
	const n, steps = 32, 600
	rng, u := rand.New(rand.NewPCG(2, 2)), linalg.NewUnit()
	// Inputs are nearly the same, so the valley is a thousand times longer than wide.
	covariance, miss, gradient := linalg.New(n, n), linalg.New(n, n), linalg.New(n, n)
	for i := range miss.Data {
		covariance.Data[i], miss.Data[i] = 1, float32(rng.NormFloat64())
	}
	for i := range n {
		covariance.Row(i)[i] += 0.03
	}
	o, before := New(n, n), dot(miss.Data, miss.Data)
	for step := range steps {
		u.Mul(gradient, covariance, miss)
		o.Descend(gradient)
		u.AddScaled(miss.Data, gradient.Data, 0.05*float32(steps-step)/steps)
	}
	if after := dot(miss.Data, miss.Data); !(after < before/1000) {
		t.Errorf("the squared error went from %g to %g", before, after)
	}
}
