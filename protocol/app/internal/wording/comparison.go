package wording

import (
	"fmt"
	"slices"
	"strings"

	"zar/ai"
	"zar/ai/review"
	"zar/engine/game"
	"zar/engine/tavla"
	"zar/protocol/app/lang"
)

// Comparison is the choices of a decision side by side.
type Comparison struct {
	// Rows have a header first.
	Rows [][]string
	// Best and Played are the indexes of those rows. Played is 0 if nothing was.
	Best, Played int
	// Notes are lines to go below.
	Notes []string
}

// Text writes the comparison as indented lines.
func (c Comparison) Text() string {
	if len(c.Rows) == 0 {
		return ""
	}
	rows := [][]string{append(slices.Clone(c.Rows[0]), "")}
	for n := 1; n < len(c.Rows); n++ {
		var notes []string
		if n == c.Best {
			notes = append(notes, "best")
		}
		if n == c.Played {
			notes = append(notes, "played")
		}
		rows = append(rows, append(slices.Clone(c.Rows[n]), strings.Join(notes, ", ")))
	}
	text := Table(rows)
	for _, note := range c.Notes {
		text += "  " + note + "\n"
	}
	return text
}

// Subject is a position whose choices are compared.
type Subject struct {
	Position game.Position
	// Played is what was played there, or nil.
	Played game.Move
	// Triples tells that the chances of a triple mars are known, and count.
	Triples bool
}

// ChanceNames names the five chances of a position: win, mars, triple mars, and the last two for a loss.
func (v Voice) ChanceNames(position game.Position) []string {
	if tavla.IsBackgammon(position) {
		return []string{v.Say("win"), v.Say("gammon"), v.Say("bg"), v.Say("lose gammon"), v.Say("lose bg")}
	}
	return []string{v.Say("win"), v.Say("mars"), v.Say("triple"), v.Say("lose mars"), v.Say("lose triple")}
}

// chances has a cell for each of [Voice.ChanceNames]. One that does not apply is empty.
func (s Subject) chances(score ai.Score) []string {
	cells := []string{Percent(review.WinningChance(score)), "", "", "", ""}
	if c := score.Chances; c != nil {
		cells[1], cells[3] = Percent(c.WinMars), Percent(c.LoseMars)
		if s.Triples {
			cells[2], cells[4] = Percent(c.WinTriple), Percent(c.LoseTriple)
		}
	}
	return cells
}

// Chances lists the chances of a score, like "win 70.1%, mars 20.5%, lose mars 5.0%".
func (v Voice) Chances(s Subject, score ai.Score) string {
	var listed []string
	names := v.ChanceNames(s.Position)
	for i, cell := range s.chances(score) {
		if cell != "" {
			listed = append(listed, names[i]+" "+cell)
		}
	}
	return v.list(listed)
}

// CompareMoves lays out some lines, of which the first is the best. Their depths are shown if they differ.
func (v Voice) CompareMoves(s Subject, lines []ai.Line) Comparison {
	if len(lines) == 0 {
		return Comparison{}
	}
	best := lines[0]
	uneven := slices.ContainsFunc(lines, func(line ai.Line) bool { return line.Depth != best.Depth })
	header := slices.Concat([]string{v.Say("move"), v.Say("equity"), v.Say("score"), v.Say("loss")}, v.ChanceNames(s.Position), []string{v.Say("depth")})
	c := Comparison{Rows: [][]string{header}, Best: 1}
	for n, line := range lines {
		var equity, score, depth string
		if line.Score.Chances != nil {
			equity = Signed(line.Score.Chances.Normalised)
		} else {
			score = v.score(line.Score)
		}
		if uneven {
			depth = fmt.Sprint(line.Depth)
		}
		loss := Loss(review.Loss(best.Score, line.Score), line.DiffMargin)
		c.Rows = append(c.Rows, slices.Concat([]string{v.Move(s.Position, line.Moves[0]), equity, score, loss}, s.chances(line.Score), []string{depth}))
		if line.Moves[0] == s.Played {
			c.Played = n + 1
		}
	}
	c.Rows = Used(c.Rows)
	if c.Played > 1 {
		if why := v.Why(s.Position, best, lines[c.Played-1]); why != "" {
			c.Notes = append(c.Notes, why)
		}
	}
	if best.Trials > 0 {
		c.Notes = append(c.Notes, v.Say("Rolled out in %d games.", best.Trials))
	}
	return c
}

// CompareCourses lays out a cube decision. The stakes may be nil.
func (v Voice) CompareCourses(s Subject, report ai.CubeReport, stakes *ai.Stakes) Comparison {
	const noDouble, taken, dropped = 1, 2, 3
	cube := Cube(s.Position)
	c := Comparison{Rows: append([][]string{{v.Say("cube"), v.Say("equity")}}, v.Courses(report, cube)...), Best: noDouble}
	doubled := taken
	if report.Reply == game.Drop {
		doubled = dropped
	}
	if report.Offered || report.Action == game.Double {
		c.Best = doubled
	}
	if action, ok := s.Played.(game.CubeAction); ok {
		c.Played = [...]int{game.NoDouble: noDouble, game.Double: doubled, game.Take: taken, game.Drop: dropped, game.Beaver: taken}[action]
	}
	verdict := v.CubeVerdict(report, cube) + "."
	if report.Trials > 0 {
		verdict += " " + v.Say("Rolled out in %d games, ±%s.", report.Trials, fmt.Sprintf("%.3f", report.Margin))
	}
	c.Notes = []string{verdict}
	if report.Score.Chances != nil {
		c.Notes = append(c.Notes, v.Say("The doubler's chances:")+" "+v.Chances(s, report.Score)+".")
	}
	if stakes != nil {
		c.Notes = append(c.Notes, v.Stakes(s.Position, *stakes))
	}
	return c
}

// Loss writes a loss with its margin, or "" if there is neither.
func Loss(loss, margin float64) string {
	switch {
	case margin > 0:
		return fmt.Sprintf("%.3f ±%.3f", loss, margin)
	case loss > 0:
		return fmt.Sprintf("%.3f", loss)
	}
	return ""
}

// score writes the score of a game without dice.
func (v Voice) score(s ai.Score) string {
	key, turns := lang.Key("wins in %d"), s.Mate
	switch {
	case s.Mate == 0:
		return fmt.Sprintf("%+d", s.CP)
	case s.Mate < 0:
		key, turns = "loses in %d", -s.Mate
	}
	return v.Say(key, turns)
}

// Evaluation lays out the score of a position in which there is nothing to choose.
func (v Voice) Evaluation(s Subject, score ai.Score) Comparison {
	header := append([]string{v.Say("equity")}, v.ChanceNames(s.Position)...)
	return Comparison{Rows: Used([][]string{header, append([]string{Signed(review.Equity(score))}, s.chances(score)...)})}
}
