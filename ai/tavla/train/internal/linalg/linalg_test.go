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
			for j, x := range b.Row(k) {
				want.Row(i)[j] += factor * x
			}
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

func TestEveryKernelMatchesItsDefinition(t *testing.T) {
	const n, limit = 2 * StripCols, 0.75
	rng := rand.New(rand.NewPCG(3, 4))
	a, b, c := random(rng, 1, n).Data, random(rng, 1, n).Data, random(rng, 1, n).Data
	// each returns what a formula gives at every place.
	each := func(formula func(a, b, c float64) float64) []float32 {
		out := make([]float32, n)
		for i := range out {
			out[i] = float32(formula(float64(a[i]), float64(b[i]), float64(c[i])))
		}
		return out
	}
	opened := func(x float64) float64 { return math.Max(0, math.Min(x, limit)) }
	clamped := func(x float64) float64 { return math.Max(-limit, math.Min(x, limit)) }
	positive := func(x float64) float64 { return math.Ceil(math.Max(0, math.Min(x, 1))) }
	momentum := func(a, b, _ float64) float64 { return 0.9*b + 0.1*a }
	variance := func(a, _, c float64) float64 { return 0.99*(c+3) + 0.01*a*a }
	var dot float32
	for _, product := range each(func(a, b, _ float64) float64 { return a * b }) {
		dot += product
	}

	for _, k := range available(false) {
		u := Unit{kernels: k}
		assertClose(t, k.name+" Dot", []float32{u.Dot(a, b)}, []float32{dot})

		got := slices.Clone(a)
		u.AddScaled(got, b, -1.5)
		assertClose(t, k.name+" AddScaled", got, each(func(a, b, _ float64) float64 { return a - 1.5*b }))

		got = slices.Clone(a)
		u.Clamp(got, limit)
		assertClose(t, k.name+" Clamp", got, each(func(a, _, _ float64) float64 { return clamped(a) }))

		got = slices.Clone(a)
		u.Keep(got, b)
		assertClose(t, k.name+" Keep", got, each(func(a, b, _ float64) float64 { return a * positive(b) }))

		acc := slices.Concat(a, b)
		u.Gate(got, acc, limit)
		assertClose(t, k.name+" Gate", got, each(func(a, b, _ float64) float64 { return opened(a) * clamped(b) }))

		u.Ungate(acc, c, limit)
		assertClose(t, k.name+" Ungate's openers", acc[:n], each(func(a, b, c float64) float64 { return c * clamped(b) * positive(a) }))
		assertClose(t, k.name+" Ungate's signals", acc[n:], each(func(a, _, c float64) float64 { return c * opened(a) }))

		got = slices.Clone(a)
		momenta, variances := slices.Clone(b), each(func(_, _, c float64) float64 { return c + 3 })
		u.Adam(got, momenta, variances, 0.5)
		assertClose(t, k.name+" Adam's momentum", momenta, each(momentum))
		assertClose(t, k.name+" Adam's variance", variances, each(variance))
		assertClose(t, k.name+" Adam", got, each(func(a, b, c float64) float64 { return 0.5 * momentum(a, b, c) / math.Sqrt(variance(a, b, c)) }))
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
