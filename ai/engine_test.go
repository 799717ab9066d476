package ai_test

import (
	"context"
	"errors"
	"slices"
	"testing"

	"zar/ai"
	"zar/engine/dice"
	"zar/engine/game"
	"zar/engine/games"
	"zar/engine/tavla"
	"zar/engine/tzaar"
	"zar/engine/tzaarhex"
)

// ready returns the start of a game, rolled if it has dice.
func ready(g game.Game) *game.History {
	history := game.NewHistory(must(g.Start(game.Setup{})))
	history.SetRoll(dice.Nth(2))
	return history
}

// calls returns every call of an engine that takes a history.
func calls(e *ai.Engine, h *game.History, limits ai.Limits, move game.Move) map[string]error {
	ctx, results := context.Background(), map[string]error{}
	_, results["Search"] = e.Search(ctx, ai.Request{History: h, Limits: limits}, nil)
	_, _, results["Compare"] = e.Compare(ctx, ai.Request{History: h, Limits: limits}, move)
	_, results["Evaluate"] = e.Evaluate(ctx, h, limits.Depth)
	_, results["Rollout"] = e.Rollout(ctx, h, limits, nil)
	_, results["Cube"] = e.Cube(ctx, h, limits, nil)
	_, results["ReviewTurn"] = e.ReviewTurn(ctx, h, move, limits)
	_, results["ReviewCube"] = e.ReviewCube(ctx, h, game.Double, limits)
	return results
}

func TestABadRequestIsAnErrorAtEveryLevelOfEveryGame(t *testing.T) {
	for _, g := range games.All() {
		start := ready(g)
		move := slices.Collect(start.Position().Moves())[0]
		over := ready(g)
		for random := must(ai.New(g, ai.Options{Level: "random"})); !over.Result().Over(); {
			over.SetRoll(dice.Stream("1").Roll(over.Len()))
			over.Play(must(random.Search(context.Background(), ai.Request{History: over}, nil)).Best())
		}
		foreign := []*game.History{nil, {}, game.NewHistory(nil), game.NewHistory(tavla.Position{}), game.NewHistory(tzaar.Position{}), game.NewHistory(tzaarhex.Position{})}
		for _, other := range games.All() {
			if other != g {
				foreign = append(foreign, ready(other))
			}
		}
		for _, level := range ai.Levels(g) {
			engine := must(ai.New(g, ai.Options{Level: level}))
			expect := func(want error, h *game.History, limits ai.Limits) {
				t.Helper()
				for call, err := range calls(engine, h, limits, move) {
					if !errors.Is(err, want) {
						t.Errorf("%s, %s, %s: got %v, want %v", g.Name(), level, call, err, want)
					}
				}
			}
			for _, h := range foreign {
				expect(ai.ErrWrongGame, h, ai.Limits{})
			}
			expect(ai.ErrGameOver, over, ai.Limits{})
			expect(ai.ErrOutOfRange, start, ai.Limits{Depth: -1})
			expect(ai.ErrOutOfRange, start, ai.Limits{Depth: 65})
		}
	}
}

func TestOnlyThePositionsOwnMovesAreTaken(t *testing.T) {
	for _, g := range games.All() {
		engine, history := must(ai.New(g, ai.Options{})), ready(g)
		for _, other := range games.All() {
			later := ready(other)
			later.Play(slices.Collect(later.Position().Moves())[0])
			later.SetRoll(dice.Nth(35))
			for _, move := range []game.Move{nil, game.Take, slices.Collect(later.Position().Moves())[0]} {
				if _, err := engine.Search(context.Background(), ai.Request{History: history, Moves: []game.Move{move}}, nil); !errors.Is(err, ai.ErrIllegalMove) {
					t.Errorf("%s with %v: got %v", g.Name(), move, err)
				}
			}
		}
	}
}

func TestBadOptionsAreRefused(t *testing.T) {
	for _, options := range []ai.Options{
		{Level: "nobody"},
		{Config: ai.Config{Threads: -1}},
		{Config: ai.Config{HashMB: 1 << 30}},
		{Config: ai.Config{EvalFile: "no/such/file"}},
		{Config: ai.Config{Parameters: map[string]int{"Nothing": 1}}},
	} {
		for _, g := range games.All() {
			if _, err := ai.New(g, options); err == nil {
				t.Errorf("%s took %+v", g.Name(), options)
			}
		}
	}
	if _, err := ai.New(nil, ai.Options{}); !errors.Is(err, ai.ErrUnsupported) {
		t.Errorf("no game: got %v", err)
	}
}

func TestAnEndedContextGivesAMoveButNoReview(t *testing.T) {
	ctx, cancel := context.WithCancel(context.Background())
	cancel()
	for _, g := range games.All() {
		engine, history := must(ai.New(g, ai.Options{})), ready(g)
		history.Play(must(engine.Search(ctx, ai.Request{History: history, Limits: ai.Limits{Infinite: true}}, nil)).Best())
		if _, err := engine.Review(ctx, history, ai.Limits{}); !errors.Is(err, context.Canceled) {
			t.Errorf("%s: got %v", g.Name(), err)
		}
	}
}

func TestAReviewJudgesEveryChanceToDoubleAndEveryReply(t *testing.T) {
	engine := must(ai.New(tavla.Game{}, ai.Options{}))
	history := game.NewHistory(must(tavla.Game{}.Start(game.Setup{Rules: game.Rules{Cube: true}})))
	for _, text := range []string{"31:8/5,6/5", "42:8/4,6/4", "double"} {
		history.Play(must(history.Position().ParseMove(text)))
	}
	if _, err := engine.Search(context.Background(), ai.Request{History: history}, nil); !errors.Is(err, ai.ErrMustDecide) {
		t.Errorf("a search before the reply: got %v", err)
	}
	history.Play(game.Drop)
	verdicts := must(engine.Review(context.Background(), history, ai.Limits{Depth: 2}))
	if first := verdicts[0]; first.Cube != nil || first.Move == nil {
		t.Errorf("nobody may double before the first move: got %+v", first)
	}
	for n, want := range []struct {
		action game.CubeAction
		mark   ai.Mark
	}{{game.NoDouble, ai.Fine}, {game.Double, ai.VeryBad}, {game.Drop, ai.VeryBad}} {
		if got := verdicts[n+1]; got.Cube.Played != want.action || got.Cube.Mark != want.mark || (got.Move != nil) != (n == 0) {
			t.Errorf("turn %d: got %+v", n+2, got.Cube)
		}
	}
}
