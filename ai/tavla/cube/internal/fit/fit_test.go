package main

import (
	"math"
	"math/rand/v2"
	"testing"

	"zar/ai/tavla/cube"
	"zar/ai/tavla/net"
	"zar/engine/tavla"
)

func weightOf(c *cube.Correction, n int) float64 {
	return float64(c[n/cube.Features][n%cube.Features]) / cube.WeightUnit
}

func TestTheRegressionFindsWeightsWhoseInputsGoTogether(t *testing.T) {
	want := map[int]float64{3: 0.5, 40: -1.25, weights - 1: 2}
	random := rand.New(rand.NewPCG(1, 2))
	var correction cube.Correction
	correction[0][3] = cube.WeightUnit // a wrong start
	correction[1][0] = cube.WeightUnit // no sample bears on it

	var fit regression
	for range 50_000 {
		shared := random.NormFloat64()
		var inputs []input
		miss := 0.1 * random.NormFloat64()
		for _, n := range []int{3, 40, weights - 1} {
			value := shared + random.NormFloat64()
			inputs = append(inputs, input{n, value})
			miss += value * (want[n] - weightOf(&correction, n))
		}
		fit.add(inputs, miss)
	}
	fit.improve(&correction)
	for n := range weights {
		if got := weightOf(&correction, n); !(math.Abs(got-want[n]) < 0.003) {
			t.Errorf("weight %d is %g, want %g", n, got, want[n])
		}
	}
}

// missOnFreshGames is the root mean square of what the targets correct, in games that no fit has seen.
// A few games weigh so much that 40 of them can rank two corrections wrongly.
func missOnFreshGames(network *net.Network, correction *cube.Correction) float64 {
	p := newPlayer(network, correction, 0.9)
	p.rng = rand.New(rand.NewPCG(2, 2))
	var fit regression
	for range 300 {
		p.playGame(&fit)
	}
	return math.Sqrt(fit.squares / float64(fit.samples))
}

func TestAShortFitImprovesOnJanowskiAndTheShippedOneOnThat(t *testing.T) {
	for _, variant := range []tavla.Variant{tavla.Tavla, tavla.Nardy} {
		t.Run(variant.String(), func(t *testing.T) { checkFit(t, variant) })
	}
}

// checkFit wants a short fit to leave at most nine tenths of the miss.
func checkFit(t *testing.T, variant tavla.Variant) {
	network, err := net.Load(variant, "")
	if err != nil {
		t.Fatal(err)
	}
	learnt := new(cube.Correction)
	p := newPlayer(network, learnt, 0.9)
	var fit regression
	for range 600 {
		p.playGame(&fit)
	}
	fit.improve(learnt)

	none := missOnFreshGames(network, new(cube.Correction))
	short := missOnFreshGames(network, learnt)
	shipped := missOnFreshGames(network, cube.Shipped(variant))
	t.Logf("the miss is %.4f without a correction, %.4f after a short fit and %.4f as shipped", none, short, shipped)
	if !(short < 0.9*none && shipped < short) {
		t.Error("each should be clearly less than the one before")
	}
}
