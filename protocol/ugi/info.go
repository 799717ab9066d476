package ugi

import (
	"math"
	"strconv"
	"time"

	"zar/ai"
	"zar/engine/game"
	"zar/protocol/session"
)

// inform writes one info line for each line of a report.
func (d *Dialect) inform(s *session.Session, report ai.Report) {
	for rank, line := range report.Lines {
		text := appendInt(d.line[:0], "info depth ", int64(line.Depth))
		text = appendInt(text, " multipv ", int64(rank+1))
		text = appendScore(append(text, ' '), line.Score)
		text = appendWork(appendTrials(text, line.Trials, line.Margin), report.Nodes, report.Elapsed)
		if line.Trials > 0 {
			text = appendDecimal(text, " diffmargin ", line.DiffMargin, 3)
		}
		text = append(text, " pv"...)
		for _, move := range line.Moves {
			text = append(append(text, ' '), move.String()...)
		}
		s.Send(string(text))
		d.line = text
	}
}

// informOfCube writes the info line of a cube decision. Its score is for the
// side to move, as in every line, and its three equities for the side that doubles.
func informOfCube(s *session.Session, report ai.CubeReport) {
	text := appendScore(append(appendInt(nil, "info depth ", int64(report.Depth)), ' '), session.ScoreOfDecider(report))
	text = appendDecimal(text, " nodouble ", report.NoDouble, 3)
	text = appendDecimal(text, " doubletake ", report.DoubleTake, 3)
	text = appendDecimal(text, " doubledrop ", report.DoubleDrop, 3)
	text = appendWork(appendTrials(text, report.Trials, report.Margin), report.Nodes, report.Elapsed)
	line := string(text) + " pv " + report.Best().String()
	if report.Best() == game.Double {
		line += " " + report.Reply.String()
	}
	s.Send(line)
}

// informOfRollout writes the info line of a position's rollout, which has no move.
func informOfRollout(s *session.Session, estimate ai.Estimate) {
	text := appendTrials(appendScore([]byte("info "), estimate.Score), estimate.Trials, estimate.Margin)
	s.Send(string(appendWork(text, estimate.Nodes, estimate.Elapsed)))
}

func appendTrials(text []byte, trials int, margin float64) []byte {
	if trials == 0 {
		return text
	}
	return appendDecimal(appendInt(text, " trials ", int64(trials)), " margin ", margin, 3)
}

func appendWork(text []byte, nodes int64, elapsed time.Duration) []byte {
	text = appendInt(text, " nodes ", nodes)
	text = appendInt(text, " nps ", int64(float64(nodes)/max(elapsed, time.Microsecond).Seconds()))
	return appendInt(text, " time ", elapsed.Milliseconds())
}

// appendScore writes the score words, from "score" on.
func appendScore(text []byte, score ai.Score) []byte {
	if score.Mate != 0 {
		text = appendInt(text, "score mate ", int64(score.Mate))
	} else {
		text = appendInt(text, "score cp ", int64(score.CP))
	}
	if chances := score.Chances; chances != nil {
		text = appendDecimal(text, " equity ", chances.Equity, 3)
		text = appendDecimal(text, " win ", chances.Win, 3)
		text = appendDecimal(text, " winmars ", chances.WinMars, 3)
		text = appendDecimal(text, " losemars ", chances.LoseMars, 3)
		if chances.InMatch {
			text = appendDecimal(text, " mwc ", chances.MWC, 4) // in a long match, three places would hide an error
		}
		if chances.HasCube {
			text = appendDecimal(text, " cubeful ", chances.Cubeful, 3)
		}
	}
	return text
}

func appendInt(text []byte, label string, n int64) []byte {
	return strconv.AppendInt(append(text, label...), n, 10)
}

// appendDecimal rounds a half away from zero, as "score cp" does, and never writes "-0.000".
func appendDecimal(text []byte, label string, value float64, places int) []byte {
	scale := math.Pow10(places)
	rounded := math.Round(value*scale) / scale
	if rounded == 0 {
		rounded = 0 // drops the sign
	}
	return strconv.AppendFloat(append(text, label...), rounded, 'f', places, 64)
}
