package linalg

import "slices"

// The sizes that products work in.
const (
	tileRows = 8
	tileCols = Block
	// panelDepth is how many rows of words of the right factor are packed at once, to stay in the L1 cache.
	panelDepth = 192
)

// products are the kernels of matrix products. They read factors as words of 32 bits. A word holds
// one number, or two in bfloat16 that are neighbours along the dimension that the product sums over.
type products struct {
	perWord int
	// packRows copies rows of src, which are step apart, to words of dst that are so many to a row.
	packRows func(dst []float32, cols int, src []float32, step int)
	// packAlong makes a word of each two neighbours. It is nil if a word holds one number.
	packAlong func(dst, src []float32)
	// tile sets 8 by 32 numbers of c to the product of 8 rows of a and a packed panel, or adds that.
	// Word i, k of a is at i*rowStep + k*depthStep.
	tile func(c []float32, cStep int, a []float32, rowStep, depthStep int, panel []float32, add bool)
	// list writes the words of src that are not zero and their places, and returns how many. It may write a Block more.
	list func(places []int32, words, src []float32) int
	// gather does so for StripCols numbers of each row of c, with the listed rows of a strip times their words.
	// Each row's list has an even length, and one of the ends.
	gather func(c []float32, cStep int, strip []float32, ends, places []int32, words []float32, add bool)
}

func resized[T int32 | float32](buffer []T, n int) []T { return slices.Grow(buffer[:0], n)[:n] }

// Mul sets c to a times b. a may have any multiple of 8 rows.
func (u *Unit) Mul(c, a, b Matrix) { u.mul(c, a, b, false) }

// AddMul adds a times b to c.
func (u *Unit) AddMul(c, a, b Matrix) { u.mul(c, a, b, true) }

func (u *Unit) mul(c, a, b Matrix, add bool) {
	if a.Rows != c.Rows || a.Cols != b.Rows {
		panic("linalg: the factors do not fit")
	}
	u.product(c, u.words(a), a.Cols/u.perWord, 1, b, add)
}

// AddTransposedMul adds the transpose of a, times b, to c.
func (u *Unit) AddTransposedMul(c, a, b Matrix) {
	if a.Cols != c.Rows || a.Rows != b.Rows {
		panic("linalg: the factors do not fit")
	}
	// A row's length is often a power of 2. With a little more, a column does not fall into one set of the cache.
	step := a.Cols + Block/2
	u.left = resized(u.left, a.Rows/u.perWord*step)
	for row := range a.Rows / u.perWord {
		u.packRows(u.left[row*step:][:a.Cols], a.Cols, a.Data[row*u.perWord*a.Cols:], a.Cols)
	}
	u.product(c, u.left, 1, step, b, true)
}

// words returns a left factor as words, which are valid until the next product.
func (u *Unit) words(a Matrix) []float32 {
	if u.packAlong == nil || len(a.Data) == 0 {
		return a.Data
	}
	u.left = resized(u.left, len(a.Data)/u.perWord)
	u.packAlong(u.left, a.Data)
	return u.left
}

func (u *Unit) product(c Matrix, a []float32, rowStep, depthStep int, b Matrix, add bool) {
	if c.Cols != b.Cols || c.Rows%tileRows != 0 || c.Cols%tileCols != 0 || b.Rows%u.perWord != 0 {
		panic("linalg: the product does not fit")
	}
	depth := b.Rows / u.perWord
	for k := 0; k < depth; {
		// The rest is shared evenly, so that no panel is thin.
		rows := (depth - k) / ((depth-k-1)/panelDepth + 1)
		u.panel = resized(u.panel, rows*tileCols)
		for j := 0; j < c.Cols; j += tileCols {
			u.packRows(u.panel, tileCols, b.Data[k*u.perWord*b.Cols+j:], b.Cols)
			for i := 0; i < c.Rows; i += tileRows {
				u.tile(c.Data[i*c.Cols+j:], c.Cols, a[i*rowStep+k*depthStep:], rowStep, depthStep, u.panel, add || k > 0)
			}
		}
		k += rows
	}
}
