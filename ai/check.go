package ai

import (
	"cmp"
	"errors"
	"fmt"
	"reflect"
	"slices"

	"zar/ai/search"
	"zar/engine/game"
)

// The faults of a request. Test for them with [errors.Is].
var (
	ErrWrongGame   = errors.New("the position is not one of the engine's game")
	ErrGameOver    = errors.New("the game is over")
	ErrNoDice      = errors.New("the dice are not rolled")
	ErrMustDecide  = errors.New("a double waits for its reply")
	ErrNoDecision  = errors.New("no double is possible or offered")
	ErrIllegalMove = errors.New("illegal move")
	ErrOutOfRange  = errors.New("out of range")
	ErrUnsupported = errors.New("not supported")
)

func inRange[N int | int64](what string, value, most N) error {
	if value < 0 || value > most {
		return fmt.Errorf("%w: %s is from 0 to %d, not %d", ErrOutOfRange, what, most, value)
	}
	return nil
}

func checkConfig(config Config, known []Parameter) error {
	for name, value := range config.Parameters {
		at := slices.IndexFunc(known, func(p Parameter) bool { return p.Name == name })
		if at < 0 {
			return fmt.Errorf("%w: this game's search has no parameter %.40q", ErrUnsupported, name)
		}
		if p := known[at]; value < p.Min || value > p.Max {
			return fmt.Errorf("%w: %s is from %d to %d, not %d", ErrOutOfRange, name, p.Min, p.Max, value)
		}
	}
	return cmp.Or(
		inRange("Threads", config.Threads, search.MaxThreads),
		inRange("HashMB", config.HashMB, search.MaxHashMB),
		inRange("LuckDepth", config.LuckDepth, search.MaxDepth),
	)
}

func checkLimits(limits Limits) error {
	return cmp.Or(
		inRange("the depth", limits.Depth, search.MaxDepth),
		inRange("the number of nodes", limits.Nodes, 1<<63-1),
		inRange("the number of games", limits.Rollout, search.MaxRollout),
		inRange("a rollout's depth", limits.RolloutPlan.Depth, search.MaxRolloutDepth),
		inRange("a rollout's truncation", limits.RolloutPlan.Truncate, search.MaxTruncation),
	)
}

func (e *Engine) checkRequest(request Request) error {
	if err := e.checkHistory(request.History); err != nil {
		return err
	}
	position := request.History.Position()
	if err := cmp.Or(checkRolled(position), checkLimits(request.Limits), inRange("MultiPV", request.MultiPV, 1<<31-1), inRange("RunnersUp", request.RunnersUp, 1<<31-1)); err != nil {
		return err
	}
	if request.Include != nil {
		if err := checkMove(position, request.Include); err != nil {
			return err
		}
	}
	for _, move := range request.Moves {
		if err := checkMove(position, move); err != nil {
			return err
		}
	}
	return nil
}

func (e *Engine) checkHistory(history *game.History) error {
	if history == nil || reflect.ValueOf(*history).IsZero() {
		return fmt.Errorf("%w: the history is empty", ErrWrongGame)
	}
	if err := e.checkPosition(history.Position()); err != nil {
		return err
	}
	if history.Result().Over() {
		return ErrGameOver
	}
	return nil
}

func (e *Engine) checkPosition(position game.Position) error {
	if !game.Belongs(position, e.game) {
		return fmt.Errorf("%w, %s", ErrWrongGame, e.game.Name())
	}
	// A type's zero value is the one position that the rules have not checked.
	if reflect.ValueOf(position).IsZero() {
		if _, err := e.game.Parse(position.String(), game.Rules{}); err != nil {
			return fmt.Errorf("%w: %w", ErrWrongGame, err)
		}
	}
	if position.Result().Over() {
		return ErrGameOver
	}
	return nil
}

func checkRolled(position game.Position) error {
	if game.MustDecide(position) {
		return ErrMustDecide
	}
	if diced, ok := position.(game.Diced); ok && diced.Roll().IsZero() {
		return ErrNoDice
	}
	return nil
}

// checkMove takes only the very value that the position gives for a move, and so none of another position or game.
func checkMove(position game.Position, move game.Move) error {
	if move == nil {
		return fmt.Errorf("%w: it is nil", ErrIllegalMove)
	}
	legal, err := position.ParseMove(move.String())
	if err != nil {
		return fmt.Errorf("%w: %w", ErrIllegalMove, err)
	}
	if legal != move {
		return fmt.Errorf("%w: %s is a move of another position", ErrIllegalMove, move)
	}
	return nil
}
