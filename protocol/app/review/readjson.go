package review

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"iter"
	"slices"
	"time"
	"unicode/utf8"

	"zar/ai"
	"zar/engine/game"
	"zar/engine/games"
	"zar/protocol/format/plaintext"
	"zar/protocol/format/record"
)

// maxReviewBytes is the most that the JSON of one match may take.
const maxReviewBytes = 256 << 20

// ReadJSON yields the reviews that [Run] wrote as JSON to a path, without a search. One with an Err comes last.
func ReadJSON(path string, input io.Reader) iter.Seq[*Report] {
	return func(yield func(*Report) bool) {
		limited := &io.LimitedReader{R: plaintext.Decode(input, nil)}
		for decoder, n := json.NewDecoder(limited), 1; ; n++ {
			var text json.RawMessage
			var r *Report
			limited.N = maxReviewBytes
			err := decoder.Decode(&text)
			switch {
			case limited.N <= 0:
				err = fmt.Errorf("it is longer than the limit of %d MiB", maxReviewBytes>>20)
			case errors.Is(err, io.EOF):
				return
			case err == nil:
				r, err = parseReport(text)
			}
			if err != nil {
				yield(&Report{Found: record.Found{Path: path, Err: fmt.Errorf("review %d cannot be read as JSON of zar review: %w", n, err)}})
				return
			}
			if r == nil {
				continue
			}
			r.Nth = n
			if !yield(r) {
				return
			}
		}
	}
}

// parseReport returns nil for the error of a file that was not reviewed, which the review has reported.
func parseReport(text []byte) (*Report, error) {
	var m JSONMatch
	err := json.Unmarshal(text, &m)
	switch {
	case m.Version > jsonVersion:
		return nil, fmt.Errorf("it has version %d, and this zar reads up to version %d", m.Version, jsonVersion)
	case !utf8.Valid(text):
		return nil, errors.New("it is not UTF-8: save it as that")
	case err != nil || m.Error != "":
		return nil, err
	}
	if _, err := time.Parse(time.DateOnly, m.Date); err != nil && m.Date != "" {
		return nil, fmt.Errorf("the date %.40q is not written like 2026-03-14", m.Date)
	}
	g, rules, err := games.ParseRules(m.Rules)
	if err != nil {
		return nil, err
	}
	rules.MatchLength = m.MatchLength
	match := &record.Match{Game: g, Rules: rules, Players: [2]string{m.Players[game.P1].Name, m.Players[game.P2].Name}}
	r := &Report{Found: record.Found{Path: m.File, Match: match}, ID: m.ID, Date: m.Date}
	rules.MatchLength = m.JudgedLength
	for _, listed := range m.Games {
		outcome, errResult := named(listed.Result, game.Draw)
		decisions, err := listed.decisions(g, rules)
		if err := cmp.Or(errResult, err); err != nil {
			return nil, fmt.Errorf("game %d, %w", listed.Game, err)
		}
		played := record.Game{Number: listed.Game, Score: listed.Score, Result: game.Result{Outcome: outcome, Points: listed.Points}}
		played.Pair, played.Leg = listed.Pair, listed.Leg
		for _, d := range decisions {
			r.add(d)
			played.Turns = append(played.Turns, record.Turn{Position: d.Position, Move: d.Played.Moves[0], Number: d.Number})
		}
		match.Games = append(match.Games, played)
	}
	if m.Question != nil {
		d, err := m.Question.decision(g, rules)
		if err != nil {
			return nil, err
		}
		d.Asked = true
		r.add(d)
	}
	return r, nil
}

func (q *jsonQuestion) decision(of game.Game, rules game.Rules) (Decision, error) {
	place := JSONDecision{Game: 1, Turn: 1, Position: q.Position, Dice: q.Dice, Move: q.Best, Best: q.Best, Mark: ai.Fine.String()}
	if q.Cube != nil {
		return (&jsonCube{JSONDecision: place, Cube: *q.Cube, JSONScore: q.JSONScore}).decision(of, rules)
	}
	return (&jsonMove{JSONDecision: place, Choices: q.Choices, Forced: len(q.Choices) < 2}).decision(of, rules)
}

// named returns the value up to the last that has a name.
func named[T interface {
	~uint8
	fmt.Stringer
}](name string, last T) (T, error) {
	for value := range last + 1 {
		if value.String() == name {
			return value, nil
		}
	}
	return 0, fmt.Errorf("%.40q stands where a word like %q should", name, last)
}

func (g *jsonGame) decisions(of game.Game, rules game.Rules) ([]Decision, error) {
	var decisions []Decision
	for _, cube := range g.Cube {
		d, err := cube.decision(of, rules)
		if err != nil {
			return nil, fmt.Errorf("turn %d: %w", cube.Turn, err)
		}
		decisions = append(decisions, d)
	}
	for _, move := range g.Moves {
		d, err := move.decision(of, rules)
		if err != nil {
			return nil, fmt.Errorf("turn %d: %w", move.Turn, err)
		}
		decisions = append(decisions, d)
	}
	slices.SortStableFunc(decisions, func(a, b Decision) int { return cmp.Compare(a.Number, b.Number) })
	return decisions, nil
}

func (j *JSONDecision) decision(of game.Game, rules game.Rules) (d Decision, err error) {
	const mostLoss = 1e6
	d.Game, d.Number, d.Loss = j.Game, j.Turn, j.Loss
	d.Mark, err = named(j.Mark, ai.VeryBad)
	if err != nil {
		return d, err
	}
	if d.Loss < 0 || d.Loss > mostLoss {
		return d, fmt.Errorf("a loss cannot be %g", d.Loss)
	}
	d.Position, err = of.Parse(j.Position, rules)
	return d, err
}

func (j *jsonCube) decision(of game.Game, rules game.Rules) (Decision, error) {
	place, err := j.JSONDecision.decision(of, rules)
	if err != nil {
		return place, err
	}
	if len(game.Decisions(place.Position)) == 0 {
		return place, ai.ErrNoDecision
	}
	played, errPlayed := named(j.Move, game.Beaver)
	action, errAction := named(j.Cube.Action, game.Double)
	reply, errReply := named(j.Cube.Reply, game.Beaver)
	line := j.line(nil)
	d := cubeDecision(ai.CubeTurn{Position: place.Position, Played: played, Loss: place.Loss, Mark: place.Mark, Report: ai.CubeReport{
		Estimate: ai.Estimate{Score: line.Score, Depth: line.Depth, Trials: line.Trials, Margin: line.Margin},
		NoDouble: j.Cube.NoDouble, DoubleTake: j.Cube.DoubleTake, DoubleDrop: j.Cube.DoubleDrop,
		Action: action, Reply: max(reply, game.Take), Offered: game.MustDecide(place.Position),
	}})
	d.Game, d.Number, d.Counted = place.Game, place.Number, j.Counted
	d.Comment, d.Thought = j.Comment, j.Thought
	return d, cmp.Or(errPlayed, errAction, errReply)
}

func (j *jsonMove) decision(of game.Game, rules game.Rules) (Decision, error) {
	d, err := j.JSONDecision.decision(of, rules)
	if err != nil {
		return d, err
	}
	d.Forced, d.Counted = j.Forced, !j.Forced
	if j.Counted != nil {
		d.Counted = *j.Counted
	}
	d.Comment, d.Thought = j.Comment, j.Thought
	score := JSONScore{Win: j.Win, MWC: j.MWC, Cubeful: j.Cubeful, Depth: j.Depth}
	if j.Luck != nil {
		d.Luck = &ai.Luck{Normalised: *j.Luck}
	}
	if j.Dice != "" {
		score.Normalised = new(0.0)
	}
	played, errPlayed := parseMove(d.Position, j.Move)
	best, errBest := parseMove(d.Position, j.Best)
	d.Played, d.Best = score.line(played), score.line(best)
	for _, choice := range j.Choices {
		move, err := parseMove(d.Position, choice.Move)
		if err != nil {
			return d, err
		}
		d.Choices = append(d.Choices, choice.line(move))
	}
	if at := indexOf(d.Choices, played); at >= 0 {
		d.Best, d.Played = d.Choices[0], d.Choices[at]
	}
	return d, cmp.Or(errPlayed, errBest)
}

// parseMove reads a move, and no cube action.
func parseMove(position game.Position, text string) (game.Move, error) {
	move, err := position.ParseMove(text)
	if _, ok := move.(game.Decision); ok {
		return nil, fmt.Errorf("%s is not a move", move)
	}
	return move, err
}

func (s JSONScore) line(move game.Move) ai.Line {
	line := ai.Line{Moves: []game.Move{move}, Score: ai.Score{Mate: s.Mate, CP: orZero(s.CP)}, Depth: s.Depth, Trials: s.Trials, Margin: s.Margin, DiffMargin: s.DiffMargin}
	if s.Normalised != nil {
		line.Score.Chances = &ai.Chances{
			Normalised: *s.Normalised, Equity: orZero(s.Equity), Win: s.Win, WinMars: orZero(s.WinMars), LoseMars: orZero(s.LoseMars),
			HasCube: s.Cubeful != nil, Cubeful: orZero(s.Cubeful), InMatch: s.MWC != nil, MWC: orZero(s.MWC),
		}
	}
	return line
}

func orZero[T int | float64](figure *T) T {
	if figure == nil {
		return 0
	}
	return *figure
}
