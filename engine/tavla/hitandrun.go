package tavla

// WithoutHitAndRun applies the house rule NoHitAndRun to the legal plays of one
// roll. It drops, in place, each play in which a checker hits in its own home
// and moves on, unless every play does so. It allocates nothing.
func (b *Board) WithoutHitAndRun(plays []Play) []Play {
	targets := b.homeBlots()
	if targets == 0 {
		return plays
	}
	kept := plays[:0]
	for _, play := range plays {
		if !hitsAndRuns(play, targets) {
			kept = append(kept, play)
		}
	}
	if len(kept) == 0 {
		return plays
	}
	return kept
}

// homeBlots returns the points of the mover's home that hold a lone enemy checker.
func (b *Board) homeBlots() Places {
	return (b.Opponent.AtLeast(1) &^ b.Opponent.AtLeast(2)).Mirrored() & Home
}

// hitsAndRuns reports whether the play moves on from one of the targets and
// leaves it empty. If a checker stays there, it can be the one that hit. So the
// answer depends on the resulting board alone, and not on the order of the steps.
func hitsAndRuns(play Play, targets Places) bool {
	for _, step := range play {
		if !targets.Has(int(step.From)) || step.To == Off {
			continue
		}
		staying := 0
		for _, other := range play {
			if other.To == step.From {
				staying++
			} else if other.From == step.From {
				staying--
			}
		}
		if staying == 0 {
			return true
		}
	}
	return false
}
