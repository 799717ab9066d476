package tavla

import (
	"strings"
	"testing"

	"zar/engine/game"
)

const startXGBoard = "-b----E-C---eE---c-e----B-"

func TestPositionsAreReadAsProgramsWriteThem(t *testing.T) {
	const want = startID + ":cIkuA2AAQAAE"
	for _, text := range []string{
		want,
		" 4HPwATDgc/ABMA  cIkuA2AAQAAE\r\n",
		"GNUBGID 4HPwATDgc/ABMA:cIkuA2AAQAAE",
		"GNUbg ID: 4HPwATDgc/ABMA:cIkuA2AAQAAE",
		"Position ID: 4HPwATDgc/ABMA Match ID: cIkuA2AAQAAE",
		" GNU Backgammon  Position ID: 4HPwATDgc/ABMA\n                 Match ID   : cIkuA2AAQAAE",
		" Position-ID: 4HPwATDgc/ABMA    Match-ID: cIkuA2AAQAAE",
		"Position-ID 4HPwATDgc/ABMA Match-ID cIkuA2AAQAAE",
		"cIkuA2AAQAAE:4HPwATDgc/ABMA",
		"XGID=" + startXGBoard + ":0:0:1:53:8:6:0:25:10",
		"xgid " + startXGBoard + ":0:0:1:35:8:6:1:25:8",
		startXGBoard + ":0:0:1:53:8:6:0:25",
	} {
		if position := mustParse(t, text); position.String() != want || position.Notice() != "" {
			t.Errorf("%q is read as %v with the notice %q", text, position, position.Notice())
		}
	}
}

func TestAPositionIDAloneIsP1ToRollUnderTheGivenRules(t *testing.T) {
	rules := game.Rules{MatchLength: 5, TripleMars: true}
	got, err := Game{}.Parse(startID, rules)
	if want, _ := (Game{}).Start(game.Setup{Rules: rules}); err != nil || got != want {
		t.Errorf("got %v (%v), want %v", got, err, want)
	}
}

func TestAMatchIDOverridesOnlyTheMatchLength(t *testing.T) {
	position, err := ParsePosition(startID+":MAEAAAAAAAAE", game.Rules{MatchLength: 5, TripleMars: true})
	if err != nil || position.Rules() != (game.Rules{TripleMars: true}) {
		t.Errorf("the rules are %+v (%v)", position.Rules(), err)
	}
}

func TestACubeIsIgnoredWithANotice(t *testing.T) {
	for _, text := range []string{
		startID + ":QYkqASAAIAAA", // on 2, owned by player 0
		startID + ":MBkAAAAAAAAE", // offered
		startXGBoard + ":1:-1:1:53:0:0:0:0:10",
		startXGBoard + ":0:0:1:D:0:0:0:0:10",
	} {
		position := mustParse(t, text)
		if !strings.Contains(position.Notice(), "cube") || mustParse(t, position.String()).Notice() != "" {
			t.Errorf("%s has the notice %q, and is written as %v", text, position.Notice(), position)
		}
	}
}

func TestImpossiblePositionsAreRefused(t *testing.T) {
	for text, says := range map[string]string{
		"":                        "empty",
		"Position ID:":            "empty",
		"a b c":                   "not a position",
		"4HPwATDgc/ABM":           "13 characters, not 14",
		"4HPwATDgc/AB!A":          "not Base64",
		"4HPwATDgc/ABMB":          "stray bits",
		"AQAABAAAAAAAgA":          "stray bits",
		"//8AAAAAAAAAAA":          "over 15 checkers",
		"AQAAAAAAAgAAAA":          "both sides stand on",
		"AAAAAAAAAAAAAA":          "neither side",
		startID + ":cIkuA2AAQAA":  "11 characters, not 12",
		startID + ":cIkuA2AAQAA-": "not Base64",
		startID + ":cIkuA2AAQAD/": "stray bits",
		startID + ":MIEDAAAAAAAE": "not 7",
		startID + ":MIEAAAAAAAAE": "not 0",
		startID + ":MAEgCAAAAAAE": "not 65",
		startID + ":MAFgADAAAAAE": "a match to 3 is over at 3-0",

		"XGID=" + startXGBoard:                           "1 fields, not 10",
		startXGBoard:                                     "1 fields, not 10",
		startXGBoard + "-:0:0:1:00:0:0:0:0:10":           "27 characters",
		startXGBoard + ":0:0:0:00:0:0:0:0:10":            "turn is 0",
		startXGBoard + ":0:0:1:70:0:0:0:0:10":            "not a roll",
		startXGBoard + ":0:0:1:00:x:0:0:0:10":            `field 6 is "x"`,
		startXGBoard + ":0:0:1:00:-1:0:0:0:10":           "not -1",
		startXGBoard + ":0:0:1:00:40000:0:0:0:10":        "not 40000",
		"-b----F-C---eE---c-e----B-:0:0:1:00:0:0:0:0:10": "over 15 checkers",
		"Ab----D-C---eE---c-e----B-:0:0:1:00:0:0:0:0:10": "other side's bar",
		"-b----E-C---eE---c-e----?-:0:0:1:00:0:0:0:0:10": "'?'",
	} {
		if position, err := (Game{}).Parse(text, game.Rules{}); position != nil || err == nil || !strings.Contains(err.Error(), says) {
			t.Errorf("%q gives %v and the error %v, want %q", text, position, err, says)
		}
	}
}

func checkRoundTrip(t *testing.T, position Position) {
	t.Helper()
	position.cubeIgnored = false
	for _, text := range []string{position.String(), position.XGID()} {
		if again, err := ParsePosition(text, position.Rules()); again != position {
			t.Fatalf("%s is read back as %v (%v)", text, again, err)
		}
	}
}

func TestBothIDsAreReadBack(t *testing.T) {
	for _, position := range randomPositions(t, 7, 5000) {
		checkRoundTrip(t, position)
		checkRoundTrip(t, position.After(position.MoveOf(position.Plays()[0])))
	}
	checkRoundTrip(t, mustParse(t, startXGBoard+":0:0:1:00:32767:32767:0:0:10"))
}

func parseUnderOwnRules(text string) (Position, error) {
	id, name := CutRules(text)
	variant, rules, err := ParseRules(name)
	if name == "" {
		rules, err = Tavla.OwnRules(id)
	}
	if err != nil {
		return Position{}, err
	}
	return variant.ParsePosition(text, rules)
}

func FuzzParsePosition(f *testing.F) {
	f.Add("AACA/z8AAID/Pw:cIkuA2AAQAAE:nardy+Cube")
	f.Add(startID)
	f.Add("Position ID: " + startID + " Match ID: cIkuA2AAQAAE")
	f.Add("XGID=" + startXGBoard + ":1:-1:1:53:8:6:0:25:10")
	f.Add("01ccccchhjjjjjq:55666688dddddop:W1O::W:D:3:1:7:12:15")
	f.Add(startID + ":cIkuA2AAQAAE:tavla+TripleMars+Cube+Limit8")
	f.Fuzz(func(t *testing.T, text string) {
		if position, err := parseUnderOwnRules(text); err == nil {
			if again, err := parseUnderOwnRules(position.Notation()); again.Notation() != position.Notation() {
				t.Fatalf("%s is read back as %s (%v)", position.Notation(), again.Notation(), err)
			}
		}
		if cubeful, err := ParsePosition(text, withCube); err == nil {
			for _, decision := range cubeful.Decisions() {
				after := cubeful.Play(decision).(Position)
				if again, err := ParsePosition(after.String(), after.Rules()); again.String() != after.String() {
					t.Fatalf("%v after %v is read back as %v (%v)", cubeful, decision, again, err)
				}
			}
		}
		position, err := ParsePosition(text, game.Rules{})
		if err != nil {
			if strings.ContainsAny(err.Error(), "\r\n") {
				t.Fatalf("the error %q is not one line", err)
			}
			return
		}
		checkRoundTrip(t, position)
		for move := range position.Moves() {
			if after := position.After(move.(Move)).Board(); after.Check() != nil {
				t.Fatalf("%v after %v: %v", position, move, after.Check())
			}
		}
	})
}

func BenchmarkParseAndWrite(b *testing.B) {
	for b.Loop() {
		position, err := ParsePosition(startID+":cIkuA2AAQAAE", game.Rules{})
		if err != nil || position.String() == "" {
			b.Fatal(err)
		}
	}
}
