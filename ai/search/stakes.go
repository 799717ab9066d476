package search

import "zar/engine/game"

// Appraiser is a Player that knows what a game's results are worth at a score. Neither method searches.
type Appraiser interface {
	// Stakes are those of the side that is on roll, or has doubled.
	Stakes(position game.Position) Stakes
	// Conceded is the equity to a side of losing so many points now, in the unit of [Chances.Normalised].
	Conceded(position game.Position, side game.Side, points int) float64
}

// Stakes are what one side plays for at a score and a state of the cube.
type Stakes struct {
	// Won and Lost are its chances of winning the match after a plain win and a plain loss. Both are 0 in points play.
	Won, Lost float64
	// TakePoint is the chance of winning that the other side needs to take a double, if there are no marses
	// and no redoubles. LiveTakePoint is the same with redoubles at the best moment. Both are 0 if no double is possible.
	TakePoint, LiveTakePoint float64
	// MarsValue is what the side gains by a mars over a plain win, as a share of what it gains by a win over a loss.
	// DoubledMarsValue is the same once its double is taken.
	MarsValue, DoubledMarsValue float64
}
