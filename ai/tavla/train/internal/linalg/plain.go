package linalg

import (
	"math"

	"zar/ai/internal/cpu"
)

// available returns the kernels that this CPU can run, the fastest first and plain Go last.
func available(rough bool) []kernels {
	plain := products{1, packRowsGo, nil, tileGo, listGo, gatherGo}
	return append(vectorKernels(rough), kernels{cpu.Plain, plain, dotGo, addScaledGo, gateGo, ungateGo, keepGo, clampGo, adamGo})
}

func packRowsGo(dst []float32, cols int, src []float32, step int) {
	for row := range len(dst) / cols {
		copy(dst[row*cols:][:cols], src[row*step:])
	}
}

func listGo(places []int32, words, src []float32) (n int) {
	for place, word := range src {
		if places[n], words[n] = int32(place), word; math.Float32bits(word)<<1 != 0 {
			n++
		}
	}
	return n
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

func clearUnless(add bool, c []float32, rows, step, cols int) {
	for i := 0; i < rows && !add; i++ {
		clear(c[i*step:][:cols])
	}
}

func tileGo(c []float32, cStep int, a []float32, rowStep, depthStep int, panel []float32, add bool) {
	clearUnless(add, c, tileRows, cStep, tileCols)
	for i := range tileRows {
		for k := range len(panel) / tileCols {
			addScaledGo(c[i*cStep:][:tileCols], panel[k*tileCols:], a[i*rowStep+k*depthStep])
		}
	}
}

func gatherGo(c []float32, cStep int, strip []float32, ends, places []int32, words []float32, add bool) {
	clearUnless(add, c, len(ends), cStep, StripCols)
	var i int32
	for row, end := range ends {
		for ; i < end; i++ {
			addScaledGo(c[row*cStep:][:StripCols], strip[places[i]*StripCols:], words[i])
		}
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

func clampGo(dst []float32, limit float32) {
	for i, x := range dst {
		dst[i] = min(max(x, -limit), limit)
	}
}

func adamGo(grad, momentum, variance []float32, scale float32) {
	for i, g := range grad {
		momentum[i] = MomentumDecay*momentum[i] + (1-MomentumDecay)*g + Tiny
		variance[i] = VarianceDecay*variance[i] + (1-VarianceDecay)*g*g + Tiny
		grad[i] = scale * momentum[i] / float32(math.Sqrt(float64(variance[i])))
	}
}
