package linalg

// available returns the kernels that this CPU can run, the fastest first and plain Go last.
func available() []kernels {
	return append(vectorKernels(), kernels{"go", tileGo, gatherGo, dotGo, addScaledGo, gateGo, ungateGo, keepGo})
}

func addScaledGo(dst, src []float32, factor float32) {
	for i, x := range src[:len(dst)] {
		dst[i] += factor * x
	}
}

func dotGo(a, b []float32) (sum float32) {
	for i, x := range a {
		sum += x * b[i]
	}
	return sum
}

func tileGo(c []float32, cStep int, a []float32, rowStep, depthStep int, panel []float32) {
	for i := range tileRows {
		for k := range len(panel) / tileCols {
			addScaledGo(c[i*cStep:][:tileCols], panel[k*tileCols:], a[i*rowStep+k*depthStep])
		}
	}
}

func gatherGo(dst, rows []float32, terms []Term) {
	for _, term := range terms {
		addScaledGo(dst, rows[int(term.Row)*len(dst):], term.Factor)
	}
}

func gateGo(dst, acc []float32, limit float32) {
	for i := range dst {
		dst[i] = min(max(acc[i], 0), limit) * min(max(acc[len(dst)+i], -limit), limit)
	}
}

func ungateGo(acc, grad []float32, limit float32) {
	for i, g := range grad {
		opener, signal := min(max(acc[i], 0), limit), min(max(acc[len(grad)+i], -limit), limit)
		if acc[i], acc[len(grad)+i] = 0, g*opener; opener > 0 {
			acc[i] = g * signal
		}
	}
}

func keepGo(dst, where []float32) {
	for i, x := range where {
		if x <= 0 {
			dst[i] = 0
		}
	}
}
