package match

import (
	"context"
	"math"

	"zar/ai/review"
	"zar/ai/search"
	"zar/engine/game"
	"zar/protocol/app/table/internal/hand"
	"zar/protocol/app/table/schema"
)

// Review judges one side's moves as the master sees them.
func (m *Match) Review(ctx context.Context, config search.Config, side game.Side) (*schema.Review, error) {
	master, err := m.entry.NewPlayer(MasterLevel, config)
	if err != nil {
		return nil, err
	}
	result := &schema.Review{Side: schema.SideOf(side), Moves: []schema.Reviewed{}}
	var summary review.Summary
	var worst schema.Reviewed
	for number, history := range m.games {
		for n := range history.Len() {
			if history.At(n).Turn() != side {
				continue
			}
			turn := review.Judge(ctx, master, history.Prefix(n), history.Move(n), search.Limits{})
			if ctx.Err() != nil {
				return nil, schema.Refuse(schema.Stopped, "the review was stopped")
			}
			move := schema.Reviewed{
				Game: number + 1, Turn: n + 1, Played: history.Move(n).String(), Best: turn.Best.Moves[0].String(),
				Loss: rounded(turn.Loss), Verdict: turn.Mark.String(),
			}
			if summary.Add(turn) {
				worst = move
			}
			if !turn.Forced {
				result.Moves = append(result.Moves, move)
			}
		}
	}
	result.ErrorRate, result.Rating = rounded(summary.ErrorRate()), summary.Rating()
	if worst.Loss > 0 {
		result.Biggest, err = illustrate(worst, summary.Worst)
	}
	return result, err
}

func illustrate(move schema.Reviewed, turn *review.Turn) (*schema.Mistake, error) {
	played, err := hand.Describe(turn.Position, turn.Played.Moves[0])
	if err != nil {
		return nil, err
	}
	best, err := hand.Describe(turn.Position, turn.Best.Moves[0])
	start := hand.Begin(turn.Position)
	return &schema.Mistake{
		Reviewed: move, Board: start.Board(turn.Position.Turn()), Dice: start.View(false).Dice,
		PlayedSteps: played.Steps, BestSteps: best.Steps,
	}, err
}

func rounded(loss float64) float64 { return math.Round(loss*1000) / 1000 }
