package study

import (
	"context"
	"errors"
	"iter"
	"slices"

	"zar/ai"
	scale "zar/ai/review"
	"zar/engine/game"
	"zar/protocol/app/internal/analyst"
	"zar/protocol/app/internal/ordered"
	"zar/protocol/app/internal/wording"
	"zar/protocol/app/review"
	"zar/protocol/format/plaintext"
	"zar/protocol/format/poslist"
)

// question is a line of a list on its way to becoming a problem. It has no choices if there is nothing to ask.
type question struct {
	poslist.Entry
	problem Problem
}

// surveyLists counts the names in the lists' column "player".
func (s *session) surveyLists(ctx context.Context) {
	for q := range s.questions(ctx) {
		if name := q.Column("player"); name != "" {
			s.roll.Count(name)
		}
	}
}

// readLists adds the positions of the lists. A line that gives the move played counts only if that
// was a mistake, and one that names a player only if that is the named one, or none is named.
func (s *session) readLists(ctx context.Context, named review.Player, add func(Problem)) error {
	workers := make([]func(context.Context, question) question, s.Jobs)
	for i := range workers {
		analyst := analyst.New(s.Settings)
		workers[i] = func(ctx context.Context, q question) question {
			if q.Err == nil && (len(named) == 0 || q.Column("player") == "" || named.Is(q.Column("player"))) {
				q.problem, q.Err = s.pose(ctx, analyst, q.Entry)
			}
			return q
		}
	}
	return ordered.Map(ctx, s.questions(ctx), workers, func(q question) error {
		s.Display.Update(q.Place)
		if q.Notice != "" {
			review.Remark(s.Display, q.Placed(q.Notice))
		}
		if q.Err != nil {
			s.problem(q.Placed(q.Err.Error()))
		} else if len(q.problem.Choices) > 1 {
			add(q.problem)
		}
		return nil
	}, func() error { return nil })
}

func (s *session) questions(ctx context.Context) iter.Seq[question] {
	reading := poslist.Reader{Terms: s.Settings.Terms()}
	return func(yield func(question) bool) {
		for _, from := range s.sources {
			if from.holds != positions {
				continue
			}
			input, more := from.open(ctx), true
			for batch := range reading.Content(from.path, input) {
				if more = yield(question{Entry: batch[0]}); !more {
					break
				}
			}
			if _ = input.Close(); !more {
				return
			}
		}
	}
}

func (s *session) pose(ctx context.Context, analyst *analyst.Analyst, e poslist.Entry) (Problem, error) {
	engine, err := analyst.Engine(e.Game)
	if err != nil {
		return Problem{}, err
	}
	engine.Reset()
	p := Problem{Position: e.Position}
	p.Played, p.Player, p.Source = e.Played, plaintext.OneLine(e.Column("player")), e.Place()
	if p.Choices, err = s.choices(ctx, engine, e); err != nil || e.Played == nil {
		return p, err
	}
	if at := slices.IndexFunc(p.Choices, func(c Choice) bool { return c.Move == e.Played }); at >= 0 {
		p.Loss = p.Choices[at].Loss
	}
	if scale.ScaleOf(e.Position).Mark(p.Loss) == ai.Fine {
		p.Choices = nil
	}
	return p, nil
}

func (s *session) choices(ctx context.Context, engine *ai.Engine, e poslist.Entry) ([]Choice, error) {
	const few = 4
	diced := game.PositionsAre[game.Diced](e.Game)
	request := ai.Request{History: game.NewHistory(e.Position), Limits: analyst.Limits(s.Limits, diced, review.DefaultNodes), MultiPV: few}
	switch {
	case len(game.Decisions(e.Position)) > 0:
		report, err := engine.Cube(ctx, request.History, request.Limits, nil)
		return cubeChoices(e.Position, report), err
	case diced && wording.Roll(e.Position) == "":
		return nil, errors.New("there is nothing to ask: the position has no dice, and no double is possible")
	case e.Played == nil:
		report, err := engine.Search(ctx, request, nil)
		return moveChoices(report.Lines), err
	}
	report, line, err := engine.Compare(ctx, request, e.Played)
	if err == nil && !slices.ContainsFunc(report.Lines, func(l ai.Line) bool { return l.Moves[0] == e.Played }) {
		report.Lines = append(report.Lines, line)
	}
	return moveChoices(report.Lines), err
}
