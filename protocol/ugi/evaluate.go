package ugi

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"zar/ai"
	"zar/ai/search"
	"zar/engine/dice"
	"zar/engine/game"
	"zar/protocol/options"
	"zar/protocol/session"
)

// queryEval answers "query eval".
func (d *Dialect) queryEval(s *session.Session, args []string) (err error) {
	depth := 0
	switch {
	case slices.Contains(args, "rollout") || slices.Contains(args, "truncated"):
		return d.queryRollout(s, args)
	case len(args) == 2 && args[0] == "depth":
		if depth, err = options.ParseInt(args[1], 0, search.MaxDepth); err != nil {
			return fmt.Errorf("depth: %w", err)
		}
	case len(args) > 0:
		return session.Refusef(session.BadCommand, `query eval takes "depth N", "rollout N" or nothing, not %.40q`, strings.Join(args, " "))
	}
	score, err := d.evaluate(s, depth)
	if err == nil {
		s.Send("response " + scoreWords(score))
	}
	return err
}

// evaluate scores the position before its roll.
func (d *Dialect) evaluate(s *session.Session, depth int) (score ai.Score, err error) {
	engine, err := d.readyEngine()
	if err != nil {
		return ai.Score{}, err
	}
	history := d.board.unrolled()
	if depth == 0 {
		return engine.Evaluate(context.Background(), history, 0)
	}
	s.Search(func(ctx context.Context) { score, err = engine.Evaluate(ctx, history, depth) })
	return score, err
}

// queryRollout rolls out the position before its roll.
func (d *Dialect) queryRollout(s *session.Session, args []string) error {
	order, err := parseOrder(args)
	if err != nil {
		return err
	}
	if order.cube || len(order.moves) > 0 {
		return session.Refusef(session.BadCommand, "query eval takes limits only: cube and searchmoves belong to go")
	}
	engine, err := d.readyEngine()
	if err != nil {
		return err
	}
	request, err := d.request(order)
	if err != nil {
		return err
	}
	var estimate ai.Estimate
	s.Search(func(ctx context.Context) {
		estimate, err = engine.Rollout(ctx, d.board.unrolled(), request.Limits, func(so ai.Estimate) { informOfRollout(s, so) })
	})
	if err == nil {
		s.Send("response " + scoreWords(estimate.Score) + trialWords(estimate.Trials, estimate.Margin))
	}
	return err
}

// unrolled returns a copy of the game that ends before the roll.
func (b *board) unrolled() *game.History {
	history := b.history.Clone()
	history.SetRoll(dice.Roll{})
	return history
}
