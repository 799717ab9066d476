package tavla

import (
	"slices"
	"strings"
	"testing"

	"zar/engine/dice"
	"zar/engine/game"
)

func TestMovesAreReadAsPeopleWriteThem(t *testing.T) {
	start, none := mustParse(t, startID), game.Rules{}
	blots := setUp(t, Checkers{24: 2}, Checkers{18: 1, 13: 1}, none)
	entering := setUp(t, Checkers{Bar: 1, 6: 1}, Checkers{20: 1, 19: 2}, none)
	ending := setUp(t, Checkers{2: 1, 1: 1}, Checkers{20: 1}, none)
	for _, c := range []struct {
		position  Position
		want      string
		spellings []string
	}{
		{start, "31:8/5,6/5", []string{"13:6/5,8/5", " 3-1: 8/5  6/5\r\n", "31 8/5, 6/5", "3 1:8/5\t6/5", "31:8/5*,6/5"}},
		{start, "65:24/18,18/13", []string{"65:24/13", "56:18/13,24/18", "65:24/18/13"}},
		{start, "33:8/5,8/5,6/3,6/3", []string{"33:8/5(2) 6/3(2)", "33:6/3 (2) 8/5 (2)", "33:6/3,8/5,6/3(1),8/5"}},
		{start, "44:13/9,13/9,9/5,9/5", []string{"44:13/5(2)", "44:13/9/5(2)", "44:9/5,13/9,13/5"}},
		{start, "22:24/22,22/20,20/18,18/16", []string{"22:24/16", "22:24/20/16"}},
		{blots, "65:24/18*,18/13*", []string{"65:24/18*/13*", "65:24/18/13"}},
		{blots, "65:24/19,19/13*", []string{"65:24/13", "65:24/13*"}},
		{blots, "64:24/20,20/14", []string{"64:24/14"}},
		{blots, "64:24/18*,18/14", []string{"64:24/14*"}},
		{blots, "66:24/18*,24/18,18/12,18/12", []string{"66:24/18*(2) 18/12(2)", "66:24/18(2)* 18/12(2)", "66:24/12(2)"}},
		{entering, "65:bar/20*,20/14", []string{"65:Bar/14", "65:b/20/14", "65:25/20 20/14", "65:BAR/20*/14"}},
		{entering, "66:pass", []string{"66: Pass", "66 pass"}},
		{ending, "21:2/off,1/off", []string{"21:1/0 2/0", "12:2/Off 1/o"}},
		{setUp(t, Checkers{6: 1}, Checkers{20: 1}, none), "61:6/5,5/off", []string{"61:6/off"}},
	} {
		for _, text := range append(c.spellings, c.want) {
			if move, err := c.position.ParseMove(text); err != nil || move.String() != c.want {
				t.Errorf("%q is read as %v (%v), want %s", text, move, err, c.want)
			}
		}
	}
}

func TestARefusedMoveNamesItsRule(t *testing.T) {
	start, none, ban := mustParse(t, startID), game.Rules{}, game.Rules{NoHitAndRun: true}
	far := Checkers{20: 1}
	for _, c := range []struct {
		position Position
		text     string
		rule     Rule
		says     string
	}{
		{start, "", RuleNotation, "no steps"},
		{start, "31:", RuleNotation, "no steps"},
		{start, "71:8/1,6/5", RuleNotation, `"71" is not a roll`},
		{start, "31:8-5", RuleNotation, `"8-5" is not a step`},
		{start, "31:26/23", RuleNotation, `"26/23"`},
		{start, "31:8/5,(0)", RuleNotation, `"(0)"`},
		{start, "31:(2)", RuleNotation, `"(2)"`},
		{start, "11:6/5(4),8/7", RuleNotation, "at most four"},
		{start, "8/5,6/5", RuleRollFirst, "not been rolled"},
		{rolled(t, start, "42"), "31:8/5,6/5", RuleWrongDice, "the roll is 42, not 31"},
		{start, "31:8/4,6/5", RuleWrongDice, "8/4 6/5 cannot be played with a roll of 31"},
		{start, "31:13/11/9", RuleWrongDice, "roll of 31"},
		{start, "31:8/5,8/5", RuleWrongDice, "roll of 31"},
		{start, "31:5/8,5/6", RuleDirection, "5/8"},
		{start, "31:9/6,6/5", RuleNoChecker, "no checker on 9"},
		{start, "51:24/19,6/5", RuleGate, "point 19"},
		{start, "31:13/12/9", RuleGate, "point 12"},
		{start, "55:24/14,13/3", RuleGate, "point 19"},
		{start, "61:6/off,6/5", RuleAllHome, "6/off"},
		{start, "31:8/5", RuleAllDice, "as many dice as possible"},
		{start, "31:pass", RuleAllDice, "as many dice as possible"},
		{start, "33:8/5(3)", RuleAllDice, "as many dice as possible"},
		{setUp(t, Checkers{Bar: 1, 8: 2}, far, none), "31:8/5,8/7", RuleBarFirst, "must enter first"},
		{setUp(t, Checkers{6: 3, 3: 1}, far, none), "41:3/off,6/5", RuleHighestFirst, "3/off"},
		{setUp(t, Checkers{13: 1}, Checkers{2: 2}, none), "65:13/8", RuleLargerDie, "the larger"},
		{setUp(t, Checkers{8: 2}, Checkers{5: 1}, ban), "31:8/5*/4", RuleHitAndRun, "vur-kaç"},
		{setUp(t, Checkers{24: 1}, Checkers{18: 1, 19: 1}, none), "65:24/13", RuleAmbiguous, "24/18* 18/13 or 24/19* 19/13"},
		{setUp(t, Checkers{6: 1}, Checkers{}, none), "21:6/3", RuleGameOver, "the game is over"},
	} {
		move, err := c.position.ParseMove(c.text)
		if move != nil || ruleOf(err) != c.rule || !strings.Contains(err.Error(), c.says) {
			t.Errorf("%q gives %v and %q (%v), want %q and %q", c.text, move, ruleOf(err), err, c.rule, c.says)
		}
	}
}

func TestTheBanOnHitAndRunHasItsExceptions(t *testing.T) {
	for name, c := range map[string]struct {
		mover, enemy Checkers
		move         string
	}{
		"outside the home":         {Checkers{13: 2}, Checkers{10: 1}, "31:13/10*/9"},
		"the hitter is borne off":  {Checkers{6: 1, 2: 2}, Checkers{3: 1}, "43:6/3*/off"},
		"another checker moves on": {Checkers{8: 3}, Checkers{5: 1}, "33:8/5*/2,8/5(2)"},
		"every play does so":       {Checkers{8: 1}, Checkers{5: 1, 7: 2}, "31:8/5*/4"},
	} {
		if _, err := setUp(t, c.mover, c.enemy, game.Rules{NoHitAndRun: true}).Resolve(c.move); err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestFilteringHitAndRunAllocatesNothing(t *testing.T) {
	board := setUp(t, Checkers{8: 2}, Checkers{5: 1}, game.Rules{}).Board()
	buffer, roll := make([]Play, 0, 8), dice.Nth(12)
	allocations := testing.AllocsPerRun(10, func() { buffer = board.WithoutHitAndRun(board.AppendPlays(buffer[:0], roll)) })
	if allocations != 0 || len(buffer) != 2 {
		t.Errorf("%v allocations for the plays %v", allocations, buffer)
	}
}

func TestAMoveListsItsStepsAndHits(t *testing.T) {
	move, err := setUp(t, Checkers{Bar: 1}, Checkers{20: 1}, game.Rules{}).Resolve("65:bar/20/14")
	if err != nil {
		t.Fatal(err)
	}
	var hits []string
	for step, hit := range move.Steps() {
		if hit {
			hits = append(hits, step.String())
		}
	}
	got := []string{move.Notation(), move.Play().String(), strings.Join(hits, " ")}
	if want := []string{"bar/20* 20/14", "bar/20 20/14", "bar/20"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func FuzzParseMove(f *testing.F) {
	for _, text := range []string{"31:8/5,6/5", "65 Bar/20*/14", "33:8/5(2) 6/3 (2)*", "66:pass", "21:2/off,1/0", "24/13"} {
		f.Add(uint8(len(text)), text)
	}
	positions := randomPositions(f, 6, 256)
	for n, position := range positions[:16] {
		f.Add(uint8(n), position.Plays()[0].String())
	}
	f.Fuzz(func(t *testing.T, n uint8, text string) {
		position := positions[n]
		if n%2 == 1 && strings.Contains(text, ":") {
			position = position.Rolled(dice.Roll{})
		}
		move, err := position.Resolve(text)
		if err != nil {
			if strings.Contains(string(ruleOf(err)), " ") || strings.ContainsAny(err.Error(), "\r\n") {
				t.Fatalf("the error is %q", err)
			}
			return
		}
		if !naiveResults(position.Rolled(move.Roll()))[position.After(move).Board()] {
			t.Fatalf("%v: %q is taken as the illegal %v", position, text, move)
		}
		if again, err := position.Resolve(move.String()); again != move {
			t.Fatalf("%v: %v is read back as %v (%v)", position, move, again, err)
		}
	})
}

func BenchmarkResolve(b *testing.B) {
	position := mustParse(b, startID)
	for b.Loop() {
		if _, err := position.Resolve("31:8/5,6/5"); err != nil {
			b.Fatal(err)
		}
	}
}
