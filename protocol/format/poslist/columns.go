package poslist

import (
	"encoding/csv"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"zar/protocol/format/plaintext"
)

// role is what a column of the input means.
type role uint8

const (
	extra role = iota // passed through
	positionRole
	matchIDRole
	diceRole
	secondDieRole
	moveRole
	rulesRole
)

// columnNames lists the names that a header may give each role, the best first, in lower case and without spaces.
func columnNames() [rulesRole + 1][]string {
	return [...][]string{
		positionRole:  {"position", "positionid", "gnubgid", "xgid", "posid", "pos", "fen", "pozisyon", "konum", "board", "id"},
		matchIDRole:   {"matchid"},
		diceRole:      {"dice", "roll", "zar", "zarlar", "die1", "dice1", "d1", "zar1"},
		secondDieRole: {"die2", "dice2", "d2", "zar2"},
		moveRole:      {"played", "moveplayed", "playedmove", "move", "hamle"},
		rulesRole:     {"rules"},
	}
}

// layout is the columns of a list, as its header names them.
type layout struct {
	separator byte
	roles     []role
	// names are those of the columns that are passed through.
	names []string
}

// separatorOf returns what splits the line's columns, or 0 if nothing does.
func separatorOf(line string) byte {
	if strings.IndexByte(line, '\t') >= 0 {
		return '\t'
	}
	if at := strings.IndexAny(line, ";,|"); at >= 0 {
		return line[at]
	}
	return 0
}

func splitFields(line string, separator byte) []string {
	fields := []string{line}
	if strings.Contains(line, `"`) {
		reader := csv.NewReader(strings.NewReader(line))
		reader.Comma, reader.LazyQuotes, reader.TrimLeadingSpace = rune(max(separator, '\t')), true, separator > '\t'
		if quoted, err := reader.Read(); err == nil {
			fields = quoted
		}
	} else if separator != 0 {
		fields = strings.Split(line, string(rune(separator)))
	}
	for i, field := range fields {
		fields[i] = plaintext.Uncell(strings.TrimSpace(field))
	}
	return fields
}

func plainName(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, strings.ReplaceAll(name, "İ", "i"))
}

// parseHeader returns the layout that a line names, or nil if it is no header.
func parseHeader(line string) *layout {
	const mostColumns = 1000
	l := &layout{separator: separatorOf(line)}
	fields := splitFields(line, l.separator)
	if l.separator == 0 {
		fields = strings.Fields(fields[0])
	}
	for len(fields) > 0 && fields[len(fields)-1] == "" {
		fields = fields[:len(fields)-1]
	}
	if len(fields) > mostColumns || slices.ContainsFunc(fields, isNumber) {
		return nil
	}
	plain := make([]string, len(fields))
	for i, field := range fields {
		plain[i] = plainName(field)
	}
	l.roles = make([]role, len(fields))
	for r, names := range columnNames() {
		for _, name := range names {
			if at := slices.Index(plain, name); at >= 0 {
				l.roles[at] = role(r)
				break
			}
		}
	}
	if !slices.Contains(l.roles, positionRole) || l.separator == 0 && slices.ContainsFunc(plain, isUnknownWord) {
		return nil
	}
	l.names = make([]string, len(fields))
	for i, field := range fields {
		if l.roles[i] == extra {
			l.names[i] = passedName(field, i, l.names)
		}
	}
	return l
}

func isUnknownWord(word string) bool {
	names := columnNames()
	return word != "match" && !slices.Contains(slices.Concat(names[:]...), word)
}

// passedName returns a name for column i that no earlier column has.
func passedName(name string, i int, earlier []string) string {
	if name == "" || slices.Contains(earlier, name) {
		return "column" + strconv.Itoa(i+1)
	}
	return name
}

// read sorts a line's fields by their roles.
func (l *layout) read(fields []string, r *row) {
	var values [rulesRole + 1]string
	for i, role := range l.roles {
		field := ""
		if i < len(fields) {
			field = fields[i]
		}
		values[role] = field
		if l.names[i] != "" {
			r.columns = append(r.columns, Column{l.names[i], field})
		}
	}
	for i := len(l.roles); i < len(fields); i++ {
		if fields[i] != "" {
			r.columns = append(r.columns, Column{passedName("", i, nil), fields[i]})
		}
	}
	r.Query = Query{Position: values[positionRole], Dice: values[diceRole], Move: values[moveRole], Rules: values[rulesRole]}
	if values[matchIDRole] != "" && !strings.Contains(r.Position, ":") {
		r.Position += ":" + values[matchIDRole]
	}
	if values[secondDieRole] != "" {
		r.Dice += " " + values[secondDieRole]
	}
}

// guessLayout makes sense of a line whose columns no header has named: the
// position, perhaps after a label, then its Match ID and dice if they follow.
func guessLayout(fields []string) *layout {
	l := &layout{roles: make([]role, len(fields)), names: make([]string, len(fields))}
	at := max(slices.IndexFunc(fields, func(field string) bool {
		first, _, _ := strings.Cut(field, " ")
		return len(first) >= positionIDLength || strings.Contains(field, "ID") || field == "startpos"
	}), 0)
	l.roles[at] = positionRole
	claim := func(r role, fits func(string) bool) bool {
		next := at + 1
		for next < len(fields) && fields[next] == "" {
			next++
		}
		if next == len(fields) || !fits(fields[next]) {
			return false
		}
		at, l.roles[next] = next, r
		return true
	}
	claim(matchIDRole, func(field string) bool { return len(field) == matchIDLength && strings.Count(field, "A") > 1 })
	if claim(diceRole, func(field string) bool { return isNumber(field[:1]) && !strings.Contains(field, "/") }) && len(strings.TrimSuffix(fields[at], ".0")) == 1 {
		claim(secondDieRole, func(field string) bool { return isNumber(field[:1]) })
	}
	for i, field := range fields {
		if l.roles[i] == extra && field != "" {
			l.names[i] = passedName("", i, nil)
		}
	}
	return l
}
