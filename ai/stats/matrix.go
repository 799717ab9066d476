package stats

// matrix is a square table of numbers, by rows.
type matrix [][]float64

func newMatrix(size int) matrix {
	m := make(matrix, size)
	for i := range m {
		m[i] = make([]float64, size)
	}
	return m
}

// link adds an edge of some weight to the Laplacian matrix of a graph.
func (m matrix) link(a, b int, weight float64) {
	m[a][a] += weight
	m[b][b] += weight
	m[a][b] -= weight
	m[b][a] -= weight
}

func (m matrix) times(vector []float64) []float64 {
	product := make([]float64, len(m))
	for i, row := range m {
		for j, x := range row {
			product[i] += x * vector[j]
		}
	}
	return product
}

// centredInverse inverts a Laplacian matrix in place, for vectors whose sum over each connected group is zero.
// Adding a constant within each group makes it positive definite and changes nothing for those vectors, so
// Gauss-Jordan elimination needs no pivoting.
func (m matrix) centredInverse(groups []int) matrix {
	constants := make([]float64, len(m))
	for i, group := range groups {
		constants[group] = max(constants[group], m[i][i], 1e-9)
	}
	for i, row := range m {
		for j := range row {
			if groups[i] == groups[j] {
				row[j] += constants[groups[i]]
			}
		}
	}
	for p, pivot := range m {
		scale := 1 / pivot[p]
		pivot[p] = 1
		for j := range pivot {
			pivot[j] *= scale
		}
		for i, row := range m {
			if factor := row[p]; i != p {
				row[p] = 0
				for j, x := range pivot {
					row[j] -= factor * x
				}
			}
		}
	}
	return m
}
