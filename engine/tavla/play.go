package tavla

// Step moves one checker by one die, in the mover's numbering. From may be Bar, and To may be Off.
type Step struct{ From, To uint8 }

// Play is the steps of one turn, in an order that can be played. Unused steps
// at the end are zero, and the zero Play is a pass.
type Play [4]Step

// Len is the number of steps.
func (p *Play) Len() int {
	n := 0
	for n < len(p) && p[n].From != Off {
		n++
	}
	return n
}

// Step makes one legal step for the mover, and reports whether it hit.
func (b *Board) Step(step Step) bool {
	b.Mover[step.From]--
	b.Mover[step.To]++
	if step.To == Off || !b.Variant.Hits() || b.Opponent[Bar-step.To] == 0 {
		return false
	}
	b.Opponent[Bar-step.To] = 0
	b.Opponent[Bar]++
	return true
}

// After returns the board after a legal play, as the next side to move sees it.
func (b *Board) After(play Play) Board {
	next, hits := Board{b.Opponent, b.Mover, b.Variant}, b.Variant.Hits()
	for _, step := range play {
		if step.From == Off {
			break
		}
		next.Opponent[step.From]--
		next.Opponent[step.To]++
		if step.To != Off && hits {
			next.Mover[Bar] += next.Mover[Bar-step.To]
			next.Mover[Bar-step.To] = 0
		}
	}
	return next
}
