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

// Judgement is the master's verdict on one side's play.
type Judgement struct {
	// Choices are the unforced moves, the doubles and replies, and the missed doubles.
	Choices []Judged
	moves   review.Summary
	cube    review.Rate
}

// Judge gives the master's verdict on each choice of one side.
func (m *Match) Judge(ctx context.Context, config ai.Config, side game.Side) (j Judgement, err error) {
	master, err := ai.New(m.game, ai.Options{Level: MasterLevel, Config: config})
	if err != nil {
		return j, err
	}
	for number, r := range m.games {
		for n := range r.Len() {
			if r.At(n).Turn() != side {
				continue
			}
			verdict, err := master.ReviewTurn(ctx, r.Prefix(n), r.Move(n), ai.Limits{})
			if err != nil {
				return j, judge.Stopped(ctx, err)
			}
			j.add(verdict, number+1, n+1)
		}
	}
	return j, nil
}

func (j *Judgement) add(verdict ai.Verdict, number, turn int) {
	if cube := verdict.Cube; cube != nil {
		j.cube.Add(ai.Turn{Loss: cube.Loss, Counted: !cube.Obvious()})
		if cube.Played != game.NoDouble || cube.Loss > 0 {
			j.Choices = append(j.Choices, Judged{judge.OfCube(*cube), number, turn})
		}
	}
	if move := verdict.Move; move != nil {
		j.moves.Add(*move)
		if !move.Forced {
			j.Choices = append(j.Choices, Judged{judge.OfMove(*move), number, turn})
		}
	}
}

// Review judges one side's moves and cube decisions as the master sees them.
func (m *Match) Review(ctx context.Context, config ai.Config, side game.Side) (*schema.Review, error) {
	j, err := m.Judge(ctx, config, side)
	if err != nil {
		return nil, err
	}
	rate := j.moves.Rate.Plus(j.cube)
	rating := review.ScaleOf(m.turn.Position()).Rating(rate)
	result := &schema.Review{
		Side: schema.SideOf(side), Moves: []schema.Reviewed{}, ErrorRate: judge.Rounded(j.moves.ErrorRate()),
		Rating: rating, RatingText: words.Token(m.voice, rating), Provisional: rate.Few(),
	}
	if result.Provisional {
		result.RatingText = m.voice.Say("unrated")
	} else if m.diced {
		result.PR = new(judge.Rounded(rate.PR()))
	}
	var worst Judged
	for _, choice := range j.Choices {
		if _, isCube := choice.Played.(game.CubeAction); isCube {
			result.Cube = append(result.Cube, m.reviewed(choice))
		} else {
			result.Moves = append(result.Moves, m.reviewed(choice))
		}
		if choice.Loss > worst.Loss {
			worst = choice
		}
	}
	if position := worst.Position; position != nil {
		result.Biggest = &schema.Mistake{
			Reviewed: m.reviewed(worst), Board: hand.Begin(position).Board(position.Turn()), Dice: hand.Faces(hand.RollOf(position)),
			PlayedSteps: hand.Describe(m.voice, position, worst.Played).Steps, BestSteps: hand.Describe(m.voice, position, worst.Best).Steps,
			Cube: hand.CubeOf(position),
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
