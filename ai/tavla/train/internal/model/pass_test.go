package model

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"zar/ai/tavla/internal/eval"
	"zar/ai/tavla/internal/inputs"
	"zar/ai/tavla/internal/sample"
	"zar/ai/tavla/net"
	"zar/ai/tavla/train/internal/linalg"
	"zar/engine/tavla"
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
	rng, encoder := rand.New(rand.NewPCG(1, 1)), inputs.Newest(tavla.Tavla).NewEncoder()
	m := trained(rng, inputs.Newest(tavla.Tavla).Rows(), 128, 64)
	// The loss is half the sum of the squared outputs, so its gradient is the outputs as they stand.
	run := func() (loss float64, gradient Model) {
		pass := NewPass(m, linalg.NewUnit())
		pass.Begin()
		for _, turn := range sample.Turns(1, 30) {
			var list inputs.List
			pass.Add(encoder.All(&list, &turn.Board), nil)
		}
		for _, output := range pass.Forward().Data {
			loss += float64(output*output) / 2
		}
		pass.Backward()
		return loss, pass.Gradient(nil)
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
	rng, encoder := rand.New(rand.NewPCG(2, 2)), inputs.Newest(tavla.Tavla).NewEncoder()
	set, stakes := inputs.Newest(tavla.Tavla), eval.Stakes{WinMars: 2 * eval.Point, LoseMars: eval.Point / 4, LoseTriple: eval.Point}
	fast, large := trained(rng, set.Rows(), 128, 64).Export(set.Rows()), trained(rng, set.Rows(), 256, 128, 64)
	network, err := net.Quantize("test", tavla.Tavla, net.Models[float32]{
		fast, fast, trained(rng, set.PrunerRows(), net.PrunerWidth).Export(set.PrunerRows()), large.Export(set.Rows()),
	})
	if err != nil {
		t.Fatal(err)
	}
	evaluator, pass := net.NewLargeEvaluator(network, net.Kernels()[0]), NewPass(large, linalg.NewUnit())
	evaluator.SetStakes(stakes)
	pass.Begin()
	turns := slices.DeleteFunc(sample.Turns(2, PassRows), func(turn sample.Turn) bool { return !turn.Board.Contact() })
	for _, turn := range turns {
		pass.Add(encoder.All(new(inputs.List), &turn.Board), set.Tell(stakes).Append(nil, set.Rows()))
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

func TestAGrownModelComputesWhatItDid(t *testing.T) {
	rng, encoder := rand.New(rand.NewPCG(4, 4)), inputs.Newest(tavla.Tavla).NewEncoder()
	outputs := func(m Model) []float32 {
		pass := NewPass(m, linalg.NewUnit())
		pass.Begin()
		for _, turn := range sample.Turns(4, 20) {
			pass.Add(encoder.All(new(inputs.List), &turn.Board), nil)
		}
		return pass.Forward().Data
	}
	m := trained(rng, inputs.FeatureRows, 256, 64)
	for _, widths := range [][]int{{256, 64}, {640, 128}, {256, 128, 64, 192}} {
		grown, err := m.Grown(rng, widths)
		if err != nil {
			t.Fatal(err)
		}
		near := func(a, b float32) bool { return math.Abs(float64(a-b)) < 1e-4 }
		if !slices.Equal(grown.Widths(), widths) || !slices.EqualFunc(outputs(grown), outputs(m), near) {
			t.Errorf("grown to %v, it has the widths %v or other outputs", widths, grown.Widths())
		}
	}
	for _, widths := range [][]int{{128, 64}, {512}} {
		if _, err := m.Grown(rng, widths); err == nil {
			t.Errorf("it grew to %v", widths)
		}
	}
}
