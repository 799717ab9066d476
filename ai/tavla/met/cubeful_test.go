package met

import (
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"zar/engine/game"
	"zar/engine/refdata"
	"zar/engine/tavla"
)

func backgammon() game.Rules {
	return game.Rules{MatchLength: Longest, Cube: true, OpeningDice: true, TripleMars: true}
}

func TestTheShippedEquitiesAreWhole(t *testing.T) {
	if Measured(tavla.Tavla, game.Rules{}).String() != tavlaStarts || Measured(tavla.Tavla, backgammon()).String() != backgammonStarts ||
		Measured(tavla.Nardy, game.Rules{}).String() != nardyStarts ||
		Measured(tavla.Nardy, tavla.Nardy.CubeRules()).String() != nardyOpeningStarts {
		t.Error("a file is not what its numbers write")
	}
}

func TestEveryPointHelpsUnderAllRules(t *testing.T) {
	for n := range 16 {
		rules := game.Rules{MatchLength: Longest, Cube: true, OpeningDice: n&1 != 0, TripleMars: n&2 != 0, NoCrawford: n&4 != 0}
		variant := tavla.Variant(n / 8)
		if variant.CheckRules(rules) != nil {
			continue
		}
		table := Cubeful(variant, rules)
		scores(Longest, func(at Away) {
			if won, lost := table.AfterWin(at, 1), Certain-table.AfterWin(at.Flipped(), 1); won <= lost || table.AfterWin(at, 2) < won {
				t.Errorf("%+v at %v: a win gives %.5f, a mars %.5f and a loss %.5f", rules, at, won.Float(), table.AfterWin(at, 2).Float(), lost.Float())
			}
		})
	}
}

func TestTheCrawfordRuleHelpsTheLeader(t *testing.T) {
	rules := backgammon()
	with := Cubeful(tavla.Tavla, rules).AfterWin(Away{2, 4}, 1)
	rules.NoCrawford = true
	if without := Cubeful(tavla.Tavla, rules).AfterWin(Away{2, 4}, 1); with < without+Certain/10 {
		t.Errorf("1 against 4 has %.3f with the rule and %.3f without", with.Float(), without.Float())
	}
}

func TestOurTableIsCloseToKazarossXG2(t *testing.T) {
	refdata.Program(t, "gnubg")
	file, err := Load("/usr/share/gnubg/met/Kazaross-XG2.xml")
	if os.IsNotExist(err) && os.Getenv("CI") == "" {
		t.Skip("this gnubg keeps its tables elsewhere")
	} else if err != nil {
		t.Fatal(err)
	}
	ours, theirs, worst := Cubeful(tavla.Tavla, backgammon()), file.Table(tavla.Tavla, backgammon()), 0.0
	for own := 1; own <= 15; own++ {
		for other := 1; other <= 15; other++ {
			miss := max(math.Abs((ours.pre[own][other] - theirs.pre[own][other]).Float()), math.Abs((ours.post[own][other] - theirs.post[own][other]).Float()))
			if worst = max(worst, miss); miss >= 0.01 {
				t.Errorf("%d against %d differs by %.4f", own, other, miss)
			}
		}
	}
	t.Logf("the largest difference is %.4f", worst)
}

const shortTable = "\ufeff" + `<?xml version="1.0" encoding="ISO-8859-1"?>` + "<!-- caf\xe9 -->" + `
<met>
<pre-crawford-table type="explicit">
<row><me>0.5</me> <me> 0.7 </me></row>
<row><me>0.3</me> <me>0.5</me></row>
</pre-crawford-table>
<post-crawford-table player="both" type="explicit"><row><me>0.5</me><me>0.48</me></row></post-crawford-table>
</met>`

func TestAShortFileIsReadAndExtended(t *testing.T) {
	file, err := Parse([]byte(shortTable))
	if err != nil {
		t.Fatal(err)
	}
	table := file.Table(tavla.Tavla, backgammon())
	for at, want := range map[Away]float64{{2, 2}: 0.7, {3, 1}: 0.48, {2, 1}: 0.5, {8, 7}: 0.5} {
		if got := table.AfterWin(at, 1).Float(); math.Abs(got-want) > 1e-9 {
			t.Errorf("a win at %v gives %g, want %g", at, got, want)
		}
	}
	if got := table.AfterWin(Away{3, 3}, 1).Float(); got < 0.58 || got > 0.63 {
		t.Errorf("2 against 3 has %g", got)
	}
}

func TestABadFileIsRefusedWithItsCause(t *testing.T) {
	for _, c := range [][3]string{
		{"<met>", "<table>", "not a match equity table"},
		{" 0.7 ", "0,7", `row 1, entry 2: "0,7" is not a chance`},
		{" 0.7 ", "NaN", "is not a chance"},
		{" 0.7 ", "0.9", "row 2, entry 1: the two sides' chances do not add up"},
		{"<me>0.3</me>", "", "row 2: it has 1 entries"},
		{`table type="explicit"`, `table type="zadeh"`, `of type "zadeh"`},
		{"</met>", "<post-crawford-table/></met>", "only tables between equals"},
	} {
		if _, err := Parse([]byte(strings.Replace(shortTable, c[0], c[1], 1))); err == nil || !strings.Contains(err.Error(), c[2]) {
			t.Errorf("with %s: got %v, want %q", c[1], err, c[2])
		}
	}
	large := filepath.Join(t.TempDir(), "large.xml")
	if err := os.WriteFile(large, make([]byte, MaxFileBytes+1), 0o600); err != nil {
		t.Fatal(err)
	}
	for _, path := range []string{large, t.TempDir()} {
		if _, err := Load(path); err == nil || !strings.Contains(err.Error(), "not a file of at most") {
			t.Errorf("%s: got %v", path, err)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add([]byte(shortTable))
	f.Fuzz(func(t *testing.T, data []byte) {
		file, err := Parse(data)
		if err != nil {
			return
		}
		table := file.Table(tavla.Tavla, backgammon())
		scores(Longest, func(at Away) {
			if s := table.Standing(at, 2, true); s.Won <= s.Lost || s.Stakes.WinMars < 0 {
				t.Fatalf("at %v: %+v", at, s)
			}
		})
	})
}

// The scores past 25 cannot be checked against rollouts here, but their method can: from 15 to 25.
func TestScalingShortScoresGivesTheMeasuredTable(t *testing.T) {
	const known = 15
	for _, rules := range []game.Rules{backgammon(), {Cube: true}} {
		rules.MatchLength = LongestMeasured
		equities := Measured(tavla.Tavla, rules)
		scaled := Build(rules, func(start Start, _ *Table) int {
			if max(start.Own, start.Other) <= known {
				return *equities.At(start)
			}
			return equities.scaled(start, known)
		})
		measured, worst := Cubeful(tavla.Tavla, rules), 0.0
		scores(LongestMeasured, func(at Away) {
			worst = max(worst, math.Abs((scaled.AfterWin(at, 1) - measured.AfterWin(at, 1)).Float()))
		})
		t.Logf("%+v: the largest difference is %.4f", rules, worst)
		if worst > 0.003 {
			t.Errorf("%+v: the tables differ by %.4f", rules, worst)
		}
	}
}
