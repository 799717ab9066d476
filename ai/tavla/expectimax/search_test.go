package expectimax

import (
	"context"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"strconv"
	"testing"

	"zar/ai/search"
	"zar/ai/tavla/bearoff"
	"zar/ai/tavla/internal/eval"
	"zar/ai/tavla/internal/lookahead"
	"zar/ai/tavla/internal/sample"
	"zar/ai/tavla/net"
	"zar/engine/dice"
	"zar/engine/game"
	"zar/engine/tavla"
)

func newPlayer(t testing.TB, config search.Config) *Player {
	t.Helper()
	p, err := New(tavla.Tavla, config)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func setUp(t testing.TB, b tavla.Board, roll string, score [2]int, rules game.Rules) *game.History {
	t.Helper()
	position, err := tavla.NewPosition(b, game.P1, score, rules)
	if err != nil {
		t.Fatal(err)
	}
	history := game.NewHistory(position)
	if rolled, err := dice.Parse(roll); err == nil {
		history.SetRoll(rolled)
	}
	return history
}

func forPoints(t testing.TB, b tavla.Board, roll string) *game.History {
	return setUp(t, b, roll, [2]int{}, game.Rules{})
}

func atDepth(p *Player, history *game.History, depth, lines int) search.Report {
	report := p.Search(context.Background(), search.Request{History: history, Limits: search.Limits{Depth: depth}, MultiPV: lines}, nil)
	report.Elapsed = 0
	return report
}

func assertMove(t *testing.T, history *game.History, got game.Move, want string) {
	t.Helper()
	if move, err := history.Position().ParseMove(want); err != nil || got != move {
		t.Errorf("%s: got %v, want %s (%v)", history.Position(), got, want, err)
	}
}

func TestTheOpeningRollsThatMakeAPoint(t *testing.T) {
	p := newPlayer(t, search.Config{})
	for roll, want := range map[string]string{"31": "8/5 6/5", "42": "8/4 6/4", "61": "13/7 8/7"} {
		history := forPoints(t, tavla.StartBoard(), roll)
		assertMove(t, history, atDepth(p, history, 2, 1).Best(), want)
	}
}

// plain is the search's twin: no pruner, no cache, no shared accumulator.
type plain struct{ fast, large *net.Evaluator }

func plainOf(p *Player) plain {
	return plain{net.NewEvaluator(p.network, p.kernel), net.NewLargeEvaluator(p.network, p.kernel)}
}

func static(model *net.Evaluator, b tavla.Board, stakes eval.Stakes) eval.Probabilities {
	if known, ok := lookahead.Known(&b); ok {
		return known
	}
	model.SetStakes(stakes)
	if !b.Contact() {
		return bearoff.WithCertainty(&b, model.Evaluate(&b))
	}
	return model.Evaluate(&b)
}

func (p plain) value(b tavla.Board, stakes eval.Stakes, depth int) eval.Probabilities {
	return p.below(b, stakes, depth, depth > 1)
}

// leafWeights tells how often the fast and the large model's values of a leaf count.
func leafWeights(b *tavla.Board, roll dice.Roll, sampled bool) (fast, large int) {
	switch {
	case !sampled:
		return 0, roll.Ways()
	case (roll.High()+roll.Low())%3 == (b.Mover.Pips()+b.Opponent.Pips())%3:
		return -2 * roll.Ways(), 3 * roll.Ways()
	}
	return roll.Ways(), 0
}

func (p plain) below(b tavla.Board, stakes eval.Stakes, depth int, sampled bool) eval.Probabilities {
	if depth == 0 || settled(&b, lookahead.Goal{}) {
		return static(p.large, b, stakes)
	}
	var sum eval.Sum
	for _, roll := range dice.Distinct() {
		best, bestEquity := b, eval.Equity(math.MinInt32)
		for _, play := range b.AppendPlays(nil, roll) {
			next := b.After(play)
			if equity := stakes.Equity(static(p.fast, next, stakes.Flipped()).Flipped()); equity > bestEquity {
				best, bestEquity = next, equity
			}
		}
		fast, large := leafWeights(&b, roll, sampled && depth == 1)
		sum.Add(static(p.fast, best, stakes.Flipped()).Flipped(), fast)
		sum.Add(p.below(best, stakes.Flipped(), depth-1, sampled).Flipped(), large)
	}
	return sum.Mean()
}

// openMoveFilters lets every play inside the tree reach the fast model.
func openMoveFilters(p *Player) {
	open := lookahead.MoveFilter{Most: math.MaxInt, Margin: math.MaxInt32}
	p.workers = []*worker{{evaluator: lookahead.New(p.network, p.kernel, open), narrowFilter: open}}
}

func TestWithTheMoveFilterOpenTheSearchIsItsPlainTwin(t *testing.T) {
	p, stakes := newPlayer(t, search.Config{}), eval.PointsPlay(false)
	openMoveFilters(p)
	for i, turn := range sample.Turns(1, 150) {
		if depth := 1 + i/10%2; i%10 == 0 {
			got := p.Evaluate(context.Background(), forPoints(t, turn.Board, ""), depth).Chances.Equity
			if want := stakes.Equity(plainOf(p).value(turn.Board, stakes, depth)).Float(); got != want {
				t.Errorf("%s at depth %d: got %g, want %g", turn.Board.PositionID(), depth, got, want)
			}
		}
	}
}

func TestThePrunerCostsLittleInRealGames(t *testing.T) {
	const turns = 200
	p, stakes, b, loss := newPlayer(t, search.Config{}), eval.PointsPlay(false), tavla.StartBoard(), 0.0
	evaluator, twin := lookahead.New(p.network, p.kernel, treeFilter()), plainOf(p)
	twin.large = twin.fast
	for turn := range turns {
		var replies lookahead.Replies
		loss += (stakes.Equity(twin.value(b, stakes, 1)) - stakes.Equity(evaluator.Replies(&replies, &b, lookahead.Goal{Stakes: stakes}, lookahead.Fast))).Float() / turns
		if b = replies.Of(dice.Stream("1").Roll(turn)).Next; settled(&b, lookahead.Goal{}) {
			b = tavla.StartBoard()
		}
	}
	if loss < 0 || loss > 0.001 {
		t.Errorf("it loses %.5f a turn", loss)
	}
}

func TestThreadsCacheAndEarlierSearchesChangeNoScore(t *testing.T) {
	used, threaded := newPlayer(t, search.Config{}), newPlayer(t, search.Config{Threads: 3, HashMB: 1})
	for _, turn := range sample.Turns(2, 6) {
		history := forPoints(t, turn.Board, turn.Roll.String())
		want := atDepth(newPlayer(t, search.Config{}), history, 3, 2)
		atDepth(used, setUp(t, turn.Board, turn.Roll.String(), [2]int{0, 2}, game.Rules{MatchLength: 3}), 3, 2)
		for _, p := range []*Player{used, threaded} {
			if got := atDepth(p, history, 3, 2); !reflect.DeepEqual(got.Lines, want.Lines) {
				t.Errorf("%s: got %+v, want %+v", history.Position(), got.Lines, want.Lines)
			}
		}
		if used.Reset(); !reflect.DeepEqual(atDepth(used, history, 3, 2), want) {
			t.Errorf("%s: after Reset even the node count must be that of a new player", history.Position())
		}
	}
}

func TestTheScoreDecidesBetweenTheMarsAndTheSafeWin(t *testing.T) {
	// Two loose hits win many more marses, and far fewer games.
	b, err := tavla.ParsePositionID("2m4JAhGzeTsAAA")
	if err != nil {
		t.Fatal(err)
	}
	best := func(score [2]int, want string) *search.Chances {
		history := setUp(t, b, "42", score, game.Rules{MatchLength: 3})
		line := atDepth(newPlayer(t, search.Config{}), history, 3, 1).Lines[0]
		assertMove(t, history, line.Moves[0], want)
		return line.Score.Chances
	}
	greedy, safe := best([2]int{1, 2}, "7/5* 6/2*"), best([2]int{2, 2}, "8/4 6/4")
	if greedy.WinMars < safe.WinMars+0.2 || greedy.Win > safe.Win-0.1 {
		t.Errorf("needing a mars it gets %+v, and needing one point %+v", greedy, safe)
	}
	if math.Abs(safe.MWC-safe.Win) > 1e-4 {
		t.Errorf("with one point to go each, the match is %.4f and the game %.4f", safe.MWC, safe.Win)
	}
}

func TestADecidedGameIsStillBorneOff(t *testing.T) {
	history := forPoints(t, sample.Board(tavla.Checkers{1: 2, 2: 1, 3: 1}, tavla.Checkers{6: 14}), "21")
	assertMove(t, history, atDepth(newPlayer(t, search.Config{}), history, 2, 1).Best(), "2/off 1/off")
}

func TestTheLuckOfAllRollsAddsUpToZero(t *testing.T) {
	for i, turn := range sample.Turns(3, 4) {
		p := newPlayer(t, search.Config{LuckDepth: 1 + i%2})
		var sum search.Luck
		best := 0.0
		for n := range uint(36) {
			luck := p.Luck(setUp(t, turn.Board, dice.Nth(n).String(), [2]int{1, 3}, game.Rules{MatchLength: 5}).Position())
			sum = search.Luck{Equity: sum.Equity + luck.Equity, MWC: sum.MWC + luck.MWC, Normalised: sum.Normalised + luck.Normalised}
			best = max(best, min(luck.Equity, luck.MWC, luck.Normalised))
		}
		if math.Abs(sum.Equity)+math.Abs(sum.MWC)+math.Abs(sum.Normalised) > 1e-9 || best == 0 {
			t.Errorf("%s: the sum is %+v, and the best roll has %g", turn.Board.PositionID(), sum, best)
		}
	}
}

func TestEveryLimitEndsWithALegalMove(t *testing.T) {
	p, history := newPlayer(t, search.Config{}), forPoints(t, tavla.StartBoard(), "21")
	ended, cancel := context.WithCancel(context.Background())
	cancel()
	for name, c := range map[string]struct {
		ctx    context.Context
		limits search.Limits
	}{
		"a stop before the start": {ended, search.Limits{Infinite: true}},
		"a stopped rollout":       {ended, search.Limits{Rollout: 1000}},
		"one node":                {context.Background(), search.Limits{Nodes: 1}},
		"a clock that ran out":    {context.Background(), search.Limits{Clock: &search.Clock{Left: -1}}},
	} {
		report := p.Search(c.ctx, search.Request{History: history, Limits: c.limits}, nil)
		if report.Lines[0].Depth != 1 || !slices.Contains(slices.Collect(history.Position().Moves()), report.Best()) {
			t.Errorf("%s: got %+v", name, report)
		}
	}
}

func TestTheTreeAllocatesNothing(t *testing.T) {
	p, b := newPlayer(t, search.Config{}), tavla.StartBoard()
	w := p.newJob(context.Background(), forPoints(t, b, "").Position().(tavla.Position)).first()
	if n := testing.AllocsPerRun(2, func() { w.value(&b, w.plyOf(w.job.terms.goal), 2) }); n != 0 {
		t.Errorf("it allocates %g times", n)
	}
}

func BenchmarkSearch(b *testing.B) {
	turns := sample.Turns(4, 40)
	for depth := 1; depth <= 3; depth++ {
		b.Run("depth"+strconv.Itoa(depth), func(b *testing.B) {
			p := newPlayer(b, search.Config{})
			for i := 0; b.Loop(); i++ {
				p.Reset()
				atDepth(p, forPoints(b, turns[i%len(turns)].Board, turns[i%len(turns)].Roll.String()), depth, 1)
			}
		})
	}
}

// BenchmarkGame plays whole games at depth 3, as in a match.
func BenchmarkGame(b *testing.B) {
	p, rng := newPlayer(b, search.Config{}), rand.New(rand.NewPCG(1, 2))
	board := tavla.StartBoard()
	for b.Loop() {
		history := forPoints(b, board, dice.Nth(rng.UintN(36)).String())
		best := choice(p, history, search.Limits{Depth: 3}).Best()
		if board = board.After(best.(tavla.Move).Play()); board.Opponent.Done() {
			board = tavla.StartBoard()
			p.Reset()
		}
	}
}
