package analyze

import (
	"cmp"
	"context"
	"errors"
	"strings"
	"time"

	"zar/ai"
	"zar/ai/review"
	"zar/ai/search"
	"zar/engine/game"
	"zar/engine/games"
	"zar/protocol/app/internal/analyst"
	"zar/protocol/app/internal/wording"
)

// DefaultNodes bounds a search in a game without dice, if no limit is given.
const DefaultNodes = 1_000_000

// Progress hears what a search has found so far. Each function may be nil.
type Progress struct {
	Moves func(ai.Report)
	Cube  func(ai.CubeReport)
	// Grid is told after each position of the rolls and scores how many are done.
	Grid func(done, all int)
}

var errNoRollout = errors.New("a rollout needs a game with dice")

// solve answers with an engine that has forgotten all other questions.
func (q *Question) solve(ctx context.Context, engine *ai.Engine) (Answer, error) {
	_, diced := q.Position.(game.Diced)
	if q.Limits.Rollout > 0 && !diced {
		return Answer{}, errNoRollout
	}
	if err := q.checkGrids(); err != nil {
		return Answer{}, err
	}
	engine.Reset()
	answer, err := q.answer(ctx, engine)
	if err == nil && q.Grids.Wanted() {
		err = q.addGrids(ctx, engine, &answer)
	}
	return answer, err
}

// answer leaves out the grids.
func (q *Question) answer(ctx context.Context, engine *ai.Engine) (Answer, error) {
	_, diced := q.Position.(game.Diced)
	request := ai.Request{History: q.history, Limits: analyst.Limits(q.Limits, diced, DefaultNodes), MultiPV: q.Top}
	answer := Answer{
		Input:    q.Input,
		Position: game.Notation(q.Position),
		Dice:     wording.Roll(q.Position),
		Rules:    cmp.Or(games.RulesOf(q.Position), q.Game.Name()),
		Board:    q.board(q.Position),
		entry:    q.Entry,
	}
	var err error
	switch {
	case !diced || answer.Dice != "":
		err = q.findMoves(ctx, engine, request, &answer)
	case len(game.Decisions(q.Position)) > 0:
		err = q.decideCube(ctx, engine, request, &answer)
	default:
		var estimate ai.Estimate
		estimate, err = evaluate(ctx, engine, request)
		answer.Scores, answer.score = q.scoresOf(estimate), estimate.Score
	}
	return answer, err
}

func (q *Question) findMoves(ctx context.Context, engine *ai.Engine, request ai.Request, answer *Answer) (err error) {
	var report ai.Report
	var played ai.Line
	if q.Played == nil {
		report, err = engine.Search(ctx, request, q.Progress.Moves)
	} else {
		report, played, err = engine.Compare(ctx, request, q.Played)
	}
	if err != nil {
		return err
	}
	for _, line := range report.Lines {
		answer.Moves = append(answer.Moves, q.choice(line, report.Lines[0]))
	}
	if q.Played != nil {
		answer.Played = new(q.choice(played, report.Lines[0]))
		if q.Progress.Moves != nil {
			q.Progress.Moves(report)
		}
	}
	return nil
}

func (q *Question) choice(line, best ai.Line) Choice {
	move := line.Moves[0]
	scores := q.scoresOf(ai.Estimate{Score: line.Score, Depth: line.Depth, Trials: line.Trials, Margin: line.Margin})
	scores.Loss = figure(review.Loss(best.Score, line.Score))
	if line.Trials > 0 {
		scores.DiffMargin = figure(line.DiffMargin)
	}
	if _, diced := q.Position.(game.Diced); !diced {
		turns := make([]string, len(line.Moves))
		for n, turn := range line.Moves {
			turns[n] = turn.String()
		}
		scores.PV, scores.Mate = strings.Join(turns, " "), line.Score.Mate
		if scores.Mate == 0 {
			scores.CP = &line.Score.CP
		}
	}
	result := q.Position.Play(move)
	return Choice{Move: move.String(), Result: game.Notation(result), Scores: scores, Steps: stepsOf(move), Board: q.board(result), move: move, line: line}
}

// board returns a position as arrays, if those were asked for.
func (q *Question) board(position game.Position) *Board {
	if !q.boards {
		return nil
	}
	return boardOf(position)
}

func (q *Question) scoresOf(estimate ai.Estimate) Scores {
	scores := Scores{Depth: estimate.Depth, Trials: estimate.Trials}
	if estimate.Trials > 0 {
		scores.Margin = figure(estimate.Margin)
	}
	chances := estimate.Score.Chances
	if chances == nil {
		return scores
	}
	scores.Equity = figure(chances.Equity)
	scores.Win = figure(chances.Win)
	scores.WinMars = figure(chances.WinMars)
	scores.LoseMars = figure(chances.LoseMars)
	if wording.PaysTriple(q.Position) {
		scores.WinTriple = figure(chances.WinTriple)
		scores.LoseTriple = figure(chances.LoseTriple)
	}
	if chances.InMatch {
		scores.MWC = figure(chances.MWC)
	}
	if chances.HasCube {
		scores.Cubeful = figure(chances.Cubeful)
	}
	return scores
}

func (q *Question) decideCube(ctx context.Context, engine *ai.Engine, request ai.Request, answer *Answer) error {
	report, err := engine.Cube(ctx, request.History, request.Limits, q.Progress.Cube)
	if err != nil {
		return err
	}
	answer.Scores, answer.score = q.scoresOf(report.Estimate), report.Score
	answer.Cube = &Cube{
		NoDouble:   figure(report.NoDouble),
		DoubleTake: figure(report.DoubleTake),
		DoubleDrop: figure(report.DoubleDrop),
		Action:     report.Action.String(),
		Reply:      report.Reply.String(),
		TooGood:    report.TooGood(),
		report:     report,
	}
	if stakes, err := engine.Stakes(q.Position); err == nil {
		c := answer.Cube
		c.TakePoint, c.LiveTakePoint = figure(stakes.TakePoint), figure(stakes.LiveTakePoint)
		c.GammonValue, c.DoubledGammonValue = figure(stakes.MarsValue), figure(stakes.DoubledMarsValue)
		c.stakes = &stakes
	}
	if action, ok := q.Played.(game.CubeAction); ok {
		answer.Played = &Choice{Move: action.String(), Scores: Scores{Loss: figure(review.CubeLoss(report, action))}, move: action}
	}
	return nil
}

// evaluate scores a position before its roll. It counts depth as a search counts
// it for the move that led here, so depth 1 is the static evaluation.
func evaluate(ctx context.Context, engine *ai.Engine, request ai.Request) (ai.Estimate, error) {
	limits := request.Limits
	if limits.Rollout > 0 {
		return engine.Rollout(ctx, request.History, limits, nil)
	}
	deepening := limits.MoveTime != nil || limits.Infinite
	last := cmp.Or(limits.Depth, analyst.DefaultDepth)
	if deepening {
		last = cmp.Or(limits.Depth, search.MaxDepth)
	}
	if limits.MoveTime != nil {
		var cancel context.CancelFunc
		ctx, cancel = context.WithDeadline(ctx, time.Now().Add(*limits.MoveTime))
		defer cancel()
	}
	score, err := engine.Evaluate(ctx, request.History, 0)
	best := ai.Estimate{Score: score, Depth: 1}
	for err == nil && best.Depth < last {
		depth := last
		if deepening {
			depth = best.Depth + 1
		}
		score, err = engine.Evaluate(ctx, request.History, depth-1)
		if ctx.Err() != nil {
			break
		}
		best = ai.Estimate{Score: score, Depth: depth}
	}
	return best, err
}
