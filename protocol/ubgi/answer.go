package ubgi

import (
	"context"
	"fmt"

	"zar/ai"
	"zar/engine/dice"
	"zar/engine/game"
	"zar/engine/tavla"
	"zar/protocol/session"
)

// question is one "go" in progress.
type question struct {
	engine *ai.Engine
	limits ai.Limits
	// inform writes an info line, and is nil if none is wanted.
	inform func(line string)
}

// answer answers "go". A question about the cube brings the cube into play, whatever the keys say.
func (d *Dialect) answer(s *session.Session, args []string) error {
	role, args := cutRole(args)
	limits, err := parseLimits(args)
	if err != nil {
		return err
	}
	if d.hand == nil {
		return errNoPosition
	}
	settings := d.engine.Settings()
	settings.Rules.Cube = settings.Rules.Cube || role != chequerRole
	position, err := d.hand.position(settings.Rules)
	if err != nil {
		return err
	}
	limits.ChoiceOnly = true
	q := question{limits: limits}
	if q.engine, err = d.engine.AI(); err != nil {
		return session.Refusef(session.BadState, "%v", err)
	}
	if d.informs || !limits.Unset() {
		q.inform = s.Send
	}
	if q.limits.Overhead = settings.MoveOverhead; limits.Unset() {
		q.limits.Depth = d.ply
	}
	var best string
	s.Search(func(ctx context.Context) { best, err = q.ask(ctx, role, position) })
	if err == nil {
		s.Send(role.answerWord() + " " + best)
	}
	return err
}

func (q question) ask(ctx context.Context, r role, position tavla.Position) (string, error) {
	switch r {
	case cubeRole:
		action, err := q.cube(ctx, position)
		return action.String(), err
	case turnRole:
		return q.turn(ctx, position)
	default:
		return q.move(ctx, position)
	}
}

func (q question) move(ctx context.Context, position tavla.Position) (string, error) {
	if position.Roll().IsZero() && !position.MustDecide() {
		return "", session.Refusef(session.BadState, `the dice are not rolled: send "dice" first`)
	}
	var progress func(ai.Report)
	if q.inform != nil {
		progress = func(report ai.Report) {
			best := report.Lines[0]
			q.inform(infoLine(chequerRole, ai.Estimate{Score: best.Score, Depth: best.Depth, Nodes: report.Nodes, Elapsed: report.Elapsed}, steps(report.Best())))
		}
	}
	report, err := q.engine.Search(ctx, ai.Request{History: game.NewHistory(position), Limits: q.limits}, progress)
	if err != nil {
		return "", err
	}
	return steps(report.Best()), nil
}

// cube decides as if the dice were not yet rolled.
func (q question) cube(ctx context.Context, position tavla.Position) (game.CubeAction, error) {
	position = position.Rolled(dice.Roll{})
	if len(position.Decisions()) == 0 {
		return game.NoDouble, nil
	}
	var progress func(ai.CubeReport)
	if q.inform != nil {
		progress = func(report ai.CubeReport) {
			report.Score = session.ScoreOfDecider(report)
			q.inform(infoLine(cubeRole, report.Estimate, report.Best().String()))
		}
	}
	report, err := q.engine.Cube(ctx, game.NewHistory(position), q.limits, progress)
	return report.Best(), err
}

// turn decides the cube and then the move, which after a double is the one to play if it is taken.
func (q question) turn(ctx context.Context, position tavla.Position) (string, error) {
	roll := position.Roll()
	if q.limits.MoveTime != nil && !roll.IsZero() {
		q.limits.MoveTime = new(*q.limits.MoveTime / 2)
	}
	action, err := q.cube(ctx, position)
	if err != nil || roll.IsZero() {
		return "cube=" + action.String() + " move=none", err
	}
	if action == game.Double {
		position = position.Rolled(dice.Roll{}).Decide(game.Double).Decide(game.Take).Rolled(roll)
	}
	move, err := q.move(ctx, position)
	return "cube=" + action.String() + " move=" + move, err
}

// steps writes a move as one step for each die.
func steps(move game.Move) string { return move.(tavla.Move).Play().String() }

func infoLine(r role, estimate ai.Estimate, best string) string {
	chances := estimate.Score.Chances
	line := fmt.Sprintf("info role %s depth %d nodes %d time_ms %d score cp %d", r, estimate.Depth, estimate.Nodes, estimate.Elapsed.Milliseconds(), estimate.Score.CP)
	if chances != nil {
		line += fmt.Sprintf(" eq %.3f pwin %.3f pgammon %.3f pbg %.3f", chances.Normalised, chances.Win, chances.WinMars, chances.WinTriple)
		if chances.InMatch {
			line += fmt.Sprintf(" mwc %.4f", chances.MWC)
		}
	}
	return line + " pv " + best
}
