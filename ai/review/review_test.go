package review

import (
	"context"
	"math"
	"slices"
	"testing"

	"zar/ai/search"
	"zar/engine/game"
	"zar/engine/tavla"
)

// tablePlayer scores a move from a table. It overlooks a move that is equity 1, unless it is asked for that move.
type tablePlayer struct {
	search.Player
	equity map[string]float64
	resets int
}

func (p *tablePlayer) Reset() { p.resets++ }

func (p *tablePlayer) Luck(game.Position) search.Luck { return search.Luck{} }

func (p *tablePlayer) LuckIn(*game.History) search.Luck { return search.Luck{Normalised: 0.25} }

func (p *tablePlayer) Search(_ context.Context, request search.Request, _ func(search.Report)) search.Report {
	moves := request.Moves
	if len(moves) == 0 {
		moves = slices.DeleteFunc(slices.Collect(request.History.Position().Moves()), func(m game.Move) bool { return p.equity[m.String()] == 1 })
	}
	best := slices.MaxFunc(moves, func(a, b game.Move) int { return int(1000 * (p.equity[a.String()] - p.equity[b.String()])) })
	score := search.Score{Chances: &search.Chances{Normalised: p.equity[best.String()]}}
	return search.Report{Lines: []search.Line{{Moves: []game.Move{best}, Score: score, Depth: 1}}}
}

func played(t *testing.T, moves ...string) *game.History {
	t.Helper()
	start, _ := tavla.Game{}.Start(game.Setup{})
	history := game.NewHistory(start)
	for _, text := range moves {
		move, err := history.Position().ParseMove(text)
		if err != nil {
			t.Fatal(err)
		}
		history.Play(move)
	}
	return history
}

func TestAGameIsJudgedTurnByTurnAndAddedUpBySide(t *testing.T) {
	player := &tablePlayer{equity: map[string]float64{
		"31:8/5,6/5": 0.25, "31:13/10,24/23": 0.125, "21:13/11,24/23": 1, "55:8/3,8/3,6/1,6/1": 0.5,
	}}
	history := played(t, "31:24/23,13/10", "21:24/23,13/11", "55:8/3(2),6/1*(2)", "66:pass")
	var turns []Turn
	for n := range history.Len() {
		turns = append(turns, Judge(t.Context(), player, history.Prefix(n), history.Move(n), search.Limits{}))
	}
	if player.resets != 4 {
		t.Fatalf("got %d resets", player.resets)
	}
	if turn := turns[0]; turn.Loss != 0.125 || turn.Mark != VeryBad || turn.Best.Moves[0].String() != "31:8/5,6/5" {
		t.Errorf("the mistake: got %+v", turn)
	}
	if turn := turns[1]; turn.Loss != 0 || turn.Best.Moves[0] != turn.Played.Moves[0] {
		t.Errorf("a move that beats the search's own must count as the best: got %+v", turn)
	}
	var sides [2]Summary
	for _, turn := range turns {
		sides[turn.Position.Turn()].Add(turn)
	}
	first, second, scale := sides[game.P1], sides[game.P2], ScaleOf(history.Position())
	if first.ErrorRate() != 0.0625 || first.Luck != 0.5 || first.Marks[VeryBad] != 1 || scale.Rating(first.Rate) != "beginner" {
		t.Errorf("p1: got %+v", first)
	}
	if second.Moves != 2 || second.Unforced != 1 || second.Loss != 0 {
		t.Errorf("p2, whose pass was forced: got %+v", second)
	}
	if rating := scale.Rating(Rate{}); rating != "unrated" {
		t.Errorf("without moves: got %s", rating)
	}
}

func TestTavlaMarksBeginAtTheirThresholds(t *testing.T) {
	scale := ScaleOf(played(t).Position())
	for loss, want := range map[float64]Mark{0: Fine, 0.0299: Fine, 0.03: Doubtful, 0.0599: Doubtful, 0.06: Bad, 0.1199: Bad, 0.12: VeryBad, 3: VeryBad} {
		if got := scale.Mark(loss); got != want {
			t.Errorf("a loss of %g is %s, want %s", loss, got, want)
		}
	}
}

func TestWorthWithoutDiceFollowsTheFittedCurveAndStaysBelowAMate(t *testing.T) {
	for cp := -20_000; cp <= 20_000; cp += 25 {
		if got := Equity(search.Score{CP: cp}); math.Abs(got-math.Tanh(float64(cp)/512)) > 0.01 || math.Abs(got) >= Equity(search.Score{Mate: 9}) {
			t.Fatalf("%d is equity %g", cp, got)
		}
	}
	if loss := Loss(search.Score{Mate: 2}, search.Score{Mate: -1}); loss != 2 {
		t.Errorf("turning a win into a loss costs %g, want 2", loss)
	}
}

// deepeningPlayer finds every move but its favourite worse by the loss of the depth that it is asked for.
type deepeningPlayer struct {
	search.Player
	favourite game.Move
	losses    map[int]float64
}

func (deepeningPlayer) Reset() {}

func (p deepeningPlayer) Search(_ context.Context, request search.Request, _ func(search.Report)) search.Report {
	depth := request.Limits.Depth
	line := func(move game.Move, equity float64) search.Line {
		return search.Line{Moves: []game.Move{move}, Score: search.Score{Chances: &search.Chances{Normalised: equity}}, Depth: depth}
	}
	return search.Report{Lines: []search.Line{line(p.favourite, 0), line(request.Include, -p.losses[depth])}}
}

func (p deepeningPlayer) Cube(_ context.Context, _ *game.History, limits search.Limits, _ func(search.CubeReport)) search.CubeReport {
	return search.CubeReport{Estimate: search.Estimate{Depth: limits.Depth}, NoDouble: p.losses[limits.Depth], DoubleDrop: 1}
}

func TestABadChoiceIsCheckedATurnDeeper(t *testing.T) {
	history, favourite := played(t, "31:24/23,13/10"), played(t, "31:8/5,6/5").Move(0)
	for first, want := range map[float64]float64{0.05: 0.05, 0.06: 0.01, 0.3: 0.01} {
		player, limits := deepeningPlayer{favourite: favourite, losses: map[int]float64{2: first, 3: 0.01}}, search.Limits{Depth: 2}
		if turn := Judge(t.Context(), player, history.Prefix(0), history.Move(0), limits); turn.Loss != want || (turn.Mark == Fine) != (want == 0.01) {
			t.Errorf("a move that first loses %g: got %+v", first, turn)
		}
		if turn := JudgeCube(t.Context(), player, history, game.Double, limits); turn.Loss != want {
			t.Errorf("a double that first loses %g: got %+v", first, turn)
		}
	}
}
