package record

import (
	"bufio"
	"fmt"
	"io"
	"math/bits"
	"slices"
	"strings"

	"zar/engine/game"
	"zar/engine/tavla"
	"zar/protocol/format/ledger"
	"zar/protocol/format/plaintext"
)

// WriteMAT writes a match as .mat text. gnubg imports a Tavla match; for other
// games the layout is the same, with one token for each move.
func WriteMAT(out io.Writer, m *Match) error {
	w := matWriter{Writer: bufio.NewWriter(out)}
	names := []Tag{{"Player 1", m.Players[game.P1]}, {"Player 2", m.Players[game.P2]}}
	for _, tag := range slices.Concat(m.ownTags(), names, m.Tags) {
		fmt.Fprintf(w, "; %s\n", formatTag(tag))
	}
	fmt.Fprintf(w, "\n %d point match\n", m.Rules.MatchLength)
	for n, g := range m.Games {
		left := fmt.Sprintf("%s : %d", columnName(m.Players[game.P1]), g.Score[game.P1])
		fmt.Fprintf(w, "\n Game %d\n %-30s  %s : %d\n", n+1, left, columnName(m.Players[game.P2]), g.Score[game.P2])
		if w.row = 0; m.Rules.Cube && g.crawford != m.usuallyCrawford(n, g.Score) {
			w.note(formatNote(crawfordNote, map[bool]string{true: "yes", false: "no"}[g.crawford]))
		}
		if onBoard(m.Game) {
			w.writeTavla(m, &g)
		} else {
			w.writeTokens(&g)
		}
		w.writeResult(&g, m.Rules.MatchLength)
	}
	fmt.Fprintln(w)
	return w.Flush()
}

// columnName is a name without what would make other programs misread a score line.
func columnName(name string) string {
	name = strings.Join(strings.FieldsFunc(plaintext.OneLine(name), func(r rune) bool { return r == ':' || r == ',' || r == ';' || r == ' ' }), " ")
	name = strings.TrimSpace(strings.NewReplacer("Game ", "Game_", "point match", "point_match").Replace(name + " "))
	if name == "" {
		return "?"
	}
	return name
}

// matWriter lays out cells in two columns.
type matWriter struct {
	*bufio.Writer
	row   int
	left  string   // a cell that waits for its neighbour
	notes []string // they wait for the row's end
}

// note writes a comment line between two rows. It is padded, since
// a line of 15 characters or fewer makes gnubg play the row before it again.
func (w *matWriter) note(text string) {
	w.endRow()
	fmt.Fprintf(w, "; %-14s\n", text)
}

func (w *matWriter) cell(side game.Side, text string, thought *ledger.Thought) {
	if side == game.P1 {
		w.endRow()
		w.left = text
	}
	if thought != nil {
		w.notes = append(w.notes, formatThoughtNote(side, thought))
	}
	if side == game.P2 {
		w.writeRow(text)
	}
}

func (w *matWriter) endRow() {
	if w.left != "" {
		w.writeRow("")
	}
}

func (w *matWriter) writeRow(right string) {
	w.row++
	fmt.Fprintf(w, "%3d) %-27s %s\n", w.row, w.left, right) // gnubg misreads a short row that is not padded
	for _, note := range w.notes {
		fmt.Fprintf(w, "; %s\n", note)
	}
	w.left, w.notes = "", w.notes[:0]
}

func (w *matWriter) writeTavla(m *Match, g *Game) {
	cube, doubles := game.Cube{Value: 1}, 0
	events := g.events(m.start())
	for n, e := range events {
		switch e.kind {
		case play, unknown:
			w.writeRoll(m, g, e)
		case double:
			if doubles == 0 {
				cube.Owned, cube.Owner = true, e.side.Other()
			}
			cube.Value = min(2*cube.Value, game.MaxCube)
			w.cell(e.side, fmt.Sprintf(" %s => %d", [...]string{"Doubles", "Beavers", "Raccoons"}[min(doubles, 2)], cube.Value), e.thought)
		case take:
			w.cell(e.side, " Takes", e.thought)
		case drop:
			w.cell(e.side, " Drops", e.thought)
		case setCube:
			cube = e.cube
			w.note(formatCubeNote(cube))
			// Other programs learn of an owned cube only along with a board.
			if cube.Owned && isTavla(m.Game) && n+1 < len(events) && events[n+1].isTurn() {
				w.note(setPos(events[n+1].position, cube))
			}
		case setUp:
			switch {
			case e.illegal: // the illegal play's cell gives this board
			case isTavla(m.Game):
				w.note(setPos(e.position, cube))
			default:
				w.note(formatBoardNote(seenBy(e.side, e.position.Board())))
			}
		}
		if doubles++; e.kind != double {
			doubles = 0
		}
	}
}

func (w *matWriter) writeRoll(m *Match, g *Game, e event) {
	switch roll := e.position.Roll(); {
	case roll.IsZero():
		w.cell(e.side, "????", nil)
	case e.kind == unknown:
		w.cell(e.side, roll.String()+": ????", nil)
	case e.illegal && isTavla(m.Game): // a Snowie position can hold no other board
		w.cell(e.side, fmt.Sprintf("%s: Illegal play (%s)", roll, snowieText(m, g, e.side, e.after.Flipped())), nil)
		w.endRow() // gnubg reads nothing after it
	default:
		w.cell(e.side, roll.String()+":"+matSteps(e.position.Board(), e.steps), e.thought)
	}
}

// setPos is eXtreme Gammon's line for a board that is set up: an XGID's board whose capitals
// are the left player's, and how often an owned cube was turned, with a minus if it is theirs.
func setPos(position tavla.Position, cube game.Cube) string {
	left, _ := tavla.NewPosition(seenBy(position.Turn(), position.Board()), game.P2, [2]int{}, game.Rules{})
	board, _, _ := strings.Cut(strings.TrimPrefix(left.XGID(), "XGID="), ":")
	turns := 0
	if cube.Owned {
		turns = bits.TrailingZeros(uint(cube.Value)) * (2*int(cube.Owner) - 1)
	}
	return fmt.Sprintf("Set Pos=%s/%d", board, turns)
}

// matSteps writes the bar as 25 and off as 0, which every program reads.
func matSteps(board tavla.Board, steps tavla.Play) string {
	var text []byte
	for _, step := range steps[:steps.Len()] {
		if text = fmt.Appendf(text, " %d/%d", step.From, step.To); board.Step(step) {
			text = append(text, '*')
		}
	}
	return string(text)
}

func (w *matWriter) writeTokens(g *Game) {
	for n, turn := range g.Turns {
		if n == 0 {
			w.note(formatTag(Tag{"Start", turn.Position.String()}))
		}
		w.cell(turn.Position.Turn(), turn.Move.String(), turn.Thought)
	}
}

func (w *matWriter) writeResult(g *Game, length int) {
	winner, won := g.Result.Winner()
	if !won {
		if w.endRow(); g.Result.Over() {
			fmt.Fprintln(w, "      Draw")
		}
		return
	}
	text := fmt.Sprintf("Wins %d point", g.Result.Points)
	if g.Result.Points != 1 {
		text += "s"
	}
	if length > 0 && scoreAfter(g.Score, g.Result)[winner] >= length {
		text += " and the match"
	}
	if winner == game.P2 && w.left != "" {
		w.writeRow(" " + text)
		return
	}
	w.endRow()
	fmt.Fprintf(w, "%*s%s\n", 6+28*int(winner), "", text)
}
