// Package linalg is the floating-point arithmetic of training. Its few kernels
// have versions for AVX2 and AVX-512 beside the plain ones. Their results may
// differ in the last bits, which only training can afford.
package linalg

// Block divides every dimension of a matrix.
const Block = 32

// The sizes that the kernels work in.
const (
	tileRows = 8
	tileCols = Block
	// panelDepth is how many rows of the right factor are packed at once, to stay in the first cache.
	panelDepth = 192
	// GatherChunk divides the width of the rows that Gather adds.
	GatherChunk = 128
)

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

// Term is a row of some matrix, and a factor.
type Term struct {
	Row    int32
	Factor float32
}

// kernels are the functions that differ by CPU. The assembly checks no bounds.
type kernels struct {
	name string
	// tile adds to 8 by 32 numbers of c the product of 8 rows of a and a packed panel.
	// Element i, k of a is at i*rowStep + k*depthStep.
	tile func(c []float32, cStep int, a []float32, rowStep, depthStep int, panel []float32)
	// gather adds the terms to dst; a row is as wide as dst.
	gather func(dst, rows []float32, terms []Term)
	// The rest work on multiples of Block numbers.
	dot       func(a, b []float32) float32
	addScaled func(dst, src []float32, factor float32)
	gate      func(dst, acc []float32, limit float32)
	ungate    func(acc, grad []float32, limit float32)
	keep      func(dst, where []float32)
}

// Unit does arithmetic for one goroutine.
type Unit struct {
	kernels
	panel []float32
}

// NewUnit returns a unit with the fastest kernels of this CPU.
func NewUnit() *Unit { return newUnit(available()[0]) }

func newUnit(k kernels) *Unit { return &Unit{k, make([]float32, panelDepth*tileCols)} }

// Mul sets c to a times b. a may have any multiple of 8 rows.
func (u *Unit) Mul(c, a, b Matrix) {
	clear(c.Data)
	u.AddMul(c, a, b)
}

// AddMul adds a times b to c.
func (u *Unit) AddMul(c, a, b Matrix) { u.addProduct(c, a.Data, a.Cols, 1, b) }

// AddTransposedMul adds the transpose of a, times b, to c.
func (u *Unit) AddTransposedMul(c, a, b Matrix) { u.addProduct(c, a.Data, 1, a.Cols, b) }

func (u *Unit) addProduct(c Matrix, a []float32, rowStep, depthStep int, b Matrix) {
	if len(a) != c.Rows*b.Rows || c.Cols != b.Cols || c.Rows%tileRows != 0 || c.Cols%tileCols != 0 {
		panic("linalg: the matrices do not fit")
	}
	for k := 0; k < b.Rows; k += panelDepth {
		panel := u.panel[:min(panelDepth, b.Rows-k)*tileCols]
		for j := 0; j < c.Cols; j += tileCols {
			for to, from := 0, k*b.Cols+j; to < len(panel); to, from = to+tileCols, from+b.Cols {
				copy(panel[to:to+tileCols], b.Data[from:from+tileCols])
			}
			for i := 0; i < c.Rows; i += tileRows {
				u.tile(c.Data[i*c.Cols+j:], c.Cols, a[i*rowStep+k*depthStep:], rowStep, depthStep, panel)
			}
		}
	}
}

// Gather adds to dst each term's row of m times its factor.
func (u *Unit) Gather(dst []float32, m Matrix, terms []Term) { u.gather(dst[:m.Cols], m.Data, terms) }

// Gate sets dst to the first half of acc, cut off at 0 and limit, times the second half, cut off at ±limit.
func (u *Unit) Gate(dst, acc []float32, limit float32) { u.gate(dst, acc[:2*len(dst)], limit) }

// Ungate replaces acc by its gradient, given that of Gate's result. Beyond limit it acts as if just at it.
func (u *Unit) Ungate(acc, grad []float32, limit float32) { u.ungate(acc[:2*len(grad)], grad, limit) }

// Keep zeroes dst wherever where is not positive.
func (u *Unit) Keep(dst, where []float32) { u.keep(dst, where[:len(dst)]) }

// Dot returns the dot product.
func (u *Unit) Dot(a, b []float32) float32 { return u.dot(a, b[:len(a)]) }

// AddScaled adds src times a factor to dst.
func (u *Unit) AddScaled(dst, src []float32, factor float32) {
	u.addScaled(dst, src[:len(dst)], factor)
}
