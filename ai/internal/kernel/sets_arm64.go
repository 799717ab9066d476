package kernel

import "zar/ai/internal/cpu"

func vectorSets() []Set {
	return []Set{{cpu.NEON, accumulateNEON, gateNEON, eachBoard(layerNEON), headNEON, rankNEON}}
}

//go:noescape
func accumulateNEON(dst, base *Chunk, rows []Chunk, entries []Entry)

//go:noescape
func gateNEON(dst *Gated, base *Chunk, rows []Chunk, entries []Entry)

//go:noescape
func layerNEON(dst, src, weights []int16)

//go:noescape
func headNEON(dst *[HeadOutputs]int32, src, weights []int16)

//go:noescape
func rankNEON(scores []int32, base *Chunk, head *Gated, rows []Chunk, picks []uint16, perMove int)
