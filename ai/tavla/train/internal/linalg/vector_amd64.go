package linalg

import "zar/ai/internal/cpu"

func vectorKernels() []kernels {
	var all []kernels
	if cpu.Use.AVX512 {
		all = append(all, kernels{"avx512", tileAVX512, gatherAVX512, dotAVX2, addScaledAVX2, gateAVX2, ungateAVX2, keepAVX2})
	}
	if cpu.Use.AVX2 {
		all = append(all, kernels{"avx2", tileAVX2, gatherAVX2, dotAVX2, addScaledAVX2, gateAVX2, ungateAVX2, keepAVX2})
	}
	return all
}

func tileAVX2(c []float32, cStep int, a []float32, rowStep, depthStep int, panel []float32) {
	for i := 0; i < tileRows; i += tileRows / 2 {
		for j := 0; j < tileCols; j += tileCols / 2 {
			quarterAVX2(&c[i*cStep+j], cStep, &a[i*rowStep], rowStep, depthStep, &panel[j], len(panel)/tileCols)
		}
	}
}

//go:noescape
func quarterAVX2(c *float32, cStep int, a *float32, rowStep, depthStep int, panel *float32, depth int)

//go:noescape
func tileAVX512(c []float32, cStep int, a []float32, rowStep, depthStep int, panel []float32)

//go:noescape
func gatherAVX2(dst, rows []float32, terms []Term)

//go:noescape
func gatherAVX512(dst, rows []float32, terms []Term)

//go:noescape
func dotAVX2(a, b []float32) float32

//go:noescape
func addScaledAVX2(dst, src []float32, factor float32)

//go:noescape
func gateAVX2(dst, acc []float32, limit float32)

//go:noescape
func ungateAVX2(acc, grad []float32, limit float32)

//go:noescape
func keepAVX2(dst, where []float32)
