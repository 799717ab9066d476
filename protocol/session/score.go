package session

import "zar/ai"

// ScoreOfDecider returns a cube decision's score for the side that has to decide.
// Every dialect gives scores for the side to move, and a report gives the doubler's.
func ScoreOfDecider(report ai.CubeReport) ai.Score {
	if !report.Offered {
		return report.Score
	}
	return report.Score.Flipped()
}
