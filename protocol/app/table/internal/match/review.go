package match

import (
	"context"

	"zar/ai"
	"zar/ai/review"
	"zar/engine/game"
	"zar/protocol/app/table/internal/hand"
	"zar/protocol/app/table/internal/judge"
	"zar/protocol/app/table/internal/words"
	"zar/protocol/app/table/schema"
)

// Judged is a choice in a match, with its game and turn from 1.
type Judged struct {
	judge.Verdict
	Game, Turn int
}

// Judge gives the master's verdict on each choice of one side, and sums its moves up.
func (m *Match) Judge(ctx context.Context, config ai.Config, side game.Side) (choices []Judged, summary review.Summary, err error) {
	master, err := ai.New(m.game, ai.Options{Level: MasterLevel, Config: config})
	if err != nil {
		return nil, summary, err
	}
	for number, r := range m.games {
		for n := range r.Len() {
			if r.At(n).Turn() != side {
				continue
			}
			verdict, err := master.ReviewTurn(ctx, r.Prefix(n), r.Move(n), ai.Limits{})
			if err != nil {
				return nil, summary, judge.Stopped(ctx, err)
			}
			if cube := verdict.Cube; cube != nil && (cube.Played != game.NoDouble || cube.Loss > 0) {
				choices = append(choices, Judged{judge.OfCube(*cube), number + 1, n + 1})
			}
			if move := verdict.Move; move != nil {
				if summary.Add(*move); !move.Forced {
					choices = append(choices, Judged{judge.OfMove(*move), number + 1, n + 1})
				}
			}
		}
	}
	return choices, summary, nil
}

// Review judges one side's moves and cube decisions as the master sees them.
func (m *Match) Review(ctx context.Context, config ai.Config, side game.Side) (*schema.Review, error) {
	choices, summary, err := m.Judge(ctx, config, side)
	if err != nil {
		return nil, err
	}
	result := &schema.Review{
		Side: schema.SideOf(side), Moves: []schema.Reviewed{},
		ErrorRate: judge.Rounded(summary.ErrorRate()), Rating: summary.Rating(), RatingText: words.Token(m.voice, summary.Rating()),
	}
	if result.Provisional = summary.Provisional(); result.Provisional {
		result.RatingText = m.voice.Say("unrated")
	}
	var worst Judged
	for _, choice := range choices {
		if _, isCube := choice.Played.(game.CubeAction); isCube {
			result.Cube = append(result.Cube, m.reviewed(choice))
			continue
		}
		if result.Moves = append(result.Moves, m.reviewed(choice)); choice.Loss > worst.Loss {
			worst = choice
		}
	}
	if position := worst.Position; position != nil {
		result.Biggest = &schema.Mistake{
			Reviewed: m.reviewed(worst), Board: hand.Begin(position).Board(position.Turn()), Dice: hand.Faces(hand.RollOf(position)),
			PlayedSteps: hand.Describe(m.voice, position, worst.Played).Steps, BestSteps: hand.Describe(m.voice, position, worst.Best).Steps,
		}
	}
	return result, nil
}

func (m *Match) reviewed(choice Judged) schema.Reviewed {
	return schema.Reviewed{
		Game: choice.Game, Turn: choice.Turn, Played: choice.Played.String(), Best: choice.Best.String(), Loss: choice.Loss, Verdict: choice.Mark.String(),
		PlayedText: hand.Spoken(m.voice, choice.Played), BestText: hand.Spoken(m.voice, choice.Best), VerdictText: words.Token(m.voice, choice.Mark.String()),
	}
}
