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

// MaxProblems is the most that [Problems] returns: the costliest.
const MaxProblems = 10_000

// Problem is a question for a drill.
type Problem struct {
	Game  game.Game
	Rules game.Rules
	// Position has its roll. Without one the question is a cube decision of the side whose turn it is.
	Position game.Position
	// Played is the mistake that was made, which may be [game.NoDouble], and Loss what it cost. It is nil if none is known.
	Played game.Move
	Loss   float64
	// Choices are the best few answers, the best first.
	Choices []Choice
	// Kind is the kind of position, or "". Source says in one line where it comes from.
	Kind, Player, Source string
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
	named := s.Names
	s.guessPlayer(ctx)
	add := func(p Problem) {
		if problems = append(problems, p); len(problems) >= 2*MaxProblems {
			problems = costliest(problems)
		}
	}
	err = s.each(ctx, true, func(r *review.Report) {
		everybody := len(s.Names) == 0 && !s.sources[r.File-1].kept
		for i := range r.Decisions {
			if d := &r.Decisions[i]; d.IsMistake() && (everybody || d.Side() == r.Side) {
				add(problemOf(r, d))
			}
		}
	})
	if err == nil {
		err = s.readLists(ctx, named, add)
	}
	s.Display.Clear()
	return costliest(problems), s.clean, err
}

// costliest sorts the problems, and keeps the first of each position.
func costliest(problems []Problem) []Problem {
	slices.SortStableFunc(problems, func(a, b Problem) int { return cmp.Compare(b.Loss, a.Loss) })
	met := map[game.Position]bool{}
	problems = slices.DeleteFunc(problems, func(p Problem) bool {
		again := met[p.Position]
		met[p.Position] = true
		return again
	})
	return problems[:min(len(problems), MaxProblems)]
}

func newProblem(g game.Game, position game.Position) Problem {
	p := Problem{Game: g, Position: position, Kind: review.KindOf(position).String()}
	if scored, ok := position.(game.Scored); ok {
		p.Rules = scored.Rules()
	}
	return p
}

func problemOf(r *review.Report, d *review.Decision) Problem {
	p := newProblem(r.Match.Game, d.Position)
	p.Played, p.Loss, p.Player = d.Played.Moves[0], d.Loss, r.Name(d.Side())
	p.Source = fmt.Sprintf("%s, game %d, turn %d", filepath.Base(plaintext.FileName(r.Path)), d.Game, d.Number)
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
