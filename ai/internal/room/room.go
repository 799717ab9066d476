// Package room is how a game's room under ai/ declares what its engine can do.
// What a room leaves out, the floors above refuse or do without.
package room

import (
	"context"

	"zar/ai/bench"
	"zar/ai/search"
	"zar/engine/game"
)

// DefaultLevel is the name of every game's strongest level.
const DefaultLevel = "full"

// Entry is one game with its players.
type Entry struct {
	Game game.Game
	// Levels are the ways to play it, DefaultLevel first.
	Levels []Level
	// Parameters are the numbers of its search that can be tuned.
	Parameters []search.Parameter
	// BenchDepth is a depth to which a position is searched in about a hundredth of a second. 0 means 1.
	BenchDepth int
	// BenchEvaluations, if set, times static evaluations, in so many passes over some positions.
	BenchEvaluations func(ctx context.Context, config search.Config, positions []*game.History, passes int) (bench.Result, error)
}

// Level is one named way to play a game.
type Level struct {
	Name string
	New  func(config search.Config) (search.Player, error)
}
