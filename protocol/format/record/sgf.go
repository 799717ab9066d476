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
	"zar/protocol/format/plaintext"
)

// sgfColours are SGF's names of p1 and p2, by side.
const sgfColours = "WB"

// errStopped ends the walk when no more matches are wanted.
var errStopped = errors.New("stopped")

type sgfReader struct {
	script
	found func(*script) bool
	turns int
	// pending is the side to move and its roll, where a node set them and no move has followed yet.
	pending *entry
	// golem is the board of a Tzaar game from Little Golem, or nil.
	golem golemBoard
}

func readSGF(input io.Reader, found func(*script) bool) error {
	r := sgfReader{found: found}
	err := walkMainLines(input, r.visit)
	if errors.Is(err, errStopped) {
		return nil
	}
	err = errors.Join(err, r.endGame())
	r.cutOff = err != nil
	found(&r.script)
	return err
}

func (r *sgfReader) visit(n *node) error {
	if n.variation {
		r.noteOnce(&r.varied, fmt.Sprintf("line %d: variations are skipped, and only the main line is read", n.line))
		return nil
	}
	if n.root {
		if err := r.startGame(n); err != nil {
			return err
		}
	}
	if n.garbled > 0 {
		r.noteOnce(&r.garbled, plaintext.EncodingNotice(fmt.Sprintf("line %d", n.garbled))+", or in the property CA if the file has one")
	}
	r.analysed = r.analysed || n.analysed
	defer r.readComment(n)
	if r.golem != nil {
		return r.readGolemMove(n)
	}
	if err := errors.Join(r.readCube(n), r.readSetUp(n)); err != nil {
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

// readComment gives a node's comment to its move, or else to the game.
func (r *sgfReader) readComment(n *node) {
	g, comment := r.game(), strings.TrimSpace(n.first("C"))
	last := g.lastAction(nil)
	if last == nil || len(n.values["W"])+len(n.values["B"]) == 0 {
		g.comment = joinComments(g.comment, comment)
		return
	}
	first, rest, _ := strings.Cut(comment, "\n")
	if _, thought, ok := parseThoughtNote(first); ok {
		last.thought, comment = thought, rest
	}
	last.comment = joinComments(last.comment, comment)
}

// readCube reads the cube's value, which in a game's first node is that of automatic doubles, and its place.
func (r *sgfReader) readCube(n *node) error {
	e := entry{kind: setCube, line: n.line}
	if value, err := strconv.ParseUint(strings.TrimSpace(n.first("CV")), 10, 15); err == nil && (value > 1 || !n.root) {
		e.cube.Value = int(value)
	}
	place := strings.ToUpper(strings.TrimSpace(n.first("CP")))
	if side := strings.Index(sgfColours, place); len(place) == 1 && side >= 0 {
		e.cube.Owned, e.cube.Owner = true, game.Side(side)
	}
	if e.moved = e.cube.Owned || place == "C"; !e.moved && e.cube.Value == 0 {
		return nil
	}
	return r.add(e)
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
	if cube, ok := cubeKind(text); ok {
		e.kind, e.move = cube, r.turns+1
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
