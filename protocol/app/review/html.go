package review

import (
	"cmp"
	_ "embed" // for the page's parts
	"fmt"
	"html/template"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"zar/ai/review"
	"zar/engine/game"
	"zar/engine/pieces"
	"zar/protocol/format/draw"
	"zar/protocol/format/plaintext"
	"zar/protocol/format/record"
)

// maxPageTurns is the most turns that one web page may hold.
const maxPageTurns = 10_000

var (
	//go:embed page.html
	pageTemplate string
	//go:embed page.css
	pageStyle string
	//go:embed page.js
	pageScript string
)

// htmlWriter gathers all matches, and writes the page at the end.
type htmlWriter struct {
	out     io.Writer
	turns   int
	totals  totals
	page    page
	samples []game.Position // one of each match, for the shapes of its board
}

// page and the types below are what the template shows. Only our own drawings
// and code have the types that html/template does not escape.
type page struct {
	Title   string
	Style   template.CSS
	Script  template.JS
	Shapes  template.HTML
	Totals  [][]string
	Refused []string
	Matches []pageMatch
}

type pageMatch struct {
	Facts    []string
	Notes    []string
	Players  [2]pagePlayer
	Diced    bool
	Graph    graph
	Games    []pageGame
	Moves    []pageMove
	Mistakes []*pageMove
}

type pagePlayer struct {
	Name, Rating, ErrorRate, Luck string
	Unforced                      int
	Doubtful, Bad, VeryBad        int
	Worst                         *pageMove
}

type pageGame struct {
	Title, Ending string
	Moves         []pageMove
}

type pageMove struct {
	Index, Game, Turn          int
	Side                       game.Side
	Player, Position           string
	Dice, RollName             string
	Played, Best               string
	Loss, Luck, Chance         string
	Mark, MarkClass, MarkShort string
	Forced                     bool
	// Left and Top place the move on the graph, in percent.
	Left, Top string
	Board     template.HTML

	loss float64
}

func (w *htmlWriter) expect(turns int) error {
	if w.turns += turns; w.turns > maxPageTurns {
		return fmt.Errorf("a page holds at most the limit of %d moves: review fewer matches at a time, or use --json", maxPageTurns)
	}
	return nil
}

func (w *htmlWriter) refused(found record.Found) error {
	w.page.Refused = append(w.page.Refused, found.Problems()...)
	return nil
}

func (w *htmlWriter) match(r *report) error {
	if err := w.expect(1); err != nil { // so that matches without moves count too
		return err
	}
	w.totals.add(r)
	m := pageMatch{Diced: r.diced(), Graph: newGraph(r), Notes: slices.Concat(r.Match.Faults, r.Match.Remarks()), Moves: make([]pageMove, len(r.moves))}
	for _, fact := range [...]string{r.Match.Tag("Event"), r.Match.Tag("Site"), r.Match.Tag("EventDate"), filepath.Base(r.Path), r.terms()} {
		if fact != "" && fact != "-" {
			m.Facts = append(m.Facts, plaintext.OneLine(fact))
		}
	}
	for i := range r.moves {
		if m.Moves[i] = r.pageMove(i); r.moves[i].Mark != review.Fine {
			m.Mistakes = append(m.Mistakes, &m.Moves[i])
		}
	}
	slices.SortStableFunc(m.Mistakes, func(a, b *pageMove) int { return cmp.Compare(b.loss, a.loss) })
	r.byGame(func(g *record.Game, moves []move, first int) {
		m.Games = append(m.Games, pageGame{r.gameTitle(g), r.ending(g), m.Moves[first : first+len(moves)]})
	})
	for side := range game.P2 + 1 {
		s := &r.players[side]
		m.Players[side] = pagePlayer{
			Name: r.name(side), Rating: s.Rating(), ErrorRate: fmt.Sprintf("%.4f", s.ErrorRate()), Luck: signed(s.Luck), Unforced: s.Unforced,
			Doubtful: s.Marks[review.Doubtful], Bad: s.Marks[review.Bad], VeryBad: s.Marks[review.VeryBad],
		}
		if s.Worst != nil {
			m.Players[side].Worst = &m.Moves[r.worst[side]]
		}
	}
	if len(r.moves) > 0 {
		w.samples = append(w.samples, r.moves[0].Position)
	}
	w.page.Matches = append(w.page.Matches, m)
	return nil
}

func (r *report) pageMove(index int) pageMove {
	m := &r.moves[index]
	shown := pageMove{
		Index: index, Game: m.game, Turn: m.turn, Side: m.side(), Player: r.name(m.side()), Position: m.Position.String(),
		Dice: m.roll(), Played: notation(m.Played), Forced: m.Forced, loss: m.Loss,
		Chance: fmt.Sprintf("%.1f%%", 100*review.WinningChance(m.Played.Score)),
		Left:   fmt.Sprintf("%.2f", r.left(index)), Top: fmt.Sprintf("%.1f", top(m)),
	}
	figure := draw.Figure{Position: m.Position, Move: m.Best.Moves[0]}
	if m.Loss > 0 {
		shown.Best, shown.Loss, figure.Mistake = notation(m.Best), fmt.Sprintf("%.3f", m.Loss), m.Played.Moves[0]
	}
	if m.Mark != review.Fine {
		shown.Mark, shown.MarkClass = m.Mark.String(), strings.ReplaceAll(m.Mark.String(), " ", "-")
		shown.MarkShort = [...]string{review.Doubtful: "?!", review.Bad: "?", review.VeryBad: "??"}[m.Mark]
	}
	if m.Luck != nil {
		shown.Luck = signed(m.Luck.Normalised)
	}
	if diced, ok := m.Position.(game.Diced); ok {
		shown.RollName = diced.RollName()
	} else {
		shown.RollName = pieces.Colour(m.side())
	}
	shown.Board = template.HTML(figure.Inline())
	return shown
}

func (w *htmlWriter) finish() error {
	p := &w.page
	switch len(p.Matches) {
	case 0:
		return nil
	case 1:
		p.Title = p.Matches[0].Players[game.P1].Name + " against " + p.Matches[0].Players[game.P2].Name
	default:
		p.Title, p.Totals = fmt.Sprintf("%d matches", len(p.Matches)), w.totals.rows()
	}
	p.Style, p.Script, p.Shapes = template.CSS(pageStyle), template.JS(pageScript), template.HTML(draw.Shapes(w.samples...))
	parsed, err := template.New("page").Parse(pageTemplate)
	if err != nil {
		return err
	}
	return parsed.Execute(w.out, p)
}
