package study

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"zar/ai"
	"zar/protocol/app/internal/wording"
	"zar/protocol/format/plaintext"
)

func (all profiles) writeText(out io.Writer) error {
	texts := make([]string, len(all))
	for i, p := range all {
		texts[i] = p.text()
	}
	_, err := io.WriteString(out, strings.Join(texts, "\n"))
	return err
}

func (p *profile) text() string {
	var text strings.Builder
	fmt.Fprintf(&text, "%s: %s\n\n", p.name, strings.Join(p.facts(), ", "))
	var names, values []string
	for _, f := range p.headline() {
		names, values = append(names, f.Name), append(values, f.Value)
	}
	text.WriteString(wording.Table([][]string{append(names, "rating"), append(values, p.tally.Rating(wording.English()))}))
	if faults := p.tally.CubeFaults(wording.English()); faults != "" {
		fmt.Fprintf(&text, "  Cube: %s\n", faults)
	}
	for _, table := range [...][][]string{p.kindTable(), p.periodTable()} {
		if len(table) > 1 {
			text.WriteString("\n" + wording.Table(table))
		}
	}
	for i, m := range p.worst {
		if i == 0 {
			text.WriteString("\nThe worst mistakes\n")
		}
		text.WriteString("\n" + m.Explain(fmt.Sprintf("%s, game %d, turn %d", plaintext.FileName(m.file), m.Game, m.Number)))
	}
	return text.String()
}

// figure is one of the figures at the head of a study. Class gives its colour on a page.
type figure struct{ Name, Value, Class string }

func (p *profile) headline() []figure {
	t := &p.tally
	all, checker, cube := t.PRs()
	var luck string
	if p.diced() {
		luck = wording.Signed(t.Moves.Luck)
	}
	return slices.DeleteFunc([]figure{
		{"PR", all, "chief"}, {"checker", checker, ""}, {"cube", cube, ""}, {"error rate", fmt.Sprintf("%.4f", t.Moves.ErrorRate()), ""},
		{"decisions", fmt.Sprint(t.Rate().Decisions), ""}, {"luck", luck, ""}, {"net luck", p.luck(spanOf("", p.rows).luck), ""},
		{"doubtful", fmt.Sprint(t.Marks(ai.Doubtful)), "doubtful"}, {"bad", fmt.Sprint(t.Marks(ai.Bad)), "bad"}, {"very bad", fmt.Sprint(t.Marks(ai.VeryBad)), "very-bad"},
	}, func(f figure) bool { return f.Value == "" })
}
