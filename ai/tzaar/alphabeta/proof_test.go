package alphabeta

import (
	"context"
	"math/bits"
	"strconv"
	"testing"

	"zar/ai/search"
	"zar/ai/tzaar/internal/testgames"
	"zar/engine/game"
	"zar/engine/refdata"
	"zar/engine/tzaar"
	"zar/engine/tzaarhex"
)

// wins reports whether a side can force a win within so many turns of both sides, by the rules alone.
func wins(position game.Position, side game.Side, turns int) bool {
	if result := position.Result(); result.Over() || turns == 0 {
		return result.PointsFor(side) > 0
	}
	own := position.Turn() == side
	for move := range position.Moves() {
		if wins(position.Play(move), side, turns-1) == own {
			return own
		}
	}
	return !own
}

func TestEveryProvenEndIsReal(t *testing.T) {
	for _, rules := range []game.Game{tzaar.Small, tzaarhex.Game{}} {
		player, checked := mustNew(t, rules, search.Config{HashMB: 1}), 0
		for seed := range 20 {
			whole := testgames.Random(rules, seed)
			history := game.NewHistory(whole.At(max(whole.Len()-2-seed%3, 0)))
			mate, side := testgames.Ask(player, history, search.Limits{Nodes: 5000}).Lines[0].Score.Mate, history.Position().Turn()
			if mate == 0 || mate > 2 || mate < -1 {
				continue
			}
			if checked++; mate < 0 {
				side = side.Other()
			}
			if !wins(history.Position(), side, 2*max(mate, -mate)) {
				t.Errorf("%s is not mate in %d", history.Position(), mate)
			}
		}
		if checked < 4 {
			t.Errorf("%s: only %d proven ends were checked", rules.Name(), checked)
		}
	}
}

// Each win is proved from the rules alone, so this does not rest on the search's own word.
func TestForcedWinsInThreeTurnsAreFoundAsMates(t *testing.T) {
	player := mustNew(t, tzaar.Small, search.Config{HashMB: 1})
	for _, text := range []string{
		"t+..A.z/.....a+/A....T/TTTTT./A.A.AA/ZZZZZZ w",
		"..tTzz/.ZT.../.....t/T...T./AA.AAA/ZZZa+ZZ w",
		"t+z+T.../.a+aa+../A..T.T/T..TZT/AAAA../ZZZZAZ w",
	} {
		history := testgames.Parse(t, tzaar.Small, text)
		position, side := history.Position(), history.Position().Turn()
		if wins(position, side, 4) || !wins(position, side, 5) {
			t.Fatalf("%s is not a win in exactly three turns", text)
		}
		player.Reset()
		if score := testgames.Ask(player, history, search.Limits{Nodes: 20000}).Lines[0].Score; score.Mate != 3 {
			t.Errorf("%s scores %v", text, score)
		}
	}
}

// smallPositions returns open positions near the ends of random games, with few enough turns for a search without pruning.
func smallPositions(rules game.Game, games int) (positions []game.Position) {
	for seed := range games {
		whole := testgames.Random(rules, seed)
		for back := 1; back <= min(4, whole.Len()); back++ {
			position := whole.At(whole.Len() - back)
			if hex, ok := position.(tzaarhex.Position); !ok || bits.OnesCount64(new(hex.Board()).Occupied()) <= 19 {
				positions = append(positions, position)
			}
		}
	}
	return positions
}

func TestTheProofSearchFindsJustTheWinsThatASearchWithoutPruningDoes(t *testing.T) {
	for rules, games := range map[game.Game]int{tzaar.Small: 12, tzaarhex.Game{}: 40} {
		player, counts := mustNew(t, rules, search.Config{HashMB: 1}), map[bool]int{}
		for _, position := range smallPositions(rules, games) {
			player.Reset()
			player.prepare(game.NewHistory(position), &job{ctx: context.Background()})
			w := player.workers[0]
			for limit := 1; limit <= 4; limit++ {
				w.attacker, w.proofNodes = position.Turn()^game.Side(1-limit&1), 1<<40
				found, want := w.prove(0, limit, maxEffort), wins(position, w.attacker, limit)
				if counts[want]++; want != (found > 0) || found == unproven || int(found) > limit {
					t.Fatalf("%s: within %d turns the proof search says %d, and the rules %v", position, limit, found, want)
				}
			}
		}
		if counts[true] < 10 || counts[false] < 10 {
			t.Errorf("%s: the positions are too one-sided: %v", rules.Name(), counts)
		}
	}
}

// provenWithin searches until the score is an end that is at least as near as wanted, and returns the last line.
func provenWithin(player *Player, request search.Request, want int) (line search.Line, ok bool) {
	ctx, stop := context.WithCancel(context.Background())
	defer stop()
	player.Reset()
	report := player.Search(ctx, request, func(r search.Report) {
		if mate := r.Lines[0].Score.Mate; mate*want > 0 && mate*mate <= want*want {
			ok = true
			stop()
		}
	})
	return report.Lines[0], ok
}

func TestTheReferenceEndgamesAreProvenWithinThreeMillionNodes(t *testing.T) {
	player := mustNew(t, tzaarhex.Game{}, search.Config{})
	for _, row := range refdata.Rows(t, "tzaar-endgames.tsv") {
		want, err := strconv.Atoi(row[1])
		if err != nil {
			t.Fatal(err)
		}
		history := testgames.Parse(t, tzaarhex.Game{}, row[0])
		line, ok := provenWithin(player, search.Request{History: history, Limits: search.Limits{Nodes: 3_000_000}}, want)
		if checkLine(t, history, line); !ok {
			t.Errorf("%s scores %v, want mate %d", row[0], line.Score, want)
		}
	}
}

func TestAMoveThatIsAskedForGetsItsProofToo(t *testing.T) {
	// So narrow a main search misses the end, and leaves it to the proof search.
	narrow := map[string]int{"LateMoveBase": 2, "LateMoveGrowth": 1, "ProofScore": 100, "ProofShare": 1000}
	player := mustNew(t, tzaar.Small, search.Config{HashMB: 1, Parameters: narrow})
	history := testgames.Parse(t, tzaar.Small, "..tTzz/.ZT.../.....t/T...T./AA.AAA/ZZZa+ZZ w")
	request := search.Request{History: history, Limits: search.Limits{Depth: 2}}
	best, _ := provenWithin(player, request, 3)
	request.Moves = best.Moves[:1]
	asked, ok := provenWithin(player, request, 3)
	if checkLine(t, history, asked); !ok || best.Score != asked.Score {
		t.Errorf("the best line is %v, and the same move when asked for %v", best, asked)
	}
	narrow["ProofSearch"] = 0
	if _, ok := provenWithin(mustNew(t, tzaar.Small, search.Config{HashMB: 1, Parameters: narrow}), request, 3); ok {
		t.Error("the main search finds the end by itself")
	}
}
