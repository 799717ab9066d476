package inputs

import (
	"math/bits"

	"zar/engine/tavla"
)

// faces is a set of faces of one die: bit d-1 stands for face d.
type faces uint8

const allFaces faces = 1<<6 - 1

func (f faces) count() int { return bits.OnesCount8(uint8(f)) }

// reaching returns the faces with which one of the places is a single step above a point.
func reaching(places tavla.Places, point int) faces {
	return faces(places>>((point+1)&31)) & allFaces
}

// rolls is a set of the 36 rolls: bit 6(a-1)+(b-1) stands for a and then b.
type rolls uint64

const (
	eachRow rolls = 1 | 1<<6 | 1<<12 | 1<<18 | 1<<24 | 1<<30
	doubles rolls = 1 | 1<<7 | 1<<14 | 1<<21 | 1<<28 | 1<<35
)

func (r rolls) count() int { return bits.OnesCount64(uint64(r)) }

// value is the chance of the rolls, as an input.
func (r rolls) value() int16 { return int16(r.count()) * perRoll }

// spread moves bit n of the faces to bit 6n.
func spread(f faces) rolls {
	// The copies of five bits, five apart, do not overlap, and copy n has bit n at 6n.
	const copies = 1 | 1<<5 | 1<<10 | 1<<15 | 1<<20
	return rolls(f&31)*copies&eachRow | rolls(f>>5)<<30
}

// pairs returns the rolls with one die from each set.
func pairs(a, b faces) rolls { return spread(a)*rolls(b) | spread(b)*rolls(a) }
