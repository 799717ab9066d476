// Package judge gives one kind of verdict on a move and on a cube decision, for the tutor, the review and the drill.
package judge

import (
	"context"
	"math"

	"zar/ai"
	"zar/engine/game"
	"zar/protocol/app/table/internal/words"
	"zar/protocol/app/table/schema"
)

// Choice judges a legal move or cube decision in the history's last position.
func Choice(ctx context.Context, engine *ai.Engine, history *game.History, played game.Move, limits ai.Limits) (ai.Turn, error) {
	if action, ok := played.(game.CubeAction); ok {
		turn, err := engine.ReviewCube(ctx, history, action, limits)
		return turn.Turn(), Stopped(ctx, err)
	}
	turn, err := engine.ReviewMove(ctx, history, played, limits)
	return turn, Stopped(ctx, err)
}

// Stopped turns the error of a review that was cut short into a refusal.
func Stopped(ctx context.Context, err error) error {
	if err != nil && ctx.Err() != nil {
		return words.Refuse(schema.Stopped, "the review was stopped")
	}
	return err
}

// Rounded is a loss in thousandths.
func Rounded(loss float64) float64 { return math.Round(loss*1000) / 1000 }
