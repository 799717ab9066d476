package review

import (
	"fmt"
	"strings"

	"zar/ai/review"
	"zar/engine/game"
	"zar/protocol/format/record"
)

// graph is p1's winning chances after each move, in a square of 100 by 100 whose top is a sure win.
type graph struct {
	// Line is the curve as an SVG path, and Area is what lies between it and even chances.
	Line, Area string
	Games      []graphGame
}

type graphGame struct {
	Number      int
	Left, Width string
}

// left is the middle of a step's share of the graph's width.
func left(index, steps int) float64 { return (float64(index) + 0.5) * 100 / float64(steps) }

// top is p2's chance after a move or at a cube decision, in percent.
func top(m *Decision) float64 {
	chance := review.WinningChance(m.Played.Score)
	if chances := m.Played.Score.Chances; chances != nil && chances.InMatch {
		chance = chances.MWC
	}
	// The score of a reply to a double is the doubler's.
	if replies := m.Cube != nil && m.Cube.Offered; (m.Side() == game.P1) != replies {
		chance = 1 - chance
	}
	return 100 * chance
}

func newGraph(r *Report, steps []Decision) graph {
	var g graph
	var line, area strings.Builder
	r.byGame(steps, func(played *record.Game, moves []Decision, first int) {
		if len(moves) == 0 {
			return
		}
		share := 100 / float64(len(steps))
		from, to := float64(first)*share, float64(first+len(moves))*share
		curve := fmt.Appendf(nil, "M%.2f %.1f", from, top(&moves[0]))
		for i := range moves {
			curve = fmt.Appendf(curve, " %.2f %.1f", left(first+i, len(steps)), top(&moves[i]))
		}
		curve = fmt.Appendf(curve, "H%.2f", to)
		line.Write(curve)
		fmt.Fprintf(&area, "%sV50H%.2fz", curve, from)
		g.Games = append(g.Games, graphGame{played.Number, fmt.Sprintf("%.2f", from), fmt.Sprintf("%.2f", to-from)})
	})
	g.Line, g.Area = line.String(), area.String()
	return g
}
