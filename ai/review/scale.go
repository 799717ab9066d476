package review

import (
	"math"

	"zar/ai/search"
	"zar/engine/game"
)

// Equity puts any game's score on one scale, where a sure plain win is 1 and a
// sure plain loss is -1. With dice it is the equity, normalised for the match
// score. Without, it is the result that the score predicts, so that giving up
// a piece matters in a close game and hardly in one that is decided.
func Equity(score search.Score) float64 {
	switch {
	case score.Chances != nil:
		return score.Chances.Normalised
	case score.Mate != 0:
		return math.Copysign(1, float64(score.Mate))
	default:
		return predictedResult(score.CP)
	}
}

// predictedResult is close to tanh(cp/512), the curve that Tzaar's evaluation
// is fitted to. Unlike math.Tanh it gives the same bits on every CPU: the
// conversion keeps the compiler from fusing the operations.
func predictedResult(cp int) float64 {
	x := float64(cp) / 512
	sinh := x + x*x*x/6
	return sinh / math.Sqrt(1+float64(sinh*sinh))
}

// Loss is how much worse one score is than the best, in the unit of [Equity], or 0 if it is no worse.
func Loss(best, other search.Score) float64 { return max(Equity(best)-Equity(other), 0) }

// WinningChance is the chance that the side to move wins the game. Without dice it is a rough guide.
func WinningChance(score search.Score) float64 {
	if score.Chances != nil {
		return score.Chances.Win
	}
	return (Equity(score) + 1) / 2
}

// Mark tells how bad a move was.
type Mark uint8

// The marks, from best to worst.
const (
	Fine Mark = iota
	Doubtful
	Bad
	VeryBad
)

// String returns "fine", "doubtful", "bad" or "very bad".
func (m Mark) String() string { return [...]string{"fine", "doubtful", "bad", "very bad"}[m] }

// Scale turns losses into words.
type Scale struct {
	// Marks are the least losses of a doubtful, a bad and a very bad move.
	Marks [VeryBad]float64
	// ratings are the losses per decision under which each rating but the last is earned.
	ratings [5]float64
}

// ScaleOf returns the scale of a position's game. Without dice one move can
// decide the game, so losses run larger and the scale is wider.
func ScaleOf(position game.Position) Scale {
	if _, diced := position.(game.Diced); diced {
		return Scale{[...]float64{0.03, 0.06, 0.12}, [...]float64{0.005, 0.010, 0.016, 0.024, 0.036}}
	}
	return Scale{[...]float64{0.10, 0.20, 0.40}, [...]float64{0.015, 0.030, 0.050, 0.080, 0.120}}
}

// Mark returns the mark that a loss earns.
func (s Scale) Mark(loss float64) Mark {
	mark := Fine
	for mark < VeryBad && loss >= s.Marks[mark] {
		mark++
	}
	return mark
}

// Rating puts the rate of all of a player's decisions, the cube's included, into words:
// from "master" to "beginner", or "unrated" for a player who never had a choice.
func (s Scale) Rating(rate Rate) string {
	if rate.Decisions == 0 {
		return "unrated"
	}
	for i, name := range [...]string{"master", "expert", "advanced", "intermediate", "casual"} {
		if rate.Mean() < s.ratings[i] {
			return name
		}
	}
	return "beginner"
}
