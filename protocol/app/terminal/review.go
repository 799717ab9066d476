package terminal

import (
	"fmt"
	"slices"
	"strings"

	"github.com/gdamore/tcell/v2"

	"zar/protocol/app/table/schema"
	"zar/protocol/app/terminal/internal/paint"
)

// review shows the review of each person at the table.
func (m *mover) review() {
	match := m.app.state.Match
	for _, seat := range match.Seats {
		if seat.Level != schema.Human || !m.running() {
			continue
		}
		m.page = func(canvas *paint.Canvas) {
			canvas.Centred(paint.Width/2, paint.Height/2, paint.Strong(), "The master is going through the match…")
			drawKeys(canvas, "Esc", "stop")
		}
		answer := m.do(schema.DoReview, string(seat.Side))
		if !answer.OK {
			break
		}
		m.showReview(seat.Name, match.Bottom, answer.Review)
	}
	m.refresh()
}

// showReview shows the biggest mistake on the board, and the master's move at the touch of a key.
func (a *app) showReview(name string, bottom schema.Side, review *schema.Review) {
	title, mistake := "Review: "+name, review.Biggest
	if mistake == nil {
		a.reader(title, reviewLines(review))
		return
	}
	for masters := false; a.running(); {
		a.page = func(canvas *paint.Canvas) { drawMistake(canvas, title, bottom, review, masters) }
		switch in := a.read(); {
		case in.cancels() || in.key == tcell.KeyEnter:
			return
		case in.letter == 'l':
			a.reader(title, reviewLines(review))
		default:
			masters = !masters
		}
	}
}

func drawMistake(canvas *paint.Canvas, title string, bottom schema.Side, review *schema.Review, masters bool) {
	mistake := review.Biggest
	scene := paint.Scene{Board: mistake.Board, Bottom: bottom, Marks: map[string]paint.Mark{}, Dice: mistake.Dice, DiceLeft: slices.Repeat(mistake.Dice, 2), DiceSide: review.Side}
	steps, styles := mistake.PlayedSteps, []tcell.Style{paint.Chosen(), paint.Plain()}
	if masters {
		steps = mistake.BestSteps
		slices.Reverse(styles)
	}
	markShown(scene.Marks, steps)
	canvas.Board(scene)
	canvas.Text(panelLeft, 0, paint.Accent(), title)
	for i, line := range []string{
		"", fmt.Sprintf("Moves judged: %d", len(review.Moves)), fmt.Sprintf("Mean loss: %.3f", review.ErrorRate), "Rating:", "  " + review.Rating, "",
		"Biggest mistake:", fmt.Sprintf("game %d, turn %d", mistake.Game, mistake.Turn), fmt.Sprintf("loses %.3f", mistake.Loss),
	} {
		canvas.Text(panelLeft, 1+i, paint.Plain(), line)
	}
	canvas.Text(0, promptRow-1, styles[0], " Played      "+schema.Spoken(mistake.Played)+" ")
	canvas.Text(0, promptRow, styles[1], " The master  "+schema.Spoken(mistake.Best)+" ")
	drawKeys(canvas, "Space", "show the other move", "l", "list all moves", "q", "back")
}

// reviewLines is a review as text.
func reviewLines(review *schema.Review) []string {
	lines := []string{fmt.Sprintf("Moves judged: %d. Mean loss: %.3f. Rating: %s.", len(review.Moves), review.ErrorRate, review.Rating)}
	if mistake := review.Biggest; mistake != nil {
		lines = append(lines, paint.Wrap(fmt.Sprintf("The biggest mistake is %s in game %d, turn %d. The master plays %s.",
			schema.Spoken(mistake.Played), mistake.Game, mistake.Turn, schema.Spoken(mistake.Best)), paint.Width-2)...)
	}
	const row = "%-6s %-30s %-25s %5s %s"
	lines = append(lines, "", fmt.Sprintf(row, "Turn", "Played", "The master", "Loss", "Verdict"))
	for _, move := range review.Moves {
		best, loss, verdict := "the same", "", ""
		if move.Best != move.Played {
			best, loss, verdict = schema.Spoken(move.Best), fmt.Sprintf("%.3f", move.Loss), move.Verdict
		}
		played := strings.NewReplacer(":", ": ", ",", " ").Replace(move.Played)
		lines = append(lines, strings.TrimSpace(fmt.Sprintf(row, fmt.Sprintf("%d.%d", move.Game, move.Turn), played, best, loss, verdict)))
	}
	return lines
}
