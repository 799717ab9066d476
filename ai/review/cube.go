package review

import (
	"context"

	"zar/ai/search"
	"zar/engine/game"
)

// CubeTurn is the verdict on one cube decision.
type CubeTurn struct {
	// Position is where it was made, without a roll. Its Turn is the side that decided.
	Position game.Position
	// Played is NoDouble for a side that could have doubled, and rolled.
	Played game.CubeAction
	Report search.CubeReport
	// Loss is what Played gives away, where a plain win before the double is 1. It is never negative.
	Loss float64
	Mark Mark
}

// Turn returns the verdict in the form of one on a move. Its lines have the actions
// as their moves, and the score of the side that doubles.
func (t CubeTurn) Turn() Turn {
	r := t.Report
	played := search.Line{Moves: []game.Move{t.Played}, Score: r.Score, Depth: r.Depth, Trials: r.Trials, Margin: r.Margin}
	best := played
	if t.Loss > 0 {
		best.Moves = []game.Move{r.Best()}
	}
	return Turn{Position: t.Position, Played: played, Best: best, Loss: t.Loss, Mark: t.Mark, Counted: !t.Obvious()}
}

// JudgeCube judges a legal action, or NoDouble, in the history's last position.
// If ctx ends, the verdict is worthless.
func JudgeCube(ctx context.Context, player search.CubePlayer, history *game.History, played game.CubeAction, limits search.Limits) CubeTurn {
	return CubeTurn{Position: history.Position(), Played: played}.by(cubeReport(ctx, player, history, played, limits))
}

func (t CubeTurn) by(report search.CubeReport) CubeTurn {
	t.Report, t.Loss = report, CubeLoss(report, t.Played)
	t.Mark = ScaleOf(t.Position).Mark(t.Loss)
	return t
}

// AgreeingWith takes the verdicts on a double and on its reply, in either order. If the other
// one had the stronger search, it returns this one by that search. So both show the same equities.
func (t CubeTurn) AgreeingWith(other CubeTurn) CubeTurn {
	report := other.Report
	if report.Trials <= t.Report.Trials && report.Depth <= t.Report.Depth {
		return t
	}
	report.Offered = t.Report.Offered
	return t.by(report)
}

// cubeReport spends the work of a fixed depth where it can change the verdict. Most decisions are far from a
// double, and a depth less shows that. The few that look wrong matter, and a search often misjudges by how much.
func cubeReport(ctx context.Context, player search.CubePlayer, history *game.History, played game.CubeAction, limits search.Limits) search.CubeReport {
	const (
		farFromDouble = 0.3
		suspect       = 0.02
		settlingDepth = 3
		settlingGames = 144
		settlingTurns = 12 // a cube's worth shows later than a move's
	)
	limits.ChoiceOnly = false
	if !byDepth(limits) {
		return player.Cube(ctx, history, limits, nil)
	}
	if played == game.NoDouble && limits.Depth > 1 {
		if quick := player.Cube(ctx, history, search.Limits{Depth: limits.Depth - 1}, nil); quick.NoDouble-quick.Doubled() > farFromDouble {
			return quick
		}
	}
	report := player.Cube(ctx, history, limits, nil)
	switch loss := CubeLoss(report, played); {
	case report.Depth >= settlingDepth && loss >= suspect:
		limits.Rollout, limits.RolloutPlan = settlingGames, search.RolloutPlan{Truncate: settlingTurns}
	case blames(history.Position(), loss):
		limits.Depth = report.Depth + 1
	default:
		return report
	}
	return player.Cube(ctx, history, limits, nil)
}

// CubeLoss is what an action gives away by a report's equities.
func CubeLoss(r search.CubeReport, action game.CubeAction) float64 {
	switch action {
	case game.NoDouble:
		return max(r.Doubled()-r.NoDouble, 0)
	case game.Double:
		return max(r.NoDouble-r.Doubled(), 0)
	case game.Drop:
		return r.DoubleDrop - r.Doubled()
	}
	// A beaver doubles the stakes of a take, and leaves the cube where a take does.
	take := r.DoubleTake
	if r.Reply == game.Beaver {
		take /= 2
	}
	if action == game.Beaver {
		take *= 2
	}
	return max(take-r.Doubled(), 0)
}
