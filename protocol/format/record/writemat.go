package record

import (
	"bufio"
	"fmt"
	"io"
	"slices"
	"strings"

	"zar/engine/game"
	"zar/engine/tavla"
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
		w.row = 0
		if isTavla(m.Game) {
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
	row  int
	left string // a cell that waits for its neighbour
}

func (w *matWriter) cell(side game.Side, text string) {
	if side == game.P2 {
		w.writeRow(text)
		return
	}
	w.endRow()
	w.left = text
}

func (w *matWriter) endRow() {
	if w.left != "" {
		w.writeRow("")
	}
}

func (w *matWriter) writeRow(right string) {
	w.row++
	fmt.Fprintf(w, "%3d) %-27s %s\n", w.row, w.left, right) // gnubg misreads a short row that is not padded
	w.left = ""
}

func (w *matWriter) writeTavla(m *Match, g *Game) {
	cube, offered := 1, false
	for _, e := range g.events() {
		switch e.kind {
		case play:
			if e.illegal {
				w.cell(e.side, fmt.Sprintf("%s: Illegal play (%s)", e.position.Roll(), snowieText(m, g, e.side, e.after.Flipped())))
				w.endRow() // gnubg reads nothing after it
			} else {
				w.cell(e.side, e.position.Roll().String()+":"+matSteps(e.position.Board(), e.steps))
			}
		case unknown:
			if roll := e.position.Roll(); !roll.IsZero() {
				w.cell(e.side, roll.String()+": ????")
			}
		case double:
			verb := "Doubles"
			if cube = min(2*cube, 1<<12); offered {
				verb = "Beavers"
			}
			w.cell(e.side, fmt.Sprintf(" %s => %d", verb, cube))
		case take:
			w.cell(e.side, " Takes")
		case drop:
			w.cell(e.side, " Drops")
		case setUp:
			if e.illegal {
				continue // the illegal play's cell has this board
			}
			// The capitals of this XGID board are the left player's.
			position, _ := tavla.NewPosition(seenBy(e.side, e.position.Board()), game.P2, [2]int{}, game.Rules{})
			board, _, _ := strings.Cut(strings.TrimPrefix(position.XGID(), "XGID="), ":")
			w.endRow()
			fmt.Fprintf(w, "; Set Pos=%s/0\n", board)
		}
		offered = e.kind == double
	}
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
			fmt.Fprintf(w, "; %s\n", formatTag(Tag{"Start", turn.Position.String()}))
		}
		w.cell(turn.Position.Turn(), turn.Move.String())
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
