// Package game holds the types that all games share. Code that sees only this
// package can set up, play and judge any game without knowing its rules.
//
// A [Game] makes a [Position], a Position yields each legal [Move], and a
// [History] strings them together. Positions and moves are immutable,
// comparable values, and an invalid one cannot be built. What only some games
// have, such as dice, is an optional interface.
package game

import "iter"

// Game is one set of rules.
type Game interface {
	// Name is the game's name on the wire and on the command line.
	Name() string
	// Start returns the first position, or an error if the game lacks a part of the set-up.
	Start(setup Setup) (Position, error)
	// Parse reads a position in any of the game's notations.
	Parse(text string, rules Rules) (Position, error)
}

// Position is the state of a game between two turns.
type Position interface {
	// Turn is the side to move.
	Turn() Side
	// Result tells whether the game is over. It cannot see repetition: [History.Result] can.
	Result() Result
	// Moves yields each legal turn once, in a fixed order. It yields nothing in
	// a finished game, or while a [Diced] position waits for its roll.
	Moves() iter.Seq[Move]
	// ParseMove resolves any spelling of a whole turn. The error names the rule that it breaks.
	ParseMove(text string) (Move, error)
	// Play returns the position after a move that Moves or ParseMove gave for this position.
	Play(move Move) Position
	// String is the notation that [Game.Parse] reads back.
	String() string
}

// Move is one whole turn. Every spelling of a turn parses to the same value.
type Move interface {
	// String is the turn as one token without spaces.
	String() string
}

// Rules are the terms that the players agreed on. Games without dice ignore them.
type Rules struct {
	// MatchLength is the number of points that wins the match, or 0 for points play.
	MatchLength int
	// OpeningDice starts every game with one die each, and the higher plays those two dice.
	OpeningDice bool
	// TripleMars scores 3 for a mars with the loser on the bar or in the winner's home.
	TripleMars bool
	// NoHitAndRun bans moving on with a checker that hit in its own home.
	NoHitAndRun bool
	// Nackgammon starts each side with two more checkers back, on its 23-point.
	Nackgammon bool
	// Cube brings the doubling cube into play. The rules below count only with it.
	Cube bool
	// Jacoby, in points play, lets a mars count only once the cube is turned.
	Jacoby bool
	// Beaver, in points play, lets the taker redouble at once and keep the cube.
	Beaver bool
	// NoCrawford plays a match without the Crawford rule.
	NoCrawford bool
	// CubeLimit is the highest value of the cube, a power of two. 0 means [MaxCube].
	CubeLimit int
}

// Setup describes the start of a game. The zero value is the usual start.
type Setup struct {
	Rules Rules
	// Turn is the side that starts, in a game where either may.
	Turn Side
	// Score is the match score so far, by side.
	Score [2]int
	// Seed, if not empty, picks a random set-up in a game that has them. Other games ignore it.
	Seed string
	// Placement starts from the empty board, in a game with a placement phase.
	Placement bool
	// Crawford makes this the Crawford game of a match with the cube. Without it,
	// a side that is one point short is past that game.
	Crawford bool
}
