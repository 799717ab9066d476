package review

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"iter"
	"maps"
	"math"
	"slices"
	"sort"
	"time"
	"unicode/utf8"

	"zar/ai"
	"zar/ai/review"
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
		n := 0
		for text, err := range objects(plaintext.Decode(input, nil)) {
			n++
			var r *Report
			if err == nil {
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

// objects yields each JSON value of a text. An error comes last.
func objects(input io.Reader) iter.Seq2[json.RawMessage, error] {
	return func(yield func(json.RawMessage, error) bool) {
		limited := &io.LimitedReader{R: input}
		decoder := json.NewDecoder(limited)
		for {
			var text json.RawMessage
			limited.N = maxReviewBytes
			err := decoder.Decode(&text)
			if limited.N <= 0 {
				err = fmt.Errorf("it is longer than the limit of %d MiB", maxReviewBytes>>20)
			}
			if errors.Is(err, io.EOF) || !yield(text, err) || err != nil {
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
	match := &record.Match{Game: g, Rules: rules, Players: [2]string{m.Players[game.P1].Name, m.Players[game.P2].Name}, Faults: m.Errors}
	match.Cube = rules.Cube || m.JudgedLength != m.MatchLength
	for _, name := range slices.Sorted(maps.Keys(m.Tags)) {
		match.Tags = append(match.Tags, record.Tag{Name: name, Value: m.Tags[name]})
	}
	r := &Report{Found: record.Found{Path: m.File, Match: match}, ID: m.ID, Date: m.Date, saved: true, effort: m.Effort, remarks: m.Notices}
	rules.MatchLength = m.JudgedLength
	for _, listed := range m.Games {
		outcome, errResult := named(listed.Result, game.Draw)
		decisions, err := listed.decisions(g, rules)
		if err := cmp.Or(errResult, err); err != nil {
			return nil, fmt.Errorf("game %d, %w", listed.Game, err)
		}
		var turns []record.Turn
		for _, d := range decisions {
			d.Game = listed.Game
			r.add(d)
			if move := d.Played.Moves[0]; move != game.NoDouble && move != resign {
				turns = append(turns, record.Turn{Position: d.Position, Move: move, Number: d.Number, Comment: d.Comment, Thought: d.Thought})
			}
		}
		played := record.GameOfTurns(turns)
		played.Number, played.Score, played.Result = listed.Game, listed.Score, game.Result{Outcome: outcome, Points: listed.Points}
		played.Pair, played.Leg, played.Comment = listed.Pair, listed.Leg, listed.Comment
		match.Games = append(match.Games, played)
	}
	if m.Question != nil {
		d, err := m.Question.decision(g, rules)
		if err != nil {
			return nil, err
		}
		d.Asked, d.Comment = true, m.Question.Comment
		r.add(d)
		if len(match.Games) == 1 {
			match.Games[0].Turns = []record.Turn{{Position: d.Position, Number: 1, Comment: d.Comment}}
		}
	}
	return r, nil
}

func (q *jsonQuestion) decision(of game.Game, rules game.Rules) (Decision, error) {
	place := JSONDecision{Game: 1, Turn: 1, Position: q.Position, Dice: q.Dice, Move: q.Best, Best: q.Best, Mark: ai.Fine.String()}
	if q.Cube != nil {
		return (&jsonCube{JSONDecision: place, Cube: *q.Cube, JSONScore: q.JSONScore}).decision(of, rules)
	}
	return (&jsonMove{JSONDecision: place, Choices: q.Choices, Win: q.Win, Forced: len(q.Choices) < 2}).decision(of, rules)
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
	if g.Resignation != nil {
		d, err := g.Resignation.decision(of, rules)
		if err != nil {
			return nil, fmt.Errorf("the resignation: %w", err)
		}
		decisions = append(decisions, d)
	}
	return decisions, nil
}

func (j *jsonResignation) decision(of game.Game, rules game.Rules) (Decision, error) {
	place, errPlace := j.JSONDecision.decision(of, rules)
	side, errSide := named(j.Side, game.P2)
	if err := cmp.Or(errPlace, errSide, j.check(place.Position)); err != nil {
		return place, err
	}
	d := resignation(place.Position, Resigned{Side: side, Points: j.Points, Conceded: j.Conceded}, j.line(nil), place.Loss, place.Mark)
	d.Number, d.lacksTriples = place.Number, j.WinTriple == nil
	return d, nil
}

// check refuses a score that lacks its equity in a game with dice.
func (s JSONScore) check(position game.Position) error {
	if _, diced := position.(game.Diced); diced && s.Normalised == nil {
		return errors.New("a score lacks the field normalised")
	}
	return nil
}

// stakes is nil in a review of the first version.
func (j *jsonCubeReport) stakes() *ai.Stakes {
	if j.TakePoint == nil {
		return nil
	}
	return &ai.Stakes{TakePoint: *j.TakePoint, LiveTakePoint: orZero(j.LiveTakePoint), MarsValue: orZero(j.GammonValue), DoubledMarsValue: orZero(j.DoubledGammonValue)}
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
	d.Stakes, d.lacksTriples = j.Cube.stakes(), j.WinTriple == nil
	d.Comment, d.Thought = j.Comment, j.Thought
	return d, cmp.Or(errPlayed, errAction, errReply, j.check(d.Position), checkAction(d.Position, played))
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
	if _, diced := d.Position.(game.Diced); diced {
		score.Normalised = new(0.0)
	} else {
		score.CP = new(cpOf(j.Win))
	}
	for _, choice := range j.Choices {
		move, err := parseMove(d.Position, choice.Move)
		if err := cmp.Or(err, choice.check(d.Position)); err != nil {
			return d, err
		}
		d.Choices, d.lacksTriples = append(d.Choices, choice.line(move)), choice.WinTriple == nil
	}
	// A move that is none of the choices has only the scores beside it.
	lineOf := func(text string) (ai.Line, error) {
		if at := slices.IndexFunc(j.Choices, func(choice jsonLine) bool { return choice.Move == text }); at >= 0 {
			return d.Choices[at], nil
		}
		move, err := parseMove(d.Position, text)
		return score.line(move), err
	}
	var errPlayed, errBest error
	d.Played, errPlayed = lineOf(j.Move)
	d.Best, errBest = lineOf(j.Best)
	return d, cmp.Or(errPlayed, errBest)
}

// checkAction refuses a cube action that the position does not allow.
func checkAction(position game.Position, action game.CubeAction) error {
	if action.IsReply() != game.MustDecide(position) || action != game.NoDouble && !slices.Contains(game.Decisions(position), game.Decision(action)) {
		return fmt.Errorf("%s is not possible there", action)
	}
	return nil
}

// cpOf returns the score without dice that gives a chance of winning.
func cpOf(win float64) int {
	const most = 1 << 15
	return sort.Search(2*most, func(i int) bool { return Rounded(review.WinningChance(ai.Score{CP: i - most})) >= win }) - most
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
		line.Score.CP = int(math.Round(1000 * orZero(s.Equity)))
		line.Score.Chances = &ai.Chances{
			Normalised: *s.Normalised, Equity: orZero(s.Equity), Win: s.Win, WinMars: orZero(s.WinMars), LoseMars: orZero(s.LoseMars),
			WinTriple: orZero(s.WinTriple), LoseTriple: orZero(s.LoseTriple),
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
