package alphabeta

import (
	"context"
	"reflect"
	"runtime"
	"slices"
	"testing"
	"time"

	"zar/ai/search"
	"zar/ai/tzaar/internal/testgames"
	"zar/ai/tzaar/internal/walk"
	"zar/engine/game"
	"zar/engine/tzaar"
	"zar/engine/tzaarhex"
)

func mustNew(t testing.TB, rules game.Game, config search.Config) *Player {
	t.Helper()
	player, err := New(rules, Handicap{}, config)
	if err != nil {
		t.Fatal(err)
	}
	return player
}

func checkLine(t *testing.T, history *game.History, line search.Line) {
	t.Helper()
	if len(line.Moves) == 0 {
		t.Fatalf("%s: the line is empty", history.Position())
	}
	position := history.Position()
	for _, move := range line.Moves {
		if again, err := position.ParseMove(move.String()); err != nil || again != move {
			t.Fatalf("%s: the line %v is not legal: %v", history.Position(), line.Moves, err)
		}
		position = position.Play(move)
	}
}

// minimax is the plain twin of the search: no window, no table and no order. It shares only the leaves.
func minimax(w *worker, depth, ply int) int {
	if depth == 0 || w.walker.Status() != walk.Open {
		return w.quiesce(0, ply, -infinity, infinity)
	}
	best := -infinity
	steps, _ := w.walker.Steps()
	for _, step := range steps {
		if w.play(step, ply) {
			best = max(best, -minimax(w, depth-1, ply+1))
		} else {
			best = max(best, minimax(w, depth-1, ply+1))
		}
		w.walker.Undo()
	}
	return best
}

func switchesOff(rules game.Game) map[string]int {
	off := map[string]int{}
	for _, p := range Parameters(rules) {
		if p.Max == 1 {
			off[p.Name] = 0
		}
	}
	return off
}

func TestWithoutPruningTheSearchAgreesWithMinimax(t *testing.T) {
	for rules, depth := range map[game.Game]int{tzaar.Small: 3, tzaar.Large: 2, tzaarhex.Game{}: 4} {
		player := mustNew(t, rules, search.Config{HashMB: 1, Parameters: switchesOff(rules)})
		for seed := range 4 {
			history := testgames.Random(rules, seed)
			history = history.Prefix(max(history.Len()-2-seed, 1))
			player.Reset()
			player.prepare(history, &job{ctx: context.Background()})
			w := player.workers[0]
			root := bestRoot{w: w}
			for d := w.walker.Traits().StepsPerTurn; d <= depth; d++ {
				root.deepen(d)
			}
			if want := minimax(w, depth, 0); root.score != want {
				t.Errorf("%s: the search gives %d and minimax %d", history.Position(), root.score, want)
			}
		}
	}
}

func TestTheSameRequestGivesTheSameAnswerAfterReset(t *testing.T) {
	for _, rules := range testgames.Boards {
		player, history := mustNew(t, rules, search.Config{HashMB: 1}), testgames.Random(rules, 1)
		first := testgames.Ask(player, history.Prefix(4), search.Limits{Nodes: 20000})
		testgames.Ask(player, history.Prefix(3), search.Limits{Nodes: 60000})
		player.Reset()
		second := testgames.Ask(player, history.Prefix(4), search.Limits{Nodes: 20000})
		if !reflect.DeepEqual(first.Lines, second.Lines) || first.Nodes != second.Nodes || first.Nodes > 20000 {
			t.Errorf("%s: first %v, then %v", rules.Name(), first, second)
		}
	}
}

func TestAnyLimitGetsALegalLine(t *testing.T) {
	stopped, cancel := context.WithCancel(context.Background())
	cancel()
	placement, _ := tzaarhex.Game{}.Start(game.Setup{Placement: true})
	for _, rules := range testgames.Boards {
		whole := testgames.Random(rules, 2)
		histories := []*game.History{whole.Prefix(0), whole.Prefix(5), whole.Prefix(whole.Len() - 1)}
		if rules == (tzaarhex.Game{}) {
			histories = append(histories, game.NewHistory(placement))
		}
		for _, threads := range []int{1, 3} {
			player := mustNew(t, rules, search.Config{HashMB: 1, Threads: threads})
			for _, history := range histories {
				for _, limits := range []search.Limits{
					{Nodes: 1}, {Nodes: 7}, {Nodes: 300}, {Depth: 1},
					{MoveTime: new(time.Duration(0))}, {Clock: &search.Clock{Left: -time.Second}},
				} {
					checkLine(t, history, testgames.Ask(player, history, limits).Lines[0])
				}
				var last search.Report
				request := search.Request{History: history, Limits: search.Limits{Infinite: true}, MultiPV: threads}
				report := player.Search(stopped, request, func(r search.Report) { last = r })
				if checkLine(t, history, report.Lines[0]); !reflect.DeepEqual(last, report) {
					t.Errorf("the last progress is %v, and the answer %v", last, report)
				}
			}
		}
	}
}

func TestAnEmptyClockStillBuysAShortSearch(t *testing.T) {
	history := testgames.Random(tzaar.Small, 2).Prefix(5)
	report := testgames.Ask(mustNew(t, tzaar.Small, search.Config{HashMB: 1}), history, search.Limits{Clock: &search.Clock{}})
	if report.Nodes < int64(len(slices.Collect(history.Position().Moves()))) || report.Nodes > gracePolls*pollInterval {
		t.Errorf("the search visits %d nodes", report.Nodes)
	}
}

func TestEveryAskedMoveIsScoredOnceAndInOrder(t *testing.T) {
	for _, rules := range testgames.Boards {
		player, history := mustNew(t, rules, search.Config{HashMB: 1}), testgames.Random(rules, 3).Prefix(8)
		all := slices.Collect(history.Position().Moves())
		asked := []game.Move{all[len(all)-1], all[0], all[3], all[0]}
		for _, c := range []struct {
			moves         []game.Move
			multiPV, want int
		}{{asked, 9, 3}, {asked, 0, 1}, {nil, 5, 5}} {
			request := search.Request{History: history, Limits: search.Limits{Depth: 2}, Moves: c.moves, MultiPV: c.multiPV}
			lines, seen := player.Search(context.Background(), request, nil).Lines, map[game.Move]bool{}
			for i, line := range lines {
				checkLine(t, history, line)
				seen[line.Moves[0]] = true
				outOfOrder := i > 0 && lines[i-1].Score.Mate == 0 && line.Score.Mate == 0 && line.Score.CP > lines[i-1].Score.CP
				if outOfOrder || line.Depth != 2 || c.moves != nil && !slices.Contains(c.moves, line.Moves[0]) {
					t.Errorf("%s: line %d of %v is wrong", rules.Name(), i, lines)
				}
			}
			if len(lines) != c.want || len(seen) != c.want {
				t.Errorf("%s: the lines are %v, want %d", rules.Name(), lines, c.want)
			}
		}
	}
}

func TestDrawsByRepetitionAndByQuietTurnsScoreZero(t *testing.T) {
	const board = "zat.../....../....../....../AZT.../ZATZAT b - "
	for _, c := range []struct {
		history *game.History
		move    string
	}{
		{testgames.Parse(t, tzaar.Small, board+"0", "a6a5", "f1f2", "a5a6", "f2f1", "a6a5", "f1f2", "a5a6"), "f2f1"},
		{testgames.Parse(t, tzaar.Small, board+"98", "a6a5"), "f1f2"},
	} {
		move, _ := c.history.Position().ParseMove(c.move)
		request := search.Request{History: c.history, Limits: search.Limits{Depth: 3}, Moves: []game.Move{move}}
		if got := mustNew(t, tzaar.Small, search.Config{}).Search(context.Background(), request, nil); got.Lines[0].Score != (search.Score{}) {
			t.Errorf("%s: %s scores %v", c.history.Position(), move, got.Lines[0].Score)
		}
	}
}

func TestBillionsOfChainsCostLittleMemory(t *testing.T) {
	for i, opening := range []string{"-", "x", "-", "x"} {
		history := testgames.Parse(t, tzaar.Large, testgames.Lattice+opening)
		request := search.Request{History: history, Limits: search.Limits{Nodes: 10000}, MultiPV: i}
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		report := mustNew(t, tzaar.Large, search.Config{HashMB: 1}).Search(context.Background(), request, nil)
		runtime.ReadMemStats(&after)
		if checkLine(t, history, report.Lines[0]); after.TotalAlloc-before.TotalAlloc > 24<<20 {
			t.Errorf("the search allocated %d bytes", after.TotalAlloc-before.TotalAlloc)
		}
	}
}

func TestTheTableForgetsAtOnceAndOutlivesItsAges(t *testing.T) {
	table, stored := table{buckets: make([]bucket, 16)}, entry{score: -29990, depth: 130, bound: lowerBound, step: 65535}
	for _, forget := range []func(){table.forget, func() { table.age = maxAge }} {
		table.begin()
		table.store(42, stored)
		if got, found := table.probe(42); !found || got != stored {
			t.Fatalf("the table gives back %v", got)
		}
		forget()
		table.begin()
		if _, found := table.probe(42); found {
			t.Fatal("the entry is still there")
		}
	}
}

func BenchmarkSearch(b *testing.B) {
	for _, rules := range testgames.Boards {
		b.Run(rules.Name(), func(b *testing.B) {
			player, nodes := mustNew(b, rules, search.Config{}), int64(0)
			history := testgames.Random(rules, 1).Prefix(6)
			for b.Loop() {
				player.Reset()
				nodes += testgames.Ask(player, history, search.Limits{Nodes: 200_000}).Nodes
			}
			b.ReportMetric(float64(nodes)/b.Elapsed().Seconds(), "nodes/s")
		})
	}
}

func TestAFortressIsScoredAsADraw(t *testing.T) {
	const wall = "zzzaaattt/zzaaatttt/zzaattttt/ttt....../........./TTT....../TTTT...../AAATT..../Z.ZTT.... "
	player := mustNew(t, tzaar.Large, search.Config{HashMB: 1})
	for _, side := range []string{"w", "b"} {
		history := testgames.Parse(t, tzaar.Large, wall+side)
		if score := testgames.Ask(player, history, search.Limits{Depth: 3}).Lines[0].Score; score != (search.Score{}) {
			t.Errorf("%s scores %v", history.Position(), score)
		}
	}
}

func TestParametersAreChecked(t *testing.T) {
	for want, given := range map[string]map[string]int{
		"tzaar-hex has no parameter \"NullMove\"": {"NullMove": 1},
		"Razoring must be from 0 to 1, not 2":     {"Razoring": 2},
	} {
		if _, err := New(tzaarhex.Game{}, Handicap{}, search.Config{Parameters: given}); err == nil || err.Error() != want {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestEverySwitchChangesTheSearch(t *testing.T) {
	for rules, positions := range map[game.Game][]string{
		tzaar.Small:     {"za...t+/a..T../tAA..t/TTTT.t/AATA.A/ZZZZZZ w", "t+..A.z/.....a+/A....T/TTTTT./A.A.AA/ZZZZZZ b", "aa..tt/a.z..t/t...../....T./T.Z..T/AA..AT w"},
		tzaarhex.Game{}: {"tt.t2T/tz...t/z...t.Z5/TT....../ZTA....t/tA.z3..a2./ZTT..../Z.t2.../A.A3Aa w", "z3TtAt/....a3./Z7....TA/.Z..TTA./t2T..A.../....A..T/......./....../.t2Az2. w"},
	} {
		// trace adds up the nodes at which the searches report.
		trace := func(name string, value int) (total int64) {
			player := mustNew(t, rules, search.Config{HashMB: 1, Parameters: map[string]int{name: value}})
			for _, position := range positions {
				request := search.Request{History: testgames.Parse(t, rules, position), Limits: search.Limits{Nodes: 25_000}}
				player.Search(context.Background(), request, func(r search.Report) { total += r.Nodes })
			}
			return total
		}
		usual := trace("ProofSearch", 1)
		for _, p := range Parameters(rules) {
			if p.Max == 1 && trace(p.Name, 1-p.Default) == usual {
				t.Errorf("%s: %s changes nothing", rules.Name(), p.Name)
			}
		}
	}
}
