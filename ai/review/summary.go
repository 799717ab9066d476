package review

// Summary adds up one player's moves, or cube decisions, in one kind of game. The zero value is empty.
type Summary struct {
	// Moves counts all turns, and Unforced those with a choice.
	Moves, Unforced int
	// Marks counts the unforced moves by their mark.
	Marks [VeryBad + 1]int
	// Loss and Luck are totals, in the unit of [Equity].
	Loss, Luck float64
	// Rate is that of the turns that PR counts.
	Rate Rate
}

// Add counts a turn.
func (s *Summary) Add(turn Turn) {
	s.Moves++
	s.Rate.Add(turn)
	if turn.Luck != nil {
		s.Luck += turn.Luck.Normalised
	}
	if !turn.Forced {
		s.Unforced++
		s.Marks[turn.Mark]++
		s.Loss += turn.Loss
	}
}

// Merge counts all the turns of another summary.
func (s *Summary) Merge(other Summary) {
	s.Moves += other.Moves
	s.Unforced += other.Unforced
	s.Loss += other.Loss
	s.Luck += other.Luck
	s.Rate = s.Rate.Plus(other.Rate)
	for mark, count := range other.Marks {
		s.Marks[mark] += count
	}
}

// ErrorRate is the mean loss of the unforced moves, or 0 if there were none.
func (s *Summary) ErrorRate() float64 { return s.Loss / float64(max(s.Unforced, 1)) }
