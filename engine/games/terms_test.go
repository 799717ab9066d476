package games_test

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"zar/engine/dice"
	"zar/engine/game"
	"zar/engine/games"
	"zar/engine/tavla"
)

const (
	startID    = "4HPwATDgc/ABMA"
	matchID    = startID + ":cAkgAQAAAAAE"
	centredXG  = "XGID=-b----E-C---eE---b-db---B-:0:0:1:00:0:0:0:7:10"
	jacobyXG   = "XGID=-b----E-C---eE---b-db---B-:0:0:1:00:0:0:3:0:10"
	noCubeName = "backgammon"
)

func TestTheFirstWordOnTheRulesDecides(t *testing.T) {
	open := games.Terms{Game: tavla.Game{}}
	named := games.Terms{Game: tavla.Game{}, GameNamed: true}
	settled := games.Terms{Game: tavla.Game{}, Rules: game.Rules{NoHitAndRun: true}, Settled: true}
	noJacoby := games.Terms{Game: tavla.Game{}, Fixed: game.Rules{Jacoby: true}}
	withJacoby := games.Terms{Game: tavla.Game{}, Rules: game.Rules{Cube: true, Jacoby: true}, Settled: true}
	for _, c := range []struct {
		terms  games.Terms
		text   string
		source games.Source
		want   string
	}{
		{open, startID, games.Source{}, "tavla"},
		{open, "'" + startID, games.Source{}, "tavla"},
		{open, startID + ":cAkAAAAAAAAE", games.Source{}, "tavla"},
		{open, startID + ":cAkAAAAAAAAA", games.Source{}, "backgammon+Cube+Jacoby"},
		{open, startID + ":QQkAAAAAAAAE", games.Source{}, "backgammon+Cube"},
		{open, "Position ID: " + startID, games.Source{}, "backgammon+Cube"},
		{open, startID, games.Source{Backgammon: true}, "backgammon+Cube"},
		{open, centredXG, games.Source{}, "backgammon+Cube"},
		{open, jacobyXG, games.Source{}, "backgammon+Cube+Jacoby+Beaver"},
		{open, "11ccccchhhjjjjj:66666888dddddoo:N0N", games.Source{}, "backgammon+Cube"},
		{open, matchID + ":Backgammon", games.Source{Backgammon: true}, noCubeName},
		{open, matchID + ":tavla", games.Source{Rules: noCubeName}, noCubeName},
		{open, "startpos", games.Source{Rules: "tzaar-hex"}, "tzaar-hex"},
		{named, matchID, games.Source{}, "tavla"},
		{named, centredXG, games.Source{}, "backgammon+Cube"},
		{settled, centredXG, games.Source{Rules: noCubeName}, "tavla+NoHitAndRun"},
		{settled, matchID + ":backgammon", games.Source{}, "tavla+NoHitAndRun"},
		{noJacoby, jacobyXG, games.Source{}, "backgammon+Cube+Beaver"},
		{withJacoby, startID + ":cAkAAAAAAAAE", games.Source{}, "tavla+Cube+Jacoby"},
	} {
		position, err := c.terms.Parse(c.text, c.source)
		if err != nil || games.RulesOf(position) != c.want {
			t.Errorf("%s with %+v under %+v is %v (%v), want %s", c.text, c.source, c.terms, position, err, c.want)
		}
	}
	if position, err := open.Parse(matchID, games.Source{}); position == nil || !errors.Is(err, tavla.ErrEitherGame) {
		t.Errorf("a match with the cube in the middle gives %v, %v", position, err)
	}
	if _, err := open.Parse(matchID+":bakgammon", games.Source{}); err == nil || !strings.Contains(err.Error(), "unknown rules") {
		t.Errorf("misspelt rules give %v", err)
	}
}

func TestVariantsGoByTheirNames(t *testing.T) {
	for name, want := range map[string]string{
		"Nackgammon":             "4Dl4ADbgOXgANg:MAEAAAAAAAAE:nackgammon",
		"backgammon+nackgammon":  "4Dl4ADbgOXgANg:MAEAAAAAAAAE:nackgammon",
		"tavla+Nackgammon+Cube":  "4Dl4ADbgOXgANg:MAEAAAAAAAAE:tavla+Nackgammon+Cube",
		"nardy":                  "AACA/z8AAID/Pw:MAEAAAAAAAAE:nardy",
		"nardy+Cube+OpeningDice": "AACA/z8AAID/Pw:MAEAAAAAAAAE:nardy+OpeningDice+Cube",
	} {
		g, rules, err := games.ParseRules(name)
		if err != nil {
			t.Fatal(err)
		}
		start, err := g.Start(game.Setup{Rules: rules})
		if err != nil || game.Notation(start) != want {
			t.Fatalf("%s starts from %v (%v), want %s", name, start, err, want)
		}
		if found, _ := games.Of(start); found != g || len(game.Decisions(start)) > 0 {
			t.Errorf("the start of %s is one of %v, with the decisions %v", name, found, game.Decisions(start))
		}
	}
	for _, name := range []string{"nardy+TripleMars", "nardy+NoHitAndRun", "nardy+Nackgammon", "hypergammon"} {
		if _, _, err := games.ParseRules(name); err == nil {
			t.Errorf("%s is not refused", name)
		}
	}
}

func TestEveryPositionReadsBackUnderItsOwnRules(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for set := range 1 << 9 {
		rules := game.Rules{MatchLength: 7 * (set >> 8), CubeLimit: []int{0, 0, 4}[set%3]}
		for n, rule := range rules.HouseRules() {
			*rule.On = set>>n&1 != 0
		}
		setup := game.Setup{Rules: rules, Score: [2]int{random.IntN(7), random.IntN(6)}}
		setup.Crawford = rules.MatchLength > 0 && !rules.NoCrawford && setup.Score[0] == 6
		g := tavla.Game{}
		if !rules.TripleMars && !rules.NoHitAndRun && !rules.Nackgammon && set%5 < 3 {
			g.Variant = tavla.Nardy
		}
		position, err := g.Start(setup)
		if err != nil {
			t.Fatal(err)
		}
		for range 30 {
			checkReadsBack(t, position.(tavla.Position))
			if position.Result().Over() {
				break
			}
			position = nextStep(position, random)
		}
	}
}

func checkReadsBack(t *testing.T, position tavla.Position) {
	t.Helper()
	text := game.Notation(position)
	read, err := games.Terms{Game: tavla.Game{}}.Parse(text, games.Source{})
	if err != nil {
		t.Fatalf("%s: %v", text, err)
	}
	if again := read.(tavla.Position); again.Board() != position.Board() || again.String() != position.String() || again.Rules().InForce() != position.Rules().InForce() {
		t.Fatalf("%v under %+v is read from %s as %v under %+v", position, position.Rules(), text, again, again.Rules())
	}
	if _, err := position.Variant().ParsePosition(text, position.Rules()); err != nil {
		t.Fatalf("%s is refused under its own rules: %v", text, err)
	}
}

// nextStep rolls, moves or acts with the cube.
func nextStep(position game.Position, random *rand.Rand) game.Position {
	decisions := game.Decisions(position)
	if game.MustDecide(position) || len(decisions) > 0 && random.IntN(6) == 0 {
		return position.Play(decisions[random.IntN(len(decisions))])
	}
	moves := slices.Collect(position.Moves())
	if len(moves) == 0 {
		return position.(game.Diced).WithRoll(dice.Nth(random.UintN(36)))
	}
	return position.Play(moves[random.IntN(len(moves))])
}
