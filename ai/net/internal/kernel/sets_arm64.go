package kernel

// Every arm64 CPU that Go supports has NEON.
func vectorSets() []Set {
	return []Set{{"neon", accumulateNEON, gateNEON, layerNEON, headNEON, rankNEON}}
}

//go:noescape
func accumulateNEON(dst, src, rows []int16, entries []Entry)

//go:noescape
func gateNEON(dst, acc []int16)

//go:noescape
func layerNEON(dst, src, weights []int16)

//go:noescape
func headNEON(dst *[HeadOutputs]int32, src, weights []int16)

//go:noescape
func rankNEON(scores []int32, base, head, rows []int16, picks []uint16, perMove int)
