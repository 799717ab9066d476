package review

import (
	"bufio"
	"cmp"
	"fmt"
	"strings"

	"zar/ai"
	"zar/engine/game"
	"zar/protocol/app/internal/wording"
	"zar/protocol/app/progress"
	"zar/protocol/format/plaintext"
	"zar/protocol/format/record"
)

type textWriter struct {
	out     *bufio.Writer // keeps the first error, for the next flush
	display *progress.Display
	brief   bool
	begun   bool
	totals  totals
}

func (*textWriter) Expect(int) error           { return nil }
func (*textWriter) Refused(record.Found) error { return nil }

func (w *textWriter) Match(r *Report) error {
	v := wording.English()
	w.display.Clear()
	if w.begun {
		fmt.Fprintln(w.out)
	}
	w.begun = true
	if r.Question != nil {
		fmt.Fprintf(w.out, "Position: %s\nRules: %s\n%s", plaintext.FileName(r.Path), r.terms(v), r.questionText())
		return w.out.Flush()
	}
	w.totals.add(r)
	fmt.Fprintf(w.out, "Match: %s against %s, in %s\nRules: %s\n", r.Name(game.P1), r.Name(game.P2), plaintext.FileName(r.Path), r.terms(v))
	if !w.brief {
		r.byGame(r.Decisions, func(g *record.Game, decisions []Decision, _ int) { w.game(r, g, decisions) })
	}
	fmt.Fprint(w.out, "\n", wording.Table([][]string{tallyHeader(v, "player"), r.Players[game.P1].row(v, r.Name(game.P1)), r.Players[game.P2].row(v, r.Name(game.P2))}))
	for side := range game.P2 + 1 {
		if faults := r.Players[side].CubeFaults(v); faults != "" && (!r.Studied || side == r.Side) {
			fmt.Fprintf(w.out, "  Cube of %s: %s\n", r.Name(side), faults)
		}
	}
	for i := range r.Decisions {
		if d := &r.Decisions[i]; d.Resigned != nil && r.listed(d) {
			fmt.Fprintf(w.out, "  Resignation of %s in game %d: %s, loses %.3f\n", r.Name(d.Side()), d.Game, d.Mark, d.Loss)
		}
	}
	for side := range game.P2 + 1 {
		if at := r.biggestMistake(side); at >= 0 {
			d := &r.Decisions[at]
			fmt.Fprintf(w.out, "\nBiggest mistake of %s: game %d, turn %d, loses %.3f\n", r.Name(side), d.Game, d.Number, d.Loss)
			fmt.Fprint(w.out, wording.Table([][]string{{"position", game.Notation(d.Position)}, {"played", d.rolled(d.Played)}, {"master's move", d.rolled(d.Best)}}))
		}
	}
	return w.out.Flush()
}

// rolled writes a line's move after its dice, if it has any.
func (d *Decision) rolled(line ai.Line) string {
	if roll := d.roll(); roll != "" {
		return roll + ": " + d.notation(wording.English(), line)
	}
	return d.notation(wording.English(), line)
}

// game lists a game's turns, unless one player is studied, and then explains its mistakes.
func (w *textWriter) game(r *Report, g *record.Game, decisions []Decision) {
	fmt.Fprintf(w.out, "\n%s: %s\n%s", r.gameTitle(wording.English(), g), r.ending(wording.English(), g), quote(g.Comment, "  > "))
	rows := [][]string{{"turn", "player", "dice", "played", "luck", "best", "loss", "mark", "the engine thought"}}
	for i := range decisions {
		if d := &decisions[i]; !r.Studied && !d.silent() {
			rows = append(rows, r.textRow(d))
		}
	}
	if len(rows) > 1 {
		fmt.Fprint(w.out, wording.Table(rows))
	}
	for i := range decisions {
		switch d := &decisions[i]; {
		case r.listed(d):
			fmt.Fprint(w.out, "\n", d.Explain(fmt.Sprintf("Turn %d, %s", d.Number, r.Name(d.Side()))))
		case d.Comment != "" && !r.Studied:
			fmt.Fprintf(w.out, "\nTurn %d, %s: %s\n%s", d.Number, r.Name(d.Side()), d.rolled(d.Played), quote(d.Comment, "  > "))
		}
	}
}

// quote writes a comment as harmless lines, each after a prefix.
func quote(comment, prefix string) string {
	var text strings.Builder
	for line := range strings.Lines(strings.TrimSpace(comment)) {
		text.WriteString(strings.TrimRight(prefix+plaintext.OneLine(line), " ") + "\n")
	}
	return text.String()
}

func (r *Report) textRow(d *Decision) []string {
	var luck, best, loss string
	if d.Luck != nil {
		luck = wording.Signed(d.Luck.Normalised)
	}
	if d.lostSomething() {
		best, loss = d.notation(wording.English(), d.Best), wording.Loss(d.Loss, 0)
	}
	return []string{fmt.Sprintf("%4d", d.Number), fmt.Sprintf("%.16s", r.Name(d.Side())), d.roll(), d.notation(wording.English(), d.Played), luck, best, loss, d.grade(), d.thought()}
}

// Explain writes a mistake as text: a heading that starts with its place, the position, and the choices side by side.
func (d *Decision) Explain(place string) string {
	return fmt.Sprintf("%s: %s loses %.3f (%s)\n%s", place, d.rolled(d.Played), d.Loss, cmp.Or(d.grade(), "no mark"), d.explanation())
}

func (d *Decision) explanation() string {
	v, text := wording.English(), ""
	for _, line := range [...]string{game.Notation(d.Position), wording.XGID(d.Position), v.Standing(d.Position, d.Side())} {
		if line != "" {
			text += "  " + line + "\n"
		}
	}
	return text + d.compare(v).Text() + quote(d.Comment, "  > ")
}

func (w *textWriter) finish() error {
	if w.totals.reports() > 1 {
		title, rows := w.totals.sum(wording.English())
		fmt.Fprintf(w.out, "\nAll %s\n%s", title, wording.Table(rows))
	}
	return nil
}
