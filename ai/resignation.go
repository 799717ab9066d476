package ai

import (
	"cmp"
	"context"
	"fmt"

	"zar/ai/review"
	"zar/ai/search"
	"zar/engine/game"
)

// Stakes returns what the side that is on roll, or has doubled, plays for: its take point and the value of its mars.
func (e *Engine) Stakes(position game.Position) (Stakes, error) {
	if err := e.checkPosition(position); err != nil {
		return Stakes{}, err
	}
	appraiser, ok := e.player.(search.Appraiser)
	if !ok {
		return Stakes{}, e.lacks("stakes")
	}
	return appraiser.Stakes(position), nil
}

// ReviewResignation judges a side's giving up of so many points in the history's last position, whoever is to move there.
// It looks as many turns ahead as the review of a move at that depth does.
func (e *Engine) ReviewResignation(ctx context.Context, history *game.History, side game.Side, points, depth int) (Resignation, error) {
	if err := cmp.Or(e.checkHistory(history), inRange("the depth", depth, search.MaxDepth)); err != nil {
		return Resignation{}, err
	}
	if points < 1 || depth < 1 || side > game.P2 {
		return Resignation{}, fmt.Errorf("%w: a resignation needs a side, a point and a depth", ErrOutOfRange)
	}
	appraiser, ok := e.player.(search.Appraiser)
	if !ok {
		return Resignation{}, e.lacks("verdict on resignations")
	}
	return review.JudgeResignation(ctx, e.player, history, side, appraiser.Conceded(history.Position(), side, points), depth), ctx.Err()
}
