package analyze

import (
	"errors"
	"io"
	"strings"
	"time"

	"zar/engine/game"
	"zar/engine/tavla"
	"zar/protocol/format/plaintext"
	"zar/protocol/format/record"
)

// item is one line that wants an answer.
type item struct {
	input string
	line  int
	query
	rules   string
	columns []column
	// named tells that a header named the columns.
	named bool
	terms
	// parsed is the position, without the line's dice.
	parsed game.Position
	notice string
	err    error
	// implied tells that the line's own look chose its rules.
	implied bool
	// header, if not "", goes before the answer, and heading is that of the header in force.
	header  string
	heading heading
}

// list reads the lines of one file.
type list struct {
	lines   lookahead
	options *Options
	usual   terms
	layout  *layout // from the last header, or nil
	ours    *layout // that of "zar convert --to positions"
	started bool
	paste   paste
	// How long to wait for a board after a line, for the second of two IDs, and for the rest of a quoted cell.
	forScenery, forID, forQuote patience
	// The last line's rules column, and its meaning.
	rules string
	terms terms
}

// newList returns a list that has read nothing yet. stored tells that the input is a file, and no pipe or terminal.
func newList(input io.Reader, stored bool, o *Options) *list {
	brief := patience{100 * time.Millisecond, true}
	return &list{
		lines: lookahead{scanner: plaintext.NewScanner(input), stored: stored}, options: o,
		usual: termsOf(o.Settings.Game, o.Settings.Rules), ours: parseHeader(strings.TrimSpace(record.PositionsHeader)),
		forScenery: brief, forID: brief, forQuote: patience{wait: time.Second},
	}
}

var errMatchFile = errors.New("this is a match file: use zar review, or zar convert --to positions first")

// next reads one line, or the few that belong together. It reports false if they want no answer, as a comment does.
func (l *list) next() (item, bool, error) {
	now := l.lines.next()
	it := item{input: now.text, line: now.number, terms: l.usual}
	switch {
	case errors.Is(now.err, plaintext.ErrLongLine):
		it.input, it.err = now.text+"…", now.err
		return it, true, nil
	case errors.Is(now.err, io.EOF) && l.paste.on && !l.paste.found && !l.started:
		return it, false, errNoPosition
	case now.err != nil:
		return it, false, now.err
	}
	text := strings.TrimSpace(now.text)
	free := it.game == tavla.Game{} && l.layout == nil && text != "" && text[0] != '#' && !isOurs(text)
	switch {
	case free && l.pasted(&now):
		wanted, err := l.readPasted(&now, &it)
		return it, wanted, err
	case free && l.readIDs(&now, &it):
		return it, true, nil
	case !l.started && isMatchFile(text):
		return it, false, errMatchFile
	}
	wanted := l.readRow(&it)
	return it, wanted, nil
}

// readRow reads a row of a list, and reports whether it is more than a header or a comment.
func (l *list) readRow(it *item) bool {
	line := it.input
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
	it.input = l.wholeRow(line)
	l.split(it)
	// Files that were joined have their headers in the middle.
	if len(it.position) < len("Position ID Dice") && !strings.ContainsAny(it.position, "0123456789/") {
		if header := parseHeader(line); header != nil {
			l.layout = header
			return false
		}
	}
	l.started = true
	l.options.resolve(it, false)
	return true
}

func isMatchFile(line string) bool {
	return strings.HasPrefix(line, "; [") || strings.HasPrefix(line, "(;") || strings.HasPrefix(line, `{"format"`) || strings.HasSuffix(line, " point match")
}

// split fills in the item from its line.
func (l *list) split(it *item) {
	line := it.input
	switch {
	case l.layout != nil && l.layout.separator != 0 && strings.IndexByte(line, l.layout.separator) >= 0:
		it.named = true
		l.layout.read(splitFields(line, l.layout.separator), it)
	case isOurs(line):
		it.named = true
		l.ours.read(splitFields(line, '\t'), it)
	default:
		for _, comment := range [...]string{" #", "\t#"} {
			line, _, _ = strings.Cut(line, comment)
		}
		separator := separatorOf(line)
		fields := splitFields(line, separator)
		if first := splitWords(fields[0], it.diced); separator == ',' && line[0] != '"' && (first.move != "" || isDie(first.dice)) {
			fields = []string{line} // the comma is the move's, or between the dice
		}
		guessLayout(fields).read(fields, it)
	}
	if it.rules != "" {
		it.err = l.setTerms(it)
	}
	if it.dice == "" && it.move == "" {
		it.query = splitWords(it.position, it.diced)
	}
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
