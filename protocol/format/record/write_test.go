package record

import (
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"zar/engine/game"
	"zar/engine/refdata"
	"zar/engine/tavla"
)

func writers() map[string]func(io.Writer, *Match) error {
	return map[string]func(io.Writer, *Match) error{"mat": WriteMAT, "sgf": WriteSGF}
}

func readFile(t *testing.T, path string) *Match {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return readOne(t, string(text))
}

func TestAMatchOfAnyGameAndRulesComesBackTheSame(t *testing.T) {
	var matches []*Match
	for bits := range 8 {
		rules := game.Rules{MatchLength: bits % 3 * 3, OpeningDice: bits&1 != 0, TripleMars: bits&2 != 0, NoHitAndRun: bits&4 != 0}
		matches = append(matches, randomMatch(t, "tavla", rules, 4, uint64(bits)))
	}
	for seed, rules := range []game.Rules{{MatchLength: 3}, {MatchLength: 5}, {MatchLength: 7, TripleMars: true}, {Beaver: true, CubeLimit: 8}} {
		rules.Cube = true
		matches = append(matches, randomMatch(t, "tavla", rules, 12, uint64(seed)))
	}
	matches = append(matches,
		randomMatch(t, "tavla", game.Rules{Nackgammon: true, OpeningDice: true, TripleMars: true, Cube: true, MatchLength: 3}, 12, 1),
		randomMatch(t, "nardy", game.Rules{OpeningDice: true, Cube: true, MatchLength: 5}, 12, 1))
	for _, name := range []string{"nardy", "tzaar", "tzaar-9x9", "tzaar-hex"} {
		matches = append(matches, randomMatch(t, name, game.Rules{}, 2, 1))
	}
	for _, m := range matches {
		m.Tags = []Tag{{"Event", `"Cup" \ [final]`}, {"DiceHash", "ab12"}}
		for format, write := range writers() {
			if format == "mat" || isTavla(m.Game) {
				back := readOne(t, written(t, write, m))
				if sameEssence(t, back, m); !slices.Equal(withoutRules(back.Tags), m.Tags) || len(back.Faults) > 0 {
					t.Errorf("%s as %s: got the tags %q and the faults %q", m.RulesName(), format, back.Tags, back.Faults)
				}
			}
		}
	}
}

// withoutRules drops the tags that the writers add for other programs.
func withoutRules(tags []Tag) []Tag {
	return slices.DeleteFunc(slices.Clone(tags), func(tag Tag) bool { return tag.Name == "Crawford" || tag.Name == "Beaver" })
}

func TestAnyNameComesBackAsText(t *testing.T) {
	m := randomMatch(t, "tavla", game.Rules{}, 1, 1)
	for _, name := range []string{"<script>", "=1+1", "a : 3  b", "; Game 2 ", `]\"`, "7 point match", "GM[6]", "1) 31: 8/5", "Öz, 1500", "p2"} {
		m.Players = [2]string{name, name + ":"}
		for _, write := range writers() {
			sameEssence(t, readOne(t, written(t, write, m)), m)
		}
	}
	m.Players = [2]string{"=a\tb\n", "\x1b[2J"}
	var list strings.Builder
	if err := writePositions(&list, m, "-\t@x", false); err != nil {
		t.Fatal(err)
	}
	if want := "\t'- @x\t1\t1\t'=a b\t"; !strings.Contains(list.String(), want) || strings.Contains(list.String(), "\x1b") {
		t.Errorf("got %.200q, want %q in it and no escape", list.String(), want)
	}
}

func TestSetUpsIllegalPlaysAndResignationsComeBack(t *testing.T) {
	m := readOne(t, header+"; Set Pos=b-a-BBBBB---cC---cAda----A/0\n 1) 43: bar/21 13/10   31: bar/22 bar/24\n 2) 21: 13/9  Doubles => 2\n 3) Takes  21: 13/10\n 4) 65: ????  Wins 4 points\n")
	if got := plays(m); got != "p1 43:bar/21,13/10 | p2 31:bar/22,bar/24 | p1 illegal | p2 double | p1 take | p2 21:13/11,11/10 | p1 unplayed" {
		t.Fatal(got)
	}
	for _, write := range writers() {
		sameEssence(t, readOne(t, written(t, write, m)), m)
	}
}

func TestTheFrozenSamplesStillRead(t *testing.T) {
	for name, want := range map[string]string{
		"version1.mat":       "tavla+NoHitAndRun " + opening,
		"version1.sgf":       "tavla+NoHitAndRun " + opening,
		"version1-tzaar.mat": "tzaar p1 xd4,d3d4 | p2 b4+a4 | p1 d1d3",
	} {
		m := readFile(t, filepath.Join("testdata", name))
		if got := m.RulesName() + " " + plays(m); got != want || m.Games[0].Result != game.Win(game.P2, 1) || m.Players[0] != "Ayşe" {
			t.Errorf("%s: got %s with %v by %q", name, got, m.Games[0].Result, m.Players)
		}
	}
}

func TestRealFilesHaveTheGamesAndPlaysThatGnubgCounts(t *testing.T) {
	for _, row := range refdata.Rows(t, "matches/expected.tsv") {
		m, moved := readFile(t, refdata.Path(t, "matches/"+row[0])), 0
		for _, g := range m.Games {
			for _, turn := range g.Turns {
				if move, ok := turn.Move.(tavla.Move); ok && move.Play() != (tavla.Play{}) {
					moved++
				}
			}
		}
		if strconv.Itoa(len(m.Games)) != row[1] || strconv.Itoa(moved) != row[2] || len(m.Faults)+len(m.Notices) > 0 {
			t.Errorf("got %d games and %d plays with %q %q, want %q", len(m.Games), moved, m.Faults, m.Notices, row)
		}
	}
	if m := readFile(t, refdata.Path(t, "matches/illegal-play.mat")); len(m.Faults) != 1 || !strings.HasPrefix(m.Faults[0], "game 1, move 11, line 25:") {
		t.Errorf("got the faults %q", m.Faults)
	}
}

// throughGnubg has gnubg load each match from each of our formats, and holds what it saves to the original.
func throughGnubg(t *testing.T, matches []*Match) {
	folder, script := t.TempDir(), "set display off\nset confirm new off\n"
	for n, m := range matches {
		for format, load := range map[string]string{"mat": "import mat", "sgf": "load match"} {
			name := fmt.Sprintf("%d.%s", n, format)
			if err := os.WriteFile(filepath.Join(folder, name), []byte(written(t, writers()[format], m)), 0o600); err != nil {
				t.Fatal(err)
			}
			script += fmt.Sprintf("%s %s\nsave match back-%[2]s.sgf\n", load, name)
		}
	}
	gnubg := exec.Command(refdata.Program(t, "gnubg"), "-t", "-q", "-r")
	gnubg.Dir, gnubg.Env, gnubg.Stdin = folder, append(os.Environ(), "HOME="+folder), strings.NewReader(script)
	if log, err := gnubg.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, log)
	}
	for n, m := range matches {
		for format := range writers() {
			back := readFile(t, filepath.Join(folder, fmt.Sprintf("back-%d.%s.sgf", n, format)))
			// gnubg counts the points that win a match in full, where a site may count only those that were needed.
			last := len(m.Games) - 1
			back.Games[min(last, len(back.Games)-1)].Result.Points = m.Games[last].Result.Points
			sameEssence(t, back, m)
		}
	}
}

func TestGnubgGivesOurGamesBackUnchanged(t *testing.T) {
	throughGnubg(t, []*Match{
		randomMatch(t, "tavla", game.Rules{}, 8, 1),
		randomMatch(t, "tavla", game.Rules{MatchLength: 7, TripleMars: true}, 20, 2),
		randomMatch(t, "tavla", game.Rules{MatchLength: 7, TripleMars: true, Cube: true}, 20, 3),
		randomMatch(t, "tavla", game.Rules{TripleMars: true, Cube: true, Jacoby: true, Beaver: true}, 10, 4),
	})
}

func TestGnubgGivesRealFilesBackUnchanged(t *testing.T) {
	matches := []*Match{readFile(t, refdata.Path(t, "matches/illegal-play.mat"))}
	for _, row := range refdata.Rows(t, "matches/expected.tsv") {
		matches = append(matches, readFile(t, refdata.Path(t, "matches/"+row[0])))
	}
	throughGnubg(t, matches)
}
