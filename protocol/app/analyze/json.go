package analyze

import (
	"encoding/json"
	"strings"

	"zar/ai/search"
)

// appendJSON appends an answer as one object on one line. It is written by hand
// because reflection would cost as much as a search to depth 1.
func appendJSON(out []byte, a *answer) []byte {
	out = appendString(append(out, `{"input":`...), a.input)
	if a.err != nil {
		out = appendString(append(out, `,"error":`...), a.err.Error())
	} else {
		out = a.appendFindings(out)
	}
	for _, c := range a.columns {
		out = append(appendString(append(out, ','), c.name), ':')
		if (c.name == "game" || c.name == "turn") && isNumber(c.value) && c.value[0] != '0' {
			out = append(out, c.value...)
		} else {
			out = appendString(out, c.value)
		}
	}
	return append(out, "}\n"...)
}

func (a *answer) appendFindings(out []byte) []byte {
	out = appendString(append(out, `,"position":`...), a.position.String())
	if roll := a.roll(); roll != "" {
		out = appendString(append(out, `,"dice":`...), roll)
	} else if a.diced {
		return a.appendMembers(out, a.lines[0])
	}
	out = append(out, `,"moves":[`...)
	for i, line := range a.lines {
		if i > 0 {
			out = append(out, ',')
		}
		out = a.appendObject(out, line)
	}
	if out = append(out, ']'); a.played != nil {
		out = a.appendObject(append(out, `,"played":`...), *a.played)
	}
	return out
}

func (a *answer) appendObject(out []byte, line search.Line) []byte {
	start := len(out)
	out = a.appendMembers(out, line)
	out[start] = '{' // in place of the first comma
	return append(out, '}')
}

// appendMembers appends each field that the line has, after a comma.
func (a *answer) appendMembers(out []byte, line search.Line) []byte {
	for _, f := range a.appendFields(make([]field, 0, mostFields), line, line.Trials > 0) {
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
