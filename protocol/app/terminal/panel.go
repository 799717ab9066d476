package terminal

import (
	"fmt"
	"slices"
	"strings"

	"zar/protocol/app/table/schema"
	"zar/protocol/app/terminal/internal/paint"
)

// panelLeft is where the text beside the board begins.
const panelLeft = paint.BoardWidth + 2

// drawTable draws the board and the panel beside it, and returns the number of rows that they take.
func drawTable(canvas *paint.Canvas, state schema.State, scene paint.Scene) int {
	rows := canvas.Board(scene)
	if state.Daily != nil {
		drawDailyPanel(canvas, state)
	} else {
		drawMatchPanel(canvas, state, scene)
	}
	return max(rows, 19)
}

func drawMatchPanel(canvas *paint.Canvas, state schema.State, scene paint.Scene) {
	match := state.Match
	for _, seat := range match.Seats {
		y := 0
		if seat.Side == scene.Bottom {
			y = 14
		}
		style := paint.Strong()
		if state.Turn != nil && state.Turn.Side == seat.Side {
			style = paint.Accent()
		}
		canvas.Text(canvas.Token(panelLeft, y, scene.Board.Shape, seat.Side == scene.Bottom), y, style, seat.Name)
		for i, line := range seatFacts(match, seat, scene.Board) {
			canvas.Text(panelLeft, y+1+i, paint.Plain(), line)
		}
	}
	canvas.Text(panelLeft, 7, paint.Accent(), gameTitle(match.Game))
	for i, line := range matchFacts(match, scene.Board.Shape) {
		canvas.Text(panelLeft, 8+i, paint.Faint(), line)
	}
}

func seatFacts(match *schema.Match, seat schema.Seat, board schema.Board) []string {
	var lines []string
	fact := func(name string, value int) { lines = append(lines, fmt.Sprintf("%-13s%4d", name, value)) }
	if board.Shape == schema.TavlaShape {
		fact("Points", match.Score[seat.Side.Index()])
	} else {
		counts := map[string]int{}
		for _, place := range board.Places {
			if place.Side == seat.Side && place.Kind == schema.Point {
				counts[place.Piece]++
			}
		}
		fact("Z  Tzaars", counts["Z"])
		fact("A  Tzarras", counts["A"])
		fact("T  Totts", counts["T"])
	}
	if board.Pips != nil {
		fact("Pips", board.Pips[seat.Side.Index()])
	}
	if seat.Level == schema.Human {
		fact("Hints", seat.Hints)
	}
	return lines
}

func matchFacts(match *schema.Match, shape schema.Shape) []string {
	if shape != schema.TavlaShape {
		return []string{"Take every piece", "of one type to win."}
	}
	lines := []string{fmt.Sprintf("Game %d, match to %d", match.Number, match.Length)}
	for _, rule := range houseRules(match.Rules) {
		if rule.on {
			lines = append(lines, rule.title)
		}
	}
	return lines
}

func drawDailyPanel(canvas *paint.Canvas, state schema.State) {
	canvas.Text(panelLeft, 0, paint.Accent(), "Position of the day")
	lines := []string{state.Daily.Date, ""}
	switch result := state.Daily.Result; {
	case result != nil:
		lines = slices.Concat(lines, []string{"You played"}, paint.Wrap(schema.Spoken(result.Played.Move), 19),
			[]string{"", "The master plays"}, paint.Wrap(schema.Spoken(result.Best.Move), 19))
	case state.Daily.Counts:
		lines = append(lines, "Find the best move.", "You have one try.")
	default:
		lines = append(lines, "Find the best move.", "This is practice.")
	}
	for i, line := range lines {
		canvas.Text(panelLeft, 1+i, paint.Plain(), line)
	}
	canvas.Text(canvas.Token(panelLeft, 14, state.Board.Shape, true), 14, paint.Strong(), state.Profile.Settings.Name)
	canvas.Text(panelLeft, 15, paint.Plain(), fmt.Sprintf("%-13s%4d", "Streak", state.Profile.Streak))
	canvas.Text(panelLeft, 16, paint.Plain(), fmt.Sprintf("%-13s%4d", "Points", state.Profile.Points))
	if pips := state.Board.Pips; pips != nil {
		canvas.Text(panelLeft, 17, paint.Plain(), fmt.Sprintf("%-6s%11s", "Pips", fmt.Sprintf("%d to %d", pips[0], pips[1])))
	}
}

// gameTitle writes "tzaar-hex" as "Tzaar hex".
func gameTitle(name string) string {
	return strings.ToUpper(name[:1]) + strings.ReplaceAll(name[1:], "-", " ")
}

type houseRule struct {
	name, title, about string
	on                 bool
}

func houseRules(rules schema.Rules) []houseRule {
	return []houseRule{
		{"OpeningDice", "Opening dice", "Every game starts with one die each, and the higher plays those two.", rules.OpeningDice},
		{"TripleMars", "Triple mars", "A mars with the loser on the bar or in the winner's home scores 3.", rules.TripleMars},
		{"NoHitAndRun", "No hit and run", "A checker that hits in its own home may not move on in that turn.", rules.NoHitAndRun},
	}
}
