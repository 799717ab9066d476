package tavla

import (
	"slices"
	"strconv"
	"testing"

	"zar/engine/dice"
	"zar/engine/game"
)

func TestAWinIsWorthOneTwoOrThreePoints(t *testing.T) {
	for name, c := range map[string]struct {
		loser         Checkers // in the winner's numbering
		plain, triple int
	}{
		"a checker borne off":     {Checkers{20: 14}, 1, 1},
		"one off, one on the bar": {Checkers{20: 13, 0: 1}, 1, 1},
		"mars":                    {Checkers{20: 14, 7: 1}, 2, 2},
		"in the winner's home":    {Checkers{20: 14, 6: 1}, 2, 3},
		"on the bar":              {Checkers{20: 14, 0: 1}, 2, 3},
	} {
		for rules, points := range map[game.Rules]int{{}: c.plain, {TripleMars: true}: c.triple} {
			position := rolled(t, setUp(t, Checkers{1: 1}, c.loser, rules), "21")
			end := position.After(position.MoveOf(position.Plays()[0]))
			if position.Result().Over() || end.Result() != game.Win(game.P1, points) {
				t.Errorf("%s under %+v: the result is %+v, want %d points", name, rules, end.Result(), points)
			}
		}
	}
}

func TestThereAreNoMovesBeforeTheRollOrAfterTheEnd(t *testing.T) {
	won := rolled(t, setUp(t, Checkers{}, Checkers{20: 1}, game.Rules{}), "21")
	for _, position := range []Position{mustParse(t, startID), won} {
		if moves := slices.Collect(position.Moves()); moves != nil {
			t.Errorf("%v has the moves %v", position, moves)
		}
	}
}

func TestAGameStartsFromItsSetUp(t *testing.T) {
	start, err := Game{}.Start(game.Setup{Rules: game.Rules{MatchLength: 3}, Turn: game.P2, Score: [2]int{2, 1}})
	if want := "XGID=" + startXGBoard + ":0:0:1:00:1:2:0:3:10"; err != nil || start.(Position).XGID() != want {
		t.Errorf("the start is %v (%v), want %s", start, err, want)
	}
	for _, setup := range []game.Setup{
		{Placement: true},
		{Turn: 2},
		{Score: [2]int{0, -1}},
		{Rules: game.Rules{MatchLength: 65}},
		{Rules: game.Rules{MatchLength: 3}, Score: [2]int{0, 3}},
	} {
		if start, err := (Game{}).Start(setup); start != nil || err == nil {
			t.Errorf("%+v starts at %v", setup, start)
		}
	}
}

func TestWholeGamesEndWithAWinnerAndReplayFromTheirText(t *testing.T) {
	for seed := range 100 {
		start, _ := Game{}.Start(game.Setup{Rules: game.Rules{NoHitAndRun: seed%2 == 0}})
		history, replayed := game.NewHistory(start), start
		for !history.Result().Over() {
			history.SetRoll(dice.Stream(strconv.Itoa(seed)).Roll(history.Len()))
			moves := slices.Collect(history.Position().Moves())
			move := moves[(seed+history.Len())%len(moves)]
			history.Play(move)
			parsed, err := replayed.ParseMove(move.String())
			if parsed != move {
				t.Fatalf("%v: %v is read as %v (%v)", replayed, move, parsed, err)
			}
			replayed = replayed.Play(parsed)
		}
		winner, _ := history.Result().Winner()
		if end := replayed.(Position); replayed != history.Position() || winner == end.Turn() || end.Pips()[winner] != 0 {
			t.Fatalf("game %d ends at %v, won by %v", seed, end, winner)
		}
	}
}

func TestEveryRollHasItsOwnName(t *testing.T) {
	names := map[string]string{}
	for _, roll := range dice.Distinct() {
		names[RollName(roll)] = roll.String()
	}
	if len(names) != 21 || names[""] != "" || mustParse(t, startID).RollName() != "" {
		t.Errorf("the names are %v", names)
	}
	for roll, want := range map[string]string{"11": "hep yek", "23": "seba-i dü", "16": "şeş yek", "54": "penç cihar", "66": "dü şeş"} {
		if got := rolled(t, mustParse(t, startID), roll).RollName(); got != want {
			t.Errorf("%s is called %q, want %q", roll, got, want)
		}
	}
}
