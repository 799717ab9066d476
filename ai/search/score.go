package search

// Score is the worth of a position or move to the side to move.
type Score struct {
	// CP is the score in the game's small unit. In Tavla that is a thousandth of a point.
	CP int
	// Mate, if not 0, is a proven end in so many turns of the side to move; negative for a loss.
	Mate int
	// Chances is set in games with dice, and nil in others.
	Chances *Chances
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
	// InMatch tells that MWC is set and ranks the moves.
	InMatch bool
	// MWC is the chance of winning the match.
	MWC float64
	// Normalised ranks the moves at any score. In a match it is MWC, scaled so
	// that a plain win is 1 and a plain loss is -1. In points play it is Equity.
	Normalised float64
}
