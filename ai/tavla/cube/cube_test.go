package cube

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"zar/ai/tavla/internal/eval"
	"zar/ai/tavla/internal/sample"
	"zar/ai/tavla/met"
	"zar/engine/dice"
	"zar/engine/game"
	"zar/engine/tavla"
)

func gameOf(terms Terms) *Game {
	terms.Rules.Cube = true
	return NewGame(terms, met.Cubeful(tavla.Tavla, terms.Rules))
}

// bruteForce solves a game with nothing but the rules, in points or in the chance of winning the match, for P1.
type bruteForce struct {
	table *met.Table
	known map[tavla.Position]float64
}

func (f bruteForce) payoff(p tavla.Position, result game.Result) float64 {
	length, score := p.Rules().MatchLength, p.Score()
	if length == 0 {
		return float64(result.PointsFor(game.P1))
	}
	at := met.Away{Own: length - score[game.P1], Other: length - score[game.P2]}
	if result.Outcome == game.P1Win {
		return f.table.AfterWin(at, result.Points).Float()
	}
	return 1 - f.table.AfterWin(at.Flipped(), result.Points).Float()
}

func bestFor(side game.Side, values []float64) float64 {
	if side == game.P1 {
		return slices.Max(values)
	}
	return slices.Min(values)
}

// rolling is the value if the side to move makes no cube action.
func (f bruteForce) rolling(p tavla.Position) float64 {
	mean, known := f.known[p]
	if known {
		return mean
	}
	for _, roll := range dice.Distinct() {
		var values []float64
		for move := range p.Rolled(roll).Moves() {
			values = append(values, f.value(p.Rolled(roll).After(move.(tavla.Move))))
		}
		mean += bestFor(p.Turn(), values) * float64(roll.Ways()) / 36
	}
	f.known[p] = mean
	return mean
}

func (f bruteForce) value(p tavla.Position) float64 {
	if p.Result().Over() {
		return f.payoff(p, p.Result())
	}
	var values []float64
	if !p.MustDecide() {
		values = append(values, f.rolling(p))
	}
	for _, decision := range p.Decisions() {
		values = append(values, f.value(p.Decide(decision.(game.CubeAction))))
	}
	return bestFor(p.Turn(), values)
}

func randomShort(rng *rand.Rand) (c tavla.Checkers) {
	for range 1 + rng.IntN(SolvedCheckers) {
		c[1+rng.IntN(1+rng.IntN(tavla.HomePoints))]++ // mostly low, or the solver would take long
	}
	return c
}

func TestShortBearOffsAgreeWithABruteForceSolver(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for _, c := range []struct {
		terms Terms
		cube  game.Cube
	}{
		{Terms{Rules: game.Rules{CubeLimit: 64}}, game.Cube{Value: 1}},
		{Terms{Rules: game.Rules{Jacoby: true, Beaver: true, CubeLimit: 64}}, game.Cube{Value: 1}},
		{Terms{Rules: game.Rules{CubeLimit: 64}}, game.Cube{Value: 2, Owned: true, Owner: game.P2}},
		{Terms{Rules: game.Rules{CubeLimit: 4}}, game.Cube{Value: 2, Owned: true}},
		{Terms{Rules: game.Rules{MatchLength: 7}, Score: [2]int{1, 4}}, game.Cube{Value: 1}},
		{Terms{Rules: game.Rules{MatchLength: 11}, Score: [2]int{5, 0}}, game.Cube{Value: 2, Owned: true}},
		{Terms{Rules: game.Rules{MatchLength: 5}, Score: [2]int{1, 4}}, game.Cube{Value: 1}},
		{Terms{Rules: game.Rules{MatchLength: 5}, Score: [2]int{2, 4}, Crawford: true}, game.Cube{Value: 1, Crawford: true}},
	} {
		g := gameOf(c.terms)
		f := bruteForce{met.Cubeful(tavla.Tavla, g.terms.Rules), map[tavla.Position]float64{}}
		var e Evaluator
		e.Use(g)
		for range 12 {
			board := sample.Board(randomShort(rng), randomShort(rng))
			p, err := tavla.NewPosition(board, game.P1, c.terms.Score, g.terms.Rules)
			if err == nil {
				p, err = p.WithCube(c.cube)
			}
			if err != nil {
				t.Fatal(err)
			}
			won, lost := f.payoff(p, game.Win(game.P1, c.cube.Value)), f.payoff(p, game.Win(game.P2, c.cube.Value))
			want := (2*f.value(p) - won - lost) / (won - lost)
			if got := e.Equity(&board, eval.Probabilities{}, g.State(c.cube, game.P1)).Float(); math.Abs(got-want) > 0.0002 {
				t.Errorf("%s under %+v: got %.5f, want %.5f", p, c.terms.Rules, got, want)
			}
		}
	}
}

func chance(share float64) uint16 { return uint16(share * eval.Certain) }

func TestTheLiveCubeHasTheKnownCashPoints(t *testing.T) {
	for name, c := range map[string]struct {
		terms Terms
		mars  float64
		want  float64
	}{
		"no mars":              {Terms{}, 0, 0.8},
		"every game a mars":    {Terms{}, 1, 3 / 4.5},
		"no redouble":          {Terms{Rules: game.Rules{CubeLimit: 2}}, 0, 0.75},
		"one redouble":         {Terms{Rules: game.Rules{CubeLimit: 4}}, 0, 1 - 0.25*0.75},
		"two points left each": {Terms{Rules: game.Rules{MatchLength: 2, OpeningDice: true}}, 0.3, met.Cubeful(tavla.Tavla, game.Rules{MatchLength: 2, OpeningDice: true}).AfterWin(met.Away{Own: 2, Other: 2}, 1).Float()},
	} {
		var l live
		l.set(eval.Probabilities{Win: chance(0.5), WinMars: chance(c.mars / 2), LoseMars: chance(c.mars / 2)}, game.P1)
		if got := float64(l.cashPoint(gameOf(c.terms).State(game.Cube{Value: 1}, game.P1))) / eval.Certain; math.Abs(got-c.want) > 0.001 {
			t.Errorf("%s: got %.4f, want %.4f", name, got, c.want)
		}
	}
}

func TestAtEveryScoreMoreWinsAreBetterAndALayerHoldsEveryState(t *testing.T) {
	board := tavla.StartBoard()
	var e Evaluator
	for n := range met.Longest * met.Longest {
		terms := Terms{Rules: game.Rules{MatchLength: met.Longest, TripleMars: n%2 == 0}, Score: [2]int{n / met.Longest, n % met.Longest}}
		g := gameOf(terms)
		e.Use(g)
		layer := e.Layers(g.State(game.Cube{Value: 1}, game.P1))
		for range 20 {
			if layer = layer.Next; len(layer.States) > mostStates {
				t.Fatalf("%v: a layer has %d states", terms.Score, len(layer.States))
			}
		}
		for _, s := range layer.States {
			last := -100 * eval.Point
			for win := 0.0; win <= 1; win += 0.125 {
				equity := e.Equity(&board, eval.Probabilities{Win: chance(win), WinMars: chance(win / 4), LoseMars: chance((1 - win) / 4)}, s)
				if equity < last-eval.Point/500 {
					t.Fatalf("%v, state %d: the equity falls from %.3f to %.3f at %g", terms.Score, s.id, last.Float(), equity.Float(), win)
				}
				last = equity
			}
		}
	}
}

func TestADecisionNamesBothActions(t *testing.T) {
	const tenth = eval.Point / 10
	money := gameOf(Terms{Rules: game.Rules{Beaver: true}}).State(game.Cube{Value: 1}, game.P1)
	trailer := gameOf(Terms{Rules: game.Rules{MatchLength: 5}, Score: [2]int{1, 4}}).State(game.Cube{Value: 1}, game.P1)
	for _, c := range []struct {
		state          *State
		noDouble, take eval.Equity
		want           Decision
	}{
		{money, 5 * tenth, 4 * tenth, Decision{5 * tenth, 4 * tenth, game.NoDouble, game.Take}},
		{money, 7 * tenth, 8 * tenth, Decision{7 * tenth, 8 * tenth, game.Double, game.Take}},
		{money, 9 * tenth, 12 * tenth, Decision{9 * tenth, 12 * tenth, game.Double, game.Drop}},
		{money, 11 * tenth, 20 * tenth, Decision{11 * tenth, 20 * tenth, game.NoDouble, game.Drop}},
		{money, tenth, -2 * tenth, Decision{tenth, -4 * tenth, game.NoDouble, game.Beaver}},
		{trailer, 2 * tenth, tenth, Decision{tenth, tenth, game.Double, game.Take}},
	} {
		if got := c.state.Weigh(c.noDouble, c.take); got != c.want {
			t.Errorf("got %+v, want %+v", got, c.want)
		}
	}
}

func TestTheShippedCorrectionIsWholeAndLeavesDecidedGamesAlone(t *testing.T) {
	if Shipped(tavla.Tavla).String() != tavlaText || Shipped(tavla.Nardy).String() != nardyText {
		t.Fatal("the file is not what its numbers write")
	}
	g, board := gameOf(Terms{}), tavla.StartBoard()
	plain, corrected := Evaluator{}, Evaluator{Correction: Shipped(tavla.Tavla)}
	for win, changes := range map[uint16]bool{0: false, chance(0.7): true, eval.Certain: false} {
		o, s := eval.Probabilities{Win: win, WinMars: win / 4}, g.State(game.Cube{Value: 1}, game.P1)
		if gap := (corrected.Equity(&board, o, s) - plain.Equity(&board, o, s)).Float(); (math.Abs(gap) > 0.001) != changes || math.Abs(gap) > 0.2 {
			t.Errorf("at %d it adds %.4f", win, gap)
		}
	}
}
