package analyze

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"zar/engine/game"
	"zar/protocol/app/internal/analyst"
	"zar/protocol/format/plaintext"
	"zar/protocol/format/record"
	"zar/protocol/options"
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
	err error
	// header, if not "", goes before the answer.
	header string
}

// terms are the game and the rules of a line.
type terms struct {
	game  game.Game
	house game.Rules
	diced bool
}

func usualTerms(settings options.Settings) terms {
	return terms{settings.Game, settings.Rules, analyst.Diced(settings.Game)}
}

// list reads the lines of one file.
type list struct {
	lines   *plaintext.Scanner
	usual   terms
	layout  *layout // from the last header, or nil
	ours    *layout // that of "zar convert --to positions"
	started bool
	// The last line's rules column, and its meaning.
	rules string
	terms terms
}

func newList(input io.Reader, settings options.Settings) *list {
	return &list{lines: plaintext.NewScanner(input), usual: usualTerms(settings), ours: parseHeader(strings.TrimSpace(record.PositionsHeader))}
}

var errMatchFile = errors.New("this is a match file: use zar review, or zar convert --to positions first")

// next reads one line. It reports false for one that wants no answer, such as a comment.
func (l *list) next() (item, bool, error) {
	line, err := l.lines.Next()
	it := item{input: line, line: l.lines.Number(), terms: l.usual}
	switch {
	case errors.Is(err, plaintext.ErrLongLine):
		it.input, it.err = line+"…", err
		return it, true, nil
	case err != nil:
		return it, false, err
	case !l.started && isMatchFile(line):
		return it, false, errMatchFile
	}
	text := strings.Trim(line, " \t;,|\"\u00a0\x1a")
	if text == "" || strings.HasPrefix(text, "sep=") {
		return it, false, nil
	}
	if text[0] == '#' || !l.started {
		if header := parseHeader(strings.TrimLeft(line, "# ")); header != nil {
			l.layout = header
			return it, false, nil
		}
		if text[0] == '#' {
			return it, false, nil
		}
	}
	l.split(&it)
	// Files that were joined have their headers in the middle.
	if len(it.position) < len("Position ID Dice") && !strings.ContainsAny(it.position, "0123456789/") {
		if header := parseHeader(line); header != nil {
			l.layout = header
			return it, false, nil
		}
	}
	l.started = true
	return it, true, nil
}

func isMatchFile(line string) bool {
	line = strings.TrimSpace(line)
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

// setTerms applies a line's rules column, which overrides the game and the house rules of the flags.
func (l *list) setTerms(it *item) error {
	if it.rules != l.rules {
		g, house, err := record.ParseRules(it.rules)
		if err != nil {
			return fmt.Errorf("the rules column: %w", err)
		}
		house.MatchLength = l.usual.house.MatchLength
		l.rules, l.terms = it.rules, terms{g, house, analyst.Diced(g)}
	}
	it.terms = l.terms
	return nil
}
