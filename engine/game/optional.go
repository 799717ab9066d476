package game

import "zar/engine/dice"

// Diced is a position of a game with dice. Each turn is a roll and then a move.
type Diced interface {
	Position
	// Roll is the roll of the side to move, or the zero Roll before it has rolled.
	Roll() dice.Roll
	// WithRoll returns the position with that roll set. The zero Roll takes it back.
	WithRoll(roll dice.Roll) Position
	// RollName is the players' name for the roll, or "" before it.
	RollName() string
}

// DicedMove is a move that carries the roll that it plays.
type DicedMove interface {
	Move
	Roll() dice.Roll
}

// Scored is a position that belongs to a match, or to a series of games for points.
type Scored interface {
	Position
	Rules() Rules
	// Score is the match score before this game, by side.
	Score() [2]int
}

// Raced is a position whose sides have a distance left to go.
type Raced interface {
	Position
	// Pips is that distance, by side.
	Pips() [2]int
}

// Identified is a position that can be written as an XGID.
type Identified interface {
	Position
	// XGID is "" in a variant that no XGID can hold.
	XGID() string
}

// Noticed is a position whose notation may have said more than the game uses.
type Noticed interface {
	Position
	// Notice tells what was ignored in parsing, or is "".
	Notice() string
}

// Repeatable is a position of a game that is drawn when the same board, with
// the same side to move, stands for the third time.
type Repeatable interface {
	Position
	// Repeats reports whether the earlier position has the same board and side to move.
	Repeats(earlier Position) bool
	// Quiet is the number of turns since the last one that cannot be undone.
	Quiet() int
}
