package analyze

import (
	"context"
	"slices"

	"zar/ai"
	"zar/ai/review"
	"zar/engine/dice"
	"zar/engine/game"
	"zar/engine/tavla"
)

// Roll is the best play of one roll, as an answer about that position and roll has it. Its scores are for the side that rolls.
type Roll struct {
	// After is the move that comes before the roll, if the position in question has dice.
	After string `json:"after,omitempty"`
	// Position is the position with the roll.
	Position string `json:"position"`
	Dice     string `json:"dice"`
	Choice
	// Normalised is the equity in the unit of a loss, which ranks the rolls at any score.
	Normalised Figure `json:"normalised"`
	// MarketLoser tells that a double would be taken now, and dropped after this roll and most replies.
	MarketLoser bool `json:"market_loser,omitempty"`

	after game.Move
	roll  dice.Roll
}

// rollsStart is a position before its roll, and the move that led there, or nil.
type rollsStart struct {
	after    game.Move
	position tavla.Position
}

// rollsStarts returns the position itself if it has no dice, and else those after each of the answer's moves.
func (g *grid) rollsStarts() (starts []rollsStart) {
	if g.position.Roll().IsZero() {
		return []rollsStart{{position: g.position.BeforeDouble()}}
	}
	for _, choice := range g.answer.listed() {
		next := g.position.Play(choice.move).(tavla.Position)
		if !next.Result().Over() {
			starts = append(starts, rollsStart{choice.move, next})
		}
	}
	return starts
}

// listed returns the best moves, and after them a move that was played and is none of those.
func (a *Answer) listed() []Choice {
	if a.Played == nil || a.Cube != nil || slices.ContainsFunc(a.Moves, func(c Choice) bool { return c.move == a.Played.move }) {
		return a.Moves
	}
	return append(slices.Clone(a.Moves), *a.Played)
}

func (g *grid) addRolls(ctx context.Context, start rollsStart) error {
	hasMarket, err := g.hasMarket(ctx, start.position)
	if err != nil {
		return err
	}
	for _, roll := range dice.Distinct() {
		rolled := start.position.Rolled(roll)
		cell, err := g.ask(ctx, rolled)
		if err != nil {
			return err
		}
		best := cell.Moves[0]
		row := Roll{Position: cell.Position, Dice: cell.Dice, Choice: best, Normalised: figure(review.Equity(best.line.Score)), after: start.after, roll: roll}
		if start.after != nil {
			row.After = start.after.String()
		}
		if hasMarket && row.Normalised.Value > 0 {
			row.MarketLoser, err = g.losesMarket(ctx, rolled.Play(best.move).(tavla.Position))
			if err != nil {
				return err
			}
		}
		g.answer.Rolls = append(g.answer.Rolls, row)
	}
	return nil
}

// hasMarket reports whether the side to roll may double, and would not get a drop.
func (g *grid) hasMarket(ctx context.Context, position tavla.Position) (bool, error) {
	if !position.Allows(game.Double) {
		return false, nil
	}
	if cube := g.answer.Cube; cube != nil {
		return cube.report.Reply != game.Drop, nil
	}
	g.forget()
	report, err := g.engine.Cube(ctx, game.NewHistory(position), g.limits(), nil)
	return report.Reply != game.Drop, err
}

// losesMarket reports whether the side that has just moved has won, or gets a drop after most of the replies. It looks at depth 1.
func (g *grid) losesMarket(ctx context.Context, moved tavla.Position) (bool, error) {
	const half = 18
	if moved.Result().Over() {
		return true, nil
	}
	quick, drops, takes := ai.Limits{Depth: 1}, 0, 0
	for _, roll := range dice.Distinct() {
		if drops > half || takes >= half {
			break
		}
		rolled := moved.Rolled(roll)
		reply, err := g.engine.Search(ctx, ai.Request{History: game.NewHistory(rolled), Limits: quick}, nil)
		if err != nil {
			return false, err
		}
		var cube ai.CubeReport
		if next := rolled.Play(reply.Best()).(tavla.Position); next.Allows(game.Double) {
			cube, err = g.engine.Cube(ctx, game.NewHistory(next), quick, nil)
			if err != nil {
				return false, err
			}
		}
		if cube.Reply == game.Drop {
			drops += roll.Ways()
		} else {
			takes += roll.Ways()
		}
	}
	return drops > half, nil
}
