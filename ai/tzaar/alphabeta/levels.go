package alphabeta

import "zar/ai/search"

// Level is a strength of play. The weaker ones stop early, whatever time they
// are given, and the two weakest misjudge positions a little.
type Level struct {
	depth int   // in turns; 0 for no bound
	nodes int64 // 0 for no bound
	blur  int
}

// Full is the strongest play.
func Full() Level { return Level{} }

// Hard searches for about a hundredth of a second.
func Hard() Level { return Level{nodes: 40_000} }

// Medium sees its own turn and the answer.
func Medium() Level { return Level{depth: 2, nodes: 40_000, blur: 200} }

// Easy sees its own turn and the captures that follow from it.
func Easy() Level { return Level{depth: 1, nodes: 40_000, blur: 600} }

// bind tightens limits to the level's own.
func (l Level) bind(limits search.Limits) search.Limits {
	if l.depth > 0 && (limits.Depth == 0 || limits.Depth > l.depth) {
		limits.Depth = l.depth
	}
	if l.nodes > 0 && (limits.Nodes == 0 || limits.Nodes > l.nodes) {
		limits.Nodes = l.nodes
	}
	return limits
}

// blur is an error of judgement that depends only on a seed and the position.
type blur struct {
	width int
	seed  uint64
}

func (b blur) at(key uint64) int {
	const odd = 0x9e3779b97f4a7c15
	mixed := key ^ b.seed*odd
	mixed = (mixed ^ mixed>>32) * odd
	return int(mixed>>33)%(2*b.width+1) - b.width
}
