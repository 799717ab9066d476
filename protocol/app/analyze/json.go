package analyze

import (
	"encoding/json"
	"errors"
	"fmt"
	"strconv"
)

// appendJSON appends an answer as one object on one line, with the passed columns as its last members.
func appendJSON(out []byte, a Answer, k kind) []byte {
	object, _ := json.Marshal(a) // it holds nothing that can fail
	out = append(out, object[:len(object)-len("}")]...)
	if failure, ok := errors.AsType[*Failure](a.entry.Err); ok {
		field, _ := json.Marshal(failure.Field)
		out = fmt.Appendf(out, `,"code":"%s","field":%s`, failure.Code, field)
	}
	for _, c := range a.entry.Columns {
		name, _ := json.Marshal(passedName(c.Name, k))
		value, _ := json.Marshal(c.Value)
		number, err := strconv.Atoi(c.Value)
		if (c.Name == "game" || c.Name == "turn") && err == nil && number > 0 && strconv.Itoa(number) == c.Value {
			value = []byte(c.Value)
		}
		out = fmt.Appendf(out, ",%s:%s", name, value)
	}
	return append(out, "}\n"...)
}
