package levels

import (
	"bytes"
	"compress/gzip"
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"zar/ai/internal/room"
	"zar/ai/search"
	"zar/ai/tzaar/internal/testgames"
	"zar/ai/tzaar/internal/walk"
	"zar/engine/game"
	"zar/engine/tzaar"
	"zar/engine/tzaarhex"
)

func level(t *testing.T, rules game.Game, name string, seed uint64) search.Player {
	t.Helper()
	all := All(rules)
	player, err := all[slices.IndexFunc(all, func(l room.Level) bool { return l.Name == name })].New(search.Config{HashMB: 1, Seed: seed})
	if err != nil {
		t.Fatal(err)
	}
	return player
}

// duel returns the first player's wins less its losses, over pairs of games.
func duel(rules game.Game, pairs int, limits search.Limits, players ...search.Player) (lead int) {
	for n := range 2 * pairs {
		history := testgames.Random(rules, n/2).Prefix(2)
		for !history.Result().Over() {
			history.Play(testgames.Ask(players[(int(history.Position().Turn())+n)%2], history, limits).Best())
		}
		lead += history.Result().PointsFor(game.Side(n % 2))
	}
	return lead
}

func TestAShortSearchBeatsTheGreedyCapturer(t *testing.T) {
	for _, rules := range testgames.Boards {
		greedy, _ := Greedy(search.Config{})
		if lead := duel(rules, 2, search.Limits{Nodes: 3000}, level(t, rules, "full", 0), greedy); lead < 3 {
			t.Errorf("%s: the lead is %d in 4 games", rules.Name(), lead)
		}
	}
}

func TestEasyBeatsTheGreedyCapturer(t *testing.T) {
	for _, rules := range testgames.Boards {
		greedy, _ := Greedy(search.Config{})
		if lead := duel(rules, 10, search.Limits{}, level(t, rules, "easy", 0), greedy); lead < 3 {
			t.Errorf("%s: the lead is %d in 20 games", rules.Name(), lead)
		}
	}
}

func TestTheWeakLevelsStopByThemselvesAndVaryWithTheSeed(t *testing.T) {
	for _, rules := range testgames.Boards {
		history, moves := testgames.Random(rules, 4).Prefix(0), map[game.Move]bool{}
		for seed := range uint64(8) {
			moves[testgames.Ask(level(t, rules, "easy", seed), history, search.Limits{}).Best()] = true
		}
		report := testgames.Ask(level(t, rules, "hard", 0), history, search.Limits{Infinite: true})
		if len(moves) < 2 || report.Nodes != shortSearch {
			t.Errorf("%s: easy plays %v, and hard searches %d nodes", rules.Name(), moves, report.Nodes)
		}
	}
}

// placementScores returns White's mean score after a placement by lot, and after one in which White or Black places with thought.
func placementScores(player search.Player, games int) (byLot, white, black int) {
	score := func(thoughtful ...game.Side) (total int) {
		for seed := range uint64(games) {
			start, _ := tzaarhex.Game{}.Start(game.Setup{Placement: true})
			history := game.NewHistory(start)
			for history.Len() < tzaarhex.Points {
				mover := player
				if !slices.Contains(thoughtful, history.Position().Turn()) {
					mover, _ = Random(search.Config{Seed: seed})
				}
				history.Play(testgames.Ask(mover, history, search.Limits{Depth: 1}).Best())
			}
			total += player.Evaluate(context.Background(), history, 2).CP
		}
		return total / games
	}
	return score(), score(game.P1), score(game.P2)
}

// A score's scale is the network's. So the search is held to its figure with a frozen one, of version 1.
func TestPlacingWithThoughtGivesABetterStartThanPlacingByLot(t *testing.T) {
	player, err := All(tzaarhex.Game{})[0].New(search.Config{HashMB: 1, EvalFile: unpacked(t, "../net/testdata/tzaar-hex-v1.weights.gz")})
	if err != nil {
		t.Fatal(err)
	}
	// Black is the favourite on this board, so a start by lot is not even.
	if byLot, white, black := placementScores(player, 8); white < byLot+50 || black > byLot-50 {
		t.Errorf("White's score is %d after a placement by lot, %d if it places with thought, and %d if Black does", byLot, white, black)
	}
}

func TestTheShippedNetworkPlacesBetterThanTheLot(t *testing.T) {
	if byLot, white, black := placementScores(level(t, tzaarhex.Game{}, "full", 0), 16); white <= byLot || black >= byLot || white-black < 100 {
		t.Errorf("White's score is %d after a placement by lot, %d if it places with thought, and %d if Black does", byLot, white, black)
	}
}

// unpacked returns the path of a gzipped file's content.
func unpacked(t *testing.T, path string) string {
	t.Helper()
	packed, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	reader, err := gzip.NewReader(bytes.NewReader(packed))
	if err != nil {
		t.Fatal(err)
	}
	content, err := io.ReadAll(reader)
	path = filepath.Join(t.TempDir(), "unpacked")
	if err := errors.Join(err, os.WriteFile(path, content, 0o600)); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestNoLevelListsBillionsOfChainsOrOutlastsItsTime(t *testing.T) {
	history := testgames.Parse(t, tzaar.Large, testgames.Lattice+"-")
	for _, l := range All(tzaar.Large) {
		report := testgames.Ask(level(t, tzaar.Large, l.Name, 0), history, search.Limits{MoveTime: new(time.Duration(0))})
		if len(report.Lines) != 1 || report.Nodes > pollInterval {
			t.Errorf("%s looks at %d positions in no time", l.Name, report.Nodes)
		}
	}
	if listed := len(walk.Turns(history.Position())); listed > 8*walk.ChainLimit {
		t.Errorf("%d turns are listed", listed)
	}
}
