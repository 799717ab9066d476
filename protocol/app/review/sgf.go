package review

import (
	"bufio"
	"cmp"

	"zar/ai"
	"zar/engine/game"
	"zar/engine/tavla"
	"zar/protocol/app/progress"
	"zar/protocol/format/record"
)

// sgfWriter writes matches with their analysis, as gnubg saves them.
type sgfWriter struct {
	out     *bufio.Writer
	display *progress.Display
	// equityFile is gnubg's match equity table, or "" if that is not known.
	equityFile string
	// engine has that table. It is built for the first cube decision in a match.
	engine  *ai.Engine
	written int
}

func (*sgfWriter) Expect(int) error           { return nil }
func (*sgfWriter) Refused(record.Found) error { return nil }
func (*sgfWriter) finish() error              { return nil }

func (w *sgfWriter) Match(r *Report) (err error) {
	w.written++
	if w.written == 2 {
		Remark(w.display, "the output holds several matches, and gnubg reads only the first: review them one at a time")
	}
	for _, remark := range r.Place(r.Match.SGFRemarks()...) {
		Remark(w.display, remark)
	}
	if r.Question != nil {
		Remark(w.display, r.Place("SGF holds no analysis of a position in which nothing was played")[0])
	}
	r.byGame(r.Decisions, func(g *record.Game, own []Decision, _ int) { err = cmp.Or(err, w.annotate(g, own)) })
	w.display.Clear()
	return cmp.Or(err, record.WriteSGF(w.out, r.Match), w.out.Flush())
}

// annotate gives a game's turns the verdicts of its decisions.
func (w *sgfWriter) annotate(g *record.Game, decisions []Decision) error {
	type place struct {
		number int
		move   game.Move
	}
	byPlace := map[place]*Decision{}
	for i := range decisions {
		byPlace[place{decisions[i].Number, decisions[i].Played.Moves[0]}] = &decisions[i]
	}
	for n := range g.Turns {
		turn := &g.Turns[n]
		d := byPlace[place{turn.Number, turn.Move}]
		if d == nil {
			continue
		}
		turn.Analysis = &record.Analysis{Mark: int(d.Mark), Candidates: d.candidates()}
		if d.Luck != nil {
			turn.Analysis.Luck = &d.Luck.Normalised
		}
		cube := byPlace[place{turn.Number, game.NoDouble}]
		switch {
		case d.Cube != nil && turn.Move != game.Beaver:
			// gnubg keeps one analysis for a double and its reply, so both get the surer one.
			cube = d
			for _, action := range [...]game.CubeAction{game.Double, game.Take, game.Drop} {
				if other := byPlace[place{turn.Number, action}]; other != nil && other.Cube.Trials > cube.Cube.Trials {
					cube = other
				}
			}
		case cube != nil:
			turn.Analysis.RollMark = int(cube.Mark)
		default:
			continue
		}
		var err error
		turn.Analysis.Cube, err = w.cubeAnalysis(cube)
		if err != nil {
			return err
		}
	}
	return nil
}

func (d *Decision) evaluation(line ai.Line) record.Evaluation {
	c := line.Score.Chances
	e := record.Evaluation{Chances: [5]float64{c.Win, c.WinMars, 0, c.LoseMars, 0}, Depth: line.Depth}
	if d.hasTriples() {
		e.Chances[2], e.Chances[4] = c.WinTriple, c.LoseTriple
	}
	return e
}

func (d *Decision) candidates() (candidates []record.Candidate) {
	for _, line := range d.Choices {
		candidates = append(candidates, record.Candidate{Evaluation: d.evaluation(line), Move: line.Moves[0].(tavla.Move), Equity: line.Score.Chances.Normalised})
	}
	return candidates
}

// cubeAnalysis writes the equities of a match as the chances from which gnubg, by its own table, gets them back.
func (w *sgfWriter) cubeAnalysis(d *Decision) (*record.CubeAnalysis, error) {
	a := &record.CubeAnalysis{Evaluation: d.evaluation(d.Played), Cubeless: d.Played.Score.Chances.Equity, NoDouble: d.Cube.NoDouble, DoubleTake: d.Cube.DoubleTake}
	if d.Cube.Reply == game.Beaver {
		a.DoubleTake /= 2
	}
	if d.Position.(game.Scored).Rules().MatchLength == 0 {
		return a, nil
	}
	var err error
	if w.engine == nil {
		if w.equityFile == "" {
			Remark(w.display, "gnubg is not installed here, and its match equity table will shift the cube's equities a little: --option MatchEquityFile names that table")
		}
		w.engine, err = ai.New(tavla.Game{}, ai.Options{Config: ai.Config{MatchEquityFile: w.equityFile}})
		if err != nil {
			return nil, err
		}
	}
	stakes, err := w.engine.Stakes(d.Position)
	chance := func(equity float64) float64 { return stakes.Lost + (equity+1)/2*(stakes.Won-stakes.Lost) }
	a.NoDouble, a.DoubleTake = chance(a.NoDouble), chance(a.DoubleTake)
	return a, err
}
