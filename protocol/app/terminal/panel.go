package terminal

import (
	"fmt"
	"strings"

	"zar/protocol/app/lang"
	"zar/protocol/app/table/schema"
	"zar/protocol/app/terminal/internal/paint"
)

// The place of the text beside the board.
const (
	panelLeft  = paint.BoardWidth + 2
	panelWidth = paint.Width - panelLeft
	panelRows  = 19
	// nearRow is where the facts of the side at the bottom begin.
	nearRow = 14
)

// drawTable draws the board and the panel beside it, and returns the number of rows that they take.
func (v voice) drawTable(canvas *paint.Canvas, state schema.State, scene paint.Scene) int {
	rows := canvas.Board(scene)
	switch {
	case state.Daily != nil:
		v.drawDailyPanel(canvas, state)
	case state.Drill != nil:
		v.drawDrillPanel(canvas, state)
	case state.Match != nil:
		v.drawMatchPanel(canvas, state, scene)
	}
	return max(rows, panelRows)
}

// fitted wraps the texts that are wider than the panel. The others keep their spaces.
func fitted(texts []string) (lines []string) {
	for _, text := range texts {
		if len([]rune(text)) > panelWidth {
			lines = append(lines, paint.Wrap(text, panelWidth)...)
		} else {
			lines = append(lines, text)
		}
	}
	return lines
}

// drawColumn writes texts down the panel from a row, each wrapped, and stops before another row.
func drawColumn(canvas *paint.Canvas, from, to int, texts ...string) {
	for i, line := range fitted(texts) {
		if from+i < to {
			canvas.Text(panelLeft, from+i, paint.Plain(), line)
		}
	}
}

// fact is a line of the panel with a name and a number.
func (v voice) fact(name lang.Key, value int) string {
	return fmt.Sprintf("%-13s%4d", v.say(name), value)
}

// pair is the same with the player's number and the opponent's.
func (v voice) pair(name lang.Key, values [2]int, own schema.Side) string {
	return fmt.Sprintf("%-8s%9s", v.say(name), fmt.Sprintf("%d : %d", values[own.Index()], values[1-own.Index()]))
}

func (v voice) drawMatchPanel(canvas *paint.Canvas, state schema.State, scene paint.Scene) {
	match := state.Match
	for _, seat := range match.Seats {
		y := 0
		if seat.Side == scene.Bottom {
			y = nearRow
		}
		style := paint.Strong()
		if state.Turn != nil && state.Turn.Side == seat.Side {
			style = paint.Accent()
		}
		canvas.Text(canvas.Token(panelLeft, y, scene.Board.Shape, seat.Side == scene.Bottom), y, style, seat.Name)
		drawColumn(canvas, y+1, panelRows, v.seatFacts(match, seat, scene.Board)...)
	}
	facts := v.matchFacts(match, scene.Board.Shape)
	top := min(7, nearRow-2-len(facts))
	canvas.Text(panelLeft, top, paint.Accent(), strings.TrimSuffix(v.gameTitle(match.RulesName)+": "+match.Name, ": "))
	for i, line := range facts {
		canvas.Text(panelLeft, top+1+i, paint.Faint(), line)
	}
}

func (v voice) seatFacts(match *schema.Match, seat schema.Seat, board schema.Board) []string {
	var lines []string
	if board.Shape == schema.TavlaShape {
		lines = append(lines, v.fact("Points", match.Score[seat.Side.Index()]))
	} else {
		counts := map[string]int{}
		for _, place := range board.Places {
			if place.Side == seat.Side && place.Kind == schema.Point {
				counts[place.Piece]++
			}
		}
		lines = append(lines, v.fact("Z  Tzaars", counts["Z"]), v.fact("A  Tzarras", counts["A"]), v.fact("T  Totts", counts["T"]))
	}
	if board.Pips != nil {
		lines = append(lines, v.fact("Pips", board.Pips[seat.Side.Index()]))
	}
	if seat.Level == schema.Human {
		lines = append(lines, v.fact("Hints", seat.Hints))
	}
	if cube := match.Cube; cube != nil && cube.Owner == seat.Side {
		lines = append(lines, v.fact("Cube", cube.Value))
	}
	return lines
}

func (v voice) matchFacts(match *schema.Match, shape schema.Shape) []string {
	lines := paint.Wrap(v.say("Take every piece of one type to win."), panelWidth)
	if shape == schema.TavlaShape {
		lines = paint.Wrap(v.say("Game %d, match to %d", match.Number, match.Length), panelWidth)
	}
	if match.Cube != nil && match.Cube.Crawford {
		lines = append(lines, v.say("Crawford game"))
	}
	for _, rule := range houseRules(match.Rules) {
		if rule.on && !isInName(rule.name, match.RulesName) {
			lines = append(lines, v.say(rule.title))
		}
	}
	switch {
	case match.Tutor:
		lines = append(lines, v.say("With the tutor"))
	case len(match.Aids) > 0:
		lines = append(lines, v.say("With aids"))
	}
	return lines
}

func (v voice) verdictLines(result schema.DailyResult) []string {
	return []string{v.say("You played"), result.Played.Text, "", v.say("The master plays"), result.Best.Text}
}

func (v voice) drawDailyPanel(canvas *paint.Canvas, state schema.State) {
	canvas.Text(panelLeft, 0, paint.Accent(), v.say("Position of the day"))
	lines := []string{state.Daily.Date, ""}
	switch result := state.Daily.Result; {
	case result != nil:
		lines = append(lines, v.verdictLines(*result)...)
	case state.Daily.Counts:
		lines = append(lines, v.say("Find the best move."), v.say("You have one try."))
	default:
		lines = append(lines, v.say("Find the best move."), v.say("This is practice."))
	}
	drawColumn(canvas, 1, nearRow, lines...)
	canvas.Text(canvas.Token(panelLeft, nearRow, state.Board.Shape, true), nearRow, paint.Strong(), v.player(state.Profile))
	lines = []string{v.fact("Streak", state.Profile.Streak), v.fact("Points", state.Profile.Points)}
	if pips := state.Board.Pips; pips != nil {
		lines = append(lines, v.pair("Pips", *pips, schema.P1))
	}
	drawColumn(canvas, nearRow+1, panelRows, lines...)
}

func (v voice) drawDrillPanel(canvas *paint.Canvas, state schema.State) {
	drill := state.Drill
	canvas.Text(panelLeft, 0, paint.Accent(), v.say("Drill"))
	var lines []string
	if progress := state.Profile.Drill; progress != nil {
		lines = append(lines, v.fact("Due", progress.Due), v.fact("Learnt", progress.Learnt), "")
	}
	if result := drill.Result; result == nil {
		lines = append(lines, drill.Text, "", drill.Source)
	} else if lines = append(lines, v.verdictLines(result.DailyResult)...); result.Earlier != nil {
		lines = append(lines, "", v.say("In the game"), result.Earlier.Text)
	}
	// The right answer depends on the terms, so they take the rows that they need.
	terms := fitted(v.drillTerms(state))
	top := min(nearRow, panelRows-1-len(terms))
	drawColumn(canvas, 1, top, lines...)
	canvas.Text(canvas.Token(panelLeft, top, state.Board.Shape, true), top, paint.Strong(), v.player(state.Profile))
	drawColumn(canvas, top+1, panelRows, terms...)
}

func (v voice) drillTerms(state schema.State) (lines []string) {
	drill := state.Drill
	if pips := state.Board.Pips; pips != nil {
		lines = append(lines, v.pair("Pips", *pips, drill.Bottom))
	}
	if drill.Length > 0 {
		lines = append(lines, v.pair("Points", drill.Score, drill.Bottom), v.fact("Match to", drill.Length))
	}
	if drill.Cube != nil && drill.Cube.Crawford {
		lines = append(lines, v.say("Crawford game"))
	}
	// Long rules break between their house rules.
	for _, line := range paint.Wrap(strings.ReplaceAll(drill.Rules, "+", " +"), panelWidth) {
		lines = append(lines, strings.ReplaceAll(line, " +", "+"))
	}
	return lines
}

// gameTitle writes the rules "tzaar-hex" as "Tzaar hex", and "backgammon+Cube" as "Backgammon".
func (v voice) gameTitle(rules string) string {
	name, _, _ := strings.Cut(rules, "+")
	if name == nardy {
		return v.say("Long nardy")
	}
	return strings.ToUpper(name[:1]) + strings.ReplaceAll(name[1:], "-", " ")
}

// isInName reports whether a house rule is part of what the name of some rules means, as TripleMars is of backgammon.
func isInName(rule, rules string) bool {
	return !strings.Contains(rules, "+"+rule)
}
