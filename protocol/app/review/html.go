package review

import (
	"cmp"
	_ "embed" // for the page's parts
	"fmt"
	"html/template"
	"io"
	"path/filepath"
	"slices"

	"zar/ai"
	"zar/engine/game"
	"zar/protocol/app/internal/wording"
	"zar/protocol/format/plaintext"
	"zar/protocol/format/record"
)

// maxPageTurns is the most turns that one web page may hold.
const maxPageTurns = 12_000

var (
	//go:embed page.html
	pageTemplate string
	//go:embed page.js
	pageScript string
)

// htmlWriter gathers all matches, and writes the page at the end.
type htmlWriter struct {
	out     io.Writer
	turns   int
	totals  totals
	page    pageData
	samples []game.Position // one of each match, for the shapes of its board
}

// pageData and the types below are what the template shows.
type pageData struct {
	Title   string
	Totals  [][]string
	Refused []string
	Matches []pageMatch
	// Questions answer the files that are only a position.
	Questions []Card
}

type pageMatch struct {
	Facts   []string
	Notes   []string
	Players [2]pagePlayer
	// Studied is the name of the one player whose mistakes are listed, or "".
	Studied  string
	Diced    bool
	Graph    graph
	Games    []pageGame
	Moves    []Card
	Mistakes []*Card
}

type pagePlayer struct {
	Name, Rating, ErrorRate, Luck     string
	PR, CheckerPR, CubePR, CubeFaults string
	Few                               bool
	Unforced                          int
	Doubtful, Bad, VeryBad            int
	Worst                             *Card
}

type pageGame struct {
	Title, Ending, Comment string
	Moves                  []Card
}

func (w *htmlWriter) Expect(turns int) error {
	if w.turns += max(turns, 1); w.turns > maxPageTurns {
		return fmt.Errorf("a page holds at most the limit of %d moves: review fewer matches at a time, or let zar study sum them up for one player", maxPageTurns)
	}
	return nil
}

func (w *htmlWriter) Refused(found record.Found) error {
	w.page.Refused = append(w.page.Refused, found.Problems()...)
	return nil
}

func (w *htmlWriter) Match(r *Report) error {
	if d := r.Question; d != nil {
		card := d.Card(r.Name(d.Side()), d.Side())
		card.Place = filepath.Base(plaintext.FileName(r.Path)) + " · " + r.terms()
		w.page.Questions = append(w.page.Questions, card)
		w.samples = append(w.samples, d.Position)
		return nil
	}
	w.totals.add(r)
	r.Decisions = slices.DeleteFunc(r.Decisions, func(d Decision) bool { return d.silent() })
	m := pageMatch{Diced: r.Diced(), Graph: newGraph(r, r.Decisions), Notes: slices.Concat(r.Match.Faults, r.Match.Remarks()), Moves: r.cards()}
	for _, fact := range [...]string{r.Match.Tag("Event"), r.Match.Tag("Site"), r.Date, filepath.Base(r.Path), r.terms()} {
		if fact != "" && fact != "-" {
			m.Facts = append(m.Facts, plaintext.OneLine(fact))
		}
	}
	for i := range m.Moves {
		if r.listed(&r.Decisions[i]) {
			m.Mistakes = append(m.Mistakes, &m.Moves[i])
		}
	}
	slices.SortStableFunc(m.Mistakes, func(a, b *Card) int { return cmp.Compare(b.loss, a.loss) })
	r.byGame(r.Decisions, func(g *record.Game, own []Decision, first int) {
		m.Games = append(m.Games, pageGame{r.gameTitle(g), r.ending(g), quote(g.Comment, ""), m.Moves[first : first+len(own)]})
	})
	for side := range game.P2 + 1 {
		m.Players[side] = r.pagePlayer(side)
		if at := r.biggestMistake(side); at >= 0 {
			m.Players[side].Worst = &m.Moves[at]
		}
	}
	if r.Studied {
		m.Studied = r.Name(r.Side)
	}
	if len(r.Decisions) > 0 {
		w.samples = append(w.samples, r.Decisions[0].Position)
	}
	w.page.Matches = append(w.page.Matches, m)
	return nil
}

// cards returns a card for each decision, with the studied player or else p1 at the bottom.
func (r *Report) cards() []Card {
	cards, drawn := make([]Card, len(r.Decisions)), map[template.HTML]int{}
	for i := range cards {
		d := &r.Decisions[i]
		c := d.Card(r.Name(d.Side()), r.Side)
		c.Index, c.Left, c.Top = i, fmt.Sprintf("%.2f", left(i, len(cards))), fmt.Sprintf("%.1f", top(d))
		if !r.listed(d) {
			c.Mark, c.MarkClass, c.MarkShort = "", "", ""
		}
		if first, ok := drawn[c.Board]; !ok {
			drawn[c.Board] = i
		} else if d.Forced { // as in a stalemate, which may last thousands of turns
			c.Board = template.HTML(fmt.Sprintf(`<i data-same="%d"></i>`, first))
		}
		cards[i] = c
	}
	return cards
}

func (r *Report) pagePlayer(side game.Side) pagePlayer {
	t := &r.Players[side]
	p := pagePlayer{
		Name: r.Name(side), Rating: t.Rating(), Few: t.Rate().Few(), ErrorRate: fmt.Sprintf("%.4f", t.Moves.ErrorRate()), Luck: wording.Signed(t.Moves.Luck),
		Unforced: t.Moves.Unforced, Doubtful: t.Marks(ai.Doubtful), Bad: t.Marks(ai.Bad), VeryBad: t.Marks(ai.VeryBad),
	}
	if !r.Studied || side == r.Side {
		p.CubeFaults = t.CubeFaults()
	}
	p.PR, p.CheckerPR, p.CubePR = t.PRs()
	return p
}

func (w *htmlWriter) finish() error {
	p := &w.page
	switch len(p.Matches) {
	case 0:
		p.Title = wording.Count(len(p.Questions), "position", "positions")
	case 1:
		p.Title = p.Matches[0].Players[game.P1].Name + " against " + p.Matches[0].Players[game.P2].Name
	default:
		p.Title, p.Totals = w.totals.sum()
	}
	return Page{Title: "Review: " + p.Title, Body: pageTemplate, Script: template.JS(pageScript), Samples: w.samples}.Write(w.out, p)
}
