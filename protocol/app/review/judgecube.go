package review

import (
	"context"

	"zar/ai"
	"zar/engine/game"
	"zar/protocol/format/record"
)

// doubleOrReply judges a game's turn that is a cube action. A double and its reply are one position, and get one analysis.
func (j judge) doubleOrReply(ctx context.Context, g *record.Game, index int) (Decision, error) {
	verdict, err := j.cubeAction(ctx, g, index)
	if err != nil {
		return Decision{}, err
	}
	double, partner := index, index+1
	if verdict.Report.Offered {
		double, partner = index-1, index-1
	}
	paired := double >= 0 && partner < len(g.Turns) && g.Turns[double].Move == game.Double && g.Turns[partner].Move != nil
	strongest := verdict.Report.Trials > 0 && j.rollout.Rollout == 0
	if !paired || strongest {
		return cubeDecision(verdict), nil
	}
	other, err := j.cubeAction(ctx, g, partner)
	return cubeDecision(verdict.AgreeingWith(other)), err
}

func (j judge) cubeAction(ctx context.Context, g *record.Game, index int) (ai.CubeTurn, error) {
	j.engine.Reset()
	action, _ := g.Turns[index].Move.(game.CubeAction)
	verdict, err := j.engine.ReviewCube(ctx, g.History(index), action, j.search)
	if err != nil {
		return verdict, err
	}
	return j.rolledOut(ctx, verdict)
}

// rolledOut judges a cube mistake again by a rollout, if one is asked for.
func (j judge) rolledOut(ctx context.Context, verdict ai.CubeTurn) (ai.CubeTurn, error) {
	if verdict.Mark == ai.Fine || j.rollout.Rollout == 0 {
		return verdict, nil
	}
	return j.engine.ReviewCube(ctx, game.NewHistory(verdict.Position), verdict.Played, j.rollout)
}
