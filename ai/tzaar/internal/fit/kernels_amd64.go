package fit

import (
	"zar/ai/internal/cpu"
	"zar/ai/tzaar/net"
)

// limits holds the clip, twice the clip and the pull, for the assembly.
var limits = [3]float32{net.Clip, 2 * net.Clip, pull}

func init() {
	if cpu.Use.AVX2 {
		gather, scatter, adam = gatherAVX2, scatterAVX2, adamAVX2
		activate = func(clipped, sums, head *vector) float32 { return activateAVX2(clipped, sums, head, &limits) }
		backward = func(sums, clipped, head, gradient *vector, miss float32) {
			backwardAVX2(sums, clipped, head, gradient, &limits, miss)
		}
	}
}

//go:noescape
func gatherAVX2(sums *vector, rows []vector, features []net.Feature)

//go:noescape
func scatterAVX2(slopes *vector, rows []vector, features []net.Feature)

//go:noescape
func activateAVX2(clipped, sums, head *vector, limits *[3]float32) float32

//go:noescape
func backwardAVX2(sums, clipped, head, gradient *vector, limits *[3]float32, miss float32)

//go:noescape
func adamAVX2(weights, gradient, momentum, variance *vector, s *step)
