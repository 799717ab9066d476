package analyze

import (
	"context"

	"zar/ai"
	"zar/ai/review"
	"zar/engine/game"
	"zar/engine/tavla"
)

// AtScore is the answer about the same board at another score. Its scores are for the side that is on roll or doubles.
type AtScore struct {
	// Away is the points that this side and the other lack. Points play has none.
	Away []int `json:"away,omitempty"`
	// Crawford tells that it is the Crawford game. Without it, a side that lacks one point is past that game.
	Crawford bool `json:"crawford,omitempty"`
	// Owner is who has the cube in points play: "none", "own" or "opponent".
	Owner    string `json:"owner,omitempty"`
	Position string `json:"position"`
	XGID     string `json:"xgid,omitempty"`
	// Move is the best move, if there are dice.
	Move string `json:"move,omitempty"`
	Scores
	// Cube is there if there are no dice, and a double is possible or offered.
	Cube *Cube `json:"cube,omitempty"`
	// Changed tells that the move or the cube action is not the one at the position's own score.
	Changed bool `json:"changed"`
	// Cost is what it loses here to act as at the position's own score.
	Cost Figure `json:"cost"`

	position tavla.Position
	move     game.Move
	// equity is in the unit of a loss.
	equity float64
}

// away is the points that a side lacks, and at one point whether it is the Crawford game.
type away struct {
	points   int
	crawford bool
}

// aways lists the heads of the grid's rows or columns.
func aways(rules game.Rules, most int) (all []away) {
	if most > 1 && rules.Cube && !rules.NoCrawford {
		all = append(all, away{1, true})
	}
	for points := 1; points <= most; points++ {
		all = append(all, away{points: points})
	}
	return all
}

// scoreCells returns the position at each score, and then in points play. A turned cube leaves out the Crawford game.
func scoreCells(position tavla.Position, most int) (cells []AtScore) {
	if most == 0 {
		return nil
	}
	cube, side := position.Cube(), position.OnRoll()
	add := func(cell AtScore, length int, cube game.Cube) {
		var score [2]int
		if cell.Away != nil {
			score[side], score[side.Other()] = length-cell.Away[0], length-cell.Away[1]
		}
		var err error
		cell.position, err = position.AtScore(score, length, cube)
		if err == nil {
			cells = append(cells, cell)
		}
	}
	for _, own := range aways(position.Rules(), most) {
		for _, other := range aways(position.Rules(), most) {
			cube.Crawford = own.crawford || other.crawford
			if !cube.Crawford || own.points != other.points {
				add(AtScore{Away: []int{own.points, other.points}, Crawford: cube.Crawford}, most, cube)
			}
		}
	}
	centred := game.Cube{Value: 1, Offered: cube.Offered}
	if !position.Rules().Cube {
		add(AtScore{}, 0, centred)
		return cells
	}
	add(AtScore{Owner: "none"}, 0, centred)
	add(AtScore{Owner: "own"}, 0, game.Cube{Value: max(cube.Value, 2), Owned: true, Owner: side, Offered: cube.Offered})
	add(AtScore{Owner: "opponent"}, 0, game.Cube{Value: max(cube.Value, 2), Owned: true, Owner: side.Other()})
	return cells
}

func (g *grid) addScore(ctx context.Context, cell AtScore) error {
	found, err := g.ask(ctx, cell.position)
	if err != nil {
		return err
	}
	cell.Position, cell.XGID, cell.Cost = found.Position, cell.position.XGID(), figure(0)
	cell.Scores, cell.Cube, cell.equity = found.Scores, found.Cube, review.Equity(found.score)
	if len(found.Moves) > 0 {
		best := found.Moves[0]
		cell.Move, cell.move, cell.Scores, cell.equity = best.Move, best.move, best.Scores, review.Equity(best.line.Score)
		cell.Changed = best.move != g.answer.Moves[0].move
		if cell.Changed {
			cell.Cost, err = g.costOfUsualMove(ctx, cell.position, best.line)
		}
	} else if found.Cube != nil {
		cell.Changed, cell.Cost = g.costOfUsualAction(found.Cube.report)
	}
	g.answer.AtScores = append(g.answer.AtScores, cell)
	return err
}

// costOfUsualMove is what the best move at the position's own score loses against the best at another.
func (g *grid) costOfUsualMove(ctx context.Context, position tavla.Position, best ai.Line) (Figure, error) {
	limits := g.limits()
	if limits.Rollout == 0 {
		limits.Depth = best.Depth
	}
	g.forget()
	report, err := g.engine.Search(ctx, ai.Request{History: game.NewHistory(position), Limits: limits, Moves: []game.Move{g.answer.Moves[0].move}}, nil)
	if err != nil {
		return Figure{}, err
	}
	return figure(review.Loss(best.Score, report.Lines[0].Score)), nil
}

// costOfUsualAction compares a cube decision with that at the position's own score. The reply counts only where there is a double to reply to.
func (g *grid) costOfUsualAction(here ai.CubeReport) (changed bool, cost Figure) {
	action, reply := game.NoDouble, game.Take
	if usual := g.answer.Cube; usual != nil {
		action, reply = usual.report.Action, usual.report.Reply
	}
	if reply == game.Beaver && here.Reply != game.Beaver {
		reply = game.Take
	}
	loss := 0.0
	if !here.Offered && action != here.Action {
		changed, loss = true, review.CubeLoss(here, action)
	}
	if (here.Offered || here.Action == game.Double) && reply != here.Reply {
		changed, loss = true, max(loss, review.CubeLoss(here, reply))
	}
	return changed, figure(loss)
}
