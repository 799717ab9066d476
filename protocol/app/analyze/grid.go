package analyze

import (
	"context"
	"errors"

	"zar/ai"
	"zar/engine/dice"
	"zar/engine/game"
	"zar/engine/tavla"
	"zar/protocol/app/internal/analyst"
	"zar/protocol/format/poslist"
)

// The bounds of the grids.
const (
	// MaxAway is the most points that a side may lack in the grid of scores.
	MaxAway = 25
	// MaxCompared is the most moves whose rolls are compared.
	MaxCompared = 10
	// UsualCompared is their number by default.
	UsualCompared = 3
)

// Grids say which neighbours of a position are answered with it.
type Grids struct {
	// Rolls asks for the best play of each roll. With dice, those are the opponent's rolls after each of the best moves.
	Rolls bool
	// Scores, if not 0, asks for the answer at every score at which neither side lacks more points.
	Scores int
}

// Wanted reports whether any grid is asked for.
func (g Grids) Wanted() bool { return g != Grids{} }

// ErrStopped is the failure of work that has no answer unless it is done.
var ErrStopped = Failf(Stopped, "body", "the request was stopped")

// checkGrids refuses a grid that the question cannot have.
func (q *Question) checkGrids() error {
	field := "scores"
	if q.Grids.Rolls {
		field = "rolls"
	}
	_, onBoard := q.Position.(tavla.Position)
	switch {
	case !q.Grids.Wanted():
		return nil
	case !onBoard:
		return Blame(field, errors.New("rolls and scores need a game on Tavla's board"))
	case q.Limits.Infinite:
		return Failf(BadValue, "infinite", "a grid has many searches, so each needs a limit")
	case q.Grids.Rolls && q.Top > MaxCompared:
		return Failf(BadValue, "top", "the rolls are compared for at most %d moves, not %d", MaxCompared, q.Top)
	}
	return nil
}

// grid is the work on one answer's rolls and scores.
type grid struct {
	*Question
	engine    *ai.Engine
	answer    *Answer
	position  tavla.Position
	done, all int
}

// addGrids adds the rolls and the scores to an answer.
func (q *Question) addGrids(ctx context.Context, engine *ai.Engine, answer *Answer) error {
	g := grid{Question: q, engine: engine, answer: answer, position: q.Position.(tavla.Position)}
	var starts []rollsStart
	if q.Grids.Rolls {
		starts, answer.Rolls = g.rollsStarts(), []Roll{}
	}
	cells := scoreCells(g.position, q.Grids.Scores)
	g.all = len(starts)*len(dice.Distinct()) + len(cells)
	for _, start := range starts {
		if err := g.addRolls(ctx, start); err != nil {
			return err
		}
	}
	for _, cell := range cells {
		if err := g.addScore(ctx, cell); err != nil {
			return err
		}
	}
	if ctx.Err() != nil {
		return ErrStopped
	}
	return nil
}

func (g *grid) limits() ai.Limits { return analyst.Limits(g.Limits, true, DefaultNodes) }

// forget resets the engine if what it remembers could change an answer. At a fixed depth that only saves time.
func (g *grid) forget() {
	if limits := g.limits(); limits != (ai.Limits{Depth: limits.Depth}) {
		g.engine.Reset()
	}
}

// ask answers one position of a grid, just as if it were asked alone.
func (g *grid) ask(ctx context.Context, position tavla.Position) (Answer, error) {
	if ctx.Err() != nil {
		return Answer{}, ErrStopped
	}
	g.forget()
	alone := Question{Entry: &poslist.Entry{Game: g.Game, Position: position}, Defaults: g.Defaults, history: game.NewHistory(position)}
	alone.Top = 1
	answer, err := alone.answer(ctx, g.engine)
	g.done++
	if g.Progress.Grid != nil {
		g.Progress.Grid(g.done, g.all)
	}
	return answer, err
}
