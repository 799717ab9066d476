//go:build !(js && zar_simd)

package bearoff

import _ "embed" // the tables

var (
	//go:embed onesided.bin
	oneSided string
	//go:embed twosided.bin
	twoSided string
)

// oneSidedTable has a record for each home board, of the rolls until all its checkers are off.
// Then it has one for each board of 15 checkers, of the rolls until the first is off, which saves the mars.
func oneSidedTable() string { return oneSided }

// twoSidedTable is the mover's chance of winning, by the index of its board and then the opponent's.
// All low bytes come before the high ones, which makes the browser's download smaller.
func twoSidedTable() string { return twoSided }
