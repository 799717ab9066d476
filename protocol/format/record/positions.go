package record

import (
	"bufio"
	"fmt"
	"io"

	"zar/engine/game"
	"zar/protocol/format/plaintext"
)

// PositionsHeader is the first line of a list that [WritePositions] fills.
const PositionsHeader = "# position\tdice\tfile\tgame\tturn\tplayer\tmove\trules\n"

// WritePositions writes a line of TSV for each legal turn of a match that came
// from the named file. A game that is only a position gives that position, with no move.
func WritePositions(out io.Writer, m *Match, file string) error {
	w := bufio.NewWriter(out)
	file, rules := plaintext.Cell(file), m.RulesName()
	names := [2]string{plaintext.Cell(m.Players[game.P1]), plaintext.Cell(m.Players[game.P2])}
	for _, g := range m.Games {
		for n, turn := range g.Turns {
			var roll, move string
			if turn.Move != nil {
				move = turn.Move.String()
			} else if turn.illegal || n > 0 {
				continue
			}
			if diced, ok := turn.Position.(game.Diced); ok && !diced.Roll().IsZero() {
				roll = diced.Roll().String()
			}
			fmt.Fprintf(w, "%s\t%s\t%s\t%d\t%d\t%s\t%s\t%s\n", turn.Position, roll, file, g.Number, n+1, names[turn.Position.Turn()], move, rules)
		}
	}
	return w.Flush()
}

// Remarks returns the notices about a match: its own, and how a match with the cube is judged.
func (m *Match) Remarks() []string {
	actions := 0
	for _, g := range m.Games {
		actions += len(g.cube)
	}
	var remarks []string
	if actions > 0 {
		remarks = append(remarks, fmt.Sprintf("skipped %d cube actions: Tavla has no cube", actions))
	}
	if length := m.Rules.MatchLength; length != m.JudgedRules().MatchLength {
		why := "it had the cube"
		if !m.Cube {
			why = "it is longer than Tavla's longest"
		}
		remarks = append(remarks, fmt.Sprintf("the match to %d is judged as points play, since %s", length, why))
	}
	return append(remarks, m.Notices...)
}
