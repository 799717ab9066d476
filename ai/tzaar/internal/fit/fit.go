// Package fit is the trainer of a Tzaar network. It keeps the weights as floats, moves
// them by Adam on the cross-entropy, and rounds them into a [net.Network].
package fit

import (
	"math"
	"math/rand/v2"

	"zar/ai/tzaar/net"
)

// Sample is a position with the result that the side to act can expect, from 0 to 1.
type Sample struct {
	Features []net.Feature
	Head     uint8
	Target   float32
}

// Model is a network in training. Its last rows are the output heads, which use half of theirs.
type Model struct {
	weights, gradients, momenta, variances []vector
	// touched marks the rows that the batch has used, and seen those that any has since [Model.Forget].
	touched, seen []bool
	heads         int // the row of the first head
	steps         int
}

const (
	// BatchSize is the number of samples behind one step of the weights.
	BatchSize = 2048
	rowBound  = 4
	headBound = 30
	// pull is the gradient that brings back a sum that nears the size at which it would wrap around.
	pull = 0.01
)

// NewModel starts from a network's weights.
func NewModel(network *net.Network) *Model {
	rows := len(network.Rows) + net.Heads
	m := &Model{
		weights: make([]vector, rows), gradients: make([]vector, rows), momenta: make([]vector, rows), variances: make([]vector, rows),
		touched: make([]bool, rows), seen: make([]bool, rows), heads: len(network.Rows),
	}
	for r := range network.Rows {
		for i, weight := range &network.Rows[r] {
			m.weights[r][i] = float32(weight) / net.One
		}
	}
	for h := range network.Heads {
		for i, weight := range &network.Heads[h] {
			m.weights[m.heads+h][i] = float32(weight) / net.HeadOne
		}
	}
	return m
}

// Randomise gives the weights small random values, so that the sums can come to differ.
func (m *Model) Randomise(random *rand.Rand) {
	for r := range m.heads {
		for i := range net.Width {
			m.weights[r][i] = 0.004 + 0.01*float32(random.NormFloat64())
		}
	}
	for h := range net.Heads {
		for i := range net.Gates {
			m.weights[m.heads+h][i] = 0.25 - 0.5*float32(i%2)
		}
	}
}

// Network rounds the weights, those of the rows to multiples of a grain. The coarser, the better the file compresses.
func (m *Model) Network(header net.Header, grain int16) *net.Network {
	network := net.Blank(header)
	for r := range network.Rows {
		for i, weight := range &m.weights[r] {
			network.Rows[r][i] = grain * round(weight*net.One/float32(grain))
		}
	}
	for h := range network.Heads {
		for i := range net.Gates {
			network.Heads[h][i] = round(m.weights[m.heads+h][i] * net.HeadOne)
		}
	}
	return network
}

func round(x float32) int16 { return int16(math.RoundToEven(float64(x))) }

// Expectation turns a score into the result that it stands for.
func Expectation(score int) float32 { return sigmoid(float32(score) / net.Logit) }

func sigmoid(x float32) float32 { return float32(1 / (1 + math.Exp(-float64(x)))) }

// RMSE returns the root of the mean squared error on some samples.
func (m *Model) RMSE(samples []Sample) float64 {
	var squares float64
	var sums, clipped vector
	for i := range samples {
		miss := m.forward(&samples[i], &sums, &clipped) - samples[i].Target
		squares += float64(miss * miss)
	}
	return math.Sqrt(squares / float64(max(len(samples), 1)))
}

func (m *Model) forward(sample *Sample, sums, clipped *vector) float32 {
	gather(sums, m.weights, sample.Features)
	return sigmoid(activate(clipped, sums, &m.weights[m.heads+int(sample.Head)]))
}

// Learn takes one step on a batch of samples.
func (m *Model) Learn(batch []Sample, rate float32) {
	var sums, clipped vector
	for i := range batch {
		sample := &batch[i]
		head, miss := m.heads+int(sample.Head), m.forward(sample, &sums, &clipped)-sample.Target
		backward(&sums, &clipped, &m.weights[head], &m.gradients[head], miss)
		scatter(&sums, m.gradients, sample.Features)
		m.touched[head] = true
		for _, feature := range sample.Features {
			m.touched[feature] = true
		}
	}
	const warmUp = 100 // steps, while the variances are still too small
	m.steps++
	rate *= min(float32(m.steps)/warmUp, 1)
	rows, heads := newStep(rate, rowBound), newStep(2*rate, headBound)
	for r, touched := range m.touched {
		if !touched {
			continue
		}
		step := &rows
		if r >= m.heads {
			step = &heads
		}
		adam(&m.weights[r], &m.gradients[r], &m.momenta[r], &m.variances[r], step)
		m.touched[r], m.seen[r] = false, true
	}
}

// Forget shrinks the rows that no sample has used since the last call. Many features
// can never occur, and their rows cost nothing in a compressed file once they are zero.
func (m *Model) Forget() {
	for r, seen := range m.seen[:m.heads] {
		for i := 0; !seen && i < net.Width; i++ {
			if m.weights[r][i] *= 0.97; m.weights[r][i]*m.weights[r][i] < 1e-12 {
				m.weights[r][i] = 0
			}
		}
	}
	clear(m.seen)
}
