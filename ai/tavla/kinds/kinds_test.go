package kinds

import (
	"slices"
	"testing"

	"zar/engine/dice"
	"zar/engine/game"
	"zar/engine/tavla"
)

func TestKindsOfPosition(t *testing.T) {
	for board, want := range map[string]string{
		"-b----E-C---eE---c-e----B-": "opening",
		"b--BB-D-B---eC---c-e----B-": "blitz",
		"-b--BBCBB---dB---c-db---B-": "prime",
		"-----bEBC----E----bddba---": "holding game",
		"-b-bBCDCC----------dcbb---": "back game",
		"-a--BBD-B---dB-a-cBd-b--A-": "middle game",
		"---BBCDBB--------bdccc----": "race",
		"-BBBCCC----------bdccc----": "bear-off",
	} {
		for _, turn := range []string{"1", "-1"} {
			position, err := tavla.ParsePosition("XGID="+board+":0:0:"+turn+":31:0:0:0:0:10", game.Rules{})
			if err != nil {
				t.Fatal(err)
			}
			if got := Of(position).Name; got != want && (want != "bear-off" || turn == "1") || !slices.Contains(Names(tavla.Tavla), got) {
				t.Errorf("%s is a %s, want %s", board, got, want)
			}
		}
	}
}

func TestKindsOfPositionInNardy(t *testing.T) {
	for want, sides := range map[string][2]tavla.Checkers{
		"opening":     {{24: 13, 18: 1, 9: 1}, {24: 14, 13: 1}},
		"block":       {{24: 5, 16: 5, 4: 5}, {24: 5, 11: 2, 10: 2, 9: 2, 8: 2, 7: 2}},
		"late head":   {{24: 2, 16: 8, 4: 5}, {24: 5, 10: 5, 9: 5}},
		"middle game": {{24: 6, 16: 4, 4: 5}, {24: 5, 10: 5, 9: 5}},
		"coming home": {{16: 10, 4: 5}, {14: 5, 10: 5, 9: 5}},
		"race":        {{12: 10, 4: 5}, {12: 5, 10: 5, 9: 5}},
		"bear-off":    {{6: 10, 4: 5}, {12: 5, 10: 5, 9: 5}},
	} {
		position, err := tavla.NewPosition(tavla.Board{Mover: sides[0], Opponent: sides[1], Variant: tavla.Nardy}, game.P1, [2]int{}, game.Rules{})
		if err != nil {
			t.Fatal(err)
		}
		if got := Of(position.Rolled(dice.Nth(1))).Name; got != want || !slices.Contains(Names(tavla.Nardy), got) {
			t.Errorf("%v is a %s, want %s", position, got, want)
		}
	}
}

func TestAKindKnowsWhoseItIsAlsoBeforeTheRoll(t *testing.T) {
	// The top player holds two points in the bottom player's home.
	for state, own := range map[string]bool{"-1:31": true, "-1:00": true, "1:31": false, "1:00": false, "1:D": true} {
		position, err := tavla.ParsePosition("XGID=-b-bBCDCC----------dcbb---:0:0:"+state+":0:0:0:0:10", tavla.Backgammon())
		if err != nil {
			t.Fatal(err)
		}
		if got := Of(position); got.Name != "back game" || got.Own != own || got.Opponent == own {
			t.Errorf("%s: got %+v", state, got)
		}
	}
}
