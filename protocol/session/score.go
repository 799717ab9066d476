package session

import "zar/ai"

// ScoreOfDecider returns a cube decision's score for the side that has to decide.
// Every dialect gives scores for the side to move, and a report gives the doubler's.
func ScoreOfDecider(report ai.CubeReport) ai.Score {
	if !report.Offered {
		return report.Score
	}
	other := ai.Score{CP: -report.Score.CP, Mate: -report.Score.Mate}
	if c := report.Score.Chances; c != nil {
		other.Chances = &ai.Chances{
			Equity: -c.Equity, Win: 1 - c.Win, WinMars: c.LoseMars, LoseMars: c.WinMars, WinTriple: c.LoseTriple, LoseTriple: c.WinTriple,
			HasCube: c.HasCube, Cubeful: -c.Cubeful, InMatch: c.InMatch, MWC: 1 - c.MWC, Normalised: -c.Normalised,
		}
	}
	return other
}
