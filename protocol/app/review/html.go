package review

import (
	"bytes"
	_ "embed" // for the page's script
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"zar/ai"
	"zar/engine/game"
	"zar/protocol/app/internal/wording"
	"zar/protocol/app/lang"
	"zar/protocol/app/view"
	"zar/protocol/format/plaintext"
	"zar/protocol/format/record"
)

// maxPageTurns is the most turns that one web page may hold.
const maxPageTurns = 12_000

//go:embed page.js
var pageScript string

// Page returns the web page of reviews that were saved as JSON, with no search.
// In each match of a player who is named, that side is at the bottom, and only its mistakes are listed.
func Page(saved []byte, player string, l lang.Language) (string, error) {
	var page strings.Builder
	w := newHTMLWriter(&page, wording.VoiceOf(l), Player{player})
	for r := range ReadJSON("-", bytes.NewReader(saved)) {
		if r.Err != nil {
			return "", r.Err
		}
		if player != "" {
			r.Side, r.Studied = Player{player}.Side(r.Match.Players)
		}
		if err := errors.Join(w.Expect(r.turns()), w.Match(r)); err != nil {
			return "", err
		}
	}
	err := w.finish()
	return page.String(), err
}

// htmlWriter gathers all matches, and writes the page at the end.
type htmlWriter struct {
	out    io.Writer
	page   *view.Page
	turns  int
	totals totals

	refused []string
	// questions answer the files that are only a position.
	questions view.Long
	matches   []view.Long
}

func newHTMLWriter(out io.Writer, v wording.Voice, player Player) *htmlWriter {
	return &htmlWriter{out: out, page: &view.Page{Voice: v, Rates: true, Script: view.HTML(pageScript)}, totals: totals{player: player}}
}

func (w *htmlWriter) Expect(turns int) error {
	w.turns += max(turns, 1)
	if w.turns > maxPageTurns {
		return fmt.Errorf("a page holds at most the limit of %d moves: review fewer matches at a time, or let zar study sum them up for one player", maxPageTurns)
	}
	return nil
}

func (w *htmlWriter) Refused(found record.Found) error {
	w.refused = append(w.refused, found.Problems()...)
	return nil
}

func (w *htmlWriter) Match(r *Report) error {
	v := w.page.Voice
	if d := r.Question; d != nil {
		place := filepath.Base(plaintext.FileName(r.Path)) + " · " + r.terms(v)
		w.questions = append(w.questions, Card{Decision: d, Player: r.Name(d.Side()), Place: place, Bottom: d.Side()}.Article(w.page))
		return nil
	}
	w.totals.add(r)
	w.page.Title = v.Say("%s against %s", r.Name(game.P1), r.Name(game.P2))
	r.Decisions = slices.DeleteFunc(r.Decisions, func(d Decision) bool { return d.silent() })
	w.matches = append(w.matches, matchView{r, w.page, v}.section())
	return nil
}

func (w *htmlWriter) finish() error {
	v, content := w.page.Voice, view.Notes(w.refused)
	switch {
	case len(w.matches) == 0:
		w.page.Title = v.Say("%d positions", len(w.questions))
	case len(w.matches) > 1:
		title, rows := w.totals.sum(v)
		w.page.Title = title
		content += view.E("section", eyebrow(v, "Review"), view.E("h1", view.Text(title)), view.Table(rows))
	}
	if len(w.questions) > 0 {
		content += view.E("section", eyebrow(v, "Positions"), view.E("div.mistakes", w.questions))
	}
	w.page.Title = v.Say("Review") + ": " + w.page.Title
	return w.page.Write(w.out, append(view.Long{content}, slices.Concat(w.matches...)...)...)
}

func eyebrow(v wording.Voice, title lang.Key) view.HTML {
	return view.E("p.eyebrow", view.Text(v.Say(title)))
}

// matchView is one match on a page. Its report has only the decisions that the page steps through.
type matchView struct {
	*Report
	page *view.Page
	v    wording.Voice
}

// card is that of a decision, with the studied player or else p1 at the bottom.
func (m matchView) card(index int) Card {
	d := &m.Decisions[index]
	return Card{Decision: d, Player: m.Name(d.Side()), Bottom: m.Side, unmarked: !m.listed(d)}
}

// goTo makes an element lead the viewer to a decision.
func goTo(index int) view.Attr { return view.Attr{Name: "data-go", Value: strconv.Itoa(index)} }

func (m matchView) section() view.Long {
	var facts []string
	for _, fact := range [...]string{m.Match.Tag("Event"), m.Match.Tag("Site"), m.Date, filepath.Base(m.Path), m.terms(m.v)} {
		if fact != "" && fact != "-" {
			facts = append(facts, plaintext.OneLine(fact))
		}
	}
	var mistakes []int
	for i := range m.Decisions {
		if m.listed(&m.Decisions[i]) {
			mistakes = append(mistakes, i)
		}
	}
	slices.SortStableFunc(mistakes, func(i, j int) int { return CostliestFirst(&m.Decisions[i], &m.Decisions[j]) })
	heading := m.v.Say("Mistakes, the costliest first")
	if m.Studied {
		heading = m.v.Say("Mistakes of %s, the costliest first", m.Name(m.Side))
	}
	cards := view.Each(mistakes, func(i int) view.HTML { return m.card(i).Article(m.page, goTo(i)) })
	return view.LongE("section.match",
		eyebrow(m.v, "Match review"),
		view.E("h1", view.Name(m.Name(game.P1)), view.Text(" "), view.E("span", view.Text(m.v.Say("against"))), view.Text(" "), view.Name(m.Name(game.P2))),
		view.Facts(facts),
		view.E("div.players", m.player(game.P1), m.player(game.P2)),
		m.viewer(mistakes),
		view.If(len(mistakes) > 0, view.E("h2", view.Text(heading)), view.E("div.mistakes", cards)),
		view.Notes(slices.Concat(m.Match.Faults, m.remarks)),
	)
}

func (m matchView) player(side game.Side) view.HTML {
	v, t := m.v, &m.Players[side]
	figure := func(selector, value, name string, parts ...view.Part) view.HTML {
		return view.If(value != "", view.E(selector, append(parts, view.E("b", view.Name(value)), view.Text(name))...))
	}
	marks := func(selector string, mark ai.Mark) view.HTML {
		return figure(selector, strconv.Itoa(t.Marks(mark)), v.Token(mark.String()))
	}
	all, checker, cube := t.PRs()
	figures := view.E("div.figures",
		figure("div", all, "PR"),
		figure("div", fmt.Sprintf("%.4f", t.Moves.ErrorRate()), v.Say("error rate"), view.Attr{Name: "title", Value: v.Say("The mean loss over %d unforced moves", t.Moves.Unforced)}),
		view.If(m.Diced(), figure("div", wording.Signed(t.Moves.Luck), v.Say("luck"))),
		marks("div.doubtful", ai.Doubtful), marks("div.bad", ai.Bad), marks("div.very-bad", ai.VeryBad),
	)
	split := view.Join(view.Text(v.Say("PR of checker play")+" "), view.E("b", view.Text(checker)), view.Text(", "+v.Say("of the cube")+" "), view.E("b", view.Text(cube)))
	if faults := t.CubeFaults(v); faults != "" && (!m.Studied || side == m.Side) {
		split += view.Join(view.Text(": " + faults))
	}
	var few view.Class
	if t.Rate().Few() {
		few = "few"
	}
	return view.E("div.card.player",
		view.E("p.who", view.Disc(side), view.E("b", view.Name(m.Name(side))), view.E("span.rating", few, view.Text(t.Rating(v)))),
		figures,
		view.If(cube != "", view.E("p.when.split", split)),
		m.worstButton(side),
	)
}

func (m matchView) worstButton(side game.Side) view.HTML {
	at := m.biggestMistake(side)
	if at < 0 {
		return ""
	}
	c := m.card(at)
	return view.E("button.worst", goTo(at),
		view.Text(m.v.Say("Biggest mistake:")+" "), view.E("b.red", view.Name(c.notation(m.v, c.Played))),
		view.Text(" "+m.v.Say("for the master's")+" "), view.E("b.blue", view.Name(c.notation(m.v, c.Best))),
		view.Text(", "), view.Name("−"+c.lossText()),
	)
}
