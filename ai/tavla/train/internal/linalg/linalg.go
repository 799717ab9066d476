// Package linalg is the floating-point arithmetic of training. Its few kernels
// have versions for AVX2 and AVX-512 beside the plain ones. Their results may
// differ in the last bits, which only training can afford.
package linalg

// Block divides every dimension of a matrix.
const Block = 32

// Matrix is stored row by row.
type Matrix struct {
	Rows, Cols int
	Data       []float32
}

// New returns a matrix of zeros.
func New(rows, cols int) Matrix { return Matrix{rows, cols, make([]float32, rows*cols)} }

// Row returns one row.
func (m Matrix) Row(i int) []float32 { return m.Data[i*m.Cols:][:m.Cols] }

// Slice returns the rows from first up to end, sharing their storage.
func (m Matrix) Slice(first, end int) Matrix {
	return Matrix{end - first, m.Cols, m.Data[first*m.Cols : end*m.Cols]}
}

// SetTransposed sets m to the transpose of a.
func (m Matrix) SetTransposed(a Matrix) {
	const n = 8
	for i := 0; i < a.Rows; i += n {
		r0, r1, r2, r3 := a.Row(i), a.Row(i+1), a.Row(i+2), a.Row(i+3)
		r4, r5, r6, r7 := a.Row(i+4), a.Row(i+5), a.Row(i+6), a.Row(i+7)
		for j := range a.Cols {
			out := (*[n]float32)(m.Data[j*m.Cols+i:])
			out[0], out[1], out[2], out[3] = r0[j], r1[j], r2[j], r3[j]
			out[4], out[5], out[6], out[7] = r4[j], r5[j], r6[j], r7[j]
		}
	}
}

// The share of Adam's momentum and variance that a step keeps.
const (
	MomentumDecay = 0.9
	VarianceDecay = 0.99
	// Tiny keeps directions without a gradient at rest, and all numbers normal.
	Tiny = 1e-18
)

// kernels are the functions that differ by CPU. The assembly checks no bounds.
type kernels struct {
	name string
	products
	// The rest work on multiples of Block numbers.
	dot       func(a, b []float32) float32
	addScaled func(dst, src []float32, factor float32)
	gate      func(dst, acc []float32, limit float32)
	ungate    func(acc, grad []float32, limit float32)
	keep      func(dst, where []float32)
	clamp     func(dst []float32, limit float32)
	adam      func(grad, momentum, variance []float32, scale float32)
}

// Unit does arithmetic for one goroutine.
type Unit struct {
	kernels
	// Scratch space for the factors of a product.
	panel, left []float32
}

// NewUnit returns a unit with the fastest kernels of this CPU that work in single precision.
func NewUnit() *Unit { return &Unit{kernels: available(false)[0]} }

// NewRoughUnit returns a unit that may round the factors of matrix products
// to bfloat16, which has 8 significant bits. On CPUs that can, that doubles their speed.
func NewRoughUnit() *Unit { return &Unit{kernels: available(true)[0]} }

// Gate sets dst to the first half of acc, cut off at 0 and limit, times the second half, cut off at ±limit.
func (u *Unit) Gate(dst, acc []float32, limit float32) { u.gate(dst, acc[:2*len(dst)], limit) }

// Ungate replaces acc by its gradient, given that of Gate's result. Beyond limit it acts as if just at it.
func (u *Unit) Ungate(acc, grad []float32, limit float32) { u.ungate(acc[:2*len(grad)], grad, limit) }

// Keep zeroes dst wherever where is not positive.
func (u *Unit) Keep(dst, where []float32) { u.keep(dst, where[:len(dst)]) }

// Clamp cuts dst off at ±limit. What is not a number stays so.
func (u *Unit) Clamp(dst []float32, limit float32) { u.clamp(dst, limit) }

// Dot returns the dot product.
func (u *Unit) Dot(a, b []float32) float32 { return u.dot(a, b[:len(a)]) }

// AddScaled adds src times a factor to dst.
func (u *Unit) AddScaled(dst, src []float32, factor float32) {
	u.addScaled(dst, src[:len(dst)], factor)
}

// Adam takes a gradient into the momentum and the variance, and replaces it by scale × momentum / √variance.
func (u *Unit) Adam(grad, momentum, variance []float32, scale float32) {
	u.adam(grad, momentum[:len(grad)], variance[:len(grad)], scale)
}
