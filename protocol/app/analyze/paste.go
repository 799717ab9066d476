package analyze

import (
	"errors"
	"fmt"
	"strings"

	"zar/engine/tavla"
)

// maxPreamble is the most lines that may stand between pasted text's first line and its first board.
const maxPreamble = 60

var errNoPosition = errors.New("the pasted text has a board, but no XGID or Position ID")

// paste follows the text that a backgammon program has put on the clipboard or exported.
type paste struct {
	// on tells that the lines in hand are such text, and found that the input has had a position.
	on, found bool
	// last tells the last position, which a program may give in several IDs.
	last string
	// prose counts the lines since then.
	prose int
}

// pasted reports whether a line belongs to pasted text. That begins with the lines that
// lead up to a program's scenery, and lasts until a line of a plain list.
func (l *list) pasted(now *line) bool {
	switch now.looks() {
	case plain:
		l.paste.on = false
	case scenery:
		l.paste.on = true
	default:
		l.paste.on = l.paste.on || l.sceneryFollows(now)
	}
	return l.paste.on
}

// sceneryFollows looks ahead, but past no more than one XGID.
func (l *list) sceneryFollows(now *line) bool {
	passed := now.looks() == xgid
	for n := range maxPreamble {
		next := l.lines.peek(n, &l.forScenery)
		if next == nil || next.looks() == plain || next.looks() == xgid && passed {
			return false
		}
		if passed = passed || next.looks() == xgid; next.looks() == scenery {
			return true
		}
	}
	return false
}

// readPasted finds the position in a line of pasted text, and reports whether there is a new one.
func (l *list) readPasted(now *line, it *item) (bool, error) {
	if it.position = findXGID(strings.TrimSpace(now.text)); it.position == "" {
		it.position, _ = l.joinIDs(findIDs(now.text), it)
	}
	if it.position == "" {
		if l.paste.prose++; l.paste.prose > maxBadRun {
			return false, fmt.Errorf("line %d: stopped at the limit of %d lines in a row without a position", it.line, maxBadRun)
		}
		return false, nil
	}
	l.started, l.paste.found, l.paste.prose = true, true, 0
	l.options.resolve(it, true)
	last := l.paste.last
	l.paste.last = it.position
	if p, ok := it.parsed.(tavla.Position); ok {
		score := p.Score()
		l.paste.last = fmt.Sprint(p.PositionID(), p.Roll(), score[p.Turn()], score[p.Turn().Other()], p.Cube().Value, p.Cube().Offered)
	}
	return l.paste.last != last, nil
}

// joinIDs writes a line's IDs as one position, with the other ID from the next line if the
// line has only one. It is "" without a Position ID. It also reports whether both had labels.
func (l *list) joinIDs(ids gnubgIDs, it *item) (string, bool) {
	if (ids.position == "") != (ids.match == "") {
		n, next := 0, l.lines.peek(0, &l.forID)
		if next != nil && strings.TrimSpace(next.text) == "" {
			n, next = 1, l.lines.peek(1, &l.forID)
		}
		if next != nil {
			if more := findIDs(next.text); (more.position == "") == (ids.position != "") && (more.match == "") == (ids.match != "") {
				ids.position, ids.match, ids.labelled = ids.position+more.position, ids.match+more.match, ids.labelled && more.labelled
				it.input += "\n" + next.text
				l.lines.skip(n + 1)
			}
		}
	}
	if ids.position == "" || ids.match == "" {
		return ids.position, false
	}
	return ids.position + ":" + ids.match, ids.labelled
}

// readIDs reads a line of a list whose IDs have labels, or go on in the next line. It reports false for any other.
func (l *list) readIDs(now *line, it *item) bool {
	text := strings.TrimSpace(now.text)
	if now.looks() == plain && len(text) != positionIDLength || now.looks() == xgid || separatorOf(text) != 0 {
		return false
	}
	ids := findIDs(text)
	position, labelled := l.joinIDs(ids, it)
	if position == "" {
		return false
	}
	rest, _, _ := strings.Cut(ids.rest, " #")
	it.query = splitWords(position+" "+rest, true)
	l.started = true
	l.options.resolve(it, labelled)
	return true
}
