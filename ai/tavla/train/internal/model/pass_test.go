package model

import (
	"math"
	"math/rand/v2"
	"testing"

	"zar/ai/tavla/internal/inputs"
	"zar/ai/tavla/internal/sample"
	"zar/ai/tavla/net"
)

func trained(rng *rand.Rand, rows int, widths ...int) Model {
	m := Random(rng, rows, widths)
	head := m[len(m)-1]
	for i := range head.Data {
		head.Data[i] = float32(0.2 * rng.NormFloat64())
	}
	return m
}

func TestGradientIsTheSlopeOfTheLoss(t *testing.T) {
	rng, encoder := rand.New(rand.NewPCG(1, 1)), inputs.NewEncoder()
	m := trained(rng, inputs.Rows, 128, 64)
	// The loss is half the sum of the squared outputs, so its gradient is the outputs as they stand.
	run := func() (loss float64, gradient Model) {
		pass := NewPass(m)
		pass.Begin()
		for _, turn := range sample.Turns(1, 30) {
			var list inputs.List
			pass.Add(encoder.All(&list, &turn.Board))
		}
		for _, output := range pass.Forward().Data {
			loss += float64(output*output) / 2
		}
		pass.Backward()
		return loss, pass.Gradient
	}
	before, gradient := run()
	for depth, layer := range m {
		length := 0.0
		for _, g := range gradient[depth].Data {
			length += float64(g * g)
		}
		// A step down the gradient that should lower the loss by a thousandth.
		for i, g := range gradient[depth].Data {
			layer.Data[i] -= g * float32(before/1000/length)
		}
		after, next := run()
		if fall := (before - after) / (before / 1000); math.Abs(fall-1) > 0.03 {
			t.Errorf("layer %d: the loss fell by %.3f of what its gradient promised", depth, fall)
		}
		before, gradient = after, next
	}
}

func TestTheIntegerNetworkComputesWhatWasLearnt(t *testing.T) {
	rng, encoder := rand.New(rand.NewPCG(2, 2)), inputs.NewEncoder()
	judge := trained(rng, inputs.Rows, 256, 128, 64)
	network, err := net.Quantize("test", [net.Roles][]net.Matrix[float32]{
		judge.Export(), judge.Export(), trained(rng, inputs.BoardRows, net.PrunerWidth).Export(),
	})
	if err != nil {
		t.Fatal(err)
	}
	evaluator, pass := net.NewEvaluator(network, net.Kernels()[0]), NewPass(judge)
	turns := sample.Turns(2, PassRows)
	for _, turn := range turns {
		var list inputs.List
		pass.Add(encoder.All(&list, &turn.Board))
	}
	outputs := pass.Forward()
	for i, turn := range turns {
		var win, all float64
		for outcome, logit := range outputs.Row(i)[:net.Outcomes] {
			if net.Possible(&turn.Board, net.RoleOf(&turn.Board)).Has(outcome) {
				if all += math.Exp(float64(logit)); outcome < net.LosePlain {
					win = all
				}
			}
		}
		if got := float64(evaluator.Evaluate(&turn.Board).Win) / 65535; math.Abs(got-win/all) > 0.002 {
			t.Errorf("%s: integers give %.4f, floats %.4f", turn.Board.PositionID(), got, win/all)
		}
	}
}
