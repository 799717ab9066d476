package record

import (
	"bufio"
	"fmt"
	"io"
	"slices"

	"zar/engine/dice"
	"zar/engine/game"
	"zar/engine/tavla"
	"zar/protocol/format/plaintext"
)

// PositionsHeader is the first line of the list of positions that a [Conversion] writes.
const PositionsHeader = "# position\tdice\tfile\tgame\tturn\tplayer\tmove\trules\n"

// writePositions writes a line of TSV for each legal roll of a match that came from the named file, and
// on request a line without dice for each cube decision. A game that is only a position gives that, with no move.
func writePositions(out io.Writer, m *Match, file string, cube bool) error {
	w := bufio.NewWriter(out)
	file, rules := plaintext.Cell(file), m.RulesName()
	names := [2]string{plaintext.Cell(m.Players[game.P1]), plaintext.Cell(m.Players[game.P2])}
	for _, g := range m.Games {
		for _, turn := range g.listed(cube) {
			var roll, move string
			if turn.Move != nil {
				move = turn.Move.String()
			}
			if diced, ok := turn.Position.(game.Diced); ok && !diced.Roll().IsZero() {
				roll = diced.Roll().String()
			}
			fmt.Fprintf(w, "%s\t%s\t%s\t%d\t%d\t%s\t%s\t%s\n", plaintext.Cell(game.Notation(turn.Position)), roll, file, g.Number, turn.Number, names[turn.Position.Turn()], move, rules)
		}
	}
	return w.Flush()
}

// listed returns the turns that a list of positions has.
func (g *Game) listed(cube bool) []Turn {
	var turns []Turn
	noRoll := !slices.ContainsFunc(g.Turns, func(turn Turn) bool { return !turn.isDecision() })
	for _, turn := range g.Turns {
		if position, ok := turn.Position.(tavla.Position); ok && cube && !position.Roll().IsZero() {
			if before := position.Rolled(dice.Roll{}); before.Allows(game.Double) {
				turns = append(turns, Turn{Position: before, Move: game.NoDouble, Number: turn.Number})
			}
		}
		switch {
		case turn.isDecision() && !cube && !noRoll:
		case turn.Move != nil, !turn.illegal && turn.Number == 1:
			turns = append(turns, turn)
		}
	}
	return turns
}

// Remarks returns the notices about a match: its own, and what of the cube or the score is not judged.
func (m *Match) Remarks() []string {
	actions := 0
	for _, g := range m.Games {
		for _, e := range g.cube {
			if e.kind != setCube {
				actions++
			}
		}
	}
	var remarks []string
	if actions > 0 && !m.Rules.Cube {
		remarks = append(remarks, fmt.Sprintf("skipped %d cube actions: the rules %s have no cube", actions, m.RulesName()))
	}
	if length := m.Rules.MatchLength; length != m.JudgedRules().MatchLength {
		remarks = append(remarks, fmt.Sprintf("the match to %d is judged as points play, since its cube is left out", length))
	}
	return append(remarks, m.Notices...)
}
