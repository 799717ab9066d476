package terminal

import (
	"fmt"
	"slices"
	"strings"

	"github.com/gdamore/tcell/v2"

	"zar/protocol/app/internal/wording"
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
		m.page = m.drawWaiting
		answer := m.do(schema.DoReview, string(seat.Side))
		if !answer.OK {
			break
		}
		m.showReview(seat.Name, match.Bottom, answer.Review)
	}
	m.refresh()
}

func (a *app) drawWaiting(canvas *paint.Canvas) {
	canvas.Centred(paint.Width/2, paint.Height/2, paint.Strong(), a.say("The master is going through the match…"))
	a.drawKeys(canvas, key{"Esc", "stop"})
}

// showReview shows the biggest mistake on the board, and the master's move at the touch of a key.
func (a *app) showReview(name string, bottom schema.Side, review *schema.Review) {
	title, mistake := a.say("Review: %s", name), review.Biggest
	if mistake == nil {
		a.reader(title, a.reviewLines(review))
		return
	}
	for masters := false; a.running(); {
		a.page = func(canvas *paint.Canvas) { a.drawMistake(canvas, title, bottom, review, masters) }
		switch in := a.read(); {
		case in.cancels() || in.key == tcell.KeyEnter:
			return
		case in.is('l'):
			a.reader(title, a.reviewLines(review))
		default:
			masters = !masters
		}
	}
}

func (v voice) drawMistake(canvas *paint.Canvas, title string, bottom schema.Side, review *schema.Review, masters bool) {
	mistake := review.Biggest
	scene := paint.Scene{Board: mistake.Board, Bottom: bottom, Marks: map[string]paint.Mark{}, Dice: mistake.Dice, DiceLeft: slices.Repeat(mistake.Dice, 2), DiceSide: review.Side, Cube: mistake.Cube}
	steps, styles := mistake.PlayedSteps, []tcell.Style{paint.Chosen(), paint.Plain()}
	if masters {
		steps = mistake.BestSteps
		slices.Reverse(styles)
	}
	markShown(scene.Marks, steps)
	canvas.Board(scene)
	canvas.Text(panelLeft, 0, paint.Accent(), title)
	drawColumn(canvas, 2, panelRows, v.say("Moves judged: %d", len(review.Moves)), v.say("Mean loss: %.3f", review.ErrorRate), v.say("Rating:"), "  "+rating(review), "",
		v.say("Biggest mistake:"), v.say("game %d, turn %d", mistake.Game, mistake.Turn), v.say("loses %.3f", mistake.Loss))
	canvas.Text(0, promptRow-1, styles[0], fmt.Sprintf(" %-11s %s ", v.say("Played"), mistake.PlayedText))
	canvas.Text(0, promptRow, styles[1], fmt.Sprintf(" %-11s %s ", v.say("The master"), mistake.BestText))
	v.drawKeys(canvas, key{v.say("Space"), "show the other move"}, key{"l", "list all moves"}, key{"q", "back"})
}

// rating is the rating in words, with the PR that it rests on.
func rating(review *schema.Review) string {
	if review.PR == nil {
		return review.RatingText
	}
	return fmt.Sprintf("%s, PR %.1f", review.RatingText, *review.PR)
}

// reviewLines is a review as text.
func (v voice) reviewLines(review *schema.Review) []string {
	lines := paint.Wrap(v.say("Moves judged: %d. Mean loss: %.3f. Rating: %s.", len(review.Moves), review.ErrorRate, rating(review)), paint.Width-2)
	if mistake := review.Biggest; mistake != nil {
		lines = append(lines, paint.Wrap(v.say("The biggest mistake is %s in game %d, turn %d. The master plays %s.",
			mistake.PlayedText, mistake.Game, mistake.Turn, mistake.BestText), paint.Width-2)...)
	}
	lines = append(lines, v.decisionRows(review.Moves)...)
	if len(review.Cube) > 0 {
		lines = slices.Concat(lines, []string{v.say("Doubling cube")}, v.decisionRows(review.Cube)[1:])
	}
	return lines
}

// decisionRows is a heading and a row for each decision, between empty lines.
func (v voice) decisionRows(decisions []schema.Reviewed) []string {
	rows := [][]string{{}, {v.say("Turn"), v.say("Played"), v.say("The master"), v.say("Loss"), v.say("Verdict")}}
	for _, move := range decisions {
		played, best, loss, verdict := move.PlayedText, v.say("the same"), "", ""
		if roll, _, rolled := strings.Cut(move.Played, ":"); rolled {
			played = roll + ": " + played
		}
		if move.Best != move.Played {
			best, loss, verdict = move.BestText, fmt.Sprintf("%.3f", move.Loss), move.VerdictText
		}
		rows = append(rows, []string{fmt.Sprintf("%d.%d", move.Game, move.Turn), played, best, loss, verdict})
	}
	return strings.Split(wording.Align("", rows), "\n")
}
