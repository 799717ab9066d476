package analyze

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"zar/engine/games"
)

// column is one field of an answer's row, in the TSV and in the table for people.
type column struct {
	name string
	// only is the kind of answer that has the column, or 0 for any.
	only kind
	cell func(r *row) string
}

// kind is a set of the facts on which the columns depend.
type kind uint8

const (
	withDice kind = 1 << iota
	withoutDice
	rolledOut
	withRolls
	withScores
)

// row is one of an answer's moves, or the answer itself if it has none.
type row struct {
	*Answer
	rank   int
	choice Choice
	played Choice
	cube   Cube
	// roll or score is set in a row of a grid.
	roll  Roll
	score AtScore
}

var columns = []column{
	{"position", 0, func(r *row) string { return r.Position }},
	{"dice", 0, func(r *row) string { return r.Dice }},
	{"rank", 0, func(r *row) string { return count(r.rank) }},
	{"move", 0, func(r *row) string { return r.choice.Move }},
	{"result", 0, func(r *row) string { return r.choice.Result }},
	{"equity", withDice, func(r *row) string { return r.choice.Equity.String() }},
	{"win", withDice, func(r *row) string { return r.choice.Win.String() }},
	{"winmars", withDice, func(r *row) string { return r.choice.WinMars.String() }},
	{"losemars", withDice, func(r *row) string { return r.choice.LoseMars.String() }},
	{"mwc", withDice, func(r *row) string { return r.choice.MWC.String() }},
	{"cp", withoutDice, func(r *row) string { return optional(r.choice.CP) }},
	{"mate", withoutDice, func(r *row) string { return count(r.choice.Mate) }},
	{"pv", withoutDice, func(r *row) string { return r.choice.PV }},
	{"depth", 0, func(r *row) string { return count(r.choice.Depth) }},
	{"loss", 0, func(r *row) string { return r.choice.Loss.String() }},
	{"trials", rolledOut, func(r *row) string { return count(r.choice.Trials) }},
	{"margin", rolledOut, func(r *row) string { return r.choice.Margin.String() }},
	{"played", 0, func(r *row) string { return r.played.Move }},
	{"played_loss", 0, func(r *row) string { return r.played.Loss.String() }},
	{"error", 0, func(r *row) string { return r.Error }},
	{"diff_margin", rolledOut, func(r *row) string { return r.choice.DiffMargin.String() }},
	{"cubeful", withDice, func(r *row) string { return r.choice.Cubeful.String() }},
	{"no_double", withDice, func(r *row) string { return r.cube.NoDouble.String() }},
	{"double_take", withDice, func(r *row) string { return r.cube.DoubleTake.String() }},
	{"double_drop", withDice, func(r *row) string { return r.cube.DoubleDrop.String() }},
	{"action", withDice, func(r *row) string { return r.cube.Action }},
	{"reply", withDice, func(r *row) string { return r.cube.Reply }},
	{"wintriple", withDice, func(r *row) string { return r.choice.WinTriple.String() }},
	{"losetriple", withDice, func(r *row) string { return r.choice.LoseTriple.String() }},
	{"rules", 0, func(r *row) string { return r.Rules }},
	{"after", withRolls, func(r *row) string { return r.roll.After }},
	{"normalised", withRolls, func(r *row) string { return r.roll.Normalised.String() }},
	{"market_loser", withRolls, func(r *row) string { return yes(r.roll.MarketLoser) }},
	{"away", withScores, func(r *row) string { return strings.Trim(fmt.Sprint(r.score.Away), "[]") }},
	{"crawford", withScores, func(r *row) string { return yes(r.score.Crawford) }},
	{"owner", withScores, func(r *row) string { return r.score.Owner }},
	{"changed", withScores, func(r *row) string { return yes(r.score.Changed) }},
	{"cost", withScores, func(r *row) string { return r.score.Cost.String() }},
}

func (c column) isIn(k kind) bool { return c.only&k == c.only }

func findColumn(name string) int {
	return slices.IndexFunc(columns, func(c column) bool { return c.name == name })
}

// passedName is the name under which a column of the input is passed through. It is none of the answer's own.
// The names of a grid are taken only where that is asked for.
func passedName(name string, k kind) string {
	at := findColumn(name)
	isColumn := at >= 0 && columns[at].isIn(k|withDice|withoutDice|rolledOut)
	isGrid := name == "rolls" && k&withRolls != 0 || name == "scores" && k&withScores != 0
	if isColumn || isGrid || name == "input" || name == "moves" || name == "cube" || name == "board" {
		return "input_" + name
	}
	return name
}

// rows returns a row for each move, or one for an evaluation or an error.
func (a *Answer) rows() []row {
	whole := row{Answer: a, choice: Choice{Scores: a.Scores}}
	if a.Played != nil {
		whole.played = *a.Played
	}
	if a.Cube != nil {
		whole.cube = *a.Cube
	}
	rows := slices.Repeat([]row{whole}, max(len(a.Moves), 1))
	for n, choice := range a.Moves {
		rows[n].rank, rows[n].choice = n+1, choice
	}
	return rows
}

// gridRows returns a row for each roll and for each score.
func (a *Answer) gridRows() (rows []row) {
	for _, roll := range a.Rolls {
		rows = append(rows, row{Answer: &Answer{Position: roll.Position, Dice: roll.Dice, Rules: a.Rules}, choice: roll.Choice, roll: roll})
	}
	for _, at := range a.AtScores {
		r := row{Answer: &Answer{Position: at.Position, Dice: a.Dice, Rules: games.RulesOf(at.position)}, choice: Choice{Move: at.Move, Scores: at.Scores}, score: at}
		if at.Cube != nil {
			r.cube = *at.Cube
		}
		rows = append(rows, r)
	}
	return rows
}

func yes(holds bool) string {
	if holds {
		return "yes"
	}
	return ""
}

// count writes a number whose 0 stands for none.
func count(n int) string {
	if n == 0 {
		return ""
	}
	return strconv.Itoa(n)
}

func optional(n *int) string {
	if n == nil {
		return ""
	}
	return strconv.Itoa(*n)
}
