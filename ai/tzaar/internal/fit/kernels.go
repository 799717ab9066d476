package fit

import (
	"math"

	"zar/ai/tzaar/net"
)

// vector is one row of weights, or one sum of rows.
type vector [net.Width]float32

// The trainer's kernels. They start as the plain twins below, which vector code replaces where the CPU has it.
var (
	gather   = gatherGo
	scatter  = scatterGo
	activate = activateGo
	backward = backwardGo
	adam     = adamGo
)

// gatherGo sets sums to the sum of the features' rows.
func gatherGo(sums *vector, rows []vector, features []net.Feature) {
	*sums = vector{}
	for _, feature := range features {
		sums.add(&rows[feature])
	}
}

// scatterGo adds slopes to each feature's row.
func scatterGo(slopes *vector, rows []vector, features []net.Feature) {
	for _, feature := range features {
		rows[feature].add(slopes)
	}
}

func (v *vector) add(w *vector) {
	for i := 0; i < len(v); i += 4 {
		v[i] += w[i]
		v[i+1] += w[i+1]
		v[i+2] += w[i+2]
		v[i+3] += w[i+3]
	}
}

// activateGo clips the sums, and returns the logit.
func activateGo(clipped, sums, head *vector) (logit float32) {
	for i := range net.Gates {
		clipped[i], clipped[net.Gates+i] = min(max(sums[i], 0), net.Clip), min(max(sums[net.Gates+i], -net.Clip), net.Clip)
		logit += clipped[i] * clipped[net.Gates+i] * head[i]
	}
	return logit
}

// backwardGo turns the sums into their slopes, and adds to the gradient of the head.
func backwardGo(sums, clipped, head, gradient *vector, miss float32) {
	slope := func(i int, through float32) float32 {
		if sums[i] != clipped[i] {
			through = 0
		}
		return through + pull*(sums[i]-min(max(sums[i], -2*net.Clip), 2*net.Clip))
	}
	for i := range net.Gates {
		gate, signal := clipped[i], clipped[net.Gates+i]
		gradient[i] += miss * gate * signal
		sums[i], sums[net.Gates+i] = slope(i, miss*head[i]*signal), slope(net.Gates+i, miss*head[i]*gate)
	}
}

// step holds the numbers of one step of Adam.
type step struct {
	// momentum and variance are the shares that a new gradient has in the two moments.
	momentum, variance float32
	// tiny keeps the moments of a dead sum from becoming denormal numbers, which are slow.
	tiny float32
	// floor damps the steps of features that are seldom seen.
	floor float32
	// keep is what weight decay leaves of a weight.
	rate, keep float32
	low, high  float32
}

func newStep(rate, bound float32) step {
	const decay = 0.02
	return step{momentum: 0.1, variance: 0.01, tiny: 1e-12, floor: 0.1, rate: rate, keep: 1 - rate*decay, low: -bound, high: bound}
}

// adamGo moves a row of weights, and clears its gradient.
func adamGo(weights, gradient, momentum, variance *vector, s *step) {
	for i, slope := range gradient {
		momentum[i] += s.momentum*(slope-momentum[i]) + s.tiny
		variance[i] += s.variance*(slope*slope-variance[i]) + s.tiny
		move := s.rate * momentum[i] / (float32(math.Sqrt(float64(variance[i]))) + s.floor)
		weights[i] = min(max(s.keep*weights[i]-move, s.low), s.high)
	}
	*gradient = vector{}
}
