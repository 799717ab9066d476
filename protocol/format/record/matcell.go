package record

import (
	"strconv"
	"strings"
	"unicode"
)

// maxRowWords is far more than two cells and a Snowie position with its names have.
const maxRowWords = 100

// word is a run of characters without spaces, and the column at which it starts.
type word struct {
	text   string
	column int
}

// cell is one player's part of a row.
type cell []word

func (c cell) String() string {
	texts := make([]string, len(c))
	for i, w := range c {
		texts[i] = w.text
	}
	return strings.Join(texts, " ")
}

func splitWords(line string) []word {
	const tabStop = 8
	var words []word
	start, column := -1, 0
	for at, r := range line + " " {
		switch space := unicode.IsSpace(r); {
		case space && start >= 0:
			words[len(words)-1].text, start = line[start:at], -1
		case !space && start < 0:
			if len(words) == maxRowWords {
				return words
			}
			words, start = append(words, word{column: column}), at
		}
		if column++; r == '\t' {
			column = (column + tabStop - 1) / tabStop * tabStop
		}
	}
	return words
}

// cutRowNumber takes "12)" off the front of a row.
func cutRowNumber(words []word) (int, []word) {
	digits, rest, found := strings.Cut(words[0].text, ")")
	number, err := strconv.ParseUint(digits, 10, 30)
	switch {
	case !found || err != nil:
		return 0, words
	case rest == "":
		return int(number), words[1:]
	}
	words[0] = word{rest, words[0].column + len(digits) + 1}
	return int(number), words
}

// action is what a cell's first word says.
type action uint8

const (
	noAction action = iota
	rolls
	doubles
	takes
	drops
	resigns
	wins
	draws
	setsUp
	stops // question marks in the place of a roll: the game ended before it
)

func actionOf(text string) action {
	if roll, _, found := strings.Cut(text, ":"); found && len(roll) >= 2 && len(roll) <= 3 && roll[0] >= '0' && roll[0] <= '9' {
		return rolls
	}
	switch strings.ToLower(strings.TrimRight(text, ".!")) {
	case "doubles", "double", "redoubles", "redouble", "beavers", "beaver", "raccoons", "raccoon", "otters":
		return doubles
	case "takes", "take", "accepts":
		return takes
	case "drops", "drop", "passes", "rejects", "declines", "refuses":
		return drops
	case "resign", "resigns", "resigned", "losses", "loses", "concede", "concedes", "conceded", "forfeits", "forfeited", "surrenders", "abandons":
		return resigns
	case "wins":
		return wins
	case "draw":
		return draws
	case "illegal":
		return setsUp
	}
	if len(text) >= len("???") && strings.Trim(text, "?") == "" {
		return stops
	}
	return noAction
}

// splitCells starts a cell at each word that names an action. In a game without dice, so does each move.
func splitCells(words []word, diced bool) []cell {
	var cells []cell
	bracketed, worded := false, false
	for _, w := range words {
		act := actionOf(w.text)
		afterDice := len(cells) > 0 && len(cells[len(cells)-1]) == 1 && actionOf(cells[len(cells)-1][0].text) == rolls
		if len(cells) == 0 || !bracketed && (act != noAction && (act < setsUp || !afterDice) || !diced && !worded) {
			cells, worded = append(cells, nil), act != noAction
		}
		cells[len(cells)-1] = append(cells[len(cells)-1], w)
		if strings.HasPrefix(w.text, "(") && strings.Contains(w.text, ";") {
			bracketed = true
		}
		bracketed = bracketed && !strings.HasSuffix(w.text, ";)") && w.text != ")"
	}
	return cells
}
