package review

import (
	"bufio"
	"cmp"
	"encoding/json"
	"io"
	"math"
	"slices"

	"zar/ai"
	"zar/ai/review"
	"zar/engine/game"
	"zar/protocol/app/internal/wording"
	"zar/protocol/app/progress"
	"zar/protocol/format/record"
)

// jsonWriter writes one object for each match.
type jsonWriter struct {
	out     *bufio.Writer
	display *progress.Display
}

// NewJSONReceiver returns a receiver that writes what [Run] writes as JSON. With it a program need not link the web page's templates.
func NewJSONReceiver(out io.Writer, display *progress.Display) Receiver {
	return jsonWriter{bufio.NewWriter(out), display}
}

// Rounded keeps the five decimals that JSON gets, and turns -0 into 0.
func Rounded(figure float64) float64 { return math.Round(figure*1e5)/1e5 + 0 }

func (jsonWriter) Expect(int) error { return nil }
func (jsonWriter) finish() error    { return nil }

func (w jsonWriter) Refused(found record.Found) error {
	err := json.NewEncoder(w.out).Encode(struct {
		File  string `json:"file"`
		Error string `json:"error"`
	}{found.Path, found.Err.Error()})
	return cmp.Or(err, w.out.Flush())
}

func (w jsonWriter) Match(r *Report) error {
	m := JSONMatch{
		File: r.Path, Rules: r.Match.RulesName(), MatchLength: r.Match.Rules.MatchLength, JudgedLength: r.Match.JudgedRules().MatchLength,
		ID: r.ID, Date: r.Date, Version: jsonVersion, Tags: map[string]string{},
		Notices: append([]string{}, r.Match.Remarks()...), Errors: append([]string{}, r.Match.Faults...),
	}
	for _, tag := range slices.Backward(r.Match.Tags) { // so that the first of a name stays
		m.Tags[tag.Name] = tag.Value
	}
	for side := range game.P2 + 1 {
		m.Players[side] = r.jsonPlayer(side)
	}
	if r.Question != nil {
		m.Question = r.Question.jsonQuestion()
	}
	r.byGame(r.Decisions, func(g *record.Game, decisions []Decision, _ int) {
		listed := jsonGame{Game: g.Number, Score: g.Score, Result: g.Result.Outcome.String(), Points: g.Result.Points, Moves: []jsonMove{}, Pair: g.Pair, Leg: g.Leg, Comment: g.Comment}
		for i := range decisions {
			if d := &decisions[i]; d.Cube == nil {
				listed.Moves = append(listed.Moves, d.jsonMove(r.Match.Players[d.Side()]))
			} else {
				listed.Cube = append(listed.Cube, d.jsonCube(r.Match.Players[d.Side()]))
			}
		}
		m.Games = append(m.Games, listed)
	})
	w.display.Clear()
	return cmp.Or(json.NewEncoder(w.out).Encode(m), w.out.Flush())
}

func (r *Report) jsonPlayer(side game.Side) jsonPlayer {
	player := jsonPlayer{Name: r.Match.Players[side], Side: side.String(), JSONTally: r.Players[side].JSON(r.Diced())}
	if at := r.worst(side, func(d *Decision) bool { return d.Cube == nil }); at >= 0 {
		player.Worst = new(r.Decisions[at].jsonMove(player.Name))
	}
	if at := r.worst(side, func(d *Decision) bool { return d.Cube != nil }); at >= 0 {
		player.WorstCube = new(r.Decisions[at].jsonCube(player.Name))
	}
	return player
}

func marksOf(s *review.Summary) JSONMarks {
	return JSONMarks{s.Marks[ai.Doubtful], s.Marks[ai.Bad], s.Marks[ai.VeryBad]}
}

// JSON returns the tally's fields. Only a game with dice has luck and PR.
func (t *Tally) JSON(diced bool) JSONTally {
	s := &t.Moves
	j := JSONTally{
		Moves: s.Moves, Unforced: s.Unforced, Loss: Rounded(s.Loss), ErrorRate: Rounded(s.ErrorRate()),
		Rating: t.scale.Rating(t.Rate()), Provisional: t.Rate().Few(), JSONMarks: marksOf(s),
	}
	if diced {
		j.Luck, j.Decisions, j.PR, j.CheckerPR = new(Rounded(s.Luck)), new(t.Rate().Decisions), new(Rounded(t.Rate().PR())), new(Rounded(t.Moves.Rate.PR()))
	}
	if t.Cube.Moves > 0 {
		j.Cube = &jsonCubeTally{
			t.Cube.Rate.Decisions, Rounded(t.Cube.Loss), Rounded(t.Cube.Rate.PR()), marksOf(&t.Cube),
			t.faults[game.NoDouble], t.faults[game.Double], t.faults[game.Take] + t.faults[game.Beaver], t.faults[game.Drop],
		}
	}
	return j
}

// JSON returns the decision as a review writes it.
func (d *Decision) JSON(player string) (json.RawMessage, error) {
	if d.Cube != nil {
		return json.Marshal(d.jsonCube(player))
	}
	return json.Marshal(d.jsonMove(player))
}

func (d *Decision) jsonDecision(player string) JSONDecision {
	return JSONDecision{
		Game: d.Game, Turn: d.Number, Player: player, Side: d.Side().String(), Position: game.Notation(d.Position), Dice: wording.Roll(d.Position),
		Move: d.Played.Moves[0].String(), Best: d.Best.Moves[0].String(), Loss: Rounded(d.Loss), Mark: d.Mark.String(),
	}
}

func (d *Decision) jsonMove(player string) jsonMove {
	score := scoreOf(d.Played)
	move := jsonMove{
		JSONDecision: d.jsonDecision(player), Forced: d.Forced, Win: score.Win, MWC: score.MWC, Depth: d.Best.Depth,
		Cubeful: score.Cubeful, Kind: ai.KindOf(d.Position), ThrewWin: d.ThrewWin(), JSONNotes: JSONNotes{d.Comment, d.Thought},
	}
	if d.Luck != nil {
		move.Luck = new(Rounded(d.Luck.Normalised))
	}
	if d.Played.Score.Chances != nil {
		move.Counted = &d.Counted
	}
	for _, line := range d.Choices {
		move.Choices = append(move.Choices, jsonLine{line.Moves[0].String(), Rounded(review.Loss(d.Best.Score, line.Score)), scoreOf(line)})
	}
	return move
}

func (d *Decision) jsonCube(player string) jsonCube {
	r := d.Cube
	return jsonCube{
		d.jsonDecision(player), d.Fault(), d.Counted,
		jsonCubeReport{Rounded(r.NoDouble), Rounded(r.DoubleTake), Rounded(r.DoubleDrop), r.Action.String(), r.Reply.String()}, scoreOf(d.Played),
		JSONNotes{d.Comment, d.Thought},
	}
}

func (d *Decision) jsonQuestion() *jsonQuestion {
	place := d.jsonDecision("")
	q := &jsonQuestion{
		Side: place.Side, Position: place.Position, Dice: place.Dice, Best: place.Best,
		JSONScore: scoreOf(d.Best), JSONNotes: JSONNotes{Comment: d.Comment},
	}
	if d.Cube != nil {
		q.Cube = new(d.jsonCube("").Cube)
	} else {
		q.Choices = d.jsonMove("").Choices
	}
	return q
}

func scoreOf(line ai.Line) JSONScore {
	s := JSONScore{
		Win: Rounded(review.WinningChance(line.Score)), Mate: line.Score.Mate,
		Depth: line.Depth, Trials: line.Trials, Margin: Rounded(line.Margin), DiffMargin: Rounded(line.DiffMargin),
	}
	c := line.Score.Chances
	if c == nil {
		if s.Mate == 0 {
			s.CP = new(line.Score.CP)
		}
		return s
	}
	s.Normalised, s.Equity, s.WinMars, s.LoseMars = new(Rounded(c.Normalised)), new(Rounded(c.Equity)), new(Rounded(c.WinMars)), new(Rounded(c.LoseMars))
	if c.HasCube {
		s.Cubeful = new(Rounded(c.Cubeful))
	}
	if c.InMatch {
		s.MWC = new(Rounded(c.MWC))
	}
	return s
}
