package soap

import (
	"cmp"
	"math"
	"slices"

	"zar/ai/tavla/train/internal/linalg"
)

// covarianceDecay is what each observation keeps of the earlier ones.
const covarianceDecay = 0.96

// axes is an orthonormal basis that follows the eigenvectors of a running covariance.
type axes struct {
	covariance     linalg.Matrix
	asRows, asCols linalg.Matrix
	scratch        linalg.Matrix
}

func newAxes(n int) axes {
	a := axes{linalg.New(n, n), linalg.New(n, n), linalg.New(n, n), linalg.New(n, n)}
	for i := range n {
		a.asRows.Row(i)[i], a.asCols.Row(i)[i] = 1, 1
	}
	return a
}

// observe adds the product of a gradient and its transpose to the covariance.
func (a *axes) observe(u *linalg.Unit, gradient, transposed linalg.Matrix) {
	u.AddScaled(a.covariance.Data, a.covariance.Data, covarianceDecay-1)
	u.AddMul(a.covariance, gradient, transposed)
}

// turn makes one step of orthogonal iteration. It returns, for each new axis, the old one that it came from.
func (a *axes) turn(u *linalg.Unit) []int {
	n := a.covariance.Rows
	u.Mul(a.scratch, a.asRows, a.covariance)
	order, strength := make([]int, n), make([]float64, n)
	for i := range order {
		order[i], strength[i] = i, dot(a.scratch.Row(i), a.asRows.Row(i))
	}
	slices.SortStableFunc(order, func(i, j int) int { return cmp.Compare(strength[j], strength[i]) })
	// A little of the old axis keeps those that the covariance flattens apart.
	top := strength[order[0]] + linalg.Tiny
	for i := range order {
		stretched, old := a.scratch.Row(i), a.asRows.Row(i)
		for j := range stretched {
			stretched[j] = float32(float64(stretched[j])/top) + 1e-6*old[j]
		}
	}
	for i, from := range order {
		copy(a.asRows.Row(i), a.scratch.Row(from))
	}
	a.orthonormalise(u)
	return order
}

// orthonormalise is Gram-Schmidt in blocks. Each block is cleaned twice, which single precision needs.
func (a *axes) orthonormalise(u *linalg.Unit) {
	const block = linalg.Block
	n := a.asRows.Rows
	clear(a.asCols.Data)
	overlap := a.scratch.Slice(0, block)
	for first := 0; first < n; first += block {
		rows := a.asRows.Slice(first, first+block)
		for range 2 {
			u.Mul(overlap, rows, a.asCols)
			known := linalg.Matrix{Rows: block, Cols: first, Data: overlap.Data[:block*first]}
			for i := range block {
				for j, x := range overlap.Row(i)[:first] {
					known.Data[i*first+j] = -x
				}
			}
			u.AddMul(rows, known, a.asRows.Slice(0, first))
			orthonormaliseBlock(u, rows)
		}
		for i := range block {
			for j, x := range rows.Row(i) {
				a.asCols.Data[j*n+first+i] = x
			}
		}
	}
}

func orthonormaliseBlock(u *linalg.Unit, rows linalg.Matrix) {
	for i := range rows.Rows {
		row := rows.Row(i)
		for j := range i {
			u.AddScaled(row, rows.Row(j), -u.Dot(row, rows.Row(j)))
		}
		scale := float32(1 / math.Sqrt(dot(row, row)+linalg.Tiny*linalg.Tiny))
		for j := range row {
			row[j] *= scale
		}
	}
}

// dot is the dot product in double precision, whose squares do not underflow.
func dot(a, b []float32) float64 {
	sum := 0.0
	for i, x := range a {
		sum += float64(x) * float64(b[i])
	}
	return sum
}
