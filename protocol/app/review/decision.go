package review

import (
	"cmp"
	"fmt"
	"strconv"

	"zar/ai"
	"zar/ai/review"
	"zar/engine/game"
	"zar/protocol/app/internal/wording"
	"zar/protocol/format/ledger"
)

// Decision is the verdict on a move or a cube decision, with its place in the match.
type Decision struct {
	// Turn has, for a cube decision, the actions as its lines' moves. Their scores are those of the side that doubles.
	ai.Turn
	// Game and Number place it. A cube decision has the number of the roll that it comes before.
	Game, Number int
	// Cube is set in a cube decision.
	Cube *ai.CubeReport
	// Asked tells that nothing was played: the file only asks, and Played is Best.
	Asked bool
	// Choices are the best few moves and the one that was played, the best first. They are there if the search marked the move.
	Choices []ai.Line
	// Comment is the file's, and Thought that of the engine which played. They may be empty.
	Comment string
	Thought *ledger.Thought
}

func cubeDecision(turn ai.CubeTurn) Decision { return Decision{Turn: turn.Turn(), Cube: &turn.Report} }

// Side is the side that decided.
func (d *Decision) Side() game.Side { return d.Position.Turn() }

// IsMistake reports whether the decision has a mark.
func (d *Decision) IsMistake() bool { return d.Mark != ai.Fine || d.ThrewWin() }

// lostSomething reports whether the loss shows in the three decimals that people get.
func (d *Decision) lostSomething() bool { return d.Loss >= 0.0005 }

// silent reports whether it is a roll without a double that needs no word.
func (d *Decision) silent() bool {
	return d.Played.Moves[0] == game.NoDouble && !d.IsMistake() && d.Comment == ""
}

// Fault names the kind of mistake, like "missed double", or is "" for an ordinary one.
func (d *Decision) Fault() string {
	if d.ThrewWin() {
		return "threw a forced win away"
	}
	if action, ok := d.Played.Moves[0].(game.CubeAction); ok {
		return ai.CubeTurn{Played: action, Report: *d.Cube, Loss: d.Loss}.Fault()
	}
	return ""
}

// Notation writes the move of one of the decision's lines as people do.
func (d *Decision) Notation(line ai.Line) string { return wording.Move(d.Position, line.Moves[0]) }

// thought words what the engine that played thought, or is "".
func (d *Decision) thought() string {
	if d.Thought == nil {
		return ""
	}
	return d.Thought.String()
}

// grade is the mark, with the fault if it has a name.
func (d *Decision) grade() string {
	switch fault := d.Fault(); {
	case !d.IsMistake():
		return ""
	case fault == "" || d.Mark == ai.Fine:
		return cmp.Or(fault, d.Mark.String())
	default:
		return d.Mark.String() + ": " + fault
	}
}

// comparison is the choices of a decision side by side.
type comparison struct {
	// Rows have a header first.
	Rows [][]string
	// Best and Played are the indexes of those rows. Played is -1 if nothing was.
	Best, Played int
	// Note is a line to go below.
	Note string
}

// compare lays out the best few moves or the three courses of the cube. It has no rows for a move without choices.
func (d *Decision) compare() comparison {
	c := d.compareMoves()
	if d.Cube != nil {
		c = d.compareCourses()
	}
	if d.Asked {
		c.Played = -1
	}
	return c
}

func (d *Decision) compareMoves() comparison {
	if len(d.Choices) == 0 {
		return comparison{}
	}
	c := comparison{Rows: [][]string{{"move", "equity", "score", "loss", "win", "mars", "lose mars"}}, Best: 1, Played: 1 + indexOf(d.Choices, d.Played.Moves[0])}
	for _, line := range d.Choices {
		row := []string{d.Notation(line), "", score(line.Score), lossText(review.Loss(d.Best.Score, line.Score), line.DiffMargin), percent(review.WinningChance(line.Score)), "", ""}
		if chances := line.Score.Chances; chances != nil {
			row[1], row[2], row[5], row[6] = wording.Signed(chances.Normalised), "", percent(chances.WinMars), percent(chances.LoseMars)
		}
		c.Rows = append(c.Rows, row)
	}
	if c.Rows = wording.Used(c.Rows); d.Best.Trials > 0 {
		c.Note = fmt.Sprintf("Rolled out in %d games.", d.Best.Trials)
	}
	return c
}

func (d *Decision) compareCourses() comparison {
	c := comparison{Rows: [][]string{{"cube", "equity"}}}
	cube := wording.Cube(d.Position)
	for i, course := range review.Courses(*d.Cube, cube) {
		if c.Rows = append(c.Rows, []string{course.Name, wording.Signed(course.Equity)}); course.Best {
			c.Best = i + 1
		}
	}
	switch d.Played.Moves[0] {
	case game.NoDouble:
		c.Played = 1
	case game.Drop:
		c.Played = 3
	case game.Double:
		if c.Played = 2; d.Cube.Reply == game.Drop {
			c.Played = 3
		}
	default:
		c.Played = 2
	}
	if d.Cube.Offered { // the double is made, so only the reply is in question
		if c.Best = 2; d.Cube.Reply == game.Drop {
			c.Best = 3
		}
	}
	c.Note = review.CubeVerdict(*d.Cube, cube) + "."
	if chances := d.Cube.Score.Chances; chances != nil {
		c.Note += fmt.Sprintf(" The doubler wins %s, with a mars %s, and loses a mars %s.", percent(chances.Win), percent(chances.WinMars), percent(chances.LoseMars))
	}
	if d.Cube.Trials > 0 {
		c.Note += fmt.Sprintf(" Rolled out in %d games, ±%.3f.", d.Cube.Trials, d.Cube.Margin)
	}
	return c
}

func percent(chance float64) string { return fmt.Sprintf("%.1f%%", 100*chance) }

func lossText(loss, margin float64) string {
	switch {
	case margin > 0:
		return fmt.Sprintf("%.3f ±%.3f", loss, margin)
	case loss > 0:
		return fmt.Sprintf("%.3f", loss)
	}
	return ""
}

// score writes the score of a game without dice.
func score(s ai.Score) string {
	switch {
	case s.Mate > 0:
		return "wins in " + strconv.Itoa(s.Mate)
	case s.Mate < 0:
		return "loses in " + strconv.Itoa(-s.Mate)
	}
	return fmt.Sprintf("%+d", s.CP)
}
