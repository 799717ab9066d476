package fit

import (
	"math"
	"math/rand/v2"
	"testing"

	"zar/ai/tzaar/net"
)

// No sum of one weight for each feature can tell whether two of them agree, so this needs the squares.
func TestTheRoundedNetworkHasLearntWhatNoPlainSumCould(t *testing.T) {
	header := net.Header{Game: "tzaar"}
	model := NewModel(net.Blank(header))
	model.Randomise(rand.New(rand.NewPCG(1, 1)))
	var samples []Sample
	for i := range net.Feature(batchSize) {
		a, b := i&1, i>>1&1
		samples = append(samples, Sample{Features: []net.Feature{a, 2 + b}, Target: 0.2 + 0.6*float32(a^b)})
	}
	for range 600 {
		model.Learn(samples, 0.005)
	}
	network := model.Network(header)
	for _, sample := range samples[:4] {
		if got := Expectation(network.Score(sample.Features)); math.Abs(float64(got-sample.Target)) > 0.02 {
			t.Errorf("%v gives %v, want %v", sample.Features, got, sample.Target)
		}
	}
}
