package kernel

import "golang.org/x/sys/cpu"

func vectorSets() []Set {
	var sets []Set
	if cpu.X86.HasAVX512BW && cpu.X86.HasAVX512VL && cpu.X86.HasAVX512VNNI && cpu.X86.HasBMI1 {
		sets = append(sets, Set{"avx512vnni", accumulateAVX512, gateAVX512, layerAVX512, headAVX2, rankAVX512})
	}
	if cpu.X86.HasAVX2 && cpu.X86.HasBMI1 {
		sets = append(sets, Set{"avx2", accumulateAVX2, gateAVX2, layerAVX2, headAVX2, rankAVX2})
	}
	return sets
}

//go:noescape
func accumulateAVX2(dst, base *Chunk, rows []Chunk, entries []Entry)

//go:noescape
func gateAVX2(dst *Gated, base *Chunk, rows []Chunk, entries []Entry)

//go:noescape
func layerAVX2(dst, src, weights []int16)

//go:noescape
func rankAVX2(scores []int32, base *Chunk, head *Gated, rows []Chunk, picks []uint16, perMove int)

//go:noescape
func accumulateAVX512(dst, base *Chunk, rows []Chunk, entries []Entry)

//go:noescape
func gateAVX512(dst *Gated, base *Chunk, rows []Chunk, entries []Entry)

//go:noescape
func layerAVX512(dst, src, weights []int16)

//go:noescape
func rankAVX512(scores []int32, base *Chunk, head *Gated, rows []Chunk, picks []uint16, perMove int)

//go:noescape
func headAVX2(dst *[HeadOutputs]int32, src, weights []int16)
