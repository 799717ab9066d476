package study

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"path/filepath"
	"slices"

	"zar/engine/game"
	"zar/protocol/app/review"
	"zar/protocol/app/table"
	"zar/protocol/format/plaintext"
)

// problem is a question for the drill, with what the mistake in it has cost.
type problem struct {
	table.Card
	loss float64
}

// Cards finds the player's mistakes in match files and the JSON of reviews, and the questions in
// lists of positions. Each position comes once, and the costliest first. If no name is given
// and none is in more matches than the others, it takes everybody's mistakes.
// It also reports whether the input was free of faults.
func Cards(ctx context.Context, paths []string, stdin io.Reader, o Options) (cards []table.Card, clean bool, err error) {
	s := newSession(ctx, paths, stdin, o)
	if err := s.survey(ctx); err != nil {
		return nil, false, err
	}
	var problems []problem
	err = s.each(ctx, true, func(r *review.Report) { problems = append(problems, s.problemsIn(r)...) })
	slices.SortStableFunc(problems, func(a, b problem) int { return cmp.Compare(b.loss, a.loss) })
	met := map[game.Position]bool{}
	for _, p := range problems {
		if o.Filter.Top > 0 && len(cards) == o.Filter.Top {
			break
		}
		if fault := p.Check(); fault != nil {
			s.problem(p.Source + ": left out: " + fault.Error())
		} else if !met[p.Position] {
			met[p.Position] = true
			cards = append(cards, p.Card)
		}
	}
	return cards, s.clean, err
}

func (s *session) problemsIn(r *review.Report) (problems []problem) {
	from, file := s.sources[r.File-1], filepath.Base(plaintext.FileName(r.Path))
	if d := r.Question; d != nil && d.Forced {
		review.Remark(s.Display, file+": there is nothing to ask: the move is forced")
	} else if d != nil && s.Filter.wants(d) {
		return []problem{{Card: table.Card{Position: d.Position, Best: d.Best.Moves[0], Source: file}}}
	}
	everybody := len(s.Names) == 0 && !from.kept
	for i, d := range r.Decisions {
		source := fmt.Sprintf("%s, game %d, turn %d", file, d.Game, d.Number)
		asked := everybody || d.Side() == r.Side
		if from.holds == positions { // a line is about its move, and not about the cube before it
			source, asked = file, i == len(r.Decisions)-1
		}
		if asked && d.Resigned == nil && s.Filter.wants(&d) {
			problems = append(problems, problem{table.Card{Position: d.Position, Best: d.Best.Moves[0], Played: d.Played.Moves[0], Source: source}, d.Loss})
		}
	}
	return problems
}
