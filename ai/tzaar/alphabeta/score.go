package alphabeta

import (
	"zar/ai/search"
	"zar/ai/tzaar/internal/walk"
)

// A game that ends t turns from the root is worth mate - t to its winner.
const (
	mate     = 30000
	proven   = mate - 1000 // scores beyond it are proven ends
	infinity = mate + 1
)

func isProven(score int) bool { return score > proven || score < -proven }

func finalScore(status walk.Status, turns int) int {
	switch status {
	case walk.Won:
		return mate - turns
	case walk.Lost:
		return turns - mate
	}
	return 0
}

// scoreToTable counts a proven end from a position so many turns below the root, as the table does.
func scoreToTable(score, turns int) int {
	switch {
	case score > proven:
		return score + turns
	case score < -proven:
		return score - turns
	}
	return score
}

func scoreFromTable(score, turns int) int { return scoreToTable(score, -turns) }

func publicScore(score int) search.Score {
	switch {
	case score > proven:
		return search.Score{Mate: (mate - score + 1) / 2}
	case score < -proven:
		return search.Score{Mate: -(mate + score + 1) / 2}
	}
	return search.Score{CP: score}
}
