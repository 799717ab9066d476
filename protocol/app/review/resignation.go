package review

import (
	"cmp"
	"context"
	"errors"

	"zar/ai"
	"zar/ai/review"
	"zar/engine/game"
	"zar/protocol/app/internal/analyst"
	"zar/protocol/app/internal/wording"
	"zar/protocol/format/record"
)

// Resigned is what a side gave up.
type Resigned struct {
	Side   game.Side
	Points int
	// Conceded is the equity of losing those points.
	Conceded float64
}

// course is one of the two moves in the decision to resign.
type course string

const resign, playOn course = "resign", "play"

func (c course) String() string { return string(c) }

func resignation(position game.Position, resigned Resigned, worth ai.Line, loss float64, mark ai.Mark) Decision {
	d := Decision{Turn: ai.Turn{Position: position, Played: worth, Best: worth, Loss: loss, Mark: mark}, Resigned: &resigned}
	d.Played.Moves, d.Best.Moves = []game.Move{resign}, []game.Move{resign}
	if loss > 0 {
		d.Best.Moves = []game.Move{playOn}
	}
	return d
}

// resignation judges how a game was given up. A level that cannot do so gives no decision.
func (j judge) resignation(ctx context.Context, m *record.Match, g *record.Game) ([]Decision, error) {
	position, _ := m.ResignedAt(g)
	winner, _ := g.Result.Winner()
	depth := cmp.Or(j.search.Depth, analyst.DefaultDepth)
	if j.search != (ai.Limits{Depth: depth}) { // that depth may be far more than the other limits allow
		depth = min(depth, analyst.DefaultDepth)
	}
	verdict, err := j.engine.ReviewResignation(ctx, game.NewHistory(position), winner.Other(), g.Result.Points, depth)
	if errors.Is(err, ai.ErrUnsupported) {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	resigned := Resigned{Side: winner.Other(), Points: g.Result.Points, Conceded: verdict.Conceded}
	d := resignation(position, resigned, ai.Line{Score: verdict.Worth, Depth: depth}, verdict.Loss, verdict.Mark)
	last := g.Turns[len(g.Turns)-1]
	d.Game, d.Number = g.Number, last.Number
	if _, moved := last.Move.(game.DicedMove); moved {
		d.Number++
	}
	return []Decision{d}, nil
}

func (d *Decision) compareResignation(v wording.Voice, subject wording.Subject) wording.Comparison {
	c := wording.Comparison{Best: 1, Played: 2, Rows: [][]string{
		{v.Say("choice"), v.Say("equity")},
		{v.Say("Play on"), wording.Signed(review.Equity(d.Played.Score))},
		{v.Say("Give up %d points", d.Resigned.Points), wording.Signed(d.Resigned.Conceded)},
	}}
	if d.Loss == 0 {
		c.Best = c.Played
	}
	c.Notes = []string{v.Say("The chances of playing on:") + " " + v.Chances(subject, d.Played.Score) + "."}
	return c
}
