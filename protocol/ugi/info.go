package ugi

import (
	"fmt"
	"math"
	"strconv"
	"time"

	"zar/ai"
	"zar/engine/game"
	"zar/protocol/session"
)

// inform writes one info line for each line of a report.
func inform(s *session.Session, report ai.Report) {
	for rank, line := range report.Lines {
		text := fmt.Sprintf("info depth %d multipv %d %s", line.Depth, rank+1, scoreWords(line.Score))
		text += trialWords(line.Trials, line.Margin) + workWords(report.Nodes, report.Elapsed)
		if line.Trials > 0 {
			text += " diffmargin " + decimal(line.DiffMargin, 3)
		}
		text += " pv"
		for _, move := range line.Moves {
			text += " " + move.String()
		}
		s.Send(text)
	}
}

// informOfCube writes the info line of a cube decision. Its score is for the
// side to move, as in every line, and its three equities for the side that doubles.
func informOfCube(s *session.Session, report ai.CubeReport) {
	text := fmt.Sprintf("info depth %d %s", report.Depth, scoreWords(session.ScoreOfDecider(report)))
	text += " nodouble " + decimal(report.NoDouble, 3)
	text += " doubletake " + decimal(report.DoubleTake, 3)
	text += " doubledrop " + decimal(report.DoubleDrop, 3)
	text += trialWords(report.Trials, report.Margin) + workWords(report.Nodes, report.Elapsed)
	text += " pv " + report.Best().String()
	if report.Best() == game.Double {
		text += " " + report.Reply.String()
	}
	s.Send(text)
}

// informOfRollout writes the info line of a position's rollout, which has no move.
func informOfRollout(s *session.Session, estimate ai.Estimate) {
	s.Send("info " + scoreWords(estimate.Score) + trialWords(estimate.Trials, estimate.Margin) + workWords(estimate.Nodes, estimate.Elapsed))
}

func trialWords(trials int, margin float64) string {
	if trials == 0 {
		return ""
	}
	return fmt.Sprintf(" trials %d margin %s", trials, decimal(margin, 3))
}

func workWords(nodes int64, elapsed time.Duration) string {
	perSecond := int64(float64(nodes) / max(elapsed, time.Microsecond).Seconds())
	return fmt.Sprintf(" nodes %d nps %d time %d", nodes, perSecond, elapsed.Milliseconds())
}

// scoreWords writes the score words, from "score" on.
func scoreWords(score ai.Score) string {
	text := "score cp " + strconv.Itoa(score.CP)
	if score.Mate != 0 {
		text = "score mate " + strconv.Itoa(score.Mate)
	}
	if chances := score.Chances; chances != nil {
		text += " equity " + decimal(chances.Equity, 3)
		text += " win " + decimal(chances.Win, 3)
		text += " winmars " + decimal(chances.WinMars, 3)
		text += " losemars " + decimal(chances.LoseMars, 3)
		if chances.InMatch {
			text += " mwc " + decimal(chances.MWC, 4) // in a long match, three places would hide an error
		}
		if chances.HasCube {
			text += " cubeful " + decimal(chances.Cubeful, 3)
		}
		if chances.PaysTriple {
			text += " wintriple " + decimal(chances.WinTriple, 3) + " losetriple " + decimal(chances.LoseTriple, 3)
		}
	}
	return text
}

// decimal rounds a half away from zero, as "score cp" does, and never writes "-0.000".
func decimal(value float64, places int) string {
	scale := math.Pow10(places)
	rounded := math.Round(value*scale) / scale
	if rounded == 0 {
		rounded = 0 // drops the sign
	}
	return strconv.FormatFloat(rounded, 'f', places, 64)
}
