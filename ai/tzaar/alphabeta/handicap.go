package alphabeta

import "zar/ai/search"

// Handicap weakens the search, whatever time it is given. The zero value is full strength.
type Handicap struct {
	// Depth, in turns, and Nodes bound each search, unless they are 0.
	Depth int
	Nodes int64
	// Noise is the most by which a position is misjudged, in cp.
	Noise int
}

// bind tightens limits to the handicap's own.
func (h Handicap) bind(limits search.Limits) search.Limits {
	if h.Depth > 0 && (limits.Depth == 0 || limits.Depth > h.Depth) {
		limits.Depth = h.Depth
	}
	if h.Nodes > 0 && (limits.Nodes == 0 || limits.Nodes > h.Nodes) {
		limits.Nodes = h.Nodes
	}
	return limits
}

// noise is an error of judgement that depends only on a seed and the position.
type noise struct {
	width int
	seed  uint64
}

func (n noise) at(key uint64) int {
	const odd = 0x9e3779b97f4a7c15
	mixed := key ^ n.seed*odd
	mixed = (mixed ^ mixed>>32) * odd
	return int(mixed>>33)%(2*n.width+1) - n.width
}
