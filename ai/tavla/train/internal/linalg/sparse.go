package linalg

import "slices"

// StripCols divides the columns of a product whose left factor is sparse.
const StripCols = 64

// Sparse is a left factor that is mostly zeros, as lists of the rest.
type Sparse struct {
	cols   int
	ends   []int32 // of each row's list
	places []int32
	words  []float32
}

// SetSparse sets s to a.
func (u *Unit) SetSparse(s *Sparse, a Matrix) {
	words, end := u.words(a), 0
	s.cols, s.ends = a.Cols, s.ends[:0]
	s.places, s.words = resized(s.places, len(words)+Block), resized(s.words, len(words)+Block)
	for row := range slices.Chunk(words, a.Cols/u.perWord) {
		end += u.list(s.places[end:], s.words[end:], row)
		s.places[end], s.words[end] = 0, 0
		end += end & 1
		s.ends = append(s.ends, int32(end))
	}
}

// Strips is the right factor of sparse products, cut into strips of which each about fits the L1 cache.
type Strips struct {
	rows, cols int
	words      []float32
}

// SetStrips sets s to b.
func (u *Unit) SetStrips(s *Strips, b Matrix) {
	s.rows, s.cols, s.words = b.Rows, b.Cols, resized(s.words, len(b.Data)/u.perWord)
	depth := b.Rows / u.perWord
	for j := 0; j < b.Cols; j += StripCols {
		u.packRows(s.words[j*depth:][:depth*StripCols], StripCols, b.Data[j:], b.Cols)
	}
}

// SparseMul sets c to a times b.
func (u *Unit) SparseMul(c Matrix, a *Sparse, b *Strips) {
	a.mustFit(c, b.rows, b.cols)
	for j := 0; j < c.Cols; j += StripCols {
		u.gather(c.Data[j:], c.Cols, b.words[j*b.rows/u.perWord:], a.ends, a.places, a.words, false)
	}
}

// AddSparseMul adds a times b to c.
func (u *Unit) AddSparseMul(c Matrix, a *Sparse, b Matrix) {
	a.mustFit(c, b.Rows, b.Cols)
	u.panel = resized(u.panel, b.Rows/u.perWord*StripCols)
	for j := 0; j < c.Cols; j += StripCols {
		u.packRows(u.panel, StripCols, b.Data[j:], b.Cols)
		u.gather(c.Data[j:], c.Cols, u.panel, a.ends, a.places, a.words, true)
	}
}

func (s *Sparse) mustFit(c Matrix, rows, cols int) {
	if c.Rows != len(s.ends) || c.Cols != cols || s.cols != rows || cols%StripCols != 0 {
		panic("linalg: the sparse product does not fit")
	}
}
