package poslist

import (
	"errors"
	"io"
	"strings"
	"time"

	"zar/engine/game"
	"zar/engine/games"
	"zar/engine/tavla"
	"zar/protocol/format/plaintext"
	"zar/protocol/format/record"
)

// row is a line of a list, split up but not yet read.
type row struct {
	Query
	input   string
	line    int
	columns []Column
	headed  bool
}

// list reads the lines of one file.
type list struct {
	lines   lookahead
	terms   games.Terms
	diced   bool
	layout  *layout // from the last header, or nil
	ours    *layout // that of "zar convert --to positions"
	started bool
	badRun  int
	paste   paste
	// How long to wait for a board after a line, for the second of two IDs, and for the rest of a quoted cell.
	forScenery, forID, forQuote patience
}

// newList returns a list that has read nothing yet. stored tells that the input is a file, and no pipe or terminal.
func newList(scanner *plaintext.Scanner, stored bool, terms games.Terms) *list {
	brief := patience{wait: 100 * time.Millisecond, once: true}
	return &list{
		lines:      lookahead{scanner: scanner, stored: stored},
		terms:      terms,
		diced:      game.PositionsAre[game.Diced](terms.Game),
		ours:       parseHeader(strings.TrimSpace(record.PositionsHeader)),
		forScenery: brief,
		forID:      brief,
		forQuote:   patience{wait: time.Second},
	}
}

// ErrRequest is the error of a line of JSON. The caller may read the entry's Input as a request.
var ErrRequest = errors.New("this is a request in JSON, which only zar analyze reads")

var errMatchFile = errors.New("this is a match file: use zar review, or zar convert --to positions first")

// next reads one line, or the few that belong together. It reports false if they want no answer, as a comment does.
func (l *list) next() (entry Entry, wanted bool, err error) {
	now := l.lines.next()
	switch {
	case errors.Is(now.err, plaintext.ErrLongLine):
		return Entry{Input: now.text + "…", Line: now.number, Game: l.terms.Game, Err: now.err}, true, nil
	case errors.Is(now.err, io.EOF) && l.paste.on && !l.paste.found && !l.started:
		return Entry{}, false, errNoPosition
	case now.err != nil:
		return Entry{}, false, now.err
	}
	r := row{input: now.text, line: now.number}
	text := strings.TrimSpace(now.text)
	free := l.terms.Game == tavla.Game{} && l.layout == nil && text != "" && text[0] != '#' && !isOurs(text)
	switch {
	case strings.HasPrefix(text, "{") && !l.paste.on && l.layout == nil && !isMatchFile(text):
		return Entry{Input: text, Line: now.number, Game: l.terms.Game, Err: ErrRequest}, true, nil
	case free && l.pasted(&now):
		return l.readPasted(&now, &r)
	case free && l.readIDs(&now, &r):
	case !l.started && isMatchFile(text):
		return Entry{}, false, errMatchFile
	case !l.readRow(&r):
		return Entry{}, false, nil
	}
	return l.entry(&r), true, nil
}

func (l *list) entry(r *row) Entry {
	l.started = true
	entry := r.Read(l.terms)
	entry.Input, entry.Line = r.input, r.line
	entry.Columns, entry.Headed = r.columns, r.headed
	return entry
}

// readRow splits a row of a list, and reports whether it is more than a header or a comment.
func (l *list) readRow(r *row) bool {
	line := r.input
	text := strings.Trim(line, " \t;,|\"\u00a0\x1a")
	if text == "" || strings.HasPrefix(text, "sep=") {
		return false
	}
	if text[0] == '#' || !l.started {
		if header := parseHeader(strings.TrimLeft(line, "# ")); header != nil {
			l.layout = header
			return false
		}
		if text[0] == '#' {
			return false
		}
	}
	r.input = l.wholeRow(line)
	l.split(r)
	// Files that were joined have their headers in the middle.
	if len(r.Position) < len("Position ID Dice") && !strings.ContainsAny(r.Position, "0123456789/") {
		if header := parseHeader(line); header != nil {
			l.layout = header
			return false
		}
	}
	return true
}

func isMatchFile(line string) bool {
	return strings.HasPrefix(line, "; [") || strings.HasPrefix(line, "(;") || strings.HasPrefix(line, `{"format"`) || strings.HasSuffix(line, " point match")
}

// split fills in the row from its text.
func (l *list) split(r *row) {
	line := r.input
	switch {
	case l.layout != nil && l.layout.separator != 0 && strings.IndexByte(line, l.layout.separator) >= 0:
		r.headed = true
		l.layout.read(splitFields(line, l.layout.separator), r)
	case isOurs(line):
		r.headed = true
		l.ours.read(splitFields(line, '\t'), r)
	default:
		fields := l.fieldsWithoutHeader(line)
		guessLayout(fields).read(fields, r)
	}
	if r.Dice != "" || r.Move != "" {
		return
	}
	diced := l.diced
	if r.Rules != "" {
		g, _, err := games.ParseRules(r.Rules)
		diced = err == nil && game.PositionsAre[game.Diced](g)
	}
	r.splitWords(r.Position, diced)
}

func (l *list) fieldsWithoutHeader(line string) []string {
	for _, comment := range [...]string{" #", "\t#"} {
		line, _, _ = strings.Cut(line, comment)
	}
	separator := separatorOf(line)
	fields := splitFields(line, separator)
	if separator != ',' || line[0] == '"' {
		return fields
	}
	var first Query
	first.splitWords(fields[0], l.diced)
	if first.Move != "" || isDie(first.Dice) {
		return []string{line} // the comma is the move's, or between the dice
	}
	return fields
}

// isOurs recognises a line of "zar convert --to positions" that sort, grep or parallel has parted from its header.
func isOurs(line string) bool {
	const gameColumn, turnColumn, leastColumns = 3, 4, 7
	if strings.Count(line, "\t") < leastColumns-1 {
		return false
	}
	fields := strings.SplitN(line, "\t", leastColumns)
	return isNumber(fields[gameColumn]) && isNumber(fields[turnColumn]) && !isNumber(fields[gameColumn-1]) && len(fields[1]) <= len("31")
}
