package report

import (
	"cmp"
	"fmt"
	"io"
	"maps"
	"math"
	"slices"
	"strings"

	"zar/ai/stats"
	"zar/protocol/app/internal/wording"
	"zar/protocol/format/ledger"
	"zar/protocol/format/plaintext"
)

// WriteText writes the report for people.
func (r Report) WriteText(out io.Writer) error {
	var text strings.Builder
	fmt.Fprintf(&text, "%s, with 95%% intervals\n", r.title())
	if r.Unpaired > 0 {
		fmt.Fprintln(&text, r.leftOut())
	}
	if r.Adjudicated > 0 {
		fmt.Fprintf(&text, "Adjudicated: %s\n", counted(r.Adjudicated, "game"))
	}
	for _, duel := range r.Pairings {
		unit := "games"
		if r.Run.MatchLength > 0 {
			unit = "matches"
		}
		fmt.Fprintf(&text, "\n%s vs %s: %d won, %d lost, %d drawn (%s)\n",
			plaintext.OneLine(duel.Engine), plaintext.OneLine(duel.Opponent), duel.Wins, duel.Losses, duel.Draws, unit)
		text.WriteString(wording.Align("  ", duel.rows(r.Run)))
	}
	text.WriteString("\n" + wording.Align("", r.standings()))
	if len(r.Ratings) > 0 {
		r.writeCross(&text)
	}
	if r.SPRT != nil {
		fmt.Fprintf(&text, "\n%s\n", r.SPRT)
	}
	if r.Forfeits > 0 {
		fmt.Fprintf(&text, "\n%s:\n", counted(r.Forfeits, "forfeit"))
	}
	for _, forfeit := range r.FirstForfeits {
		fmt.Fprintf(&text, "  %s\n", forfeit)
	}
	if more := r.Forfeits - len(r.FirstForfeits); more > 0 {
		fmt.Fprintf(&text, "  and %d more\n", more)
	}
	_, err := io.WriteString(out, text.String())
	return err
}

func (r Report) title() string {
	return fmt.Sprintf("%s: %s in %s", terms(r.Run), counted(r.Games, "game"), counted(r.Pairs, "pair"))
}

func (r Report) leftOut() string {
	return fmt.Sprintf("Left out: %s whose pair is not whole", counted(r.Unpaired, "game"))
}

// rules names the game and its rules.
func rules(run *ledger.Run) string {
	name := plaintext.OneLine(run.RulesName())
	if run.MatchLength > 0 {
		return fmt.Sprintf("%s, matches to %d", name, run.MatchLength)
	}
	return name
}

func terms(run *ledger.Run) string { return rules(run) + ", seed " + plaintext.OneLine(run.Seed) }

func (r Result) rows(run *ledger.Run) [][]string {
	var rows [][]string
	add := func(label string, estimate *Estimate, show func(Estimate) string) {
		if estimate != nil {
			rows = append(rows, []string{label, show(*estimate)})
		}
	}
	add("points per game, luck out", r.AdjustedPoints, showPoints)
	add("points per game, raw", r.Points, showPoints)
	add("games won", r.WinRate, showShare)
	mars := "mars"
	if run.OpeningDice && run.TripleMars {
		mars = "gammons"
	}
	add(mars+" won", r.MarsWon, showShare)
	add(mars+" lost", r.MarsLost, showShare)
	if !forPoints(run) {
		add("score, luck out", r.AdjustedScore, showShare)
		add("score", &r.Score, showShare)
	}
	add("Elo, luck out", r.AdjustedElo, showElo)
	add("Elo", &r.Elo, showElo)
	return append(rows, []string{"likelihood of superiority", fmt.Sprintf("%.1f%%", 100*r.LOS)})
}

// headline is the sharpest figure of what is played for, with its name.
func (r Result) headline(run *ledger.Run) (name, text string, lead Estimate) {
	if forPoints(run) {
		points := *cmp.Or(r.AdjustedPoints, r.Points)
		return "points per game", showPoints(points), points
	}
	elo := *cmp.Or(r.AdjustedElo, &r.Elo)
	return "Elo", showElo(elo), elo
}

// figure is what ranks an engine, with its name: against one opponent the result, and against more the rating.
func (r Report) figure(rating Rating) (name, text string) {
	if len(r.Engines) > 2 {
		return r.ratingName(), rating.show()
	}
	if name, text, _ = r.Engines[r.Run.Index(rating.Name)].headline(r.Run); rating.Games == 0 {
		text = "-"
	}
	return name, text
}

func (r Report) standings() [][]string {
	name, _ := r.figure(r.table.Ratings[0])
	rows := [][]string{{"engine", "games", name, "forfeits", "CPU per move"}}
	if r.Run.Cube {
		rows[0] = append(rows[0], "CPU per decision")
	}
	for _, rating := range r.table.Ratings {
		engine := r.Engines[r.Run.Index(rating.Name)]
		_, figure := r.figure(rating)
		row := []string{engine.Name, fmt.Sprint(engine.Games), figure, engine.showForfeits(), showTime(engine.CPU)}
		if engine.CPUPerDecision != nil {
			row = append(row, showTime(*engine.CPUPerDecision))
		}
		rows = append(rows, row)
	}
	return rows
}

func (s Standing) showForfeits() string {
	var kinds []string
	for _, kind := range slices.Sorted(maps.Keys(s.Forfeits)) {
		kinds = append(kinds, fmt.Sprintf("%d %s", s.Forfeits[kind], kind))
	}
	return cmp.Or(strings.Join(kinds, ", "), "0")
}

func (r Report) summary() string {
	if r.Pairs < 2 {
		return ""
	}
	rating := r.table.Ratings[0]
	if len(r.Engines) == 2 {
		rating.Name = r.Engines[0].Name
	}
	name, figure := r.figure(rating)
	line := fmt.Sprintf("%s %s %s", plaintext.OneLine(rating.Name), figure, strings.TrimPrefix(name, "rating in "))
	if r.SPRT != nil {
		line += fmt.Sprintf(", LLR %.2f (%.2f, %.2f)", r.SPRT.LLR, r.SPRT.Lower, r.SPRT.Upper)
	}
	if r.Forfeits > 0 {
		line += ", " + counted(r.Forfeits, "forfeit")
	}
	return line
}

func (t *Test) verdict() string {
	if t.Verdict == stats.Undecided {
		return "undecided"
	}
	return string(t.Verdict) + " accepted"
}

func (t *Test) String() string {
	lead := ""
	if t.NormalisedElo != nil {
		lead = "normalised Elo " + showElo(*t.NormalisedElo) + ", "
	}
	return fmt.Sprintf("SPRT on %s, H0 %g, H1 %g: %sLLR %.2f (%.2f, %.2f), %s", t.Unit, t.H0, t.H1, lead, t.LLR, t.Lower, t.Upper, t.verdict())
}

func showPoints(e Estimate) string {
	return fmt.Sprintf("%+.4f ± %s", tidy(e.Value), showMargin(stats.Estimate(e).Margin(), 4))
}

func showTime(e Estimate) string {
	return fmt.Sprintf("%.3f ± %s ms", e.Value, showMargin(e.High-e.Value, 3))
}

func showMargin(margin float64, decimals int) string {
	return strings.TrimPrefix(fmt.Sprintf("%.*f", decimals, margin), "+") // which only Inf has
}

func showShare(e Estimate) string {
	return fmt.Sprintf("%.1f%% [%.1f, %.1f]", 100*e.Value, 100*e.Low, 100*e.High)
}

func showElo(e Estimate) string {
	whole := func(x float64) float64 { return tidy(math.Round(x*10) / 10) }
	return fmt.Sprintf("%+.1f [%+.1f, %+.1f]", whole(e.Value), whole(e.Low), whole(e.High))
}

func counted(n int, noun string) string { return wording.Count(n, noun, noun+"s") }
