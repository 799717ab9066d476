package model

import (
	"math"
	"math/bits"
	"math/rand/v2"
	"slices"
	"testing"

	"zar/ai/tavla/internal/inputs"
	"zar/ai/tavla/internal/sample"
	"zar/ai/tavla/train/internal/linalg"
	"zar/engine/tavla"
)

func TestPairingKeepsTheOutputsAndLeavesMorePairsIdle(t *testing.T) {
	m, encoder := trained(rand.New(rand.NewPCG(3, 3)), inputs.FeatureRows, 256, 64, 64), inputs.Newest(tavla.Tavla).NewEncoder()
	var boards [][]inputs.Entry
	for _, turn := range sample.Turns(3, 3*PassRows/2) {
		boards = append(boards, encoder.All(new(inputs.List), &turn.Board))
	}
	measure := func() (outputs []float32, busy int) {
		pass := NewPass(m, linalg.NewUnit())
		pass.Begin()
		for _, entries := range boards[:PassRows] {
			pass.Add(entries, nil)
		}
		for pair := range slices.Chunk(m.activities(boards)[0], 2) {
			for i := range pair[0] {
				busy += bits.OnesCount64(pair[0][i] | pair[1][i])
			}
		}
		return pass.Forward().Data, busy
	}
	want, before := measure()
	m.Pair(boards)
	got, after := measure()
	if !slices.EqualFunc(got, want, func(a, b float32) bool { return math.Abs(float64(a-b)) < 1e-4 }) {
		t.Error("the outputs changed")
	}
	if after > before*9/10 || m[0].Row(inputs.Bias)[0] != 1 {
		t.Errorf("busy pairs went from %d to %d, and the constant unit has the bias %g", before, after, m[0].Row(inputs.Bias)[0])
	}
}
