package linalg

import (
	"math"
	"math/rand/v2"
	"testing"
)

func random(rng *rand.Rand, rows, cols int) Matrix {
	m := New(rows, cols)
	for i := range m.Data {
		m.Data[i] = float32(rng.NormFloat64())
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
	a, b := random(rng, 24, 224), random(rng, 224, 64)
	want, transposed := New(a.Rows, b.Cols), New(a.Cols, a.Rows)
	for i := range a.Rows {
		for k, factor := range a.Row(i) {
			addScaledGo(want.Row(i), b.Row(k), factor)
		}
	}
	transposed.SetTransposed(a)
	for _, k := range available() {
		got := random(rng, a.Rows, b.Cols)
		newUnit(k).Mul(got, a, b)
		assertClose(t, k.name+" Mul", got.Data, want.Data)
		clear(got.Data)
		newUnit(k).AddTransposedMul(got, transposed, b)
		assertClose(t, k.name+" AddTransposedMul", got.Data, want.Data)
	}
}

func TestVectorKernelsMatchPlainGo(t *testing.T) {
	run := func(k kernels) []float32 {
		rng, u := rand.New(rand.NewPCG(3, 4)), newUnit(k)
		rows, out := random(rng, 8, 2*GatherChunk), random(rng, 4, 2*GatherChunk)
		u.Gather(out.Row(0), rows, []Term{{3, 0.5}, {0, -2}, {7, 1}})
		u.Gate(out.Row(1)[:GatherChunk], rows.Row(1), 1.5)
		u.Ungate(out.Row(2), rows.Row(2)[:GatherChunk], 1.5)
		u.Keep(out.Row(3), rows.Row(3))
		u.AddScaled(out.Row(3), rows.Row(4), u.Dot(rows.Row(5), rows.Row(6)))
		return out.Data
	}
	all := available()
	for _, k := range all[:len(all)-1] {
		assertClose(t, k.name, run(k), run(all[len(all)-1]))
	}
}

func BenchmarkMul(b *testing.B) {
	rng := rand.New(rand.NewPCG(5, 6))
	x, y, z, u := random(rng, 384, 512), random(rng, 512, 512), New(384, 512), NewUnit()
	for b.Loop() {
		u.Mul(z, x, y)
	}
	b.ReportMetric(float64(384*512*512*b.N)/float64(b.Elapsed().Nanoseconds()), "multiplications/ns")
}
