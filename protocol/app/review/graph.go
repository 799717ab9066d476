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
	// Of is what can be won: "game" or "match".
	Of string
	// Line is the curve as an SVG path, and Area is what lies between it and even chances.
	Line, Area string
	Games      []graphGame
}

type graphGame struct {
	Number      int
	Left, Width string
}

// left is the middle of a move's share of the graph's width.
func (r *report) left(index int) float64 { return (float64(index) + 0.5) * 100 / float64(len(r.moves)) }

// top is p2's chance after the move, in percent.
func top(m *move) float64 {
	chance := review.WinningChance(m.Played.Score)
	if chances := m.Played.Score.Chances; chances != nil && chances.InMatch {
		chance = chances.MWC
	}
	if m.side() == game.P1 {
		chance = 1 - chance
	}
	return 100 * chance
}

func newGraph(r *report) graph {
	g := graph{Of: "game"}
	if r.Match.JudgedRules().MatchLength > 0 {
		g.Of = "match"
	}
	var line, area strings.Builder
	r.byGame(func(played *record.Game, moves []move, first int) {
		if len(moves) == 0 {
			return
		}
		share := 100 / float64(len(r.moves))
		from, to := float64(first)*share, float64(first+len(moves))*share
		curve := fmt.Appendf(nil, "M%.2f %.1f", from, top(&moves[0]))
		for i := range moves {
			curve = fmt.Appendf(curve, " %.2f %.1f", r.left(first+i), top(&moves[i]))
		}
		curve = fmt.Appendf(curve, "H%.2f", to)
		line.Write(curve)
		fmt.Fprintf(&area, "%sV50H%.2fz", curve, from)
		g.Games = append(g.Games, graphGame{played.Number, fmt.Sprintf("%.2f", from), fmt.Sprintf("%.2f", to-from)})
	})
	g.Line, g.Area = line.String(), area.String()
	return g
}
