package tavla

import (
	"strconv"
	"strings"
	"unicode"

	"zar/engine/dice"
)

// written is a move as it was written, before it meets a position.
type written struct {
	roll  dice.Roll // zero if the text has no dice
	legs  [4]leg
	count int
}

// leg takes one checker from a place to another, by one die or more.
type leg struct {
	Step
	starred bool
}

// readMove reads an optional roll, and then steps like "24/18*/13" and "8/5(2)", or "pass".
func readMove(text string) (written, error) {
	var move written
	steps := strings.TrimSpace(text)
	if roll, rest, found := cutRoll(steps); found {
		var err error
		if move.roll, err = dice.Parse(roll); err != nil {
			return written{}, breaks(RuleNotation, "%v", err)
		}
		steps = rest
	}
	if strings.EqualFold(strings.TrimSpace(steps), "pass") {
		return move, nil
	}
	previous := 0 // the first leg of the last word
	for word := range strings.FieldsFuncSeq(steps, func(r rune) bool { return r == ',' || unicode.IsSpace(r) }) {
		route, times, repeated := strings.Cut(word, "(")
		ok := true
		if route != "" {
			previous = move.count
			ok = move.addRoute(route)
		}
		if !ok || repeated && !move.repeat(previous, times) {
			return written{}, breaks(RuleNotation, "%.40q is not a step: write at most four, like 8/5, bar/22 or 2/off", word)
		}
	}
	if move.count == 0 {
		return written{}, breaks(RuleNotation, "%.40q has no steps: write them like 31:8/5,6/5, or 66:pass", text)
	}
	return move, nil
}

// cutRoll splits off the dice, which end at a colon, or at a space if they are not a step.
func cutRoll(text string) (roll, rest string, found bool) {
	if roll, rest, found = strings.Cut(text, ":"); found {
		return roll, rest, true
	}
	roll, rest, found = strings.Cut(text, " ")
	if !found || len(roll) > len("3-1") || strings.Contains(roll, "/") {
		return "", text, false
	}
	return roll, rest, true
}

// addRoute adds the legs of one checker, like "24/18*/13".
func (w *written) addRoute(route string) bool {
	start, rest, ok := strings.Cut(route, "/")
	from, known := parsePlace(start)
	if !ok || !known {
		return false
	}
	for stop := range strings.SplitSeq(rest, "/") {
		name := strings.TrimRight(stop, "*")
		to, known := parsePlace(name)
		if !known || !w.add(leg{Step{from, to}, name != stop}) {
			return false
		}
		from = to
	}
	return true
}

// repeat adds the legs from first on again. The text is what follows the bracket in "8/5(2)" or "8/5(2)*".
func (w *written) repeat(first int, text string) bool {
	text = strings.TrimSuffix(text, "*")
	if len(text) != len("2)") || text[0] < '1' || text[0] > '4' || text[1] != ')' || first == w.count {
		return false
	}
	route := w.legs[first:w.count]
	for range text[0] - '1' {
		for _, again := range route {
			if !w.add(again) {
				return false
			}
		}
	}
	return true
}

// split returns the move with a leg for each step of a double, or as it is if its legs are not made of that die.
func (w *written) split(die int) written {
	steps := written{roll: w.roll}
	for _, whole := range w.legs[:w.count] {
		for whole.From > whole.To {
			step := stepBy(int(whole.From), die)
			if step.To < whole.To || !steps.add(leg{Step: step}) {
				return *w
			}
			whole.From = step.To
		}
	}
	return steps
}

func (w *written) add(l leg) bool {
	if w.count == len(w.legs) {
		return false
	}
	w.legs[w.count] = l
	w.count++
	return true
}

func parsePlace(name string) (uint8, bool) {
	switch {
	case strings.EqualFold(name, "bar"), strings.EqualFold(name, "b"):
		return Bar, true
	case strings.EqualFold(name, "off"), strings.EqualFold(name, "o"):
		return Off, true
	}
	place, err := strconv.ParseUint(name, 10, 8)
	return uint8(place), err == nil && place <= Bar
}
