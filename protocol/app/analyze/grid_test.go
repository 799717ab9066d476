package analyze

import (
	"context"
	"errors"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"zar/engine/dice"
	"zar/engine/game"
	"zar/engine/games"
	"zar/protocol/app/lang"
	"zar/protocol/options"
)

// randomRequest asks about a position after some random turns, with or without dice, under any rules and limits.
func randomRequest(t *testing.T, rng *rand.Rand) Request {
	name := [...]string{"backgammon+Cube", "backgammon+Cube", "backgammon+Jacoby+Beaver", "tavla", "nardy+Cube"}[rng.IntN(5)]
	g, rules, _ := games.ParseRules(name)
	rules.MatchLength = [...]int{0, 5}[rng.IntN(2)]
	position, err := g.Start(game.Setup{Rules: rules, Score: [2]int{rng.IntN(3), rng.IntN(3)}})
	if err != nil {
		t.Fatal(err)
	}
	roll := func() game.Position { return position.(game.Diced).WithRoll(dice.Nth(rng.UintN(36))) }
	for range 1 + rng.IntN(30) {
		if len(game.Decisions(position)) > 0 && rng.IntN(40) == 0 {
			position = position.Play(game.Double).Play(game.Take)
		}
		position = roll()
		moves := slices.Collect(position.Moves())
		position = position.Play(moves[rng.IntN(len(moves))])
	}
	switch choice := rng.IntN(5); {
	case choice < 2:
		position = roll()
	case choice == 2 && len(game.Decisions(position)) > 0:
		position = position.Play(game.Double)
	}
	limits := [...]Limits{{Depth: new(1)}, {Depth: new(2)}, {Depth: new(3)}, {Nodes: new(int64(3000))}}[rng.IntN(4)]
	return Request{Position: position.String(), Rules: games.RulesOf(position), Limits: limits, Top: new(1)}
}

func solve(t *testing.T, solver *Solver, request Request) Answer {
	t.Helper()
	q, err := request.Question(Defaults{Settings: options.Default()})
	if err != nil {
		t.Fatalf("%+v: %v", request, err)
	}
	answer, err := solver.Solve(t.Context(), q)
	if err != nil {
		t.Fatalf("%+v: %v", request, err)
	}
	return answer
}

func TestEachRollIsWhatIsSaidOfItAlone(t *testing.T) {
	rng, solver := rand.New(rand.NewPCG(1, 1)), new(Solver)
	for range 16 {
		request := randomRequest(t, rng)
		request.Rolls, request.Top = true, new(2)
		answer := solve(t, solver, request)
		if want := 21 * max(len(answer.Moves), 1); len(answer.Rolls) != want {
			t.Fatalf("%s has %d rolls, want %d", request.Position, len(answer.Rolls), want)
		}
		for n, roll := range answer.Rolls {
			before := answer.Position
			if len(answer.Moves) > 0 {
				before = answer.Moves[n/21].Result
			}
			if answer.Cube != nil && answer.Cube.report.Offered {
				before = roll.Position
			}
			alone := solve(t, solver, Request{Position: before, Dice: Dice(dice.Distinct()[n%21].String()), Rules: request.Rules, Limits: request.Limits})
			if alone.Position != roll.Position || !reflect.DeepEqual(alone.Moves[0], roll.Choice) {
				t.Errorf("%s has %+v in the grid, and %+v alone", roll.Position, roll.Choice, alone.Moves[0])
			}
		}
	}
}

func TestEachScoreIsWhatIsSaidOfItsXGID(t *testing.T) {
	rng, solver, changed := rand.New(rand.NewPCG(2, 2)), new(Solver), 0
	for range 20 {
		request := randomRequest(t, rng)
		request.Scores = new(4)
		answer := solve(t, solver, request)
		if len(answer.AtScores) < 17 {
			t.Fatalf("%s has %d scores", request.Position, len(answer.AtScores))
		}
		for _, cell := range answer.AtScores {
			asked := Request{Position: cell.Position, Limits: request.Limits}
			if strings.HasPrefix(request.Rules, "backgammon") {
				asked.Position = cell.XGID
			}
			alone := solve(t, solver, asked)
			move, scores := "", alone.Scores
			if len(alone.Moves) > 0 {
				move, scores = alone.Moves[0].Move, alone.Moves[0].Scores
			}
			if move != cell.Move || scores != cell.Scores || !sameCube(alone.Cube, cell.Cube) {
				t.Errorf("%s has %+v in the grid, and %+v alone", asked.Position, cell, alone)
			}
			checkAway(t, cell, alone.entry.Position)
			if cell.Changed {
				changed++
			} else if cell.Cost.Value != 0 {
				t.Errorf("%s costs %v with the same answer", asked.Position, cell.Cost)
			}
		}
		for _, l := range lang.All() {
			if page := answer.Page(l); strings.Contains(page, "%!") {
				t.Errorf("a verb is left in %s", page)
			}
		}
	}
	if changed == 0 {
		t.Error("no answer changes with the score")
	}
}

func sameCube(a, b *Cube) bool {
	if a == nil || b == nil {
		return a == b
	}
	return a.NoDouble == b.NoDouble && a.DoubleTake == b.DoubleTake && a.Action == b.Action && a.Reply == b.Reply && a.TakePoint == b.TakePoint
}

// checkAway holds a cell's heads to its position.
func checkAway(t *testing.T, cell AtScore, position game.Position) {
	scored, side := position.(game.Scored), position.Turn()
	if game.MustDecide(position) {
		side = side.Other()
	}
	var away []int
	if length := scored.Rules().MatchLength; length > 0 {
		away = []int{length - scored.Score()[side], length - scored.Score()[side.Other()]}
	}
	if !slices.Equal(away, cell.Away) || position.(game.Cubed).Cube().Crawford != cell.Crawford {
		t.Errorf("%s is not at %v, Crawford %v", position, cell.Away, cell.Crawford)
	}
}

func TestAGridThatIsStoppedIsNoAnswer(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	q, err := (&Request{Rolls: true}).Question(Defaults{Settings: options.Default()})
	if err != nil {
		t.Fatal(err)
	}
	q.Progress.Grid = func(done, all int) {
		if done > 1 || all != 21 {
			t.Errorf("it went on to %d of %d", done, all)
		}
		stop()
	}
	if _, err := new(Solver).Solve(ctx, q); !errors.Is(err, ErrStopped) {
		t.Errorf("got %v", err)
	}
}
