package review

import (
	"fmt"
	"strings"

	"zar/engine/game"
	"zar/protocol/app/internal/wording"
	"zar/protocol/format/plaintext"
	"zar/protocol/format/record"
)

// Report is the review of one match.
type Report struct {
	record.Found
	// ID is the match's word from [Identify], and Date is like "2026-03-14". Either may be "".
	ID, Date string
	// Studied tells that one player is studied, who had Side.
	Studied bool
	Side    game.Side
	// Decisions are in the order of play.
	Decisions []Decision
	Players   [2]Tally
	// Question is the answer to a file that is only a position. It is none of the Decisions.
	Question *Decision

	effort string
}

func (r *Report) add(d Decision) {
	if d.Asked {
		r.Question = &d
		return
	}
	r.Players[d.Side()].Add(&d)
	r.Decisions = append(r.Decisions, d)
}

// Diced reports whether the match's game has dice.
func (r *Report) Diced() bool { return game.PositionsAre[game.Diced](r.Match.Game) }

// Name is a player's name as one harmless line.
func (r *Report) Name(side game.Side) string { return plaintext.OneLine(r.Match.Players[side]) }

// listed reports whether a decision is among the mistakes to list.
func (r *Report) listed(d *Decision) bool { return d.IsMistake() && (!r.Studied || d.Side() == r.Side) }

// worst returns the index of the first of a side's decisions with the largest loss, among those that pass a test. It is -1 if none lost anything.
func (r *Report) worst(side game.Side, among func(*Decision) bool) int {
	at, loss := -1, 0.0
	for i := range r.Decisions {
		if d := &r.Decisions[i]; d.Side() == side && d.Loss > loss && among(d) {
			at, loss = i, d.Loss
		}
	}
	return at
}

// biggestMistake is the index of the worst decision that people are shown for a side, or -1.
func (r *Report) biggestMistake(side game.Side) int {
	return r.worst(side, func(d *Decision) bool { return d.lostSomething() && !d.silent() && (!r.Studied || side == r.Side) })
}

// byGame calls visit for each game, with those of the decisions that belong to it and the index of the first.
func (r *Report) byGame(decisions []Decision, visit func(g *record.Game, own []Decision, first int)) {
	first := 0
	for i := range r.Match.Games {
		g, end := &r.Match.Games[i], first
		for end < len(decisions) && decisions[end].Game == g.Number {
			end++
		}
		visit(g, decisions[first:end], first)
		first = end
	}
}

// terms says how the match was judged.
func (r *Report) terms() string {
	terms := []string{r.Match.RulesName()}
	switch length := r.Match.Rules.MatchLength; {
	case !r.Diced():
	case length == 0:
		terms = append(terms, "points play")
	case r.Match.JudgedRules().MatchLength == 0:
		terms = append(terms, fmt.Sprintf("a match to %d judged as points play", length))
	default:
		terms = append(terms, fmt.Sprintf("a match to %d", length))
	}
	return strings.Join(append(terms, r.effort), ", ")
}

func (r *Report) gameTitle(g *record.Game) string {
	if !r.Diced() {
		return fmt.Sprintf("Game %d", g.Number)
	}
	title := fmt.Sprintf("Game %d at %d-%d", g.Number, g.Score[game.P1], g.Score[game.P2])
	if len(g.Turns) > 0 && wording.Cube(g.Turns[0].Position).Crawford {
		title += ", Crawford"
	}
	return title
}

func (r *Report) ending(g *record.Game) string {
	winner, won := g.Result.Winner()
	switch {
	case !g.Result.Over():
		return "not finished"
	case !won:
		return "drawn"
	case !r.Diced():
		return "won by " + r.Name(winner)
	default:
		return wording.Count(g.Result.Points, "point", "points") + " to " + r.Name(winner)
	}
}
