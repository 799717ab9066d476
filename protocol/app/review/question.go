package review

import (
	"context"
	"fmt"

	"zar/ai"
	"zar/engine/game"
	"zar/protocol/app/internal/wording"
	"zar/protocol/format/record"
)

// OpenQuestion returns the position of a file that only asks what to do there, as most .xgp files do.
func OpenQuestion(m *record.Match) (record.Turn, bool) {
	turn, ok := m.Question()
	return turn, ok && turn.Move == nil
}

// answer finds the best choices in a position where nothing was played. The best one stands in for the played one.
func (j judge) answer(ctx context.Context, position game.Position) (Decision, error) {
	j.engine.Reset()
	history := game.NewHistory(position)
	if len(game.Decisions(position)) > 0 {
		report, err := j.engine.Cube(ctx, history, j.rollout, nil)
		d := cubeDecision(ai.CubeTurn{Position: position, Played: report.Best(), Report: report})
		d.Asked = true
		return d, err
	}
	report, err := j.engine.Search(ctx, ai.Request{History: history, Limits: j.rollout, MultiPV: bestFew}, nil)
	if err != nil {
		return Decision{}, err
	}
	best := report.Lines[0]
	return Decision{Turn: ai.Turn{Position: position, Played: best, Best: best, Forced: len(report.Lines) == 1}, Choices: report.Lines, Asked: true}, nil
}

// hasAnswer reports whether there is anything to decide in a position.
func hasAnswer(position game.Position) bool {
	return wording.Roll(position) != "" || len(game.Decisions(position)) > 0
}

// asked words the question of a decision.
func (d *Decision) asked() string {
	switch {
	case d.Cube == nil:
		return "is to play " + wording.Roll(d.Position)
	case d.Cube.Offered:
		return "is doubled"
	}
	return "is on roll, and may double"
}

// questionText is the whole review of a file that only asks.
func (r *Report) questionText() string {
	d := r.Question
	return fmt.Sprintf("\n%s %s. The best is: %s\n%s", r.Name(d.Side()), d.asked(), d.Notation(d.Best), d.explanation())
}
