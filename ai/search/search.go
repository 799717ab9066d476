// Package search holds what every player shares: the request, its limits, the
// answer and the clock. Callers need nothing else to drive a player of any game.
package search

import (
	"context"
	"time"

	"zar/engine/game"
)

// Player chooses and judges moves. It serves one goroutine at a time, and may
// use more inside a call.
type Player interface {
	// Search finds the best moves. The game must not be over, and the dice, if
	// any, must be rolled. However soon ctx ends, the answer has a line with a
	// legal move. If progress is not nil, it is called on the caller's goroutine
	// at least once, and last with the answer.
	Search(ctx context.Context, request Request, progress func(Report)) Report
	// Evaluate scores a game that is not over, for the side to move and before
	// its roll. It looks depth turns ahead; depth 0 is the static evaluation.
	Evaluate(ctx context.Context, history *game.History, depth int) Score
	// Reset forgets all that earlier calls learnt, in constant time.
	Reset()
}

// LuckMeter is a Player of a game with dice that can tell what a roll was worth.
type LuckMeter interface {
	// Luck is the equity of the position's roll to the side to move, less the
	// mean over all rolls. So its expectation is zero, whatever judges the equity.
	Luck(position game.Position) Luck
	// LuckIn is the Luck of a history's last position, among only those rolls that could have come there.
	LuckIn(history *game.History) Luck
}

// Luck is the equity of one roll, in the three units of [Chances].
type Luck struct {
	Equity     float64
	MWC        float64
	Normalised float64
}

// Request is all that a search may know. It holds no dice to come.
type Request struct {
	// History ends in the position to search. The player does not change it.
	History *game.History
	Limits  Limits
	// Moves, if not empty, are the only legal moves to consider.
	Moves []game.Move
	// MultiPV is the number of best moves wanted, each scored at the full depth. 0 means 1.
	MultiPV int
	// Include, if set, is a legal move that the player should score along with the best ones. One that
	// does so adds its line to the report, if need be after the others. A player may ignore it.
	Include game.Move
	// RunnersUp is how many moves beyond the lines are wanted, as far as the search has scored them anyway. A player may ignore it.
	RunnersUp int
}

// Report is the state of a search.
type Report struct {
	// Lines are the best moves, the best first: at least one, and at most MultiPV and that of Include.
	Lines []Line
	// RunnersUp are the next best moves in the answer, each at the depth at which the search left it.
	RunnersUp []Line
	Nodes     int64
	Elapsed   time.Duration
}

// Best returns the move to play.
func (r Report) Best() game.Move { return r.Lines[0].Moves[0] }

// Line is a move with its score.
type Line struct {
	// Moves are the move itself and the turns that are expected after it.
	Moves []game.Move
	Score Score
	// Depth is the number of turns that the score looks at, the move itself included.
	Depth int
	// Trials is the number of games behind a score from a rollout, else 0.
	Trials int
	// Margin is half the width of the 95% interval of a rollout's [Chances.Normalised].
	Margin float64
	// DiffMargin is the same for the difference from the first line, which shares the dice. It is 0 in that line.
	DiffMargin float64
}

// Config is what a player is built with. The zero value gives the defaults.
type Config struct {
	// Threads is the number of goroutines in one search. 0 means 1.
	Threads int
	// HashMB bounds the memory of the player's tables. 0 means DefaultHashMB.
	HashMB int
	// Seed seeds the player's own random choices.
	Seed uint64
	// EvalFile is the path of a network to use in place of the embedded one.
	EvalFile string
	// LuckDepth is how many turns a [LuckMeter] looks at to judge a roll, the roll's own included.
	// 0 means 1. Each further turn costs about twenty times as much, and leaves less noise.
	LuckDepth int
	// MatchEquityFile is the path of a match equity table in GNU Backgammon's XML,
	// to use in matches with the cube in place of the built-in one.
	MatchEquityFile string
	// Parameters override the defaults of the game's search, by [Parameter.Name].
	Parameters map[string]int
}

// Parameter is a number of one game's search that can be tuned.
type Parameter struct {
	Name, Help        string
	Default, Min, Max int
}

// The bounds of a Config and of Limits. Whoever parses a value refuses a larger one.
const (
	DefaultHashMB = 16
	MaxHashMB     = 16384
	MaxThreads    = 256
	MaxDepth      = 64
	MaxRollout    = 10_000_000
	// MaxRolloutDepth and MaxTruncation bound a [RolloutPlan].
	MaxRolloutDepth = 4
	MaxTruncation   = 1000
)
