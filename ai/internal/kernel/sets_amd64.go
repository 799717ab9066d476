package kernel

import "zar/ai/internal/cpu"

func vectorSets() []Set {
	var sets []Set
	if cpu.Has.AVX512 {
		sets = append(sets, Set{cpu.AVX512, accumulateAVX512, gateAVX512, layerAVX512, headAVX2, rankAVX512})
	}
	if cpu.Has.AVX2 {
		sets = append(sets, Set{cpu.AVX2, accumulateAVX2, gateAVX2, layerAVX2, headAVX2, rankAVX2})
	}
	return sets
}

//go:noescape
func accumulateAVX2(dst, base *Chunk, rows []Chunk, entries []Entry)

//go:noescape
func gateAVX2(dst *Gated, base *Chunk, rows []Chunk, entries []Entry)

// layerAVX2 finds the pairs of inputs that are not zero for many boards, and only then works
// through them. So the vector units need not wait whenever one board's pairs come to their end.
func layerAVX2(dst, src, weights []int16, inputs int) {
	var busy [2*MaxInputs/LayerChunk + 1]uint32 // the last is read and not used
	outputs, most := len(weights)/inputs, 2*MaxInputs/inputs
	for boards := len(src) / inputs; boards > 0; boards -= most {
		n := min(boards, most)
		busyAVX2(&busy[0], src[:n*inputs])
		productsAVX2(dst[:n*outputs], &src[0], weights, inputs, &busy[0])
		dst, src = dst[n*outputs:], src[n*inputs:]
	}
}

// busyAVX2 sets a bit for each pair of inputs that is not zero.
//
//go:noescape
func busyAVX2(busy *uint32, src []int16)

//go:noescape
func productsAVX2(dst []int16, src *int16, weights []int16, inputs int, busy *uint32)

//go:noescape
func rankAVX2(scores []int32, base *Chunk, head *Gated, rows []Chunk, picks []uint16, perMove int)

//go:noescape
func accumulateAVX512(dst, base *Chunk, rows []Chunk, entries []Entry)

//go:noescape
func gateAVX512(dst *Gated, base *Chunk, rows []Chunk, entries []Entry)

// layerAVX512 takes the boards a tile at a time, because a large model's weights are slower to load than to multiply.
func layerAVX512(dst, src, weights []int16, inputs int) {
	const tile = 7
	outputs, boards := len(weights)/inputs, len(src)/inputs
	for first := 0; first < boards; first += tile {
		tileAVX512(&dst[first*outputs], &src[first*inputs], &weights[0], min(boards-first, tile), inputs, outputs)
	}
}

//go:noescape
func tileAVX512(dst, src, weights *int16, boards, inputs, outputs int)

//go:noescape
func rankAVX512(scores []int32, base *Chunk, head *Gated, rows []Chunk, picks []uint16, perMove int)

//go:noescape
func headAVX2(dst *[HeadOutputs]int32, src, weights []int16)
