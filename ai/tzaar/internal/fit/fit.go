// Package fit trains a Tzaar network. It keeps the weights as floats, moves
// them by Adam on the cross-entropy, and rounds them into an [net.Network].
package fit

import (
	"math"
	"math/rand/v2"

	"zar/ai/tzaar/net"
)

// Sample is a position with the result that the side to act can expect, from 0 to 1.
type Sample struct {
	Features []net.Feature
	Target   float32
}

type vector [net.Width]float32

// unit is a row of weights with its state in the optimiser.
type unit struct {
	weights, gradient, momentum, variance vector
	touched                               bool
}

// Model is a network in training.
type Model struct {
	rows   []unit
	output unit
	steps  int
}

const (
	batchSize = 512
	// rowBound keeps the sum of a position's rows far from the limits of 16 bits.
	rowBound    = 2
	outputBound = float32(net.MaxOutput) / net.Logit
	// decay pulls the rows of rare features back towards zero.
	decay = 0.02
)

// NewModel starts from a network's weights.
func NewModel(network *net.Network) *Model {
	m := &Model{rows: make([]unit, len(network.Rows()))}
	for i := range net.Width {
		for r := range m.rows {
			m.rows[r].weights[i] = float32(network.Rows()[r][i]) / net.One
		}
		m.output.weights[i] = float32(network.Output[i]) / net.Logit
	}
	return m
}

// Randomise gives the weights small random values, so that the sums can come to differ.
func (m *Model) Randomise(random *rand.Rand) {
	for i := range net.Linear {
		for r := range m.rows {
			m.rows[r].weights[i] = 0.004 + 0.01*float32(random.NormFloat64())
		}
		m.output.weights[i] = 0.5 - float32(i%2)
	}
}

// Network rounds the weights.
func (m *Model) Network(header net.Header) *net.Network {
	network := net.Blank(header)
	rows := network.Rows()
	for i := range net.Width {
		for r := range m.rows {
			rows[r][i] = int16(math.Round(float64(m.rows[r].weights[i] * net.One)))
		}
		network.Output[i] = int16(math.Round(float64(m.output.weights[i] * net.Logit)))
	}
	return network
}

// Expectation turns a score into the result that it stands for.
func Expectation(score int) float32 { return sigmoid(float32(score) / net.Logit) }

func sigmoid(x float32) float32 { return float32(1 / (1 + math.Exp(-float64(x)))) }

// Learn goes through the samples once, in order, and returns the root of the
// mean squared error that each had before it was learnt.
func (m *Model) Learn(samples []Sample, rate float32) float64 {
	var squares float64
	for i, sample := range samples {
		miss := m.backPropagate(sample)
		squares += float64(miss * miss)
		if (i+1)%batchSize == 0 || i+1 == len(samples) {
			m.step(rate)
		}
	}
	return math.Sqrt(squares / float64(max(len(samples), 1)))
}

func (m *Model) backPropagate(sample Sample) (miss float32) {
	var sums, slopes vector
	for _, feature := range sample.Features {
		sums.add(&m.rows[feature].weights)
	}
	logit := sums[net.Linear]
	for i := range net.Linear {
		sums[i] = min(max(sums[i], 0), 1)
		logit += sums[i] * sums[i] * m.output.weights[i]
	}
	miss = sigmoid(logit) - sample.Target
	slopes[net.Linear] = miss
	for i := range net.Linear {
		m.output.gradient[i] += miss * sums[i] * sums[i]
		if sums[i] < 1 {
			slopes[i] = miss * 2 * sums[i] * m.output.weights[i]
		}
	}
	for _, feature := range sample.Features {
		row := &m.rows[feature]
		row.gradient.add(&slopes)
		row.touched = true
	}
	return miss
}

func (v *vector) add(w *vector) {
	for i := 0; i < len(v); i += 4 {
		v[i] += w[i]
		v[i+1] += w[i+1]
		v[i+2] += w[i+2]
		v[i+3] += w[i+3]
	}
}

func (m *Model) step(rate float32) {
	const warmUp = 100 // steps, while the variances are still too small
	m.steps++
	rate *= min(float32(m.steps)/warmUp, 1)
	for r := range m.rows {
		if m.rows[r].touched {
			m.rows[r].step(rate, rowBound)
		}
	}
	m.output.step(4*rate, outputBound)
}

func (u *unit) step(rate, bound float32) {
	const (
		// floor damps the steps of features that are seldom seen.
		floor = 0.1
		// tiny keeps the moments of a dead sum from becoming denormal numbers, which are slow.
		tiny = 1e-12
	)
	for i, gradient := range u.gradient {
		u.momentum[i] += 0.1*(gradient-u.momentum[i]) + tiny
		u.variance[i] += 0.01*(gradient*gradient-u.variance[i]) + tiny
		weight := u.weights[i] - rate*(u.momentum[i]/(float32(math.Sqrt(float64(u.variance[i])))+floor)+decay*u.weights[i])
		u.weights[i] = min(max(weight, -bound), bound)
	}
	u.gradient, u.touched = vector{}, false
}
