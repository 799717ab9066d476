package tavla

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"zar/engine/dice"
	"zar/engine/game"
)

// middleXGBoard is a board after each side's first move.
const middleXGBoard = "-b---BD-B---eE---bbd----B-"

var withCube = game.Rules{Cube: true, TripleMars: true}

// played returns the position after an XGID's fields and some words, or the first error.
func played(rules game.Rules, id, words string) (game.Position, error) {
	position, err := Game{}.Parse(id, rules)
	for word := range strings.FieldsSeq(words) {
		if err != nil {
			break
		}
		var move game.Move
		if move, err = position.ParseMove(word); err == nil {
			position = position.Play(move)
		}
	}
	return position, err
}

func TestAnIllegalCubeActionOrIDNamesItsRule(t *testing.T) {
	for _, c := range []struct {
		fields, words string
		want          Rule
	}{
		{"0:0:1:00:0:0:0:0:10", "Double take", ""},
		{"0:0:1:00:0:0:0:0:10", "nodouble", RuleNotation},
		{"0:0:1:00:0:0:0:0:10", "take", RuleNoOffer},
		{"0:0:1:00:0:0:0:0:10", "double double", RuleReplyFirst},
		{"0:0:1:00:0:0:0:0:10", "double 21:24/21", RuleReplyFirst},
		{"0:0:1:00:0:0:0:0:10", "double take double", RuleCubeOwner},
		{"0:0:1:00:0:0:0:0:10", "double drop take", RuleGameOver},
		{"0:0:1:00:0:0:0:0:10", "double beaver", RuleBeaver},
		{"0:0:1:00:0:0:2:0:10", "double beaver", ""},
		{"0:0:1:00:0:0:2:0:1", "double beaver", RuleCubeLimit},
		{"0:0:1:21:0:0:0:0:10", "double", RuleBeforeRoll},
		{"0:0:1:00:0:4:1:5:10", "double", RuleCrawford},
		{"0:0:1:00:0:4:0:5:10", "double", ""},
		{"0:0:1:00:4:0:0:5:10", "double", RuleDeadCube},
		{"1:1:1:00:3:0:0:5:10", "double", RuleDeadCube},
		{"1:1:1:00:2:0:0:5:10", "double", ""},
		{"3:1:1:00:0:0:0:0:0", "double", ""},
		{"3:1:1:00:0:0:0:0:3", "double", RuleCubeLimit},
		{"10:1:1:00:0:0:0:0:10", "double", RuleCubeLimit},
		{"11:1:1:00:0:0:0:0:12", "double", ""},
		{"12:1:1:00:0:0:0:0:15", "double", RuleCubeLimit},
		{"13:1:1:00:0:0:0:0:15", "", RuleCubeLimit},
		{"4:1:1:00:0:0:0:0:3", "", RuleCubeLimit},
		{"1:2:1:00:0:0:0:0:10", "", RuleCubeOwner},
		{"1:-1:1:D:0:0:0:0:10", "", RuleCubeOwner},
		{"0:0:1:00:0:0:1:5:10", "double", ""},
		{"1:1:1:00:0:4:1:5:", "double", ""},
	} {
		if _, err := played(withCube, middleXGBoard+":"+c.fields, c.words); ruleOf(err) != c.want {
			t.Errorf("%s with %q gives %v (%s), want %q", c.fields, c.words, err, ruleOf(err), c.want)
		}
	}
	for fields, value := range map[string]int{"0:0:1:00:0:0:0:5:10": 1, "0:0:1:00:0:4:0:5:10": 2} {
		position, _ := ParsePosition(middleXGBoard+":"+fields, withCube)
		if _, err := position.WithCube(game.Cube{Value: value, Crawford: true}); ruleOf(err) != RuleCrawford {
			t.Errorf("the Crawford game at %s, with the cube on %d, gives %v", fields, value, err)
		}
	}
	if _, err := played(withCube, startID, "double"); ruleOf(err) != RuleFirstMove {
		t.Errorf("a double at the start gives %v", err)
	}
	if _, err := played(game.Rules{}, middleXGBoard+":0:0:1:00:0:0:0:0:10", "double"); ruleOf(err) != RuleNoCube {
		t.Errorf("a double in Tavla gives %v", err)
	}
}

func TestTheStartingBoardCanComeBackAndThenBeDoubled(t *testing.T) {
	position := Position{board: StartBoard(), rules: withCube}
	position.board.Mover[24], position.board.Mover[Bar] = 1, 1
	if back := position.After(Move{play: Play{{Bar, 24}}}); back.board != StartBoard() || !back.Allows(game.Double) {
		t.Errorf("%v allows no double", back)
	}
}

func TestTheCubeAndJacobyCountInTheResult(t *testing.T) {
	const lastRoll = "-A-----------------n----a-"
	const triple = "-Aa----------------n------"
	for _, c := range []struct {
		id, words string
		want      game.Result
	}{
		{lastRoll + ":0:0:1:00:0:0:0:0:10", "21:1/off", game.Win(game.P2, 2)},
		{lastRoll + ":0:0:1:00:0:0:1:0:10", "21:1/off", game.Win(game.P2, 1)},
		{lastRoll + ":1:0:1:00:0:0:1:0:10", "21:1/off", game.Win(game.P2, 2)}, // an automatic double is no turn of the cube
		{lastRoll + ":0:0:1:00:0:0:1:0:10", "double take 21:1/off", game.Win(game.P2, 4)},
		{triple + ":0:0:1:00:0:0:3:0:10", "double beaver 21:1/off", game.Win(game.P2, 12)},
		{triple + ":0:0:1:R:0:0:3:0:10", "21:1/off", game.Win(game.P2, 24)},
		{triple + ":2:1:1:00:0:0:0:0:10", "double drop", game.Win(game.P2, 4)},
		{triple + ":0:0:-1:D:0:0:0:0:10", "drop", game.Win(game.P1, 1)},
	} {
		if end, err := played(withCube, c.id, c.words); err != nil || end.Result() != c.want {
			t.Errorf("%s with %q ends at %v (%v), want %+v", c.id, c.words, end, err, c.want)
		}
	}
}

// playAtRandom plays a game in which a side takes one chance in eight to double.
func playAtRandom(random *rand.Rand, start game.Position) *game.History {
	history := game.NewHistory(start)
	for !history.Result().Over() {
		position := history.Position()
		if decisions := game.Decisions(position); game.MustDecide(position) || len(decisions) > 0 && random.IntN(8) == 0 {
			choice := decisions[random.IntN(len(decisions))]
			if choice == game.Drop && random.IntN(4) > 0 {
				choice = game.Take
			}
			history.Play(choice)
			continue
		}
		roll, _ := dice.New(1+random.IntN(6), 1+random.IntN(6))
		history.SetRoll(roll)
		moves := slices.Collect(history.Position().Moves())
		history.Play(moves[random.IntN(len(moves))])
	}
	return history
}

// checkCubeGame follows a game with its own count of the cube.
func checkCubeGame(t *testing.T, setup game.Setup, history *game.History) {
	t.Helper()
	want := game.Cube{Value: 1, Crawford: setup.Crawford}
	for n := range history.Len() {
		position, move := history.At(n).(Position), history.Move(n)
		if parsed, err := position.ParseMove(move.String()); parsed != move || position.Cube() != want {
			t.Fatalf("%v: %v is read as %v (%v), and the cube is %+v, not %+v", position, move, parsed, err, position.Cube(), want)
		}
		checkRoundTrip(t, position)
		side, length := position.Turn(), setup.Rules.MatchLength
		switch move {
		case game.Double:
			if n == 0 || want.Crawford || want.Owned && want.Owner != side || length > 0 && setup.Score[side]+want.Value >= length {
				t.Fatalf("%v was doubled at turn %d", position, n)
			}
			want.Offered = true
		case game.Take:
			want = game.Cube{Value: 2 * want.Value, Owned: true, Owner: side}
		case game.Beaver:
			want = game.Cube{Value: 4 * want.Value, Owned: true, Owner: side}
		}
		if next := history.At(n + 1).(Position); move != game.Drop && next.Turn() == side || next.Cube().Value > setup.Rules.HighestCube() {
			t.Fatalf("%v follows %v after %v", next, position, move)
		}
	}
	end := history.Position().(Position)
	if again, err := ParsePosition(end.String(), end.Rules()); again != end || end.Result().Points%want.Value != 0 {
		t.Fatalf("the end %v is read as %v (%v), and scores %+v", end, again, err, end.Result())
	}
}

func TestRandomMatchesKeepTheCubesRules(t *testing.T) {
	random := rand.New(rand.NewPCG(13, 1))
	for _, rules := range []game.Rules{
		{Cube: true, MatchLength: 7, TripleMars: true},
		{Cube: true, MatchLength: 5, NoCrawford: true},
		{Cube: true, Jacoby: true, Beaver: true, TripleMars: true},
		{Cube: true, Beaver: true, CubeLimit: 8},
	} {
		setup := game.Setup{Rules: rules}
		for range 60 {
			start, err := Game{}.Start(setup)
			if err != nil {
				t.Fatalf("%+v: %v", setup, err)
			}
			history := playAtRandom(random, start)
			checkCubeGame(t, setup, history)
			var goesOn bool
			if setup, goesOn = setup.Next(history.Result()); !goesOn || rules.MatchLength == 0 {
				setup = game.Setup{Rules: rules}
			}
		}
	}
}

func TestNoRollCanBeSetWhileADoubleIsOffered(t *testing.T) {
	offered, _ := played(withCube, middleXGBoard+":0:0:1:00:0:0:0:0:10", "double")
	history := game.NewHistory(offered)
	history.SetRoll(dice.Distinct()[0])
	position := history.Position().(Position)
	if position != offered || position.Turn() != game.P1 || position.OnRoll() != game.P2 || position.Board().Mover != position.Checkers(game.P1) {
		t.Errorf("%v became %v", offered, position)
	}
}
