package record

import (
	"slices"
	"strconv"
	"strings"

	"zar/engine/dice"
	"zar/engine/game"
)

// A cell that stands alone is in the right column if it is indented so far, or comes so far after the row's number.
const (
	rightColumn = 16
	rightGap    = 11
)

func (r *matReader) readRow(line string) error {
	words := splitWords(line)
	r.indents = r.indents || words[0].column > 0
	// Some sites join the last row to the one before it.
	for n := 1; n+1 < len(words); n++ {
		if number, rest := cutRowNumber([]word{words[n]}); number > 0 && len(rest) == 0 && actionOf(words[n+1].text) != noAction {
			if err := r.readWords(words[:n], line); err != nil {
				return err
			}
			return r.readWords(words[n:], line)
		}
	}
	return r.readWords(words, line)
}

func (r *matReader) readWords(words []word, line string) error {
	margin := words[0].column + strings.IndexByte(words[0].text, ')') + 1 + rightGap
	number, words := cutRowNumber(words)
	if number == 0 && (len(words) == 0 || actionOf(words[0].text) == noAction) {
		return r.complain(&r.notices, r.line, "skipped %.40q, which is no part of a game", strings.TrimSpace(line))
	}
	if number != 0 {
		r.row = number
	} else {
		margin = rightColumn
	}
	cells := splitCells(words, r.diced)
	if len(cells) == 0 {
		return nil
	}
	side := r.left
	if len(cells) == 1 && cells[0][0].column >= margin {
		side = side.Other()
	}
	if r.rows++; r.rows == 2 && side == r.left && !strings.Contains(line, "  ") {
		r.mendOpening(side, cells[0])
	}
	r.gaps = r.gaps || strings.Contains(strings.TrimSpace(line), "  ") || strings.Contains(line, "\t\t")
	if len(cells) == 1 && actionOf(cells[0][0].text) == wins && side == r.left && r.hasLostColumns(number, line) {
		r.readLooseWin(cells[0])
		return nil
	}
	for _, c := range cells {
		if err := r.readCell(c, side); err != nil {
			return err
		}
		side = side.Other()
	}
	return nil
}

// hasLostColumns reports whether a line with a lone cell may have had it in the right column, before its spaces were squeezed or trimmed.
func (r *matReader) hasLostColumns(number int, line string) bool {
	indent := len(line) - len(strings.TrimLeft(line, " \t"))
	return !r.gaps && indent <= 1 || number == 0 && indent == 0 && !r.indents
}

// readLooseWin reads a "Wins" whose column tells nothing.
func (r *matReader) readLooseWin(c cell) {
	g := r.game()
	winner, _ := g.result.Winner()
	if !r.conceded {
		winner, g.ending = r.left, &looseEnding{line: r.line, ofMatch: strings.Contains(c.String(), "match")}
	}
	g.result = game.Win(winner, points(c))
}

// mendOpening moves a lone first play to the right column if the left one also
// begins the second row. That is how a file looks once mail has squeezed its spaces.
func (r *matReader) mendOpening(side game.Side, first cell) {
	entries := r.game().entries
	at := slices.IndexFunc(entries, func(e entry) bool { return e.kind < setUp })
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
		if e.kind = double + kind(act-doubles); act == doubles {
			r.readStake(c)
		}
	case resigns:
		r.game().result, r.conceded = game.Win(side.Other(), points(c)), true
		return nil
	case stops:
		if g := r.game(); !g.has(setUp) || g.lastAction(nil) != nil {
			return nil
		}
		e.kind = unknown // the side is to roll on a board that was set up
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

// readStake finds automatic doubles, which show only in that a game's first double goes beyond 2.
func (r *matReader) readStake(c cell) {
	value, err := strconv.ParseUint(strings.TrimLeft(c[len(c)-1].text, "=>"), 10, 15)
	if g := r.game(); err == nil && r.length == 0 && value > 2 && value&(value-1) == 0 && !g.has(double) && !g.has(setCube) {
		g.entries = slices.Insert(g.entries, 0, cubeAt(game.Cube{Value: int(value / 2)}, r.line))
	}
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
