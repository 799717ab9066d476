package levels

import (
	"context"

	"zar/ai/search"
	"zar/engine/game"
	"zar/engine/tavla"
)

// nerve is how a player misjudges the cube, in thousandths of a point.
type nerve struct {
	// timid is what a double must gain before the player sees it. Below zero it doubles too soon.
	timid int
	// stubborn is how much worse than a drop a take may be, and still be made. Below zero it drops too soon.
	stubborn int
	// doubt is the most by which the player misjudges its lead, either way.
	doubt int
}

// Cube gives the true equities at the level's depth, and the actions that the level's nerve makes of them.
func (p player) Cube(ctx context.Context, history *game.History, limits search.Limits, progress func(search.CubeReport)) search.CubeReport {
	if p.level.nerve == (nerve{}) {
		return p.Engine.Cube(ctx, history, p.level.limit(limits), progress)
	}
	report := p.Engine.Cube(ctx, history, p.level.limit(limits), nil)
	chance := chanceAt(history.Position().(tavla.Position), p.seed)
	report.Action, report.Reply = p.level.nerve.decide(report, chance.IntN(2*p.level.nerve.doubt+1)-p.level.nerve.doubt)
	if progress != nil {
		progress(report)
	}
	return report
}

// decide returns what a player does who overrates the doubler's lead by so much.
func (n nerve) decide(r search.CubeReport, overrated int) (action, reply game.CubeAction) {
	thousandths := func(equity float64) int { return int(1000 * equity) }
	take, wait, drop := thousandths(r.DoubleTake)+overrated, thousandths(r.NoDouble)+overrated/2, thousandths(r.DoubleDrop)
	if reply = game.Take; take > drop+n.stubborn {
		reply = game.Drop
	}
	// A person cashes a game that is too good to double, and never thinks of a beaver.
	if take > drop+max(n.timid, 0) || take-wait > n.timid {
		action = game.Double
	}
	return action, reply
}

// Cube knows only the pip counts. The greedy player doubles with a clear lead and takes
// all but a hopeless race; the random one does both by lot.
func (b baseline) Cube(ctx context.Context, history *game.History, _ search.Limits, progress func(search.CubeReport)) search.CubeReport {
	position := history.Position().(tavla.Position)
	score := b.Evaluate(ctx, game.NewHistory(position.BeforeDouble()), 0)
	equity := score.Chances.Equity
	report := search.CubeReport{
		Estimate: search.Estimate{Score: score, Depth: 1, Nodes: 1},
		NoDouble: equity, DoubleTake: 2 * equity, DoubleDrop: 1, Reply: game.Take, Offered: position.MustDecide(),
	}
	doubles, drops := b.cube(position, equity)
	if doubles {
		report.Action = game.Double
	}
	if drops {
		report.Reply = game.Drop
	}
	if progress != nil {
		progress(report)
	}
	return report
}
