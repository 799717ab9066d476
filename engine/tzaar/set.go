package tzaar

import "math/bits"

// Square is a place on the board: ten times its file plus its rank, both from 0.
// So squares sort as their names do, and a spare rank keeps lines from wrapping.
type Square uint8

const stride = 10

// File is the square's column, from 0.
func (s Square) File() int { return int(s / stride) }

// Rank is the square's row, from 0.
func (s Square) Rank() int { return int(s % stride) }

// String returns the square's name.
func (s Square) String() string { return string([]byte{'a' + byte(s/stride), '1' + byte(s%stride)}) }

// Neighbours returns the squares next to this one, some of which may lie off the board.
func (s Square) Neighbours() Set { return around[s&127] }

// plus may leave the board, to a square that no board's Set has.
func (s Square) plus(direction int) Square { return Square(int(s)+direction) & 127 }

// Set is a set of squares: a bitboard. The zero value is empty.
type Set struct{ lo, hi uint64 }

func only(s Square) Set {
	bit := uint64(1) << (s & 63)
	high := -uint64(s >> 6 & 1)
	return Set{bit &^ high, bit & high}
}

// Has reports whether the set holds a square.
func (s Set) Has(square Square) bool { return s.Bit(square) != 0 }

// Bit is 1 if the set holds a square, and 0 if not.
func (s Set) Bit(square Square) uint64 {
	word := s.lo
	if square >= 64 {
		word = s.hi
	}
	return word >> (square & 63) & 1
}

// Empty reports whether the set holds no square.
func (s Set) Empty() bool { return s.lo|s.hi == 0 }

// Len is the number of squares in the set.
func (s Set) Len() int { return bits.OnesCount64(s.lo) + bits.OnesCount64(s.hi) }

// And returns the squares that are in both sets.
func (s Set) And(t Set) Set { return Set{s.lo & t.lo, s.hi & t.hi} }

// Or returns the squares that are in either set.
func (s Set) Or(t Set) Set { return Set{s.lo | t.lo, s.hi | t.hi} }

// Without returns the squares that are not in t.
func (s Set) Without(t Set) Set { return Set{s.lo &^ t.lo, s.hi &^ t.hi} }

// Xor returns the squares that are in just one of the sets.
func (s Set) Xor(t Set) Set { return Set{s.lo ^ t.lo, s.hi ^ t.hi} }

// First returns the lowest square of a set that is not empty.
func (s Set) First() Square {
	if s.lo != 0 {
		return Square(bits.TrailingZeros64(s.lo))
	}
	return Square(64 + bits.TrailingZeros64(s.hi))
}

// Rest returns the set without its lowest square.
func (s Set) Rest() Set {
	if s.lo != 0 {
		return Set{s.lo & (s.lo - 1), s.hi}
	}
	return Set{0, s.hi & (s.hi - 1)}
}

// Hash returns 64 well-mixed bits that depend on the set and on a seed.
func (s Set) Hash(seed uint64) uint64 {
	return fold(fold(s.lo^seed^0x9e3779b97f4a7c15)^s.hi^0x8ebc6af09c88c6e3) + seed
}

func fold(x uint64) uint64 {
	hi, lo := bits.Mul64(x, 0xa0761d6478bd642f)
	return hi ^ lo
}

// up and down shift by 1 to 63 squares.
func (s Set) up(n uint) Set   { return Set{s.lo << (n & 63), s.hi<<(n&63) | s.lo>>(-n&63)} }
func (s Set) down(n uint) Set { return Set{s.lo>>(n&63) | s.hi<<(-n&63), s.hi >> (n & 63)} }

// Spread returns the set with all its neighbours, some of which may lie off the board.
func (s Set) Spread() Set {
	s = s.Or(s.up(stride)).Or(s.down(stride))
	return s.Or(s.up(1)).Or(s.down(1))
}

// Beyond returns the squares that lie right behind one of the hurdles, seen from a square of the set. Some may lie off the board.
func (s Set) Beyond(hurdles Set) (beyond Set) {
	for _, step := range [...]uint{1, stride - 1, stride, stride + 1} {
		beyond = beyond.Or(s.up(step).And(hurdles).up(step)).Or(s.down(step).And(hurdles).down(step))
	}
	return beyond
}

// A window is the squares within two steps of one square, in a single word. That square is bit windowCentre.
const (
	windowCentre = 2 * (stride + 1)
	// ring is its eight neighbours.
	ring = 7<<(windowCentre-stride-1) | 5<<(windowCentre-1) | 7<<(windowCentre+stride-1)
)

// window returns the part of the set around a square of the board. It has other squares too, which callers mask off.
func (s Set) window(centre Square) uint64 {
	s = s.up(windowCentre)
	if centre >= 64 {
		s = Set{lo: s.hi}
	}
	return s.lo>>(centre&63) | s.hi<<1<<(^centre&63)
}

// halve moves the eight squares of a window that lie two steps from its centre along a line to the neighbours in between.
func halve(window uint64) uint64 {
	const c = windowCentre
	return window<<(stride+1)&(1<<(c-stride-1)) | window<<stride&(1<<(c-stride)) | window<<(stride-1)&(1<<(c-stride+1)) |
		window<<1&(1<<(c-1)) | window>>1&(1<<(c+1)) |
		window>>(stride-1)&(1<<(c+stride-1)) | window>>stride&(1<<(c+stride)) | window>>(stride+1)&(1<<(c+stride+1))
}
