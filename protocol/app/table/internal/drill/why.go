package drill

import (
	"cmp"
	"context"
	"strings"

	"zar/ai"
	"zar/engine/game"
	"zar/protocol/app/internal/wording"
	"zar/protocol/app/lang"
	"zar/protocol/app/table/internal/judge"
	"zar/protocol/app/table/schema"
)

// Figures are what the search found of an answer. They are stored, so that it can be explained in any language.
type Figures struct {
	Cube *schema.CubeEquities `json:"cube,omitempty"`
	// Gains are what the best move adds to the answer's chances of a win, a mars and a lost mars.
	Gains [3]float64 `json:"gains,omitzero"`
}

// weigh judges the answer, and keeps the figures.
func (q *Question) weigh(ctx context.Context, engine *ai.Engine, limits ai.Limits) (ai.Turn, error) {
	history := game.NewHistory(q.card.Position)
	action, isCube := q.answer.(game.CubeAction)
	if !isCube {
		verdict, err := engine.ReviewMove(ctx, history, q.answer, limits)
		best, played := verdict.Best.Score.Chances, verdict.Played.Score.Chances
		if err == nil && best != nil && (q.card.Best == nil || q.card.Best == verdict.Best.Moves[0]) {
			q.figures.Gains = [...]float64{judge.Rounded(best.Win - played.Win), judge.Rounded(best.WinMars - played.WinMars), judge.Rounded(best.LoseMars - played.LoseMars)}
		}
		return verdict, err
	}
	verdict, errVerdict := engine.ReviewCube(ctx, history, action, limits)
	// The figures are those of the review that made the card, which looked more closely because of the mistake.
	shown, errShown := verdict, errVerdict
	if mistake, ok := q.card.Played.(game.CubeAction); ok && mistake != action && verdict.Report.Trials == 0 {
		shown, errShown = engine.ReviewCube(ctx, history, mistake, limits)
	}
	stakes, errStakes := engine.Stakes(q.card.Position)
	r := shown.Report
	q.figures.Cube = &schema.CubeEquities{
		NoDouble: judge.Rounded(r.NoDouble), DoubleTake: judge.Rounded(r.DoubleTake), DoubleDrop: r.DoubleDrop, Beaver: r.Reply == game.Beaver,
		TakePoint: judge.Rounded(stakes.TakePoint), LiveTakePoint: judge.Rounded(stakes.LiveTakePoint),
		GammonValue: judge.Rounded(stakes.MarsValue), DoubledGammonValue: judge.Rounded(stakes.DoubledMarsValue),
	}
	return verdict.Turn(), cmp.Or(errVerdict, errShown, errStakes)
}

// why explains the best answer: by the cube's figures, or against the answer or else the mistake of the game.
func (q *Question) why(l lang.Language) string {
	v, position := wording.VoiceOf(l), q.card.Position
	if c := q.figures.Cube; c != nil {
		report := ai.CubeReport{NoDouble: c.NoDouble, DoubleTake: c.DoubleTake, DoubleDrop: c.DoubleDrop}
		if c.Beaver {
			report.Reply = game.Beaver
		}
		var courses []string
		for _, course := range v.Courses(report, wording.Cube(position)) {
			courses = append(courses, strings.Join(course, " ")+".")
		}
		stakes := ai.Stakes{TakePoint: c.TakePoint, LiveTakePoint: c.LiveTakePoint, MarsValue: c.GammonValue, DoubledMarsValue: c.DoubledGammonValue}
		return strings.Join(append(courses, v.Stakes(position, stakes)), " ")
	}
	worse := q.answer
	if worse == q.best {
		worse = q.card.Played
	}
	if worse == nil {
		return ""
	}
	gains := &ai.Chances{Win: q.figures.Gains[0], WinMars: q.figures.Gains[1], LoseMars: q.figures.Gains[2]}
	better := ai.Line{Moves: []game.Move{q.best}, Score: ai.Score{Chances: gains}}
	return v.Why(position, better, ai.Line{Moves: []game.Move{worse}, Score: ai.Score{Chances: new(ai.Chances)}})
}
