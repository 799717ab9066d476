package record

import (
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	"zar/engine/game"
	"zar/protocol/format/plaintext"
)

// matReader reads the text that began as Jellyfish's .mat: a header of tags, a
// line with the match length, and for each game its number, the names with the
// score, and numbered rows with a column for each player.
type matReader struct {
	script
	found   func(*script) bool
	stopped bool
	line    int
	header  []Tag  // the tags since the last game began: the next match's, if one follows
	remarks string // and so the comments
	title   string // the last line that was no part of a game, which in a .gam has the names
	diced   bool
	// hasLength tells that a line has given a match's length.
	hasLength bool

	// The game in hand.
	wantNames bool
	left      game.Side // whose column is the left one
	row       int
	rows      int
	// gaps and indents tell that the game's rows have kept the spaces between their cells, and those before them.
	gaps, indents bool
	conceded      bool // a cell has said who gives up
}

func readMAT(input io.Reader, found func(*script) bool) error {
	r := matReader{found: found}
	lines := plaintext.NewScanner(input, nil)
	for !r.stopped {
		text, err := lines.Next()
		r.line = lines.Number()
		if errors.Is(err, plaintext.ErrLongLine) {
			err = fmt.Errorf("line %d: %w", r.line, err)
		}
		if err == nil {
			err = r.readLine(text)
			r.noteOnce(&r.garbled, lines.Notice())
		}
		if err != nil {
			for _, tag := range r.header {
				r.tags = addTag(r.tags, tag.Name, tag.Value)
			}
			if g := r.game(); g != nil {
				g.comment = joinComments(g.comment, r.remarks)
			}
			r.cutOff = !errors.Is(err, io.EOF)
			r.endMatch()
			if !errors.Is(err, io.EOF) {
				return err
			}
			break
		}
	}
	return nil
}

func (r *matReader) endMatch() {
	if len(r.games) > 0 {
		r.stopped = !r.found(&r.script)
		r.script, r.wantNames = script{}, false
	}
}

func (r *matReader) readLine(line string) error {
	line = strings.ReplaceAll(line, "\u00a0", " ") // as in text from a web page
	text := strings.TrimSpace(line)
	if text == "" {
		return nil
	}
	if r.wantNames && r.readNames(text) {
		return nil
	}
	if text[0] == ';' || text[0] == '#' || text[0] == '[' {
		return r.readComment(strings.TrimLeft(text, ";# \t"))
	}
	if length, ok := lengthLine(text); ok {
		r.endMatch()
		r.length, r.title = length, ""
		r.hasLength = true
		return nil
	}
	if number, ok := gameLine(text); ok {
		if r.game() == nil && !r.hasLength && r.title != "" {
			r.notices = append(r.notices, fmt.Sprintf(`skipped %.40q: with no line like "7 point match", the games are points play`, r.title))
		}
		return r.startGame(number)
	}
	if r.game() == nil {
		if !isFirstRow(text) {
			r.title = text
			return nil
		}
		if err := r.startLoneGame(); err != nil {
			return err
		}
	}
	r.wantNames = false
	return r.readRow(line)
}

// lengthLine reads "7 point match".
func lengthLine(text string) (int, bool) {
	words := firstWords(text)
	length, err := strconv.ParseUint(words[0], 10, 15)
	return int(length), err == nil && strings.HasPrefix(strings.ToLower(words[1]), "point") && strings.EqualFold(words[2], "match")
}

// gameLine reads "Game 2".
func gameLine(text string) (int, bool) {
	words := firstWords(text)
	if !strings.EqualFold(words[0], "game") || words[2] != "" {
		return 0, false
	}
	number, err := strconv.ParseUint(words[1], 10, 30)
	return int(number), err == nil
}

func firstWords(text string) (words [3]string) {
	n := 0
	for word := range strings.FieldsSeq(text) {
		words[n] = word
		if n++; n == len(words) {
			break
		}
	}
	return words
}

func (r *matReader) startGame(number int) error {
	if len(r.games) == 0 {
		r.tags, r.header = r.header, nil
		g, _, _ := statedRules(r.tags) // the replay reports an error
		r.diced = g == nil || onBoard(g)
		r.players = [2]string{findTag(r.tags, "Player 1"), findTag(r.tags, "Player 2")}
	}
	r.wantNames, r.left, r.row, r.rows = true, game.P1, 0, 0
	r.gaps, r.indents, r.conceded = false, false, false
	g, err := r.addGame(number, r.line)
	if err == nil {
		g.comment, r.remarks = r.remarks, ""
	}
	return err
}

// isFirstRow reports whether a line is row 1 of a Tavla game.
func isFirstRow(line string) bool {
	words := splitWords(line)
	if len(words) == 0 {
		return false
	}
	number, words := cutRowNumber(words)
	return number == 1 && len(words) > 0 && actionOf(words[0].text) == rolls
}

// startLoneGame starts the game of a .gam, which has no line but that of the names before its rows.
func (r *matReader) startLoneGame() error {
	if err := r.startGame(1); err != nil || r.readNames(r.title) {
		return err
	}
	names := strings.FieldsFunc(strings.ReplaceAll(r.title, "  ", "\t"), func(r rune) bool { return r == '\t' })
	if len(names) != 2 {
		names = strings.Fields(r.title)
	}
	if len(names) == 2 {
		r.players = [2]string{clip(strings.TrimSpace(names[0]), maxNameRunes), clip(strings.TrimSpace(names[1]), maxNameRunes)}
	} else if r.title != "" {
		return r.complain(&r.notices, r.line, "the two names in %.40q cannot be told apart", r.title)
	}
	return nil
}

// readNames reads "Ayşe : 0     Mehmet : 2", and reports whether the line is such.
func (r *matReader) readNames(text string) bool {
	names, score, ok := splitNames(text)
	if !ok {
		return false
	}
	r.wantNames = false
	// The score line cannot hold every name, but the tags can.
	if full := [2]string{findTag(r.tags, "Player 1"), findTag(r.tags, "Player 2")}; [2]string{squeeze(names[0]), squeeze(names[1])} == [2]string{columnName(full[0]), columnName(full[1])} {
		names = [2]string{clip(full[0], maxNameRunes), clip(full[1], maxNameRunes)}
	}
	if len(r.games) == 1 {
		r.players = names
	} else if now, was := bareNames(names), bareNames(r.players); r.diced && now != was && now == [2]string{was[1], was[0]} {
		r.left = game.P2
	}
	r.game().score[r.left], r.game().score[r.left.Other()] = score[0], score[1]
	return true
}

func bareNames(names [2]string) [2]string {
	for side, name := range names {
		names[side], _ = cutRating(name)
	}
	return names
}

func splitNames(text string) (names [2]string, score [2]int, ok bool) {
	last := strings.LastIndexByte(text, ':')
	right, err := strconv.ParseUint(strings.TrimSpace(text[last+1:]), 10, 30)
	if last < 0 || err != nil {
		return names, score, false
	}
	for at := range last {
		if text[at] != ':' {
			continue
		}
		rest := strings.TrimLeft(text[at+1:last], " \t")
		name := strings.TrimLeft(rest, "0123456789")
		left, err := strconv.ParseUint(rest[:len(rest)-len(name)], 10, 30)
		if err == nil && name != "" { // gnubg leaves no space after a long name's score
			names = [2]string{clip(strings.TrimSpace(text[:at]), maxNameRunes), clip(strings.TrimSpace(name), maxNameRunes)}
			return names, [2]int{int(left), int(right)}, true
		}
	}
	return names, score, false
}

func squeeze(text string) string { return strings.Join(strings.Fields(text), " ") }
