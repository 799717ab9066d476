package study

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"path/filepath"
	"slices"

	"zar/ai"
	scale "zar/ai/review"
	"zar/engine/game"
	"zar/protocol/app/review"
	"zar/protocol/format/plaintext"
)

// Problem is a question for a drill.
type Problem struct {
	// Position has its rules and its roll. Without one the question is a cube decision of the side whose turn it is.
	Position game.Position
	// Played is the mistake that was made, which may be [game.NoDouble], and Loss what it cost. It is nil if none is known.
	Played game.Move
	Loss   float64
	// Choices are the best few answers, the best first.
	Choices []Choice
	// Source says in one line where it comes from.
	Player, Source string
}

// Choice is a move or a cube action, with what it loses.
type Choice struct {
	Move game.Move
	Loss float64
}

// Problems finds the player's mistakes in match files, folders and the JSON of reviews, and the
// questions in lists of positions. Each position comes once, and the costliest first. If no name
// is given and none is in more matches than the others, it takes everybody's mistakes.
// It also reports whether the input was free of faults.
func Problems(ctx context.Context, paths []string, stdin io.Reader, o Options) (problems []Problem, clean bool, err error) {
	s := newSession(ctx, paths, stdin, o)
	named := len(s.Names) > 0
	s.survey(ctx)
	if named {
		s.surveyLists(ctx)
	}
	if err := cmp.Or(ctx.Err(), s.findPlayer()); err != nil {
		return nil, false, err
	}
	s.choose()
	add := func(p Problem) { problems = append(problems, p) }
	err = s.each(ctx, true, func(r *review.Report) {
		if r.Question != nil && r.Question.Forced {
			s.problem(r.Place("there is nothing to ask: the move is forced")[0])
		} else if r.Question != nil {
			add(problemOf(r, r.Question))
		}
		everybody := len(s.Names) == 0 && !s.sources[r.File-1].kept
		for i := range r.Decisions {
			if d := &r.Decisions[i]; d.IsMistake() && (everybody || d.Side() == r.Side) {
				add(problemOf(r, d))
			}
		}
	})
	if !named {
		s.Names = nil // a guess from the matches says nothing of the lists
	}
	if err == nil {
		err = s.readLists(ctx, s.Names, add)
	}
	s.Display.Clear()
	return costliest(problems), s.clean, err
}

// costliest sorts the problems, and keeps the first of each position.
func costliest(problems []Problem) []Problem {
	slices.SortStableFunc(problems, func(a, b Problem) int { return cmp.Compare(b.Loss, a.Loss) })
	met := map[game.Position]bool{}
	return slices.DeleteFunc(problems, func(p Problem) bool {
		again := met[p.Position]
		met[p.Position] = true
		return again
	})
}

func problemOf(r *review.Report, d *review.Decision) Problem {
	p := Problem{Position: d.Position}
	p.Player, p.Source = r.Name(d.Side()), filepath.Base(plaintext.FileName(r.Path))
	if !d.Asked {
		p.Played, p.Loss = d.Played.Moves[0], d.Loss
		p.Source += fmt.Sprintf(", game %d, turn %d", d.Game, d.Number)
	}
	switch {
	case d.Cube != nil:
		p.Choices = cubeChoices(d.Position, *d.Cube)
	case len(d.Choices) > 0:
		p.Choices = moveChoices(d.Choices)
	default:
		p.Choices = []Choice{{d.Best.Moves[0], 0}, {p.Played, p.Loss}}
	}
	return p
}

func moveChoices(lines []ai.Line) []Choice {
	choices := make([]Choice, len(lines))
	for i, line := range lines {
		choices[i] = Choice{line.Moves[0], scale.Loss(lines[0].Score, line.Score)}
	}
	return choices
}

func cubeChoices(position game.Position, report ai.CubeReport) []Choice {
	var choices []Choice
	if !report.Offered {
		choices = []Choice{{game.NoDouble, scale.CubeLoss(report, game.NoDouble)}}
	}
	for _, decision := range game.Decisions(position) {
		if action, ok := decision.(game.CubeAction); ok {
			choices = append(choices, Choice{action, scale.CubeLoss(report, action)})
		}
	}
	slices.SortStableFunc(choices, func(a, b Choice) int { return cmp.Compare(a.Loss, b.Loss) })
	return choices
}
