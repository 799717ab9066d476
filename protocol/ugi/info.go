package ugi

import (
	"math"
	"strconv"
	"time"

	"zar/ai/search"
	"zar/protocol/session"
)

// inform writes one info line for each line of a report.
func (d *Dialect) inform(s *session.Session, report search.Report) {
	perSecond := int64(float64(report.Nodes) / max(report.Elapsed, time.Microsecond).Seconds())
	for rank, line := range report.Lines {
		text := appendInt(d.line[:0], "info depth ", int64(line.Depth))
		text = appendInt(text, " multipv ", int64(rank+1))
		text = appendScore(append(text, ' '), line.Score)
		if line.Trials > 0 {
			text = appendInt(text, " trials ", int64(line.Trials))
			text = appendDecimal(text, " margin ", line.Margin, 3)
		}
		text = appendInt(text, " nodes ", report.Nodes)
		text = appendInt(text, " nps ", perSecond)
		text = appendInt(text, " time ", report.Elapsed.Milliseconds())
		text = append(text, " pv"...)
		for _, move := range line.Moves {
			text = append(append(text, ' '), move.String()...)
		}
		s.Send(string(text))
		d.line = text
	}
}

// appendScore writes the score words, from "score" on.
func appendScore(text []byte, score search.Score) []byte {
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
