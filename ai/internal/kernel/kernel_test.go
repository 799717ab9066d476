package kernel

import (
	"math/rand/v2"
	"slices"
	"testing"
)

// noise returns numbers of every size, extremes and runs of zeros among them.
func noise(rng *rand.Rand, n int) []int16 {
	numbers := make([]int16, n)
	shift, zeros := rng.IntN(8), rng.IntN(11)
	for i := range numbers {
		switch {
		case rng.IntN(10) < zeros:
		case rng.IntN(50) == 0:
			numbers[i] = []int16{-32768, 32767}[rng.IntN(2)]
		default:
			numbers[i] = int16(rng.Uint32()) >> shift
		}
	}
	return numbers
}

// outputs runs every kernel of a set on inputs made from the seed.
func outputs(set Set, seed uint64) map[string][]int32 {
	rng := rand.New(rand.NewPCG(seed, 0))
	widen := func(narrow []int16) (wide []int32) {
		for _, n := range narrow {
			wide = append(wide, int32(n))
		}
		return wide
	}
	chunk := func() *Chunk { return (*Chunk)(noise(rng, ChunkWidth)) }
	rows := make([]Chunk, 20)
	for i := range rows {
		rows[i] = *chunk()
	}
	entries := make([]Entry, rng.IntN(40))
	for i := range entries {
		entries[i] = Entry{Row: uint16(rng.IntN(len(rows))), Value: int16(rng.IntN(65535) - 32767)}
		if rng.IntN(2) == 0 {
			entries[i].Value = -32768
		}
	}
	var sum Chunk
	var gated Gated
	set.Accumulate(&sum, chunk(), rows, entries)
	set.Gate(&gated, chunk(), rows, entries[:len(entries)/4])

	inputs := LayerChunk * (1 + rng.IntN(5))
	if seed == 0 {
		inputs = MaxInputs
	}
	boards, width := 1+int(seed+4)%16, LayerChunk*(1+rng.IntN(2))
	hidden := make([]int16, boards*width)
	set.Layer(hidden, noise(rng, boards*inputs), noise(rng, inputs*width), inputs)
	head := [HeadOutputs]int32{1, 2, 3}
	set.Head(&head, noise(rng, len(hidden)), noise(rng, len(hidden)*HeadOutputs))

	scores, perMove := make([]int32, rng.IntN(9)), 2+2*rng.IntN(4)
	picks := make([]uint16, len(scores)*perMove)
	for i := range picks {
		picks[i] = uint16(rng.IntN(len(rows)))
	}
	set.Rank(scores, chunk(), (*Gated)(noise(rng, len(gated))), rows, picks, perMove)
	return map[string][]int32{
		"Accumulate": widen(sum[:]), "Gate": widen(gated[:]), "Layer": widen(hidden), "Head": head[:], "Rank": scores,
	}
}

func TestEveryVectorKernelGivesTheBitsOfPlainGo(t *testing.T) {
	sets := Available()
	if len(sets) == 1 {
		t.Skip("this CPU has no vector kernels")
	}
	for _, set := range sets[:len(sets)-1] {
		t.Run(set.Name, func(t *testing.T) {
			for seed := range uint64(200) {
				got := outputs(set, seed)
				for name, want := range outputs(sets[len(sets)-1], seed) {
					if !slices.Equal(got[name], want) {
						t.Fatalf("%s, seed %d:\n got %v\nwant %v", name, seed, got[name], want)
					}
				}
			}
		})
	}
}

func TestArrangedWeightsComputeTheMatrixProduct(t *testing.T) {
	const inputs, outputs = LayerChunk, 2 * LayerChunk
	rng := rand.New(rand.NewPCG(1, 1))
	src, weights := make([]int16, inputs), make([]int16, inputs*outputs)
	for i := range weights {
		weights[i], src[i%inputs] = int16(rng.IntN(2001)-1000), int16(rng.IntN(1000))
	}
	got := make([]int16, outputs)
	layerGo(got, src, Arrange(weights, outputs))
	for out := range outputs {
		sum := 1 << (LayerShift - 1)
		for in := range inputs {
			sum += int(src[in]) * int(weights[in*outputs+out])
		}
		if want := max(sum>>LayerShift, 0); int(got[out]) != want {
			t.Fatalf("output %d is %d, want %d", out, got[out], want)
		}
	}
}
