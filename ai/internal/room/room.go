// Package room is how a game's room under ai/ declares what its engine can do.
// What a room leaves out, the floors above refuse or do without.
package room

import (
	"context"
	"time"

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
	// Kinds are the classes of its decisions, in the order of a game. KindOf, if set, tells that of a position.
	Kinds  []string
	KindOf func(position game.Position) Kind
	// BenchDepth is a depth to which a position is searched in about a hundredth of a second. 0 means 1.
	BenchDepth int
	// BenchEvaluations, if set, times static evaluations, in so many passes over some positions.
	BenchEvaluations func(ctx context.Context, config search.Config, positions []*game.History, passes int) (Work, error)
}

// Kind is the class of a position.
type Kind struct {
	// Name is one of the game's kinds, like "back game".
	Name string
	// Own and Opponent tell whose game it is: that of the side to decide, of the other, or of both. A kind like "race" is nobody's.
	Own, Opponent bool
}

// Work is what a benchmark did, and the time that it took.
type Work struct {
	Count   int64
	Elapsed time.Duration
	// Signature is a hash of all that was found. It changes only when the search or the evaluation does.
	Signature uint32
}

// PerSecond is the rate of the work.
func (w Work) PerSecond() int64 {
	return int64(float64(w.Count) / max(w.Elapsed, time.Microsecond).Seconds())
}

// Level is one named way to play a game.
type Level struct {
	Name string
	New  func(config search.Config) (search.Player, error)
}
