package expectimax

import (
	"context"

	"zar/ai/search"
	"zar/ai/tavla/internal/eval"
	"zar/ai/tavla/internal/lookahead"
	"zar/engine/dice"
	"zar/engine/game"
	"zar/engine/tavla"
)

// Luck compares the equity of the position's roll with the mean over all rolls. A roll
// is worth its statically best move, evaluated at the configured depth.
func (p *Player) Luck(at game.Position) search.Luck {
	position := at.(tavla.Position)
	j := p.newJob(context.Background(), position)
	replies := j.bestOfEachRoll(position.Board())
	// The mean is not rounded, so that the luck of all rolls adds up to just zero.
	var points, ranked int64
	rolled := replies.Of(position.Roll())
	for i, roll := range dice.Distinct() {
		points += int64(roll.Ways()) * int64(j.terms.points.Equity(rolled.Probabilities)-j.terms.points.Equity(replies[i].Probabilities))
		ranked += int64(roll.Ways()) * int64(rolled.Equity-replies[i].Equity)
	}
	if j.terms.goal.Cube != nil {
		points = ranked * int64(j.terms.cubeValue)
	}
	const unit = 36 * float64(eval.Point)
	luck := search.Luck{Equity: float64(points) / unit, Normalised: float64(ranked) / unit}
	if j.terms.inMatch {
		luck.MWC = luck.Normalised * (j.terms.standing.MWC(eval.Point) - j.terms.standing.MWC(-eval.Point)) / 2
	}
	return luck
}

func (j *job) bestOfEachRoll(board tavla.Board) (replies lookahead.Replies) {
	if j.config.LuckDepth <= 1 {
		evaluator := j.first().evaluator
		evaluator.Replies(&replies, &board, j.terms.goal, lookahead.Fast)
		evaluator.AddCube(replies[:])
		return replies
	}
	j.first().evaluator.Replies(&replies, &board, j.terms.goal, lookahead.Fast)
	forks := make([]*fork, len(replies))
	for i := range replies {
		forks[i] = &fork{board: replies[i].Next}
	}
	next := j.first().plyOf(j.terms.goal.Flipped())
	for depth := 1; depth < j.config.LuckDepth; depth++ {
		j.expand(forks, next, depth) // nothing stops this job
	}
	for i, f := range forks {
		after := j.first().join(f, next)
		replies[i].Probabilities, replies[i].Equity = after.Flipped(), -after.equity(&f.board, next)
	}
	return replies
}
