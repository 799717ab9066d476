package review

import (
	"context"

	"zar/ai/search"
	"zar/engine/game"
)

// Resignation is the verdict on giving a game up.
type Resignation struct {
	// Worth is the score of playing on, for the side that resigned.
	Worth search.Score
	// Conceded is the equity of what it gave up, and Loss what that is less than Worth, or 0.
	Conceded, Loss float64
	Mark           Mark
}

// JudgeResignation resets the player, and weighs what a side conceded against the history's last position.
// If ctx ends, the verdict is worthless.
func JudgeResignation(ctx context.Context, player search.Player, history *game.History, side game.Side, conceded float64, depth int) Resignation {
	player.Reset()
	position := history.Position()
	var worth search.Score
	if diced, ok := position.(game.Diced); ok && !diced.Roll().IsZero() {
		worth = player.Search(ctx, search.Request{History: history, Limits: search.Limits{Depth: depth}}, nil).Lines[0].Score
	} else {
		worth = player.Evaluate(ctx, history, depth-1)
	}
	if side != position.Turn() {
		worth = worth.Flipped()
	}
	loss := max(Equity(worth)-conceded, 0)
	return Resignation{Worth: worth, Conceded: conceded, Loss: loss, Mark: ScaleOf(position).Mark(loss)}
}
