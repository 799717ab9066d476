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

// Verdict is the engine's view of one choice.
type Verdict struct {
	// Position is where Played was chosen. Before a roll that is [game.NoDouble].
	Position     game.Position
	Played, Best game.Move
	// Loss is rounded to thousandths of a plain win.
	Loss float64
	Mark ai.Mark
}

// Choice judges a legal move or cube decision in the history's last position.
func Choice(ctx context.Context, engine *ai.Engine, history *game.History, played game.Move, limits ai.Limits) (Verdict, error) {
	if action, ok := played.(game.CubeAction); ok {
		turn, err := engine.ReviewCube(ctx, history, action, limits)
		if err != nil {
			return Verdict{}, Stopped(ctx, err)
		}
		return OfCube(turn), nil
	}
	turn, err := engine.ReviewMove(ctx, history, played, limits)
	if err != nil {
		return Verdict{}, Stopped(ctx, err)
	}
	return OfMove(turn), nil
}

// Stopped turns the error of a review that was cut short into a refusal.
func Stopped(ctx context.Context, err error) error {
	if ctx.Err() != nil {
		return words.Refuse(schema.Stopped, "the review was stopped")
	}
	return err
}

// OfMove is the verdict on a reviewed move.
func OfMove(turn ai.Turn) Verdict {
	return Verdict{turn.Position, turn.Played.Moves[0], turn.Best.Moves[0], Rounded(turn.Loss), turn.Mark}
}

// OfCube is the verdict on a reviewed cube decision.
func OfCube(turn ai.CubeTurn) Verdict {
	best := turn.Report.Best()
	if turn.Loss == 0 {
		best = turn.Played
	}
	return Verdict{turn.Position, turn.Played, best, Rounded(turn.Loss), turn.Mark}
}

// Rounded is a loss in thousandths.
func Rounded(loss float64) float64 { return math.Round(loss*1000) / 1000 }
