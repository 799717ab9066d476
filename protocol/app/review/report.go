package review

import (
	"fmt"
	"strings"

	"zar/ai/review"
	"zar/ai/search"
	"zar/engine/game"
	"zar/engine/tavla"
	"zar/protocol/app/internal/analyst"
	"zar/protocol/format/plaintext"
	"zar/protocol/format/record"
)

// move is a verdict with its place in the match.
type move struct {
	review.Turn
	game, turn int
}

func (m *move) side() game.Side { return m.Position.Turn() }

// roll returns the dice, or "" in a game without.
func (m *move) roll() string {
	if diced, ok := m.Position.(game.Diced); ok {
		return diced.Roll().String()
	}
	return ""
}

// notation writes a line's move as people do.
func notation(line search.Line) string {
	if move, ok := line.Moves[0].(tavla.Move); ok {
		return move.Notation()
	}
	return line.Moves[0].String()
}

// report is the review of one match.
type report struct {
	record.Found
	effort  string
	moves   []move
	players [2]review.Summary
	// worst is the index in moves of each side's biggest mistake, if its summary has one.
	worst [2]int
}

func (r *report) add(m move) {
	if r.players[m.side()].Add(m.Turn) {
		r.worst[m.side()] = len(r.moves)
	}
	r.moves = append(r.moves, m)
}

func (r *report) diced() bool { return analyst.Diced(r.Match.Game) }

// name is a player's name as one harmless line.
func (r *report) name(side game.Side) string { return plaintext.OneLine(r.Match.Players[side]) }

// byGame calls visit for each game, with the moves of it that were judged and the index of the first.
func (r *report) byGame(visit func(g *record.Game, moves []move, first int)) {
	first := 0
	for i := range r.Match.Games {
		g, end := &r.Match.Games[i], first
		for end < len(r.moves) && r.moves[end].game == g.Number {
			end++
		}
		visit(g, r.moves[first:end], first)
		first = end
	}
}

// terms says how the match was judged.
func (r *report) terms() string {
	terms := []string{r.Match.RulesName()}
	switch length := r.Match.Rules.MatchLength; {
	case !r.diced():
	case length == 0:
		terms = append(terms, "points play")
	case r.Match.JudgedRules().MatchLength == 0:
		terms = append(terms, fmt.Sprintf("a match to %d judged as points play", length))
	default:
		terms = append(terms, fmt.Sprintf("a match to %d", length))
	}
	return strings.Join(append(terms, r.effort), ", ")
}

func (r *report) gameTitle(g *record.Game) string {
	if !r.diced() {
		return fmt.Sprintf("Game %d", g.Number)
	}
	return fmt.Sprintf("Game %d at %d-%d", g.Number, g.Score[game.P1], g.Score[game.P2])
}

func (r *report) ending(g *record.Game) string {
	winner, won := g.Result.Winner()
	switch {
	case !g.Result.Over():
		return "not finished"
	case !won:
		return "drawn"
	case !r.diced():
		return "won by " + r.name(winner)
	case g.Result.Points == 1:
		return "1 point to " + r.name(winner)
	default:
		return fmt.Sprintf("%d points to %s", g.Result.Points, r.name(winner))
	}
}

// total is a player's summary over all the matches of one game.
type total struct {
	name, game string
	matches    int
	review.Summary
}

// totals adds up the players of many matches, in the order in which they are met.
type totals struct {
	list    []*total
	byName  map[[2]string]*total
	matches int
}

func (t *totals) add(r *report) {
	if t.matches++; t.byName == nil {
		t.byName = map[[2]string]*total{}
	}
	var sides [2]*total
	for side := range game.P2 + 1 {
		key := [2]string{r.name(side), r.Match.Game.Name()}
		if t.byName[key] == nil {
			t.byName[key] = &total{name: key[0], game: key[1]}
			t.list = append(t.list, t.byName[key])
		}
		sides[side] = t.byName[key]
		sides[side].matches++
	}
	for _, m := range r.moves {
		sides[m.side()].Add(m.Turn)
	}
}

// signed writes a figure with its sign, and never as "-0.000".
func signed(figure float64) string {
	return strings.Replace(fmt.Sprintf("%+.3f", figure), "-0.000", "+0.000", 1)
}
