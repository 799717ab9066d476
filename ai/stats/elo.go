package stats

import "math"

// Elo is the difference in logistic rating that gives a score from 0 to 1. It is infinite at both ends.
func Elo(score float64) float64 { return 400 * math.Log10(score/(1-score)) }

// Score is the inverse of [Elo].
func Score(elo float64) float64 { return 1 / (1 + math.Pow(10, -elo/400)) }
