package linalg

import "zar/ai/internal/cpu"

func vectorKernels(rough bool) []kernels {
	var all []kernels
	add := func(usable bool, name string, p products) {
		if usable {
			all = append(all, kernels{name, p, dotAVX2, addScaledAVX2, gateAVX2, ungateAVX2, keepAVX2, clampAVX2, adamAVX2})
		}
	}
	add(cpu.Use.BF16 && rough, "bf16", products{2, packRowsBF16, packAlongBF16, tileBF16, listAVX512, gatherBF16})
	add(cpu.Use.AVX512, cpu.AVX512, products{1, packRowsAVX2, nil, tileAVX512, listAVX512, gatherAVX512})
	add(cpu.Use.AVX2, cpu.AVX2, products{1, packRowsAVX2, nil, tileAVX2, listGo, gatherAVX2})
	return all
}

//nolint:unused // adamAVX2 reads them
var adamNumbers = [...]float32{MomentumDecay, 1 - MomentumDecay, VarianceDecay, 1 - VarianceDecay, Tiny}

func tileAVX2(c []float32, cStep int, a []float32, rowStep, depthStep int, panel []float32, add bool) {
	clearUnless(add, c, tileRows, cStep, tileCols)
	for i := 0; i < tileRows; i += tileRows / 2 {
		for j := 0; j < tileCols; j += tileCols / 2 {
			quarterAVX2(&c[i*cStep+j], cStep, &a[i*rowStep], rowStep, depthStep, &panel[j], len(panel)/tileCols)
		}
	}
}

//go:noescape
func quarterAVX2(c *float32, cStep int, a *float32, rowStep, depthStep int, panel *float32, depth int)

//go:noescape
func tileAVX512(c []float32, cStep int, a []float32, rowStep, depthStep int, panel []float32, add bool)

//go:noescape
func tileBF16(c []float32, cStep int, a []float32, rowStep, depthStep int, panel []float32, add bool)

//go:noescape
func packRowsAVX2(dst []float32, cols int, src []float32, step int)

//go:noescape
func packRowsBF16(dst []float32, cols int, src []float32, step int)

//go:noescape
func packAlongBF16(dst, src []float32)

//go:noescape
func listAVX512(places []int32, words, src []float32) int

//go:noescape
func gatherAVX2(c []float32, cStep int, strip []float32, ends, places []int32, words []float32, add bool)

//go:noescape
func gatherAVX512(c []float32, cStep int, strip []float32, ends, places []int32, words []float32, add bool)

//go:noescape
func gatherBF16(c []float32, cStep int, strip []float32, ends, places []int32, words []float32, add bool)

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

//go:noescape
func clampAVX2(dst []float32, limit float32)

//go:noescape
func adamAVX2(grad, momentum, variance []float32, scale float32)
