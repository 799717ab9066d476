package report

import (
	_ "embed"
	"fmt"
	"html/template"
	"io"
	"strings"
	"sync"

	"zar/ai/stats"
	"zar/engine/game"
	"zar/protocol/format/draw"
	"zar/protocol/format/ledger"
	"zar/protocol/format/plaintext"
)

var (
	//go:embed page.html
	pageHTML string
	//go:embed page.css
	pageCSS string

	pageTemplate = sync.OnceValue(func() *template.Template { return template.Must(template.New("page").Parse(pageHTML)) })
)

const intervalsFooter = "Intervals are 95% ones, with a pair of games as one sample. The luck of the dice is taken out where it was measured."

// tone is the class that colours a figure.
type tone string

const (
	ahead  tone = "ahead"
	behind tone = "behind"
	even   tone = "even"
	open   tone = "open"
)

// toneOf colours a figure only if its whole interval lies on one side of zero.
func toneOf(e Estimate) tone {
	switch {
	case e.Low > 0:
		return ahead
	case e.High < 0:
		return behind
	}
	return even
}

// page is what the template shows. It leaves out each part that is empty.
type page struct {
	Kind, Title, Opponent, Facts, Footer string
	Style                                template.CSS
	Shapes                               template.HTML
	Duel                                 *duelCard
	Plots                                []plot
	Settings                             string
	RatingUnit                           string
	Columns                              []string // the headings of each rank's More
	Ranks                                []rank
	OddCounts                            string
	Odd                                  []oddCard
	Engines                              []figure
	Notes                                []string
}

type figure struct{ Name, Value, Interval string }

type duelCard struct {
	Figure, Margin, Unit string
	Tone                 tone
	Wins, Draws, Losses  int
	Figures              []figure
}

type oddCard struct {
	Board                      template.HTML
	Players                    [2]string
	Kind, When, What, Position string
	Tone                       tone
}

func (p *page) write(out io.Writer) error {
	p.Style = template.CSS(pageCSS)
	var text strings.Builder
	if err := pageTemplate().Execute(&text, p); err != nil {
		return err
	}
	// The template escapes markup, and this what could steer the direction of writing.
	for line := range strings.Lines(text.String()) {
		if _, err := io.WriteString(out, plaintext.OneLine(strings.TrimSuffix(line, "\n"))+"\n"); err != nil {
			return err
		}
	}
	return nil
}

// WriteHTML writes the report as a web page that needs no other file.
func (r Report) WriteHTML(out io.Writer) error {
	p := &page{Kind: "Tournament", Title: "Round robin of " + counted(len(r.Engines), "engine"), Facts: r.title(), Footer: intervalsFooter}
	if r.Run.Gauntlet {
		p.Title = "The gauntlet of " + r.Engines[0].Name
	}
	if len(r.Engines) == 2 {
		p.Title, p.Opponent, p.Duel = r.Engines[0].Name, r.Engines[1].Name, newDuelCard(r.Engines[0].Result, r.Run)
	}
	if r.SPRT != nil {
		p.Plots = []plot{r.testPlot()}
	}
	p.addTable(r.table)
	p.Columns = append(p.Columns, "forfeits", "CPU per move")
	for i, rating := range r.table.Ratings {
		engine := r.Engines[r.Run.Index(rating.Name)]
		p.Ranks[i].More = append(p.Ranks[i].More, engine.showForfeits(), fmt.Sprintf("%.3f ms", engine.CPU.Value))
	}
	if p.addOddities(r.odd); r.Unpaired > 0 {
		p.Notes = []string{r.leftOut()}
	}
	p.addEngines(r.Run.Engines)
	return p.write(out)
}

// WriteHTML writes the list as a web page that needs no other file.
func (l List) WriteHTML(out io.Writer) error {
	p := &page{Kind: "Rating list", Title: counted(len(l.Ratings), "engine") + " at " + l.Rules, Facts: l.title(), Notes: l.notes(), Footer: intervalsFooter}
	p.addTable(l.Table)
	p.addOddities(l.odd)
	p.addEngines(l.engines)
	return p.write(out)
}

// WriteHTML writes the parameters' paths as a web page that needs no other file.
func (t Tuned) WriteHTML(out io.Writer) error {
	p := &page{
		Kind: "Tuning", Title: counted(len(t.Tuning.Parameters), "option") + " by SPSA", Facts: t.title(), Settings: t.Settings(),
		Footer: "A tuned value is the mean over the last quarter of the run. Test it in a match before you keep it.",
	}
	for i := range t.Tuning.Parameters {
		p.Plots = append(p.Plots, t.plot(i))
	}
	if t.Forfeits > 0 {
		p.Notes = []string{counted(t.Forfeits, "forfeit") + ", counted as losses"}
	}
	engine := t.Tuning.Run.Engines[0]
	engine.Name = strings.TrimSuffix(engine.Name, "+")
	p.addEngines([]ledger.Engine{engine})
	return p.write(out)
}

func newDuelCard(result Result, run *ledger.Run) *duelCard {
	unit, text, lead := result.headline(run)
	card := &duelCard{Unit: unit, Tone: toneOf(lead), Wins: result.Wins, Draws: result.Draws, Losses: result.Losses}
	card.Figure, card.Margin, _ = strings.Cut(text, " ")
	for _, row := range result.rows(run) {
		if value, interval, _ := strings.Cut(row[1], " "); row[1] != text || !strings.Contains(row[0], unit) {
			card.Figures = append(card.Figures, figure{row[0], value, interval})
		}
	}
	return card
}

func (r Report) testPlot() plot {
	test := r.SPRT
	values := make([]float64, len(r.path))
	for i, point := range r.path {
		values[i] = point.Values[0]
	}
	room := (test.Upper - test.Lower) / 8
	p := newPlot(r.path, values, test.Lower-room, test.Upper+room, 0)
	p.Title, p.Caption = "Sequential test", fmt.Sprintf("the log-likelihood ratio, now %.2f", test.LLR)
	p.Badge = &label{Text: test.verdict(), Tone: map[stats.Verdict]tone{stats.AcceptH0: behind, stats.AcceptH1: ahead, stats.Undecided: open}[test.Verdict]}
	p.mark(test.Upper, fmt.Sprintf("%.2f", test.Upper), fmt.Sprintf("H1: %g %s", test.H1, test.Unit), ahead)
	p.mark(0, "0", "", even)
	p.mark(test.Lower, fmt.Sprintf("%.2f", test.Lower), fmt.Sprintf("H0: %g %s", test.H0, test.Unit), behind)
	return p
}

func (t Tuned) plot(index int) plot {
	parameter := t.Tuning.Parameters[index]
	values, low, high := t.series(index)
	room, tuned := (high-low)/8, t.Values[parameter.Name]
	p := newPlot(t.Path, values, low-room, high+room, t.Tuning.Pairs)
	p.Title, p.Badge = parameter.Name, &label{Text: showNumber(tuned), Tone: ahead}
	p.Caption = fmt.Sprintf("from %s, within %s to %s, in steps of %.4g", showNumber(parameter.Start), showNumber(parameter.Min), showNumber(parameter.Max), parameter.Step)
	if p.mark(tuned, showNumber(tuned), "", ahead); max(tuned-parameter.Start, parameter.Start-tuned) > room {
		p.mark(parameter.Start, showNumber(parameter.Start), "", even)
	}
	return p
}

func (p *page) addOddities(odd oddities) {
	var counts []string
	add := func(count int, text string) {
		if count > 0 {
			counts = append(counts, fmt.Sprintf("%d %s", count, text))
		}
	}
	add(odd.forfeited, "forfeited")
	add(odd.endless, "drawn at the limit of turns")
	add(odd.adjudicated, "adjudicated")
	if p.OddCounts = strings.Join(counts, ", "); odd.forfeited+odd.endless+odd.adjudicated > len(odd.first) {
		p.OddCounts += fmt.Sprintf("; the first %d", len(odd.first))
	}
	var positions []game.Position
	for _, g := range odd.first {
		card := newOddCard(g)
		if history, err := g.Replay(); err != nil {
			card.Position = "The moves do not replay: " + err.Error()
		} else {
			positions = append(positions, history.Position())
			card.Position, card.Board = game.Notation(history.Position()), template.HTML(draw.Figure{Position: history.Position()}.Inline())
		}
		p.Odd = append(p.Odd, card)
	}
	if len(positions) > 0 {
		p.Shapes = template.HTML(draw.Shapes(positions...))
	}
}

func newOddCard(g *ledger.Game) oddCard {
	card := oddCard{Players: g.Players, Kind: "endless", Tone: open, What: "It reached the limit of turns, and counts as a draw."}
	if card.When = fmt.Sprintf("Pair %d, leg %d", g.Pair, g.Leg); g.Run.MatchLength > 0 {
		card.When += fmt.Sprintf(", game %d", g.Round)
	}
	card.When += " · after " + counted(len(g.Moves), "turn")
	switch winner, won := g.Outcome().Winner(); {
	case g.Forfeit != nil:
		card.Kind, card.Tone, card.What = g.Forfeit.Kind, behind, g.Players[winner.Other()]+" "+g.Forfeit.Detail
	case g.Adjudicated && won:
		card.Kind, card.Tone, card.What = "adjudicated", even, "Both scores said that "+g.Players[winner]+" wins."
	case g.Adjudicated:
		card.Kind, card.Tone, card.What = "adjudicated", even, "Both scores said that it is a draw."
	}
	return card
}

// addEngines lists each engine's settings, as --engine takes them.
func (p *page) addEngines(engines []ledger.Engine) {
	for _, e := range engines {
		settings := []string{"cmd=" + strings.Join(append([]string{e.Command}, e.Args...), " "), "proto=" + e.Protocol}
		add := func(given bool, format string, value int64) {
			if given {
				settings = append(settings, fmt.Sprintf(format, value))
			}
		}
		add(e.Depth > 0, "depth=%d", int64(e.Depth))
		add(e.Nodes > 0, "nodes=%d", e.Nodes)
		add(e.MoveTime > 0, "movetime=%d", e.MoveTime)
		if period := fmt.Sprintf("%d/", e.Period); e.Clock > 0 {
			settings = append(settings, fmt.Sprintf("tc=%s%g+%g", strings.TrimPrefix(period, "0/"), float64(e.Clock)/1000, float64(e.Increment)/1000))
		}
		for _, option := range e.Options {
			settings = append(settings, "option."+option.Name+"="+option.Value)
		}
		p.Engines = append(p.Engines, figure{e.Name, strings.Join(settings, ","), e.ID})
	}
}
