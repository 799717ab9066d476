package client

import (
	"strings"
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

func TestGnubgIsToldTheScoreTheCubeAndTheOffer(t *testing.T) {
	rules := game.Rules{MatchLength: 7, Cube: true, TripleMars: true}
	engine, err := Start(t.Context(), peer.Config{
		Engine: ledger.Engine{Command: refdata.Program(t, "gnubg"), Protocol: Protocol, Limit: ledger.Limit{Depth: 2}},
		Game:   tavla.Game{}, Rules: rules, Timeout: time.Minute,
	})
	if err != nil {
		t.Fatal(err)
	}
	defer engine.Close()
	for _, c := range []struct {
		points [2]int // of the last two checkers of the side on roll, against one on the 1 point
		score  [2]int // the side on roll first
		cube   game.Cube
		want   string
	}{
		// Winning 6 times in 36 is worth a double only with nothing to lose: after the Crawford game.
		{[2]int{5, 6}, [2]int{3, 6}, game.Cube{Value: 1}, "double"},
		{[2]int{5, 6}, [2]int{3, 3}, game.Cube{Value: 1}, "nodouble"},
		// So is a redouble when a loss ends the match anyway, and not with the scores the other way round.
		{[2]int{5, 6}, [2]int{0, 5}, game.Cube{Value: 2, Owned: true}, "double"},
		{[2]int{5, 6}, [2]int{4, 0}, game.Cube{Value: 2, Owned: true}, "nodouble"},
		// With 7 chances in 36, the reply to a redouble turns on which side leads.
		{[2]int{1, 4}, [2]int{4, 0}, game.Cube{Value: 2, Owned: true, Offered: true}, "take"},
		{[2]int{1, 4}, [2]int{3, 4}, game.Cube{Value: 2, Owned: true, Offered: true}, "drop"},
		{[2]int{1, 4}, [2]int{4, 3}, game.Cube{Value: 2, Owned: true, Offered: true}, "take"},
	} {
		for _, side := range [...]game.Side{game.P1, game.P2} {
			var board tavla.Board
			board.Mover[tavla.Off], board.Mover[c.points[0]], board.Mover[c.points[1]] = 13, 1, 1
			board.Opponent[tavla.Off], board.Opponent[1] = 14, 1
			var score [2]int
			score[side], score[side.Other()], c.cube.Owner = c.score[0], c.score[1], side
			position, err := tavla.NewPosition(board, side, score, rules)
			if err == nil {
				position, err = position.WithCube(c.cube)
			}
			if err != nil {
				t.Fatal(err)
			}
			answer, err := engine.Decide(peer.Question{History: game.NewHistory(position), Cube: true}, time.Minute, child.Hang)
			if err != nil || answer.Text != c.want {
				t.Errorf("%+v: it answers %q (%v)", c, answer.Text, err)
			}
		}
	}
}

func TestTheLastFieldTellsTheCrawfordGame(t *testing.T) {
	for crawford, want := range map[bool]string{true: ":0:0", false: ":0:1"} {
		start, err := tavla.Game{}.Start(game.Setup{Rules: game.Rules{MatchLength: 7, Cube: true}, Score: [2]int{6, 2}, Crawford: crawford})
		if err != nil {
			t.Fatal(err)
		}
		if line := boardLine(start.(tavla.Position)); !strings.HasPrefix(line, "board:a:b:7:2:6:") || !strings.HasSuffix(line, want) {
			t.Errorf("Crawford %t: %s", crawford, line)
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
