package tavla

import "testing"

// openUnlessEqual has the shape that Go 1.26.8 miscompiles on arm64 if Mirrored
// uses bits.Reverse32: the complement of its result, and then a branch on something else.
//
//go:noinline
func openUnlessEqual(gates Places, first, second uint8) Places {
	open := ^gates.Mirrored()
	if first == second {
		return open & Home
	}
	return open & Points
}

func TestMirroredKeepsTheBranchThatFollowsIt(t *testing.T) {
	for place := 1; place < Bar; place++ {
		open := Points &^ (1 << (Bar - place))
		if equal, different := openUnlessEqual(1<<place, 3, 3), openUnlessEqual(1<<place, 3, 4); equal != open&Home || different != open {
			t.Errorf("a gate on %d leaves %#x and %#x open, want %#x and %#x", place, equal, different, open&Home, open)
		}
	}
}

func TestMirroredSwapsTheBarAndOff(t *testing.T) {
	if got := Places(1<<Off | 1<<2).Mirrored(); got != 1<<Bar|1<<23 {
		t.Errorf("got %#x", got)
	}
}
