package analyze

import (
	"encoding/json"
	"slices"
	"strings"

	"zar/ai"
	"zar/engine/games"
)

// appendJSON appends an answer as one object on one line. It is written by hand
// because reflection would cost as much as a search to depth 1.
func appendJSON(out []byte, a *answer, rollout bool) []byte {
	out = appendString(append(out, `{"input":`...), a.input)
	if a.err != nil {
		out = appendString(append(out, `,"error":`...), a.err.Error())
	} else {
		out = a.appendFindings(out)
	}
	for _, c := range a.columns {
		out = append(appendString(append(out, ','), outputName(c.name, a.house.Cube, rollout)), ':')
		if (c.name == "game" || c.name == "turn") && isNumber(c.value) && c.value[0] != '0' {
			out = append(out, c.value...)
		} else {
			out = appendString(out, c.value)
		}
	}
	if a.implied && a.err == nil && !slices.ContainsFunc(a.columns, func(c column) bool { return c.name == "rules" }) {
		out = appendString(append(out, `,"rules":`...), games.RulesName(a.game, a.house))
	}
	return append(out, "}\n"...)
}

func (a *answer) appendFindings(out []byte) []byte {
	out = appendString(append(out, `,"position":`...), a.position.String())
	if roll := a.roll(); roll != "" {
		out = appendString(append(out, `,"dice":`...), roll)
	} else if a.diced {
		return a.appendEstimate(out)
	}
	out = append(out, `,"moves":[`...)
	for i, line := range a.lines {
		if i > 0 {
			out = append(out, ',')
		}
		out = appendObject(out, a.members(make([]field, 0, mostFields), line))
	}
	if out = append(out, ']'); a.played != nil {
		out = appendObject(append(out, `,"played":`...), a.members(make([]field, 0, mostFields), a.playedLine))
	}
	return out
}

// appendEstimate appends the members for a position before its roll.
func (a *answer) appendEstimate(out []byte) []byte {
	out = appendMembers(out, a.members(make([]field, 0, mostFields), a.lines[0]))
	if a.cube != nil {
		out = appendObject(append(out, `,"cube":`...), appendCubeFields(nil, a.cube))
	}
	if a.played != nil {
		out = appendObject(append(out, `,"played":`...), []field{{"move", a.played.String(), true}, {name: "loss", text: fixed(a.playedLoss())}})
	}
	return out
}

// members appends all the fields of a line.
func (a *answer) members(fields []field, line ai.Line) []field {
	return appendLateFields(a.appendFields(fields, line, line.Trials > 0), line, a.house.Cube, line.Trials > 0)
}

func appendObject(out []byte, fields []field) []byte {
	start := len(out)
	out = appendMembers(out, fields)
	out[start] = '{' // in place of the first comma
	return append(out, '}')
}

// appendMembers appends each field that has a value, after a comma.
func appendMembers(out []byte, fields []field) []byte {
	for _, f := range fields {
		if f.text == "" {
			continue
		}
		out = append(appendString(append(out, ','), f.name), ':')
		if f.quoted {
			out = appendString(out, f.text)
		} else {
			out = append(out, f.text...)
		}
	}
	return out
}

func appendString(out []byte, text string) []byte {
	if strings.ContainsFunc(text, func(r rune) bool { return r < ' ' || r > '~' || r == '"' || r == '\\' || r == '<' }) {
		quoted, _ := json.Marshal(text) // a string cannot fail
		return append(out, quoted...)
	}
	return append(append(append(out, '"'), text...), '"')
}
