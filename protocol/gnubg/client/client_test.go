package client

import (
	"testing"
	"time"

	"zar/engine/dice"
	"zar/engine/game"
	"zar/engine/refdata"
	"zar/engine/tavla"
	"zar/protocol/format/ledger"
	"zar/protocol/internal/child"
	"zar/protocol/internal/peer"
)

func TestGnubgIsToldWhatEachResultIsWorth(t *testing.T) {
	plain, triple, match := outcomeWorth(game.Rules{}), outcomeWorth(game.Rules{TripleMars: true}), outcomeWorth(game.Rules{MatchLength: 5})
	for _, c := range [][2]float64{
		{plain(1, 1, 3), plain(1, 1, 2)}, {plain(1, 1, -2) - 0.5, 2 * (plain(1, 1, -1) - 0.5)},
		{triple(1, 1, 3) - 0.5, 3 * (triple(1, 1, 1) - 0.5)},
		{match(3, 5, 3), match(3, 5, 2)}, {match(2, 1, 2), 1}, {match(2, 1, 1), 0.5}, {match(2, 1, -1), 0},
	} {
		if c[0] != c[1] {
			t.Errorf("%v should be equal", c)
		}
	}
}

func TestGnubgPlaysForAMarsOnlyWhenItCounts(t *testing.T) {
	rules := game.Rules{MatchLength: maxCubelessMatch}
	engine, err := Start(t.Context(), peer.Config{
		Engine: ledger.Engine{Command: refdata.Program(t, "gnubg"), Protocol: Protocol, Limit: ledger.Limit{Depth: 1}},
		Game:   tavla.Game{}, Rules: rules, Timeout: time.Minute,
	})
	if err != nil {
		t.Fatal(err)
	}
	defer engine.Close()
	board, _ := tavla.ParsePositionID("m3OCAwJ7BwAAAA")
	roll, _ := dice.Parse("62")
	for score, want := range map[[2]int]string{{15, 14}: "3/off 2/off", {14, 15}: "3/off 3/1"} {
		position, _ := tavla.NewPosition(board, game.P2, score, rules)
		position = position.Rolled(roll)
		answer, err := engine.Decide(peer.Question{History: game.NewHistory(position)}, time.Minute, child.Hang)
		got, _ := position.Resolve(answer.Text)
		if wanted, _ := position.Resolve(want); err != nil || got != wanted {
			t.Errorf("as p2 at %v it plays %q, not %q (%v)", score, answer.Text, want, err)
		}
	}
}
