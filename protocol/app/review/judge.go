package review

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"zar/ai"
	"zar/ai/review"
	"zar/engine/dice"
	"zar/engine/game"
	"zar/protocol/app/internal/analyst"
)

// bestFew is how many of the best moves a review keeps.
const bestFew = 4

func (o *Judging) limitsFor(g game.Game) ai.Limits {
	diced, search := game.PositionsAre[game.Diced](g), o.Limits
	search.Rollout, search.RolloutPlan = 0, ai.RolloutPlan{}
	limits := analyst.Limits(search, diced, DefaultNodes)
	if diced {
		limits.Rollout, limits.RolloutPlan = o.Limits.Rollout, o.Limits.RolloutPlan
	}
	return limits
}

// effort words the limits of a search.
func effort(limits ai.Limits) string {
	words := fmt.Sprintf("depth %d", limits.Depth)
	switch {
	case limits.MoveTime != nil:
		words = fmt.Sprintf("%v a move", *limits.MoveTime)
	case limits.Nodes != 0:
		words = fmt.Sprintf("%d nodes a move", limits.Nodes)
	}
	switch {
	case limits.Rollout == 0:
		return words
	case limits.RolloutPlan.Truncate == 0:
		return fmt.Sprintf("%s, mistakes rolled out in %d games", words, limits.Rollout)
	}
	return fmt.Sprintf("%s, mistakes rolled out in %d games of %d turns", words, limits.Rollout, limits.RolloutPlan.Truncate)
}

// couldDouble reports whether the side that has rolled could have doubled first.
func couldDouble(position game.Position) bool {
	diced, ok := position.(game.Diced)
	return ok && !diced.Roll().IsZero() && len(game.Decisions(diced.WithRoll(dice.Roll{}))) > 0
}

// judge makes the verdicts of one worker.
type judge struct {
	engine *ai.Engine
	// search has no rollout. rollout is for what the search marks, if it has games.
	search, rollout ai.Limits
}

func (o *Judging) judgeJob(ctx context.Context, analyst *analyst.Analyst, j *job) ([]Decision, error) {
	g := j.report.Match.Game
	engine, err := analyst.Engine(g)
	if err != nil {
		return nil, err
	}
	judge := judge{engine, o.limitsFor(g), o.limitsFor(g)}
	judge.search.Rollout, judge.search.RolloutPlan = 0, ai.RolloutPlan{}
	decisions, err := judge.job(ctx, j)
	if err != nil {
		return nil, err
	}
	for i := range decisions {
		d := &decisions[i]
		if d.Cube != nil {
			if stakes, err := engine.Stakes(d.Position); err == nil {
				d.Stakes = &stakes
			}
		}
		d.round()
	}
	return decisions, nil
}

func (j judge) job(ctx context.Context, job *job) (decisions []Decision, err error) {
	if job.resigned {
		return j.resignation(ctx, job.report.Match, job.game)
	}
	turn := job.game.Turns[job.index]
	_, cubeAction := turn.Move.(game.CubeAction)
	switch {
	case Asks(job.report.Match):
		decisions = make([]Decision, 1)
		decisions[0], err = j.answer(ctx, turn.Position)
	case cubeAction:
		decisions = make([]Decision, 1)
		decisions[0], err = j.doubleOrReply(ctx, job.game, job.index)
	default:
		decisions, err = j.turn(ctx, job.game.History(job.index), turn.Move)
	}
	for i := range decisions {
		decisions[i].Game, decisions[i].Number = job.game.Number, turn.Number
	}
	if last := len(decisions) - 1; last >= 0 {
		decisions[last].Comment, decisions[last].Thought = turn.Comment, turn.Thought
	}
	return decisions, err
}

// turn judges what was played, and before a roll the choice not to double. A turn that has only its roll gives only that.
func (j judge) turn(ctx context.Context, history *game.History, played game.Move) (decisions []Decision, err error) {
	j.engine.Reset()
	if played == nil {
		history.SetRoll(dice.Roll{})
		played = game.NoDouble
	}
	verdict, err := j.engine.ReviewTurn(ctx, history, played, j.search)
	if cube := verdict.Cube; cube != nil {
		*cube, err = j.rolledOut(ctx, *cube)
		decisions = append(decisions, cubeDecision(*cube))
	}
	if err != nil || verdict.Move == nil {
		return decisions, err
	}
	move := Decision{Turn: *verdict.Move}
	switch {
	case move.IsMistake():
		err = j.explain(ctx, history, &move)
	case !move.Forced:
		err = j.keepCandidates(ctx, history, &move)
	}
	return append(decisions, move), err
}

// keepCandidates takes the choices that the search has seen anyway. With dice, a static look adds some if those are too few.
func (j judge) keepCandidates(ctx context.Context, history *game.History, d *Decision) error {
	d.Choices = d.behindBest(d.Others)
	if d.Best.Score.Chances == nil {
		return nil
	}
	// A static score may be too high to stand beside the best. Then only the full depth tells.
	for _, depth := range [...]int{1, d.Best.Depth} {
		if len(d.Choices) > 1 {
			break
		}
		report, err := j.engine.Search(ctx, ai.Request{History: history, Limits: ai.Limits{Depth: depth}, MultiPV: bestFew}, nil)
		if err != nil {
			return err
		}
		d.Choices = d.behindBest(report.Lines)
	}
	return nil
}

// behindBest returns the decision's best move, the best few of some others that do not outscore it, and the move that was played.
func (d *Decision) behindBest(others []ai.Line) []ai.Line {
	return d.ranked(slices.DeleteFunc(others, func(line ai.Line) bool { return review.Loss(line.Score, d.Best.Score) > 0 }))
}

// ranked returns the best few of the decision's two lines and some others, and the move that was played in any case.
func (d *Decision) ranked(others []ai.Line) []ai.Line {
	lines := []ai.Line{d.Best}
	for _, line := range append([]ai.Line{d.Played}, others...) {
		if indexOf(lines, line.Moves[0]) < 0 {
			lines = append(lines, line)
		}
	}
	slices.SortStableFunc(lines, func(a, b ai.Line) int { return cmp.Compare(review.Equity(b.Score), review.Equity(a.Score)) })
	if len(lines) <= bestFew {
		return lines
	}
	return append(lines[:bestFew:bestFew], lines[max(indexOf(lines, d.Played.Moves[0]), bestFew)])
}

// explain finds the best few moves, and rolls them out beside the one that was played if that is asked for.
func (j judge) explain(ctx context.Context, history *game.History, d *Decision) error {
	request := ai.Request{History: history, Limits: j.search, MultiPV: bestFew}
	// A bad move and those near the best were checked a turn deeper. The others are not worth that.
	request.Limits.Depth = min(max(d.Best.Depth, 1), cmp.Or(j.search.Depth, d.Best.Depth, 1))
	checked := slices.DeleteFunc(slices.Clone(d.Others), func(line ai.Line) bool { return line.Depth <= request.Limits.Depth })
	report, err := j.engine.Search(ctx, request, nil)
	if err != nil {
		return err
	}
	// A line that the limits cut short cannot overrule a deeper one.
	lines := d.ranked(slices.DeleteFunc(append(checked, report.Lines...), func(line ai.Line) bool {
		return (line.Depth < d.Best.Depth || line.Trials < d.Best.Trials) && review.Loss(line.Score, d.Best.Score) > 0
	}))
	if j.rollout.Rollout > 0 {
		request.Limits, request.MultiPV = j.rollout, len(lines)
		for _, line := range lines {
			request.Moves = append(request.Moves, line.Moves[0])
		}
		if report, err = j.engine.Search(ctx, request, nil); err != nil {
			return err
		}
		lines = report.Lines
	}
	d.settle(lines)
	return nil
}

func indexOf(lines []ai.Line, move game.Move) int {
	return slices.IndexFunc(lines, func(line ai.Line) bool { return line.Moves[0] == move })
}

// settle bases the verdict on some lines, the best first.
func (d *Decision) settle(lines []ai.Line) {
	at := indexOf(lines, d.Played.Moves[0])
	if at < 0 {
		return // a weak level may give fewer lines than it was asked for
	}
	d.Choices, d.Best, d.Played = lines, lines[0], lines[at]
	if d.Loss = review.Loss(d.Best.Score, d.Played.Score); d.Loss == 0 {
		d.Best = d.Played
	}
	d.Mark = review.ScaleOf(d.Position).Mark(d.Loss)
}
