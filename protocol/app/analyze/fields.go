package analyze

import (
	"math"
	"strconv"
	"strings"

	"zar/ai"
)

// ownFields are the names that the output uses. A column that is passed through may not have one of them.
const ownFields = "input position dice rank move moves result equity loss win winmars losemars mwc cp mate pv depth trials margin played played_loss error"

// The names that the output uses only with the cube, and only for a rollout. A passed column yields to them only then.
const (
	cubeFields    = "cubeful cube no_double double_take double_drop action reply"
	rolloutFields = "diff_margin"
)

// field is one named value of a line. Its text is "" if the line lacks it.
type field struct {
	name, text string
	quoted     bool
}

// appendFields appends a line's fields, in the order of the output. Which there are depends only on diced and rollout.
func (a *answer) appendFields(fields []field, line ai.Line, rollout bool) []field {
	var move, result, loss string
	if len(line.Moves) > 0 {
		move, result, loss = line.Moves[0].String(), a.position.Play(line.Moves[0]).String(), fixed(a.loss(line))
	}
	fields = append(fields, field{"move", move, true}, field{"result", result, true})
	if a.diced {
		var equity, win, winMars, loseMars, mwc string
		if c := line.Score.Chances; c != nil {
			equity, win, winMars, loseMars = fixed(c.Equity), fixed(c.Win), fixed(c.WinMars), fixed(c.LoseMars)
			if c.InMatch {
				mwc = fixed(c.MWC)
			}
		}
		fields = append(fields, field{name: "equity", text: equity}, field{name: "win", text: win},
			field{name: "winmars", text: winMars}, field{name: "losemars", text: loseMars}, field{name: "mwc", text: mwc})
	} else {
		var cp string
		if move != "" && line.Score.Mate == 0 {
			cp = strconv.Itoa(line.Score.CP)
		}
		pv := make([]string, len(line.Moves))
		for i, move := range line.Moves {
			pv[i] = move.String()
		}
		fields = append(fields, field{name: "cp", text: cp}, field{name: "mate", text: count(line.Score.Mate)}, field{"pv", strings.Join(pv, " "), true})
	}
	fields = append(fields, field{name: "depth", text: count(line.Depth)}, field{name: "loss", text: loss})
	if rollout {
		var margin string
		if line.Trials > 0 {
			margin = fixed(line.Margin)
		}
		fields = append(fields, field{name: "trials", text: count(line.Trials)}, field{name: "margin", text: margin})
	}
	return fields
}

// appendLateFields appends the fields of a line that the TSV has after the passed columns.
func appendLateFields(fields []field, line ai.Line, cube, rollout bool) []field {
	if rollout {
		var margin string
		if line.Trials > 0 && len(line.Moves) > 0 {
			margin = fixed(line.DiffMargin)
		}
		fields = append(fields, field{name: "diff_margin", text: margin})
	}
	if cube {
		var cubeful string
		if c := line.Score.Chances; c != nil && c.HasCube {
			cubeful = fixed(c.Cubeful)
		}
		fields = append(fields, field{name: "cubeful", text: cubeful})
	}
	return fields
}

// appendCubeFields appends the fields of a cube decision, which may be nil.
func appendCubeFields(fields []field, r *ai.CubeReport) []field {
	var noDouble, take, drop, action, reply string
	if r != nil {
		noDouble, take, drop, action, reply = fixed(r.NoDouble), fixed(r.DoubleTake), fixed(r.DoubleDrop), r.Action.String(), r.Reply.String()
	}
	return append(fields, field{name: "no_double", text: noDouble}, field{name: "double_take", text: take}, field{name: "double_drop", text: drop},
		field{"action", action, true}, field{"reply", reply, true})
}

// outputName is the name under which a column is passed through.
func outputName(name string, cube, rollout bool) string {
	for own := range strings.FieldsSeq(cubeFields) {
		if cube && name == own {
			return "input_" + name
		}
	}
	if rollout && name == rolloutFields {
		return "input_" + name
	}
	return name
}

// mostFields is room for the fields of any line.
const mostFields = 14

// count writes a number whose 0 stands for none.
func count(n int) string {
	if n == 0 {
		return ""
	}
	return strconv.Itoa(n)
}

// fixed writes a number with four decimals, and never as "-0.0000".
func fixed(number float64) string {
	const scale = 10_000
	text := make([]byte, 0, 24)
	units := int64(math.Round(number * scale))
	if units < 0 {
		text, units = append(text, '-'), -units
	}
	text = append(strconv.AppendInt(text, units/scale, 10), '.')
	for place := int64(scale / 10); place > 0; place /= 10 {
		text = append(text, '0'+byte(units/place%10))
	}
	return string(text)
}
