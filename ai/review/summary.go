package review

// Summary adds up one player's turns in one kind of game. The zero value is empty.
type Summary struct {
	// Moves counts all turns, and Unforced those with a choice.
	Moves, Unforced int
	// Marks counts the unforced moves by their mark.
	Marks [VeryBad + 1]int
	// Loss and Luck are totals, in the unit of [Equity].
	Loss, Luck float64
	// Worst is the first turn with the largest loss, or nil if nothing was lost.
	Worst *Turn

	scale Scale
}

// Add counts a turn, and reports whether it is now the worst.
func (s *Summary) Add(turn Turn) bool {
	s.scale = ScaleOf(turn.Position)
	s.Moves++
	if turn.Luck != nil {
		s.Luck += turn.Luck.Normalised
	}
	if turn.Forced {
		return false
	}
	s.Unforced++
	s.Marks[turn.Mark]++
	s.Loss += turn.Loss
	if turn.Loss == 0 || s.Worst != nil && turn.Loss <= s.Worst.Loss {
		return false
	}
	s.Worst = &turn
	return true
}

// ErrorRate is the mean loss of the unforced moves, or 0 if there were none.
func (s *Summary) ErrorRate() float64 { return s.Loss / float64(max(s.Unforced, 1)) }

// Rating is the error rate in words, or "unrated" for a player who never had a choice.
func (s *Summary) Rating() string {
	if s.Unforced == 0 {
		return "unrated"
	}
	return s.scale.Rating(s.ErrorRate())
}

// FewMoves is the number of choices under which a rating says too little to be shown.
const FewMoves = 20

// Provisional reports whether the rating rests on fewer than [FewMoves] choices.
func (s *Summary) Provisional() bool { return s.Unforced < FewMoves }
