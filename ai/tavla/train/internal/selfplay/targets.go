package selfplay

import (
	"zar/ai/tavla/internal/eval"
	"zar/ai/tavla/net"
	"zar/ai/tavla/train/internal/dataset"
	"zar/engine/tavla"
)

// correction is a change to probabilities, in the order of their fields.
type correction [5]float32

func fields(o eval.Probabilities) correction {
	return correction{float32(o.Win), float32(o.WinMars), float32(o.WinTriple), float32(o.LoseMars), float32(o.LoseTriple)}
}

func (c correction) applyTo(o eval.Probabilities) eval.Probabilities {
	sum := fields(o)
	field := func(i int) uint16 { return uint16(min(max(sum[i]+c[i]+0.5, 0), eval.Certain)) }
	return eval.Probabilities{Win: field(0), WinMars: field(1), WinTriple: field(2), LoseMars: field(3), LoseTriple: field(4)}.Ordered()
}

// back returns what a node passes to the turn before, given the correction that reached it.
func (c correction) back(n *node, lambda float32) correction {
	ahead, static := fields(n.ahead), fields(n.static)
	for f := range c {
		c[f] = lambda * (c[f] + ahead[f] - static[f])
	}
	return correction{-c[0], c[3], c[4], c[1], c[2]}
}

// addTargets turns the game into samples, from its end back. The end of a rival's line gets
// the correction of the board that was played then, so their difference is free of its noise.
func (p *player) addTargets(lambda float32) {
	reached := make([]correction, len(p.turns))
	for i := len(p.turns) - 1; i > 0; i-- {
		reached[i-1] = reached[i].back(&p.turns[i].node, lambda)
	}
	for i := range p.turns {
		rival := p.turns[i].rival[:min(len(p.turns[i].rival), len(p.turns)-i)]
		carried := reached[i+max(len(rival)-1, 0)]
		for apart := max(len(rival)-1, 0); apart >= 0; apart-- {
			made := &p.turns[i+apart]
			sample := dataset.Sample{Stakes: made.stakes, Len: 1, Apart: uint8(apart)}
			sample.Boards[0], sample.Probabilities[0] = made.board, reached[i+apart].applyTo(made.ahead)
			if len(rival) > 0 {
				n := &rival[apart]
				sample.Boards[1], sample.Probabilities[1], sample.Len = n.board, carried.applyTo(n.ahead), 2
				carried = carried.back(n, lambda)
			}
			p.file(sample)
		}
	}
}

// file gives a sample to the model that evaluates its boards, or splits it if they differ.
func (p *player) file(sample dataset.Sample) {
	role := net.RoleOf(&sample.Boards[0])
	if sample.Len == 2 && net.RoleOf(&sample.Boards[1]) != role {
		for i := range sample.Boards {
			p.file(dataset.Sample{
				Boards: [2]tavla.Board{sample.Boards[i]}, Probabilities: [2]eval.Probabilities{sample.Probabilities[i]}, Stakes: sample.Stakes, Len: 1,
			})
		}
		return
	}
	p.samples.Samples[role] = append(p.samples.Samples[role], sample)
}
