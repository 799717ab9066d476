package search

import "time"

// Limits end a search. The first that is reached counts. The zero value asks
// for the game's default: depth 3 in Tavla, one second in Tzaar.
type Limits struct {
	// Depth, if not 0, is the number of turns to look at, the move itself included.
	Depth int
	// Nodes, if not 0, bounds the positions visited.
	Nodes int64
	// Rollout, if not 0, plays up to so many games after each of the best moves. It needs a game with dice.
	Rollout int
	// RolloutPlan tells how those games are played.
	RolloutPlan RolloutPlan
	// MoveTime, if set, is the time for this move. It may be zero or negative.
	MoveTime *time.Duration
	// Clock, if set, is the clock of the side to move.
	Clock *Clock
	// Overhead is kept back from MoveTime and Clock, for the wire.
	Overhead time.Duration
	// Infinite searches until the context ends or nothing is left to learn.
	Infinite bool
	// ChoiceOnly tells that only the best move or cube action is wanted, as in a game. That is several times
	// faster: a search with dice ends once the choice is clear, so its score may be of a lesser depth.
	// It does not hold where a request asks for more than one line.
	ChoiceOnly bool
}

// DefaultTruncation is the number of turns in each game of a truncated rollout, unless another is asked for.
const DefaultTruncation = 7

// RolloutPlan tells how the games of a rollout are played. The zero value plays
// them to the end at depth 1, and drops a move once it is clearly worse.
type RolloutPlan struct {
	// Depth is the depth of each decision in the games. 0 means 1.
	Depth int
	// Truncate, if not 0, ends each game after so many turns, and evaluates it there.
	Truncate int
	// NoEarlyStop plays every game for every move.
	NoEarlyStop bool
}

// Clock is the time that one side has.
type Clock struct {
	Left      time.Duration
	Increment time.Duration
	// MovesToGo, if not 0, is the number of turns until more time is added.
	MovesToGo int
}

// Unset reports whether no limit is given, so that the game's default applies.
func (l Limits) Unset() bool { return l == Limits{Overhead: l.Overhead, ChoiceOnly: l.ChoiceOnly} }

// Budget is the time that one search may take.
type Budget struct {
	// Soft is the time after which no deeper iteration should begin.
	Soft time.Duration
	// Hard is the time at which the search must answer.
	Hard time.Duration
}

// Budget shares out the time, given how many more turns the side expects to
// play. It reports false if the limits hold no time.
func (l Limits) Budget(turnsLeft int) (Budget, bool) {
	const forever = time.Duration(1<<63 - 1)
	budget := Budget{forever, forever}
	if l.Clock != nil {
		budget = l.Clock.budget(turnsLeft, l.Overhead)
	}
	if l.MoveTime != nil {
		// The overhead takes at most half, so that a short move time still buys a search.
		fixed := max(*l.MoveTime-l.Overhead, *l.MoveTime/2, 0)
		budget = Budget{min(budget.Soft, fixed), min(budget.Hard, fixed)}
	}
	return budget, l.Clock != nil || l.MoveTime != nil
}

func (c Clock) budget(turnsLeft int, overhead time.Duration) Budget {
	const longest = 365 * 24 * time.Hour // keeps the arithmetic from overflowing
	if c.MovesToGo > 0 {
		turnsLeft = min(turnsLeft, c.MovesToGo)
	}
	// A reserve of several overheads absorbs the stalls of a busy machine.
	usable := max(min(max(c.Left, 0), longest)-5*overhead, 0)
	share := usable/time.Duration(max(turnsLeft, 1)) + min(max(c.Increment, 0), longest)*3/4
	hard := min(3*share, usable/3)
	return Budget{Soft: min(share*2/3, hard), Hard: hard}
}
