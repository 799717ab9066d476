// Package walk lets one search serve all three Tzaar boards. A [Walker] moves
// up and down the game tree one [Step] at a time, and allocates nothing once it
// has been as deep before. A step is a whole turn on the square boards, and one
// action on the hexagon, where the same side may then be to act again.
package walk

import (
	"slices"

	"zar/ai/tzaar/internal/policy"
	"zar/ai/tzaar/net"
	"zar/engine/game"
	"zar/engine/tzaar"
)

// Status is how a position stands for the side to act.
type Status uint8

// The statuses.
const (
	Open Status = iota
	Won
	Lost
	Drawn
)

// Traits are the facts about a root position that shape its search.
type Traits struct {
	// StepsPerTurn is the number of steps in most turns.
	StepsPerTurn int
	// TurnsLeft is the number of turns that the mover should keep time for.
	TurnsLeft int
	// Horizon, if not 0, is the depth in turns beyond which a search learns nothing.
	Horizon int
}

// Walker is a place in the game tree, with the way back to the root.
type Walker interface {
	// Start makes the end of a history the root.
	Start(history *game.History)
	// Rebase makes the current position the root.
	Rebase()
	Traits() Traits

	Turn() game.Side
	Key() uint64
	// Status counts a position as drawn once it repeats one below the root.
	Status() Status
	// Evaluate judges an open position for the side to act.
	Evaluate() net.Evaluation
	// Material counts the pieces of the side to act and of its opponent, in halves.
	Material() (own, enemy int)
	// Features appends what the network sees of the position.
	Features(list []net.Feature) ([]net.Feature, net.Evaluation)

	// Steps lists the steps of an open position, and reports whether those are all.
	// The list is valid until the next one is made at the same distance from the root.
	Steps() (steps []Step, complete bool)
	// ForcingSteps lists only the steps that a quiescence search should try.
	ForcingSteps() []Step
	// Cues describes steps of the last list for the policy. The result is valid until the next call.
	Cues(steps []Step) []policy.Cues
	// Finish looks for a win in the present turn. It spoils the last list of this position.
	Finish() Finish
	// Pass returns the step that ends the turn and changes nothing, if that is legal.
	Pass() (Step, bool)
	// Parries drops from a list of steps those that cannot stop a threat: a turn with which the opponent wins after a Pass.
	// It also returns the number of steps that it played to find out.
	Parries(steps, threat []Step) (parries []Step, tries int)
	// Play takes a step from the last list of this position.
	Play(step Step)
	// NullMove gives the turn to the opponent, if that says anything in this game.
	NullMove() bool
	// PlayMove plays a whole turn, which one Undo takes back.
	PlayMove(move game.Move)
	Undo()
	// Moves turns a line of steps from [Walker.Steps] into whole turns, and drops a last part of one.
	Moves(line []Step) []game.Move
}

// New returns a walker for the game that a position belongs to.
func New(position game.Position, network *net.Network) Walker {
	if _, square := position.(tzaar.Position); square {
		return &squareWalker{evaluator: net.NewSquareEvaluator(network)}
	}
	return &hexWalker{evaluator: net.NewHexEvaluator(network)}
}

// Turns lists a position's turns. It follows no more jump chains than the search does, as a board can have billions.
func Turns(position game.Position) (moves []game.Move) {
	square, ok := position.(tzaar.Position)
	if !ok {
		return slices.Collect(position.Moves())
	}
	for _, move := range square.MovesWithin(ChainLimit) {
		moves = append(moves, move)
	}
	return moves
}

func statusOf(result game.Result, side game.Side) Status {
	switch winner, decided := result.Winner(); {
	case !result.Over():
		return Open
	case !decided:
		return Drawn
	case winner == side:
		return Won
	}
	return Lost
}

// stack holds one frame for each position from the root to the current one.
// Frames are kept when the walker backs up, and so is the memory of their lists.
type stack[Frame any] struct {
	frames []*Frame
	height int
	top    *Frame
}

func (s *stack[Frame]) moveTo(height int) {
	if height == len(s.frames) {
		s.frames = append(s.frames, new(Frame))
	}
	s.height, s.top = height, s.frames[height]
}
