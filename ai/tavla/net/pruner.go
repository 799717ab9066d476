package net

import (
	"slices"

	"zar/ai/internal/kernel"
	"zar/ai/tavla/internal/inputs"
	"zar/engine/tavla"
)

// pruner is the ranking model, with a ready row for each half of a step.
type pruner struct {
	rows []kernel.Chunk
	head kernel.Gated
	// leave and arrive give the row by place and by the mover's checkers that
	// stay or stood there. Index blotThere of arrive is for a hit.
	leave, arrive [32][32]uint16
}

const (
	noStep    = 0 // a row of zeros
	blotThere = 16
)

func newPruner(layers []Matrix[int16]) *pruner {
	p := &pruner{rows: make([]kernel.Chunk, 1, 512)}
	for row := range p.head {
		p.head[row] = layers[1].Weights[row*HeadWidth]
	}
	addRow := func(entries ...inputs.Entry) uint16 {
		var sum kernel.Chunk
		for _, entry := range entries {
			for i, weight := range layers[0].Weights[int(entry.Row)*PrunerWidth:][:PrunerWidth] {
				sum[i] += weight * (entry.Value / inputs.One)
			}
		}
		p.rows = append(p.rows, sum)
		return uint16(len(p.rows) - 1)
	}
	checker := func(side inputs.Side, place, below int, sign int16) inputs.Entry {
		return inputs.Entry{Row: inputs.Checker(side, place, below), Value: sign * inputs.One}
	}
	for place := range tavla.Bar + 1 {
		for below := range tavla.CheckersPerSide {
			if below >= inputs.Heights {
				p.leave[place][below], p.arrive[place][below] = p.leave[place][below-1], p.arrive[place][below-1]
				continue
			}
			p.leave[place][below] = addRow(checker(inputs.Opponent, place, below, -1))
			p.arrive[place][below] = addRow(checker(inputs.Opponent, place, below, 1))
		}
		p.arrive[place][blotThere] = addRow(checker(inputs.Opponent, place, 0, 1),
			checker(inputs.Mover, tavla.Bar-place, 0, -1), checker(inputs.Mover, tavla.Bar, 0, 1))
	}
	return p
}

// Rank scores the plays of one roll from the focus, higher for better. A score is
// a logit in units of [LogitUnit]: the pruner's belief that the play is the best.
func (e *Evaluator) Rank(scores []int32, plays []tavla.Play) {
	p := e.network.pruner
	steps := 2
	if plays[0][2].From != tavla.Off {
		steps = len(plays[0])
	}
	var start [32]uint8
	copy(start[:], e.focus.Mover[:])
	if e.focus.Variant.Hits() {
		for blots := e.focus.Opponent.AtLeast(1).Mirrored() & tavla.Points; blots != 0; blots &= blots - 1 {
			start[blots.Lowest()] = blotThere
		}
	}
	e.picks = slices.Grow(e.picks[:0], 2*steps*len(plays))[:2*steps*len(plays)]
	picks := e.picks
	if plays[0][1].From != tavla.Off && steps == 2 {
		for i := range plays {
			p.pickPair((*[4]uint16)(picks[4*i:]), &start, plays[i][0], plays[i][1])
		}
	} else {
		for i := range plays {
			p.pick(picks[2*steps*i:][:2*steps], start, &plays[i])
		}
	}
	e.set.Rank(scores[:len(plays)], &e.base(Pruner)[0], &p.head, p.rows, picks, 2*steps)
}

// pick writes the rows of any play.
func (p *pruner) pick(picks []uint16, counts [32]uint8, play *tavla.Play) {
	for i, step := range play[:len(picks)/2] {
		if step.From == tavla.Off {
			picks[2*i], picks[2*i+1] = noStep, noStep
			continue
		}
		from, to := step.From&31, step.To&31
		counts[from]--
		picks[2*i], picks[2*i+1] = p.leave[from][counts[from]&31], p.arrive[to][counts[to]&31]
		counts[to] = counts[to]%blotThere + 1
	}
}

// pickPair is pick for the commonest play, of two steps. It leaves counts as they were.
func (p *pruner) pickPair(picks *[4]uint16, counts *[32]uint8, first, second tavla.Step) {
	from, to := first.From&31, first.To&31
	left, found := counts[from]-1, counts[to]
	picks[0], picks[1] = p.leave[from][left&31], p.arrive[to][found&31]
	counts[from], counts[to] = left, found%blotThere+1
	picks[2] = p.leave[second.From&31][(counts[second.From&31]-1)&31]
	picks[3] = p.arrive[second.To&31][counts[second.To&31]&31]
	counts[from], counts[to] = left+1, found
}
