package ai

import (
	"context"
	"fmt"
	"slices"

	"zar/ai/review"
	"zar/engine/dice"
	"zar/engine/game"
)

// Verdict is all that a review finds in one turn of a history. Either part may be nil.
type Verdict struct {
	// Cube is the verdict on a cube action, or on rolling when a double was possible.
	Cube *CubeTurn
	// Move is the verdict on the move.
	Move *Turn
}

// Review judges every turn of a game, in order.
func (e *Engine) Review(ctx context.Context, history *game.History, limits Limits) ([]Verdict, error) {
	if err := e.checkHistory(history); err != nil && err != ErrGameOver { //nolint:errorlint // checkHistory does not wrap it
		return nil, err
	}
	verdicts := make([]Verdict, history.Len())
	for n := range verdicts {
		var err error
		if verdicts[n], err = e.ReviewTurn(ctx, history.Prefix(n), history.Move(n), limits); err != nil {
			return nil, fmt.Errorf("turn %d: %w", n+1, err)
		}
	}
	return verdicts, nil
}

// ReviewTurn judges a move or a cube action in the history's last position, and with
// a move also the choice not to double before it. The engine is reset first, so
// verdicts do not depend on their order, and turns can be shared out to several engines.
func (e *Engine) ReviewTurn(ctx context.Context, history *game.History, played game.Move, limits Limits) (Verdict, error) {
	if action, ok := played.(game.CubeAction); ok {
		cube, err := e.ReviewCube(ctx, history, action, limits)
		if err != nil {
			return Verdict{}, err
		}
		return Verdict{Cube: &cube}, nil
	}
	move, err := e.ReviewMove(ctx, history, played, limits)
	if err != nil {
		return Verdict{}, err
	}
	diced, ok := history.Position().(game.Diced)
	if !ok || len(game.Decisions(diced.WithRoll(dice.Roll{}))) == 0 {
		return Verdict{Move: &move}, nil
	}
	unrolled := history.Clone()
	unrolled.SetRoll(dice.Roll{})
	cube, err := e.ReviewCube(ctx, unrolled, game.NoDouble, limits)
	if err != nil {
		return Verdict{}, err
	}
	return Verdict{Cube: &cube, Move: &move}, nil
}

// ReviewMove is the half of [Engine.ReviewTurn] that judges a move.
func (e *Engine) ReviewMove(ctx context.Context, history *game.History, played game.Move, limits Limits) (Turn, error) {
	if err := e.checkRequest(Request{History: history, Limits: limits, Moves: []game.Move{played}}); err != nil {
		return Turn{}, err
	}
	return review.Judge(ctx, e.player, history, played, limits), ctx.Err()
}

// ReviewCube is the half of [Engine.ReviewTurn] that judges a cube action, or [game.NoDouble], before the roll.
func (e *Engine) ReviewCube(ctx context.Context, history *game.History, played game.CubeAction, limits Limits) (CubeTurn, error) {
	player, err := e.cubePlayer(history, limits)
	if err != nil {
		return CubeTurn{}, err
	}
	position := history.Position()
	legal := slices.Contains(game.Decisions(position), game.Decision(played))
	if !legal && (played != game.NoDouble || game.MustDecide(position)) {
		return CubeTurn{}, fmt.Errorf("%w: %s is not possible here", ErrIllegalMove, played)
	}
	return review.JudgeCube(ctx, player, history, played, limits), ctx.Err()
}

// Compare is [Engine.Search] with one more line: that of a given move, scored as deeply
// as the best. If that shows the move to be better than others, it stands before them.
func (e *Engine) Compare(ctx context.Context, request Request, move game.Move) (report Report, line Line, err error) {
	if err := e.checkRequest(request); err != nil {
		return Report{}, Line{}, err
	}
	if err := checkMove(request.History.Position(), move); err != nil {
		return Report{}, Line{}, err
	}
	report, line = review.Compare(ctx, e.player, request, move)
	return report, line, nil
}
