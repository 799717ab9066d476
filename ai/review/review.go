// Package review judges the moves of a game: what the best move was, what the
// one played lost, and what the roll was worth.
//
// [Judge] looks at one move and [JudgeCube] at one cube decision; [Summary] adds turns up
// for one player. Each turn is judged by a player that has been reset, so the
// verdicts do not depend on their order, and turns can be shared out to workers.
package review

import (
	"context"
	"slices"

	"zar/ai/search"
	"zar/engine/game"
)

// Turn is the verdict on one move. Scores are for the side that made it.
type Turn struct {
	// Position is where the move was made, with its roll if it had one.
	Position game.Position
	// Played is the move that was made. Best is the same line if none is better.
	Played, Best search.Line
	// Others are a few more moves, each at the depth at which the search left it. They cost no search of their own.
	Others []search.Line
	// Forced tells that there was no choice.
	Forced bool
	// Counted tells that PR counts the move: there was a choice, and it mattered.
	Counted bool
	// Loss is what Played gives away against Best, in the unit of [Equity]. It is never negative.
	Loss float64
	Mark Mark
	// Luck is the equity of the roll. It is nil without dice, or if the player cannot measure it.
	Luck *search.Luck
}

// ThrewWin reports whether the side had a proven win, and its move is proven to lose or keeps no advantage
// at all, as when it allows a draw. A move that is still ahead is not marked: it may only win more slowly.
func (t Turn) ThrewWin() bool {
	played := t.Played.Score
	return t.Best.Score.Mate > 0 && (played.Mate < 0 || played.Mate == 0 && played.CP <= 0)
}

// Judge resets the player and judges a legal move in the history's last
// position, which must have its roll. With dice, a move that a fixed depth finds bad is judged again a turn deeper.
// If ctx ends, the verdict is worthless.
func Judge(ctx context.Context, player search.Player, history *game.History, played game.Move, limits search.Limits) Turn {
	const runnersUp = 4
	player.Reset()
	position := history.Position()
	turn := Turn{Position: position, Forced: forced(position)}
	request := search.Request{History: history, Limits: limits, RunnersUp: runnersUp}
	report, line := Compare(ctx, player, request, played)
	if line.Score.Chances != nil && byDepth(limits) && blames(position, Loss(report.Lines[0].Score, line.Score)) {
		request.Limits.Depth = line.Depth + 1
		report, line = Compare(ctx, player, request, played)
	}
	turn.Best, turn.Played = report.Lines[0], line
	if turn.Loss = Loss(turn.Best.Score, turn.Played.Score); turn.Loss == 0 {
		turn.Best = turn.Played
	}
	turn.Others = slices.DeleteFunc(slices.Concat(report.Lines, report.RunnersUp), func(other search.Line) bool {
		return other.Moves[0] == played || other.Moves[0] == turn.Best.Moves[0]
	})
	turn.Mark = ScaleOf(position).Mark(turn.Loss)
	if meter, ok := player.(search.LuckMeter); ok {
		turn.Luck = new(meter.LuckIn(history))
	}
	turn.Counted = counts(ctx, player, history, turn)
	return turn
}

// byDepth reports whether limits are those of a fixed depth, or the default ones.
func byDepth(limits search.Limits) bool {
	limits.Depth = 0
	return limits.Unset()
}

// blames reports whether a loss is so large that a stronger search should check it.
func blames(position game.Position, loss float64) bool { return ScaleOf(position).Mark(loss) >= Bad }

// Compare searches, and also returns the line of a given move. If that is better
// than lines of the report, it takes its place among them.
func Compare(ctx context.Context, player search.Player, request search.Request, move game.Move) (search.Report, search.Line) {
	request.Include = move
	report := player.Search(ctx, request, nil)
	line, wanted := LineOf(ctx, player, request, report.Lines, move), min(max(request.MultiPV, 1), len(report.Lines))
	if !slices.ContainsFunc(report.Lines, func(l search.Line) bool { return l.Moves[0] == move }) {
		if at := slices.IndexFunc(report.Lines, func(l search.Line) bool { return Loss(line.Score, l.Score) > 0 }); at >= 0 {
			report.Lines = slices.Insert(report.Lines, at, line)
		}
	}
	report.Lines = report.Lines[:wanted]
	return report, line
}

// LineOf returns the line of a move, given the lines that the request got. If
// the move is not among them, it is searched alone, as deeply as the best one was.
func LineOf(ctx context.Context, player search.Player, request search.Request, lines []search.Line, move game.Move) search.Line {
	for _, line := range lines {
		if line.Moves[0] == move {
			return line
		}
	}
	request.Moves, request.MultiPV = []game.Move{move}, 1
	if request.Limits.Rollout == 0 {
		request.Limits.Depth = max(lines[0].Depth, 1)
	}
	return player.Search(ctx, request, nil).Lines[0]
}

func forced(position game.Position) bool {
	seen := 0
	for range position.Moves() {
		if seen++; seen > 1 {
			return false
		}
	}
	return true
}
