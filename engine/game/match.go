package game

// InForce returns the rules without those that do not count: the cube's rules
// without the cube, Jacoby and Beaver in a match, and NoCrawford in points play.
func (r Rules) InForce() Rules {
	switch {
	case !r.Cube:
		r.Jacoby, r.Beaver, r.NoCrawford, r.CubeLimit = false, false, false, 0
	case r.MatchLength > 0:
		r.Jacoby, r.Beaver = false, false
	default:
		r.NoCrawford = false
	}
	return r
}

// HighestCube is the value beyond which the cube cannot be turned.
func (r Rules) HighestCube() int {
	if r.CubeLimit == 0 {
		return MaxCube
	}
	return r.CubeLimit
}

// Next returns the set-up of the game that follows this one's result: the points
// are added, the winner starts, and it is the Crawford game if the winner is the
// first to come one point short. It reports false if the match is over.
func (s Setup) Next(result Result) (Setup, bool) {
	winner, won := result.Winner()
	if !won {
		return s, true
	}
	short := s.Rules.MatchLength - 1
	first := max(s.Score[P1], s.Score[P2]) < short
	s.Turn = winner
	s.Score[winner] += result.Points
	s.Crawford = s.Rules.Cube && !s.Rules.NoCrawford && first && s.Score[winner] == short
	return s, s.Rules.MatchLength == 0 || s.Score[winner] <= short
}
