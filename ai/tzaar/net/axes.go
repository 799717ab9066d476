//go:build amd64 || arm64

package net

import (
	"cmp"
	"slices"

	"zar/engine/tzaarhex"
)

// AVX2 shuffles bytes only within a quarter of the board's 64, and NEON is fastest there. So each of the three
// axes has an order of the points in which no line crosses from one quarter into another.
const quarter = 16

// shuffle gives, for each byte, the byte that it takes. With the top bit set it takes zero.
type shuffle [64]uint8

type axis struct {
	// into and back reorder a board, from each of its quarters.
	into, back [4]shuffle
	// points and places do the same from the whole board.
	points, places shuffle
	// hops is that of hexTables, for both directions.
	hops [2][3]shuffle
}

var axes = func() *[3]axis {
	all := new([3]axis)
	for d := range all {
		all[d].fill(orderAlong(&hex.hops[d][0], &hex.hops[3+d][0]), [2]*[3][64]tzaarhex.Point{&hex.hops[d], &hex.hops[3+d]})
	}
	return all
}()

// orderAlong returns each point's place. The lines fill four quarters, if the longest are placed first.
func orderAlong(next, previous *[64]tzaarhex.Point) (places [tzaarhex.Points]uint8) {
	var lines [][]tzaarhex.Point
	for start := range tzaarhex.Point(tzaarhex.Points) {
		if previous[start] == tzaarhex.Nowhere {
			var line []tzaarhex.Point
			for p := start; p != tzaarhex.Nowhere; p = next[p] {
				line = append(line, p)
			}
			lines = append(lines, line)
		}
	}
	slices.SortStableFunc(lines, func(a, b []tzaarhex.Point) int { return cmp.Compare(len(b), len(a)) })
	var used [4]int
	for _, line := range lines {
		q := slices.IndexFunc(used[:], func(n int) bool { return n+len(line) <= quarter })
		for _, p := range line {
			places[p] = uint8(q*quarter + used[q])
			used[q]++
		}
	}
	return places
}

func (a *axis) fill(places [tzaarhex.Points]uint8, hops [2]*[3][64]tzaarhex.Point) {
	zeros := shuffle(slices.Repeat([]uint8{0x80}, len(shuffle{})))
	for q := range a.into {
		a.into[q], a.back[q] = zeros, zeros
	}
	a.points, a.places = zeros, zeros
	for p, place := range places {
		a.points[place], a.places[p] = uint8(p), place
		a.into[p/quarter][place], a.back[place/quarter][p] = uint8(p%quarter), place%quarter
	}
	for way := range a.hops {
		for size := range a.hops[way] {
			a.hops[way][size] = zeros
			for p, place := range places {
				if to := hops[way][size][p]; to != tzaarhex.Nowhere {
					a.hops[way][size][place] = places[to] % quarter
				}
			}
		}
	}
}
