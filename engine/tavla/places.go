package tavla

import "math/bits"

// Places is a set of places in one side's numbering: bit p stands for place p.
type Places uint32

// Sets of places.
const (
	// Points are the points 1 to 24.
	Points Places = 1<<Bar - 2
	// Home are the points 1 to 6.
	Home Places = 1<<(HomePoints+1) - 2
)

// Has reports whether the set holds a place.
func (p Places) Has(place int) bool { return p>>(place&31)&1 != 0 }

// Count is the number of places in the set.
func (p Places) Count() int { return bits.OnesCount32(uint32(p)) }

// Highest is the highest place in the set, or Off if it is empty.
func (p Places) Highest() int { return bits.Len32(uint32(p|1)) - 1 }

// Lowest is the lowest place in a set that is not empty.
func (p Places) Lowest() int { return bits.TrailingZeros32(uint32(p)) }

// halfTurned returns the same points in the numbering of a side that goes the same way round.
func (p Places) halfTurned() Places {
	p &= Points
	return (p<<halfWay | p>>halfWay) & Points
}

// Mirrored returns the same places in the other side's numbering, in Tavla. Bar and Off change places.
func (p Places) Mirrored() Places {
	// Not Reverse32: on arm64, Go 1.26.8 misjudges the complement of its shifted result, and deletes the next branch.
	return Places(bits.Reverse64(uint64(p)) >> (63 - Bar))
}
