package kernel

import "math"

// multiply returns the rounded product of two numbers, less 15 fraction bits.
func multiply(a, b int16) int16 { return int16((int32(a)*int32(b) + 1<<14) >> 15) }

func saturate(n int32) int16 { return int16(min(max(n, math.MinInt16), math.MaxInt16)) }

func gate(opener, signal int16) int16 {
	return multiply(saturate(4*int32(max(opener, 0))), saturate(4*int32(signal)))
}

func accumulateGo(dst, base *Chunk, rows []Chunk, entries []Entry) {
	*dst = *base
	for _, entry := range entries {
		for i, weight := range &rows[entry.Row] {
			dst[i] += multiply(weight, entry.Value)
		}
	}
}

func gateGo(dst *Gated, base *Chunk, rows []Chunk, entries []Entry) {
	var sum Chunk
	accumulateGo(&sum, base, rows, entries)
	for i := range dst {
		dst[i] = gate(sum[i], sum[len(dst)+i])
	}
}

// addProducts adds to each sum its share of src times one chunk of arranged weights.
func addProducts(sums []int32, src, weights []int16) {
	for in := 0; in < len(src); in += 2 {
		even, odd := int32(src[in]), int32(src[in+1])
		if even == 0 && odd == 0 {
			continue
		}
		pairs := weights[in*len(sums):][:2*len(sums)]
		for out := range sums {
			sums[out] += even*int32(pairs[2*out]) + odd*int32(pairs[2*out+1])
		}
	}
}

func layerGo(dst, src, weights []int16) {
	for first := 0; first < len(dst); first += LayerChunk {
		var sums [LayerChunk]int32
		addProducts(sums[:], src, weights[first*len(src):])
		for i, sum := range sums {
			dst[first+i] = max(saturate((sum+1<<(LayerShift-1))>>LayerShift), 0)
		}
	}
}

func headGo(dst *[HeadOutputs]int32, src, weights []int16) {
	clear(dst[:])
	addProducts(dst[:], src, weights)
}

func rankGo(scores []int32, base *Chunk, head *Gated, rows []Chunk, picks []uint16, perMove int) {
	for move := range scores {
		sum := *base
		for _, pick := range picks[move*perMove:][:perMove] {
			for i, weight := range &rows[pick] {
				sum[i] += weight
			}
		}
		scores[move] = 0
		for i, weight := range head {
			scores[move] += int32(gate(sum[i], sum[len(head)+i])) * int32(weight)
		}
	}
}
