package search

// Score is the equity of a position or move to the side to move.
type Score struct {
	// CP is the score in the game's small unit. In Tavla that is a thousandth of a point.
	CP int
	// Mate, if not 0, is a proven end in so many turns of the side to move; negative for a loss.
	Mate int
	// Chances is set in games with dice, and nil in others.
	Chances *Chances
}

// Flipped returns the score as the other side sees it.
func (s Score) Flipped() Score {
	other := Score{CP: -s.CP, Mate: -s.Mate}
	if c := s.Chances; c != nil {
		other.Chances = &Chances{
			Equity: -c.Equity, Win: 1 - c.Win, WinMars: c.LoseMars, LoseMars: c.WinMars, WinTriple: c.LoseTriple, LoseTriple: c.WinTriple,
			PaysTriple: c.PaysTriple, HasCube: c.HasCube, Cubeful: -c.Cubeful, InMatch: c.InMatch, MWC: 1 - c.MWC, Normalised: -c.Normalised,
		}
	}
	return other
}

// Chances are the odds in a game with dice. They are computed in fixed point
// and converted at the end, so they are the same on every CPU.
type Chances struct {
	// Equity is the expected points of this game.
	Equity float64
	// Win is the chance of winning the game, WinMars included.
	Win float64
	// WinMars and LoseMars are the chances of a mars, triple ones included.
	WinMars, LoseMars float64
	// WinTriple and LoseTriple are the chances of a triple mars, whether or not the rules pay for one.
	WinTriple, LoseTriple float64
	// PaysTriple tells that they do.
	PaysTriple bool
	// HasCube tells that the rules have the cube, and so that Cubeful is set. All the fields above stay cubeless.
	HasCube bool
	// Cubeful is the equity with the cube, where a plain win at its present value is 1, also in a match.
	Cubeful float64
	// InMatch tells that MWC is set and ranks the moves.
	InMatch bool
	// MWC is the chance of winning the match. It counts the cube.
	MWC float64
	// Normalised ranks the moves at any score. In a match it is MWC, scaled so
	// that a plain win is 1 and a plain loss is -1. In points play it is Equity.
	// With the cube it is Cubeful.
	Normalised float64
}
