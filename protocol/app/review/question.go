package review

import (
	"context"
	"fmt"
	"strings"

	"zar/ai"
	"zar/engine/game"
	"zar/protocol/app/internal/wording"
	"zar/protocol/format/record"
)

// Asks reports whether a match is only a position, whose last turn asks what to do there, as in most .xgp files.
func Asks(m *record.Match) bool {
	if turn, ok := m.Question(); ok {
		return turn.Move == nil
	}
	return len(m.Games) == 1 && len(m.Games[0].Turns) == 1 && m.Games[0].Turns[0].Move == nil && !m.Games[0].Result.Over()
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

// asksNothing reports whether a position ends the game, or has neither a roll to play nor a cube decision.
func asksNothing(position game.Position) bool {
	_, diced := position.(game.Diced)
	return position.Result().Over() || diced && wording.Roll(position) == "" && len(game.Decisions(position)) == 0
}

// asked words the question of a decision.
func (d *Decision) asked() string {
	switch {
	case d.Cube == nil:
		return strings.TrimSpace("is to play " + wording.Roll(d.Position))
	case d.Cube.Offered:
		return "is doubled"
	}
	return "is on roll, and may double"
}

// questionText is the whole review of a file that only asks.
func (r *Report) questionText() string {
	d := r.Question
	return fmt.Sprintf("\n%s %s. The best is: %s\n%s", r.Name(d.Side()), d.asked(), d.notation(wording.English(), d.Best), d.explanation())
}
