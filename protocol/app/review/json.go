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
	// adds tells that it adds to earlier reviews, among which the same errors would pile up.
	adds bool
}

// NewJSONReceiver returns a receiver that writes what [Run] writes as JSON.
func NewJSONReceiver(out io.Writer, display *progress.Display) Receiver {
	return jsonWriter{out: bufio.NewWriter(out), display: display}
}

// Rounded keeps the five decimals that JSON gets, and turns -0 into 0.
func Rounded(figure float64) float64 { return math.Round(figure*1e5)/1e5 + 0 }

func (jsonWriter) Expect(int) error { return nil }
func (jsonWriter) finish() error    { return nil }

func (w jsonWriter) Refused(found record.Found) error {
	if w.adds {
		return nil
	}
	err := json.NewEncoder(w.out).Encode(struct {
		File  string `json:"file"`
		Error string `json:"error"`
	}{found.Path, found.Err.Error()})
	return cmp.Or(err, w.out.Flush())
}

func (w jsonWriter) Match(r *Report) error {
	m := JSONMatch{
		File: r.Path, Rules: r.Match.RulesName(), MatchLength: r.Match.Rules.MatchLength, JudgedLength: r.Match.JudgedRules().MatchLength,
		Effort: r.effort, ID: r.ID, Date: r.Date, Version: jsonVersion, Tags: map[string]string{},
		Notices: append([]string{}, r.remarks...), Errors: append([]string{}, r.Match.Faults...),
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
			d := &decisions[i]
			switch player := r.Match.Players[d.Side()]; {
			case d.Resigned != nil:
				listed.Resignation = d.jsonResignation(player)
			case d.Cube != nil:
				listed.Cube = append(listed.Cube, d.jsonCube(player))
			default:
				listed.Moves = append(listed.Moves, d.jsonMove(player))
			}
		}
		m.Games = append(m.Games, listed)
	})
	w.display.Clear()
	return cmp.Or(json.NewEncoder(w.out).Encode(m), w.out.Flush())
}

func (r *Report) jsonPlayer(side game.Side) jsonPlayer {
	player := jsonPlayer{Name: r.Match.Players[side], Side: side.String(), JSONTally: r.Players[side].JSON(r.Diced())}
	if at := r.worst(side, (*Decision).isMove); at >= 0 {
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
	if d.Resigned != nil {
		return json.Marshal(d.jsonResignation(player))
	}
	if d.Cube != nil {
		return json.Marshal(d.jsonCube(player))
	}
	return json.Marshal(d.jsonMove(player))
}

func (d *Decision) jsonDecision(player string) JSONDecision {
	kind := ai.KindOf(d.Position)
	j := JSONDecision{
		Game: d.Game, Turn: d.Number, Player: player, Side: d.Side().String(), Position: game.Notation(d.Position), Dice: wording.Roll(d.Position),
		Move: d.Played.Moves[0].String(), Best: d.Best.Moves[0].String(), Loss: Rounded(d.Loss), Mark: d.Mark.String(),
	}
	if d.Resigned == nil {
		j.Kind, j.Whose = kind.Name, Whose(kind)
	}
	if d.IsMistake() {
		j.XGID = wording.XGID(d.Position)
	}
	return j
}

// Whose says whose game a kind is: "own", "opponent", "both", or "" for nobody's.
func Whose(kind ai.Kind) string {
	switch {
	case kind.Own && kind.Opponent:
		return "both"
	case kind.Own:
		return "own"
	case kind.Opponent:
		return "opponent"
	}
	return ""
}

func (d *Decision) jsonResignation(player string) *jsonResignation {
	return &jsonResignation{d.jsonDecision(player), d.Resigned.Points, d.Resigned.Conceded, scoreOf(d.Played, d.hasTriples())}
}

func (d *Decision) jsonMove(player string) jsonMove {
	score := scoreOf(d.Played, false)
	move := jsonMove{
		JSONDecision: d.jsonDecision(player), Forced: d.Forced, Win: score.Win, MWC: score.MWC, Depth: d.Best.Depth,
		Cubeful: score.Cubeful, ThrewWin: d.ThrewWin(), JSONNotes: JSONNotes{d.Comment, d.Thought},
	}
	if d.Luck != nil {
		move.Luck = new(Rounded(d.Luck.Normalised))
	}
	if d.Played.Score.Chances != nil {
		move.Counted = &d.Counted
	}
	if d.IsMistake() {
		move.Why = wording.English().Why(d.Position, d.Best, d.Played)
	}
	for _, line := range d.Choices {
		move.Choices = append(move.Choices, jsonLine{line.Moves[0].String(), Rounded(review.Loss(d.Best.Score, line.Score)), scoreOf(line, d.hasTriples())})
	}
	return move
}

func (d *Decision) jsonCube(player string) jsonCube {
	return jsonCube{d.jsonDecision(player), d.Fault(), d.Counted, d.jsonCubeReport(), scoreOf(d.Played, d.hasTriples()), JSONNotes{d.Comment, d.Thought}}
}

func (d *Decision) jsonCubeReport() jsonCubeReport {
	r := d.Cube
	j := jsonCubeReport{
		NoDouble: Rounded(r.NoDouble), DoubleTake: Rounded(r.DoubleTake), DoubleDrop: Rounded(r.DoubleDrop),
		Action: r.Action.String(), Reply: r.Reply.String(), TooGood: r.TooGood(),
	}
	if s := d.Stakes; s != nil {
		j.TakePoint, j.LiveTakePoint = new(Rounded(s.TakePoint)), new(Rounded(s.LiveTakePoint))
		j.GammonValue, j.DoubledGammonValue = new(Rounded(s.MarsValue)), new(Rounded(s.DoubledMarsValue))
	}
	return j
}

func (d *Decision) jsonQuestion() *jsonQuestion {
	place := d.jsonDecision("")
	q := &jsonQuestion{
		Side: place.Side, Position: place.Position, Dice: place.Dice, Best: place.Best,
		JSONScore: scoreOf(d.Best, d.hasTriples()), JSONNotes: JSONNotes{Comment: d.Comment},
	}
	if d.Cube != nil {
		q.Cube = new(d.jsonCubeReport())
	} else {
		q.Choices = d.jsonMove("").Choices
	}
	return q
}

func scoreOf(line ai.Line, triples bool) JSONScore {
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
	if triples {
		s.WinTriple, s.LoseTriple = new(Rounded(c.WinTriple)), new(Rounded(c.LoseTriple))
	}
	if c.HasCube {
		s.Cubeful = new(Rounded(c.Cubeful))
	}
	if c.InMatch {
		s.MWC = new(Rounded(c.MWC))
	}
	return s
}
