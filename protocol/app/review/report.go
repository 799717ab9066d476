package review

import (
	"fmt"
	"strings"
	"time"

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

	// saved tells that it was read from JSON. One of the first version does not tell its effort.
	saved   bool
	effort  string
	remarks []string
	// notice is for this run alone.
	notice string
}

// Identify gives a match that is not judged yet its ID and its date.
func (r *Report) Identify() {
	if r.saved || r.ID != "" {
		return
	}
	r.ID = Identify(r.Match)
	if date, ok := r.Match.Date(); ok {
		r.Date = date.Format(time.DateOnly)
	}
}

func (r *Report) turns() (count int) {
	for _, g := range r.Match.Games {
		count += len(g.Turns)
	}
	return count
}

func (r *Report) add(d Decision) {
	if d.Asked {
		r.Question = &d
		return
	}
	if d.Resigned == nil { // a rating is of moves and the cube
		r.Players[d.Side()].Add(&d)
	}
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

// biggestMistake is the index of the worst move or cube decision that people are shown for a side, or -1.
func (r *Report) biggestMistake(side game.Side) int {
	return r.worst(side, func(d *Decision) bool {
		return d.lostSomething() && !d.silent() && d.Resigned == nil && (!r.Studied || side == r.Side)
	})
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
func (r *Report) terms(v wording.Voice) string {
	terms := []string{r.Match.RulesName()}
	switch length := r.Match.Rules.MatchLength; {
	case !r.Diced():
	case length == 0:
		terms = append(terms, v.Say("points play"))
	case r.Match.JudgedRules().MatchLength == 0:
		terms = append(terms, v.Say("a match to %d judged as points play", length))
	default:
		terms = append(terms, v.Say("a match to %d", length))
	}
	if r.effort != "" {
		terms = append(terms, plaintext.OneLine(r.effort))
	}
	return strings.Join(terms, ", ")
}

func (r *Report) gameTitle(v wording.Voice, g *record.Game) string {
	if !r.Diced() {
		return v.Say("Game %d", g.Number)
	}
	title := v.Say("Game %d at %s", g.Number, fmt.Sprintf("%d-%d", g.Score[game.P1], g.Score[game.P2]))
	if len(g.Turns) > 0 && wording.Cube(g.Turns[0].Position).Crawford {
		title += ", " + v.Say("Crawford")
	}
	return title
}

func (r *Report) ending(v wording.Voice, g *record.Game) string {
	winner, won := g.Result.Winner()
	switch {
	case !g.Result.Over():
		return v.Say("not finished")
	case !won:
		return v.Say("drawn")
	case !r.Diced():
		return v.Say("won by %s", r.Name(winner))
	default:
		return v.Say("%d points to %s", g.Result.Points, r.Name(winner))
	}
}
