package poslist

import (
	"errors"
	"fmt"
	"strings"

	"zar/engine/tavla"
)

// maxPreamble is the most lines that may stand between pasted text's first line and its first board.
const maxPreamble = 60

// ownLabel starts the line in which "zar show" gives a position in its own notation.
const ownLabel = "ID    "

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
func (l *list) readPasted(now *line, r *row) (entry Entry, wanted bool, err error) {
	text := strings.TrimSpace(now.text)
	own, isOwn := strings.CutPrefix(text, ownLabel)
	r.Backgammon = !isOwn
	r.Position = own
	if !isOwn {
		r.Position = findXGID(text)
	}
	if r.Position == "" {
		r.Position, _ = l.joinIDs(findIDs(now.text), r)
	}
	if r.Position == "" {
		l.paste.prose++
		if l.paste.prose > maxBadRun {
			err = fmt.Errorf("line %d: stopped at the limit of %d lines in a row without a position", r.line, maxBadRun)
		}
		return Entry{}, false, err
	}
	entry = l.entry(r)
	last := l.paste.last
	l.paste = paste{on: true, found: true, last: r.Position}
	if p, ok := entry.Position.(tavla.Position); ok {
		score := p.Score()
		l.paste.last = fmt.Sprint(p.PositionID(), p.Roll(), score[p.Turn()], score[p.Turn().Other()], p.Cube().Value, p.Cube().Offered)
	}
	return entry, isOwn || l.paste.last != last, nil
}

// joinIDs writes a line's IDs as one position, with the other ID from the next line if the
// line has only one. It is "" without a Position ID. It also reports whether they had labels.
func (l *list) joinIDs(ids gnubgIDs, r *row) (position string, labelled bool) {
	if (ids.position == "") != (ids.match == "") {
		ids = l.withOtherID(ids, r)
	}
	if ids.position == "" || ids.match == "" {
		return ids.position, ids.labelled
	}
	return ids.position + ":" + ids.match + ids.rules, ids.labelled
}

// withOtherID takes the ID that is lacking from the next line that is not blank, if that has it alone.
func (l *list) withOtherID(ids gnubgIDs, r *row) gnubgIDs {
	lines := 1
	next := l.lines.peek(0, &l.forID)
	if next != nil && strings.TrimSpace(next.text) == "" {
		lines = 2
		next = l.lines.peek(1, &l.forID)
	}
	if next == nil {
		return ids
	}
	more := findIDs(next.text)
	if (more.position == "") == (ids.position == "") || (more.match == "") == (ids.match == "") {
		return ids
	}
	r.input += "\n" + next.text
	l.lines.skip(lines)
	ids.position += more.position
	ids.match += more.match
	ids.rules += more.rules
	ids.labelled = ids.labelled && more.labelled
	return ids
}

// readIDs reads a line of a list whose IDs have labels, or go on in the next line. It reports false for any other.
func (l *list) readIDs(now *line, r *row) bool {
	text := strings.TrimSpace(now.text)
	if now.looks() == plain && len(text) != positionIDLength || now.looks() == xgid || separatorOf(text) != 0 {
		return false
	}
	ids := findIDs(text)
	position, labelled := l.joinIDs(ids, r)
	if position == "" {
		return false
	}
	rest, _, _ := strings.Cut(ids.rest, " #")
	r.splitWords(position+" "+rest, true)
	r.Backgammon = labelled
	return true
}
