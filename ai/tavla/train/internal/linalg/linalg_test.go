package linalg

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

// random returns numbers that bfloat16 holds exactly. A third of them are zero.
func random(rng *rand.Rand, rows, cols int) Matrix {
	m := New(rows, cols)
	for i := range m.Data {
		m.Data[i] = float32(rng.IntN(3)*(rng.IntN(129)-64)) / 64
	}
	return m
}

func assertClose(t *testing.T, what string, got, want []float32) {
	t.Helper()
	for i := range want {
		if !(math.Abs(float64(got[i]-want[i])) < 1e-3) {
			t.Fatalf("%s: number %d is %g, want %g", what, i, got[i], want[i])
		}
	}
}

func TestProductsMatchTheirDefinition(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	a, b := random(rng, 32, 416), random(rng, 416, 2*StripCols)
	clear(a.Row(3))
	want, transposed := New(a.Rows, b.Cols), New(a.Cols, a.Rows)
	for i := range a.Rows {
		for k, factor := range a.Row(i) {
			addScaledGo(want.Row(i), b.Row(k), factor)
		}
	}
	transposed.SetTransposed(a)
	for _, k := range available(true) {
		got, u := random(rng, a.Rows, b.Cols), Unit{kernels: k}
		u.Mul(got, a, b)
		assertClose(t, k.name+" Mul", got.Data, want.Data)
		clear(got.Data)
		u.AddTransposedMul(got, transposed, b)
		assertClose(t, k.name+" AddTransposedMul", got.Data, want.Data)
		var sparse Sparse
		var strips Strips
		u.SetSparse(&sparse, a)
		u.SetStrips(&strips, b)
		u.SparseMul(got, &sparse, &strips)
		assertClose(t, k.name+" SparseMul", got.Data, want.Data)
		u.AddSparseMul(got, &sparse, b)
		u.AddMul(got, a, b)
		u.AddScaled(got.Data, want.Data, -2)
		assertClose(t, k.name+" AddSparseMul", got.Data, want.Data)
	}
}

func TestVectorKernelsMatchPlainGo(t *testing.T) {
	run := func(k kernels) []float32 {
		rng, u := rand.New(rand.NewPCG(3, 4)), Unit{kernels: k}
		rows, out := random(rng, 8, 2*StripCols), random(rng, 4, 2*StripCols)
		u.Adam(out.Row(0), out.Row(1), slices.Repeat([]float32{2}, out.Cols), 0.5)
		u.Clamp(out.Row(0), 0.3)
		u.Gate(out.Row(1)[:StripCols], rows.Row(1), 1.5)
		u.Ungate(out.Row(2), rows.Row(2)[:StripCols], 1.5)
		u.Keep(out.Row(3), rows.Row(3))
		u.AddScaled(out.Row(3), rows.Row(4), u.Dot(rows.Row(5), rows.Row(6)))
		return out.Data
	}
	all := available(false)
	for _, k := range all[:len(all)-1] {
		assertClose(t, k.name, run(k), run(all[len(all)-1]))
	}
}

func BenchmarkMul(b *testing.B) {
	rng := rand.New(rand.NewPCG(5, 6))
	x, y, z, u := random(rng, 384, 512), random(rng, 512, 512), New(384, 512), NewRoughUnit()
	for b.Loop() {
		u.Mul(z, x, y)
	}
	b.ReportMetric(float64(384*512*512*b.N)/float64(b.Elapsed().Nanoseconds()), "multiplications/ns")
}
