package review

import (
	"bufio"
	"fmt"
	"slices"
	"strings"
	"text/tabwriter"

	"zar/ai/review"
	"zar/engine/game"
	"zar/protocol/format/plaintext"
	"zar/protocol/format/record"
)

type textWriter struct {
	out    *bufio.Writer // keeps the first error, for the next flush
	brief  bool
	totals totals
}

func (*textWriter) expect(int) error           { return nil }
func (*textWriter) refused(record.Found) error { return nil }

func (w *textWriter) match(r *report) error {
	if w.totals.add(r); w.totals.matches > 1 {
		fmt.Fprintln(w.out)
	}
	fmt.Fprintf(w.out, "Match: %s against %s, in %s\nRules: %s\n", r.name(game.P1), r.name(game.P2), plaintext.FileName(r.Path), r.terms())
	if !w.brief {
		r.byGame(func(g *record.Game, moves []move, _ int) { w.game(r, g, moves) })
	}
	fmt.Fprintln(w.out)
	rows := [][]string{summaryHeader("player")}
	for side := range game.P2 + 1 {
		rows = append(rows, summaryRow(&r.players[side], r.diced(), r.name(side)))
	}
	w.table(rows)
	for side := range game.P2 + 1 {
		if r.players[side].Worst != nil {
			m := r.moves[r.worst[side]]
			fmt.Fprintf(w.out, "\nBiggest mistake of %s: game %d, turn %d, loses %.3f\n", r.name(side), m.game, m.turn, m.Loss)
			w.table([][]string{{"position", m.Position.String()}, {"played", m.Played.Moves[0].String()}, {"master's move", m.Best.Moves[0].String()}})
		}
	}
	return w.out.Flush()
}

func (w *textWriter) game(r *report, g *record.Game, moves []move) {
	fmt.Fprintf(w.out, "\n%s: %s\n", r.gameTitle(g), r.ending(g))
	rows := [][]string{{"turn", "player", "dice", "played", "luck", "best", "loss", "mark"}}
	for _, m := range moves {
		var luck, best, loss, mark string
		if m.Luck != nil {
			luck = signed(m.Luck.Normalised)
		}
		if m.Loss > 0 {
			best, loss = notation(m.Best), fmt.Sprintf("%.3f", m.Loss)
		}
		if m.Mark != review.Fine {
			mark = m.Mark.String()
		}
		rows = append(rows, []string{fmt.Sprintf("%4d", m.turn), fmt.Sprintf("%.16s", r.name(m.side())), m.roll(), notation(m.Played), luck, best, loss, mark})
	}
	if len(moves) > 0 {
		w.table(rows)
	}
}

func summaryHeader(first ...string) []string {
	return append(first, "moves", "unforced", "error rate", "rating", "doubtful", "bad", "very bad", "luck")
}

func summaryRow(s *review.Summary, diced bool, first ...string) []string {
	row := append(first, fmt.Sprint(s.Moves), fmt.Sprint(s.Unforced), fmt.Sprintf("%.4f", s.ErrorRate()), s.Rating(),
		fmt.Sprint(s.Marks[review.Doubtful]), fmt.Sprint(s.Marks[review.Bad]), fmt.Sprint(s.Marks[review.VeryBad]), "")
	if diced {
		row[len(row)-1] = signed(s.Luck)
	}
	return row
}

func (t *totals) rows() [][]string {
	rows := [][]string{summaryHeader("player", "game", "matches")}
	for _, player := range t.list {
		rows = append(rows, summaryRow(&player.Summary, player.Luck != 0, player.name, player.game, fmt.Sprint(player.matches)))
	}
	return rows
}

func (w *textWriter) finish() error {
	if w.totals.matches > 1 {
		fmt.Fprintf(w.out, "\nAll %d matches\n", w.totals.matches)
		w.table(w.totals.rows())
	}
	return nil
}

// table aligns rows, without the columns that are empty below the first.
func (w *textWriter) table(rows [][]string) {
	var text strings.Builder
	table := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	used := make([]bool, len(rows[0]))
	for i := range used {
		used[i] = slices.ContainsFunc(rows[1:], func(row []string) bool { return row[i] != "" })
	}
	for _, row := range rows {
		for i, cell := range row {
			if used[i] {
				fmt.Fprint(table, "\t", cell)
			}
		}
		fmt.Fprintln(table)
	}
	_ = table.Flush() // a builder cannot fail
	for line := range strings.Lines(text.String()) {
		fmt.Fprintln(w.out, strings.TrimRight(line, " \n"))
	}
}
