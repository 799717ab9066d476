// Package perft counts the sequences of legal turns from a position, which is
// how two move generators are compared. A finished game has no turns, and
// repetition is ignored.
package perft

import (
	"context"
	"errors"

	"zar/ai/internal/poll"
	"zar/engine/game"
)

// The requests that a game with dice refuses.
var (
	ErrNoDice = errors.New("perft needs the dice")
	ErrDepth  = errors.New("in a game with dice, perft has only depth 1")
)

// Check returns why the position cannot be counted to that depth, or nil.
func Check(position game.Position, depth int) error {
	diced, ok := position.(game.Diced)
	switch {
	case !ok:
		return nil
	case depth != 1:
		return ErrDepth
	case diced.Roll().IsZero() && !position.Result().Over():
		return ErrNoDice
	}
	return nil
}

// Divide counts the sequences of exactly depth turns, which is at least 1, and
// tells each how many begin with each move. It gives up if ctx ends.
func Divide(ctx context.Context, position game.Position, depth int, each func(move game.Move, count int64)) (int64, error) {
	var total int64
	for move := range position.Moves() {
		sequences := count(ctx, position.Play(move), depth-1)
		if err := poll.Err(ctx); err != nil {
			return 0, err
		}
		each(move, sequences)
		total += sequences
	}
	return total, nil
}

func count(ctx context.Context, position game.Position, depth int) int64 {
	if depth == 0 {
		return 1
	}
	var total int64
	for move := range position.Moves() {
		if depth == 1 {
			total++
			continue
		}
		if poll.Err(ctx) != nil {
			break
		}
		total += count(ctx, position.Play(move), depth-1)
	}
	return total
}
