package record

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"zar/engine/dice"
	"zar/engine/game"
)

// rightColumn is the least indent of a cell that stands alone in the right column.
const rightColumn = 16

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
)

func actionOf(text string) action {
	if roll, _, found := strings.Cut(text, ":"); found && len(roll) >= 2 && len(roll) <= 3 && roll[0] >= '0' && roll[0] <= '9' {
		return rolls
	}
	switch strings.ToLower(strings.TrimRight(text, ".!")) {
	case "doubles", "double", "redoubles", "beavers", "raccoons":
		return doubles
	case "takes", "take", "accepts":
		return takes
	case "drops", "drop", "passes", "rejects":
		return drops
	case "resign", "resigns", "resigned", "losses", "loses":
		return resigns
	case "wins":
		return wins
	case "draw":
		return draws
	case "illegal":
		return setsUp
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
		if len(cells) == 0 || !bracketed && (act != noAction && (act != setsUp || !afterDice) || !diced && !worded) {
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

func (r *matReader) readRow(line string) error {
	words := splitWords(line)
	number, words := cutRowNumber(words)
	if number == 0 && (len(words) == 0 || actionOf(words[0].text) == noAction) {
		return r.complain(&r.notices, r.line, "skipped %.40q, which is no part of a game", strings.TrimSpace(line))
	}
	if number != 0 {
		r.row = number
	}
	cells := splitCells(words, r.diced)
	if len(cells) == 0 {
		return nil
	}
	side := r.left
	if len(cells) == 1 && cells[0][0].column >= rightColumn {
		side = side.Other()
	}
	if r.rows++; r.rows == 2 && side == r.left && !strings.Contains(line, "  ") {
		r.mendOpening(side, cells[0])
	}
	for _, c := range cells {
		if err := r.readCell(c, side); err != nil {
			return err
		}
		side = side.Other()
	}
	return nil
}

// mendOpening moves a lone first play to the right column if the left one also
// begins the second row. That is how a file looks once mail has squeezed its spaces.
func (r *matReader) mendOpening(side game.Side, first cell) {
	entries := r.game().entries
	at := slices.IndexFunc(entries, func(e entry) bool { return e.kind != setUp })
	if at >= 0 && at == len(entries)-1 && entries[at].side == side && actionOf(first[0].text) != wins {
		entries[at].side = side.Other()
	}
}

func (r *matReader) readCell(c cell, side game.Side) error {
	e := entry{side: side, move: r.row, line: r.line}
	switch act := actionOf(c[0].text); act {
	case rolls:
		return r.readTurn(e, c.String())
	case doubles, takes, drops:
		e.kind = double + kind(act-doubles)
	case resigns:
		r.game().result = game.Win(side.Other(), points(c))
		return nil
	case wins:
		r.game().result = game.Win(side, points(c))
		return nil
	case draws:
		r.game().result = game.Result{Outcome: game.Draw}
		return nil
	case setsUp:
		// gnubg writes each change of the board or cube so, the latter with no checkers.
		if e.kind, e.board = setUp, r.snowieBoard(c.String()); e.board == nil {
			return nil
		}
	default:
		if e.text = clip(c.String(), maxNameRunes); r.diced {
			return r.complain(&r.faults, r.line, "%.40q is not a roll with its move, like 31: 8/5 6/5", e.text)
		}
	}
	return r.add(e)
}

// points returns the number in "Wins 2 points", or 1 if there is none.
func points(c cell) int {
	if len(c) > 1 {
		if points, err := strconv.ParseUint(c[1].text, 10, 15); err == nil && points > 0 {
			return int(points)
		}
	}
	return 1
}

func (r *matReader) readTurn(e entry, text string) error {
	roll, move, _ := strings.Cut(text, ":")
	var err error
	if e.roll, err = dice.Parse(roll); err != nil {
		if roll == "00" {
			return nil // stands for a roll that never came
		}
		return r.complain(&r.faults, r.line, "%v", err)
	}
	move = strings.TrimSpace(move)
	switch lower := strings.ToLower(move); {
	case strings.HasPrefix(lower, "illegal"):
		e.kind, e.board = unknown, r.snowieBoard(move)
	case strings.HasPrefix(lower, "?"):
		e.kind = unknown
	case !strings.HasPrefix(lower, "can") && lower != "no move" && lower != "-":
		e.text = clip(strings.TrimRight(move, "!? "), maxNameRunes)
	}
	return r.add(e)
}
