package match

import (
	"context"

	"zar/ai"
	"zar/ai/review"
	"zar/engine/dice"
	"zar/engine/game"
	"zar/protocol/app/internal/wording"
	"zar/protocol/app/table/internal/hand"
	"zar/protocol/app/table/internal/judge"
	"zar/protocol/app/table/internal/words"
	"zar/protocol/app/table/schema"
)

// Judged is a move or a cube decision of a match, with its game and its number there, from 1.
type Judged struct {
	ai.Turn
	Game, Number int
}

// Judge gives the master's verdict on each move and cube decision of one side.
func (m *Match) Judge(ctx context.Context, config ai.Config, side game.Side) (all []Judged, err error) {
	master, err := ai.New(m.game, ai.Options{Level: MasterLevel, Config: config})
	if err != nil {
		return nil, err
	}
	for number, r := range m.games {
		for n := range r.Len() {
			if r.At(n).Turn() != side {
				continue
			}
			verdict, err := master.ReviewTurn(ctx, r.Prefix(n), r.Move(n), ai.Limits{})
			if err != nil {
				return nil, judge.Stopped(ctx, err)
			}
			if verdict.Cube != nil {
				all = append(all, Judged{verdict.Cube.Turn(), number + 1, n + 1})
			}
			if verdict.Move != nil {
				all = append(all, Judged{*verdict.Move, number + 1, n + 1})
			}
		}
		// A game that was given up after a roll still has the choice not to double before that.
		unrolled := r.Clone()
		unrolled.SetRoll(dice.Roll{})
		if position := unrolled.Position(); position != r.Position() && position.Turn() == side && hand.MayDouble(position) {
			verdict, err := judge.Choice(ctx, master, unrolled, game.NoDouble, ai.Limits{})
			if err != nil {
				return nil, err
			}
			all = append(all, Judged{verdict, number + 1, r.Len() + 1})
		}
	}
	return all, nil
}

// Review judges one side's moves and cube decisions as the master sees them.
func (m *Match) Review(ctx context.Context, config ai.Config, side game.Side) (*schema.Review, error) {
	all, err := m.Judge(ctx, config, side)
	if err != nil {
		return nil, err
	}
	result := &schema.Review{Side: schema.SideOf(side), Moves: []schema.Reviewed{}}
	var moves review.Summary
	var rate review.Rate
	var worst Judged
	for _, choice := range all {
		rate.Add(choice.Turn)
		action, isCube := choice.Played.Moves[0].(game.CubeAction)
		switch {
		case isCube && (action != game.NoDouble || choice.Loss > 0):
			result.Cube = append(result.Cube, m.reviewed(choice))
		case !isCube && !choice.Forced:
			moves.Add(choice.Turn)
			result.Moves = append(result.Moves, m.reviewed(choice))
		}
		if judge.Rounded(choice.Loss) > judge.Rounded(worst.Loss) {
			worst = choice
		}
	}
	result.ErrorRate, result.Provisional = judge.Rounded(moves.ErrorRate()), rate.Few()
	result.Rating = review.ScaleOf(m.turn.Position()).Rating(rate)
	result.RatingText = words.Token(m.voice, result.Rating)
	if result.Provisional {
		result.RatingText = m.voice.Say("unrated")
	} else if m.diced {
		result.PR = new(judge.Rounded(rate.PR()))
	}
	if position := worst.Position; position != nil {
		result.Biggest = &schema.Mistake{
			Reviewed: m.reviewed(worst), Board: hand.Begin(position).Board(position.Turn()), Cube: hand.CubeOf(position),
			PlayedSteps: hand.Describe(m.voice, position, worst.Played.Moves[0]).Steps, BestSteps: hand.Describe(m.voice, position, worst.Best.Moves[0]).Steps,
		}
	}
	return result, nil
}

func (m *Match) reviewed(choice Judged) schema.Reviewed {
	played, best, verdict := choice.Played.Moves[0], choice.Best.Moves[0], choice.Mark.String()
	why := ""
	if choice.Mark > ai.Fine {
		why = wording.VoiceOf(m.voice.Language()).Why(choice.Position, choice.Best, choice.Played)
	}
	return schema.Reviewed{
		Game: choice.Game, Turn: choice.Number, Played: played.String(), Best: best.String(), Loss: judge.Rounded(choice.Loss), Verdict: verdict,
		Dice: hand.Faces(hand.RollOf(choice.Position)), Why: why,
		PlayedText: hand.Spoken(m.voice, played), BestText: hand.Spoken(m.voice, best), VerdictText: words.Token(m.voice, verdict),
	}
}
