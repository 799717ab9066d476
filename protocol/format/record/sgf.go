package record

import (
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	"zar/engine/dice"
	"zar/engine/game"
	"zar/engine/tavla"
)

// sgfColours are SGF's names of p1 and p2, by side.
const sgfColours = "WB"

// sgfTags pairs SGF's properties with the tags that say the same.
func sgfTags() [][2]string {
	return [][2]string{{"PC", "Site"}, {"EV", "Event"}, {"RO", "Round"}, {"DT", "EventDate"}}
}

// errStopped ends the walk when no more matches are wanted.
var errStopped = errors.New("stopped")

type sgfReader struct {
	script
	found func(*script) bool
	turns int
	// pending is the side to move and its roll, where a node set them and no move has followed yet.
	pending *entry
}

func readSGF(input io.Reader, found func(*script) bool) error {
	r := sgfReader{found: found}
	err := walkMainLines(input, r.visit)
	if errors.Is(err, errStopped) {
		return nil
	}
	err = errors.Join(err, r.endGame())
	found(&r.script)
	return err
}

func (r *sgfReader) visit(n *node) error {
	if n.root {
		if err := r.startGame(n); err != nil {
			return err
		}
	}
	if err := r.readSetUp(n); err != nil {
		return err
	}
	for side := range game.P2 + 1 {
		if moves := n.values[sgfColours[side:side+1]]; len(moves) > 0 {
			r.takePendingAsIllegal(side)
			return r.readMove(entry{side: side, line: n.line}, strings.TrimSpace(moves[0]))
		}
	}
	return nil
}

// takePendingAsIllegal reads a roll, a new board and then the other side's move as gnubg means them: an illegal play.
func (r *sgfReader) takePendingAsIllegal(next game.Side) {
	pending, entries := r.pending, r.game().entries
	r.pending = nil
	if n := len(entries) - 1; pending != nil && pending.side != next && !pending.roll.IsZero() && n > 0 && entries[n].kind == setUp {
		pending.board = entries[n].board
		entries[n] = *pending
		r.turns++
	}
}

func (r *sgfReader) endGame() error {
	pending := r.pending
	if r.pending = nil; pending == nil {
		return nil
	}
	return r.add(*pending)
}

func (r *sgfReader) startGame(root *node) error {
	if err := r.endGame(); err != nil {
		return err
	}
	if kind := strings.TrimSpace(root.first("GM")); kind != "6" {
		return fmt.Errorf("line %d: the SGF is not of backgammon: it has GM[%.10s], not GM[6]", root.line, kind)
	}
	info := map[string]int{}
	for _, pair := range root.values["MI"] {
		key, value, _ := strings.Cut(pair, ":")
		if number, err := strconv.ParseUint(value, 10, 30); err == nil {
			info[strings.ToLower(key)] = int(number)
		}
	}
	players := [2]string{clip(root.first("PW"), maxNameRunes), clip(root.first("PB"), maxNameRunes)}
	if number, numbered := info["game"]; len(r.games) == 0 || numbered && number == 0 || info["length"] != r.length || players != r.players {
		if !r.found(&r.script) {
			return errStopped
		}
		r.script = script{players: players, length: info["length"], tags: rootTags(root)}
	}
	g, err := r.addGame(info["game"]+1, root.line)
	if err == nil {
		g.score, g.result, r.turns = [2]int{info["ws"], info["bs"]}, sgfResult(root.first("RE")), 0
	}
	return err
}

func rootTags(root *node) []Tag {
	var tags []Tag
	for _, pair := range sgfTags() {
		value := root.first(pair[0])
		if pair[0] == "DT" {
			value = strings.ReplaceAll(value, "-", ".")
		}
		tags = addTag(tags, pair[1], value)
	}
	// gnubg carries the tags that it does not know in the game's comment, and so do we.
	for line := range strings.Lines(root.first("GC")) {
		if tag, ok := parseTag(line); ok {
			tags = addTag(tags, tag.Name, tag.Value)
		}
	}
	rules := strings.ToLower(root.first("RU"))
	for rule := range strings.SplitSeq(rules, ":") {
		if strings.Contains(rule, "gammon") {
			tags = append([]Tag{{"Variation", rule}}, tags...)
			break
		}
	}
	if strings.Contains(rules, "crawford") {
		tags = addTag(tags, "Crawford", "On")
	}
	if !strings.Contains(rules, "nocube") && findTag(tags, "Zar") == "" {
		tags = addTag(tags, "CubeLimit", "1024")
	}
	return tags
}

// sgfResult reads "W+2", with an R after it for a resignation.
func sgfResult(text string) game.Result {
	colour, rest, _ := strings.Cut(text, "+")
	side := strings.Index(sgfColours, colour)
	if len(colour) != 1 || side < 0 {
		return game.Result{}
	}
	points, _ := strconv.ParseUint(strings.TrimRight(rest, "Resign"), 10, 15)
	return game.Win(game.Side(side), max(int(points), 1))
}

// sgfPlace returns a letter's place in a side's own numbering. The letters run from p1's point 1.
func sgfPlace(side game.Side, letter byte) (int, bool) {
	switch place := int(letter) - 'a' + 1; {
	case letter == 'z':
		return tavla.Off, true
	case side == game.P1 || place == tavla.Bar:
		return place, place >= 1 && place <= tavla.Bar
	default:
		return tavla.Bar - place, place >= 1 && place < tavla.Bar
	}
}

func (r *sgfReader) readMove(e entry, text string) error {
	if cube, ok := map[string]kind{"double": double, "take": take, "drop": drop}[strings.ToLower(text)]; ok {
		e.kind = cube
		return r.add(e)
	}
	r.turns++
	e.move = r.turns
	var steps tavla.Play
	var err error
	e.roll, err = dice.Parse(text[:min(2, len(text))])
	ok := err == nil && len(text)%2 == 0 && len(text) <= 2+2*len(steps)
	for at := 2; ok && at < len(text); at += 2 {
		from, fromOK := sgfPlace(e.side, text[at])
		to, toOK := sgfPlace(e.side, text[at+1])
		steps[at/2-1], ok = tavla.Step{From: uint8(from), To: uint8(to)}, fromOK && toOK && from != tavla.Off
	}
	if !ok {
		return r.complain(&r.faults, e.line, "%.40q is not a roll with its move, like 31hefe", text)
	}
	if steps.Len() > 0 {
		e.text = steps.String()
	}
	return r.add(e)
}

func (r *sgfReader) readSetUp(n *node) error {
	if side := strings.Index(sgfColours, n.first("PL")); len(n.first("PL")) == 1 && side >= 0 {
		if r.pending == nil || r.pending.side != game.Side(side) {
			r.pending = &entry{kind: unknown, side: game.Side(side), move: r.turns + 1, line: n.line}
		}
	}
	if roll, err := dice.Parse(n.first("DI")); err == nil && r.pending != nil {
		r.pending.roll = roll
	}
	if len(n.values["AW"])+len(n.values["AB"]) == 0 {
		return nil
	}
	board := emptyBoard()
	for side, checkers := range [...]*tavla.Checkers{&board.Mover, &board.Opponent} {
		for _, letter := range n.values["A"+sgfColours[side:side+1]] {
			place, ok := sgfPlace(game.Side(side), (letter + " ")[0])
			if !ok || len(letter) != 1 {
				return fmt.Errorf("line %d: %.10q is not a point", n.line, letter)
			}
			if err := put(checkers, place, 1); err != nil {
				return fmt.Errorf("line %d: %w", n.line, err)
			}
		}
	}
	if err := board.Check(); err != nil {
		return fmt.Errorf("line %d: %w", n.line, err)
	}
	return r.add(entry{kind: setUp, board: &board, line: n.line})
}
