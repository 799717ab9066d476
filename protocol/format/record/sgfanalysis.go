package record

import (
	"fmt"
	"slices"
	"strings"

	"zar/engine/game"
	"zar/engine/tavla"
)

// Analysis is the verdict on a turn, in the terms of gnubg's SGF. In its equities a plain win is 1.
type Analysis struct {
	// Candidates are the moves that were weighed, the best first and the played one among them. There may be none.
	Candidates []Candidate
	// Cube is the cube decision that the turn is, or that came before its roll. It may be nil.
	Cube *CubeAnalysis
	// Mark is that of the move or cube action, and RollMark that of rolling without a double:
	// 0 for none, and then doubtful, bad and very bad.
	Mark, RollMark int
	Luck           *float64
}

// Evaluation is the chances of a win, a gammon and a backgammon, and of losing each of the last two.
type Evaluation struct {
	Chances [5]float64
	// Depth counts the move or the decision itself, so it is one more than gnubg's plies.
	Depth int
}

// Candidate is a move with its equity.
type Candidate struct {
	Evaluation
	Move   tavla.Move
	Equity float64
}

// CubeAnalysis is a cube decision, for the side that doubles.
type CubeAnalysis struct {
	Evaluation
	// NoDouble and DoubleTake are equities in points play, and chances of winning the match in a match.
	Cubeless, NoDouble, DoubleTake float64
}

func (e Evaluation) chances() string {
	c := e.Chances
	return fmt.Sprintf("%.5f %.5f %.5f %.5f %.5f", c[0], c[1], c[2], c[3], c[4])
}

// sgfAnalysis writes an event's analysis as gnubg's properties, in their version 3.
func sgfAnalysis(e event) string {
	a := e.analysis
	if a == nil {
		return ""
	}
	var text strings.Builder
	// After the plies come gnubg's flags for an evaluation without noise.
	if c := a.Cube; c != nil {
		fmt.Fprintf(&text, "DA[E ver 3 %dC 1 0.0 1 %[2]s %.5[3]f %.7[4]f %[2]s %.5[3]f %.7[5]f]", max(c.Depth-1, 0), c.chances(), c.Cubeless, c.NoDouble, c.DoubleTake)
	}
	if played := slices.IndexFunc(a.Candidates, func(c Candidate) bool { return c.Move.Play() == e.steps }); played >= 0 {
		cubeful := ""
		if e.position.Rules().Cube {
			cubeful = "C"
		}
		fmt.Fprintf(&text, "A[%d]", played)
		for _, c := range a.Candidates {
			fmt.Fprintf(&text, "[%s E ver 3 %s %.5f %d%s 0 1 0.0 1]", sgfSteps(e.side, c.Move.Play()), c.chances(), c.Equity, max(c.Depth-1, 0), cubeful)
		}
	}
	if a.Luck != nil {
		fmt.Fprintf(&text, "LU[%.5f]%s", *a.Luck, sgfLuckMark(e.side, *a.Luck))
	}
	text.WriteString([...]string{"", "DO[]", "BM[1]", "BM[2]"}[a.Mark])
	text.WriteString([...]string{"", "DC[]", "BC[1]", "BC[2]"}[a.RollMark])
	return text.String()
}

// sgfLuckMark says for which colour a roll was good, by gnubg's steps.
func sgfLuckMark(side game.Side, luck float64) string {
	const lucky, veryLucky = 0.3, 0.6
	if luck < 0 {
		side, luck = side.Other(), -luck
	}
	switch {
	case luck > veryLucky:
		return fmt.Sprintf("G%c[2]", sgfColours[side])
	case luck > lucky:
		return fmt.Sprintf("G%c[1]", sgfColours[side])
	}
	return ""
}
