package analyze

import (
	"context"
	"errors"
	"time"

	"zar/ai"
	"zar/ai/review"
	"zar/ai/search"
	"zar/engine/game"
	"zar/protocol/app/internal/analyst"
	"zar/protocol/app/internal/wording"
)

// DefaultNodes bounds a search in a game without dice, if no limit is given.
const DefaultNodes = 1_000_000

// answer is what was found for one item.
type answer struct {
	*item
	position game.Position
	// lines are the best moves. For a position before its roll there is one, without a move.
	lines []ai.Line
	// cube is set where a double is possible or offered.
	cube *ai.CubeReport
	// played is the move or cube action that the input gave, or nil. A move has its playedLine.
	played     game.Move
	playedLine ai.Line
}

// loss is what a line gives away against the best.
func (a *answer) loss(line ai.Line) float64 { return review.Loss(a.lines[0].Score, line.Score) }

func (a *answer) playedLoss() float64 {
	if action, ok := a.played.(game.CubeAction); ok {
		return review.CubeLoss(*a.cube, action)
	}
	return a.loss(a.playedLine)
}

func (a *answer) roll() string { return wording.Roll(a.position) }

// solve answers an item, or sets its error. It fails only if the engine cannot be built.
func (o *Options) solve(ctx context.Context, analyst *analyst.Analyst, it *item) (answer, error) {
	a := answer{item: it}
	engine, err := analyst.Engine(it.game)
	if err != nil {
		return a, err
	}
	if it.err == nil {
		a.position, a.played, it.err = it.complete(it.game, it.parsed)
	}
	if it.err == nil {
		engine.Reset()
		it.err = o.search(ctx, engine, &a)
	}
	return a, nil
}

func (o *Options) search(ctx context.Context, engine *ai.Engine, a *answer) (err error) {
	request := ai.Request{History: game.NewHistory(a.position), Limits: analyst.Limits(o.Limits, a.diced, DefaultNodes), MultiPV: o.Top}
	var report ai.Report
	switch {
	case o.Limits.Rollout > 0 && !a.diced:
		return errors.New("a rollout needs a game with dice")
	case a.diced && a.roll() == "":
		return a.estimate(ctx, engine, request)
	case a.played != nil:
		report, a.playedLine, err = engine.Compare(ctx, request, a.played)
	default:
		report, err = engine.Search(ctx, request, nil)
	}
	a.lines = report.Lines
	return err
}

// estimate scores a position before its roll, and decides its cube if there is a decision.
func (a *answer) estimate(ctx context.Context, engine *ai.Engine, request ai.Request) (err error) {
	var estimate ai.Estimate
	switch {
	case len(game.Decisions(a.position)) > 0:
		a.cube = new(ai.CubeReport)
		*a.cube, err = engine.Cube(ctx, request.History, request.Limits, nil)
		estimate = a.cube.Estimate
	case request.Limits.Rollout > 0:
		estimate, err = engine.Rollout(ctx, request.History, request.Limits, nil)
	default:
		estimate, err = evaluate(ctx, engine, request)
	}
	a.lines = []ai.Line{{Score: estimate.Score, Depth: estimate.Depth, Trials: estimate.Trials, Margin: estimate.Margin}}
	return err
}

// evaluate counts depth as a search counts it for the move that led here, so depth 1 is the static evaluation.
func evaluate(ctx context.Context, engine *ai.Engine, request ai.Request) (ai.Estimate, error) {
	limits := request.Limits
	at := func(ctx context.Context, depth int) (ai.Estimate, error) {
		score, err := engine.Evaluate(ctx, request.History, depth-1)
		return ai.Estimate{Score: score, Depth: depth}, err
	}
	if limits.MoveTime == nil {
		if limits.Depth == 0 {
			limits.Depth = analyst.DefaultDepth
		}
		return at(ctx, limits.Depth)
	}
	start := time.Now()
	best, err := at(ctx, 1)
	ctx, cancel := context.WithDeadline(ctx, start.Add(*limits.MoveTime))
	defer cancel()
	for err == nil && best.Depth != limits.Depth && best.Depth < search.MaxDepth {
		var deeper ai.Estimate
		if deeper, err = at(ctx, best.Depth+1); ctx.Err() != nil {
			return best, nil
		}
		best = deeper
	}
	return best, err
}
