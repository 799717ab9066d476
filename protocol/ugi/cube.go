package ugi

import (
	"context"

	"zar/ai"
	"zar/engine/game"
	"zar/protocol/session"
)

// checkCubeQuestion refuses "go cube" where the question makes no sense.
func (d *Dialect) checkCubeQuestion() error {
	position := d.board.history.Position()
	scored, isScored := position.(game.Scored)
	switch {
	case !is[game.Cubed](position):
		return session.Refusef(session.Unsupported, "%s has no cube", d.engine.Settings().Game.Name())
	case isScored && !scored.Rules().Cube:
		return session.Refusef(session.BadState, `the cube is not in play: send "setoption name Cube value true" first`)
	case !d.board.roll().IsZero() && len(game.Decisions(d.board.unrolled().Position())) > 0:
		return session.Refusef(session.BadState, "the dice are rolled, and a double comes before the roll")
	}
	return nil
}

// decide answers a question about the cube alone. Where the rules allow no double, it names the rule.
func (t *turn) decide(ctx context.Context) (game.Move, error) {
	if !t.board.mayDecide() {
		if _, rule := t.board.unrolled().Position().ParseMove(game.Double.String()); rule != nil {
			t.s.Notify(rule.Error())
		}
		return game.NoDouble, nil
	}
	report, err := t.judge.Cube(ctx, t.board.history, t.limits(), func(so ai.CubeReport) { informOfCube(t.s, so) })
	return report.Best(), err
}

// considerDouble decides the cube before a roll. It reports only a double, so
// that the last info line before a move is always that move's.
func (t *turn) considerDouble(ctx context.Context) (doubles bool, err error) {
	report, err := t.judge.Cube(ctx, t.board.history, shareOfCube(t.limits()), nil)
	if err != nil || report.Best() != game.Double {
		t.request.Limits.Nodes -= min(report.Nodes, max(t.request.Limits.Nodes-1, 0))
		return false, err
	}
	informOfCube(t.s, report)
	return true, nil
}

// shareOfCube is the part of a turn's limits that its cube decision may use. The move gets what is left.
func shareOfCube(limits ai.Limits) ai.Limits {
	const parts = 3
	limits.Infinite = false
	limits.Nodes = limits.Nodes/parts + min(limits.Nodes%parts, 1)
	if limits.MoveTime != nil {
		limits.MoveTime = new(*limits.MoveTime / parts)
	}
	if clock := limits.Clock; clock != nil {
		limits.Clock = &ai.Clock{Left: clock.Left / parts, Increment: clock.Increment / parts, MovesToGo: clock.MovesToGo}
	}
	return limits
}
