package record

import (
	"errors"
	"os"
	"regexp"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"zar/engine/game"
	"zar/engine/refdata"
	"zar/engine/tzaarhex"
)

const loneGame = " Ayşe Öz                        Bora\n" + firstRow + "      Wins 1 point\n"

func TestAResignationIsNoFaultHoweverASiteWritesIt(t *testing.T) {
	const two, three = "p1 31:8/5,6/5 | p2 42:8/4,6/4", "p1 31:8/5,6/5 | p2 42:8/4,6/4 | p1 61:13/7,8/7"
	for ending, want := range map[string]struct {
		plays  string
		result game.Result
	}{
		"  2) 61: 13/7 8/7            Concedes\n  3)  Wins 1 point":                     {three, game.Win(game.P1, 1)},
		"  2) 61: 13/7 8/7            Forfeits.":                                        {three, game.Win(game.P1, 1)},
		"  2)  Concedes the game       Wins 2 points":                                   {two, game.Win(game.P2, 2)},
		"  2)  Concedes\n                              Wins 1 point":                    {two, game.Win(game.P2, 1)},
		"  2) ????                     Wins 1 point":                                    {two, game.Win(game.P2, 1)},
		"  2) 61: 13/7 8/7            ???\n      Wins 1 point":                          {three, game.Win(game.P1, 1)},
		"  2) 64: 24/18\n                              Wins 1 point":                    {two + " | p1 unplayed", game.Win(game.P2, 1)},
		"  2) 33: 13/10 13/10          Wins 1 point":                                    {two + " | p1 unplayed", game.Win(game.P2, 1)},
		"  2) 61: 13/7 8/7      2)  Losses 5 point          Wins 5 point and the match": {three, game.Win(game.P2, 5)},
	} {
		for how, text := range respaced(header + firstRow + ending) {
			if m := readOne(t, text); plays(m) != want.plays || m.Games[0].Result != want.result || len(m.Faults) > 0 {
				t.Errorf("%q %s: got %s and %v with %q, want %v", ending, how, plays(m), m.Games[0].Result, m.Faults, want)
			}
		}
	}
	if m := readOne(t, header+firstRow+"  2) 64: 24/18\n"); len(m.Faults) != 1 {
		t.Errorf("half a play that nobody resigned on has the faults %q", m.Faults)
	}
}

// respaced returns a text as editors and mailers leave it.
func respaced(text string) map[string]string {
	spaces := regexp.MustCompile(` +`)
	return map[string]string{
		"as it is": text,
		"squeezed": spaces.ReplaceAllString(text, " "),
		"tabbed":   regexp.MustCompile(`  +`).ReplaceAllString(text, "\t"),
		"trimmed":  regexp.MustCompile(`(?m)^ +| +$`).ReplaceAllString(text, ""),
		"spread":   strings.ReplaceAll(text, "\n", " \t\n\n"),
		"CRLF":     strings.ReplaceAll(text, "\n", "\r\n"),
		"CR":       strings.ReplaceAll(text, "\n", "\r"),
	}
}

func TestAWinnerThatTheSpacingNoLongerShowsIsGuessedWithANotice(t *testing.T) {
	m := readOne(t, "Game 1\nAyşe : 0 Bora : 0\n; Set Pos=------O---------------a---/0\n1) 21: 6/3 21: 3/2 2/off\nWins 1 point\n")
	if m.Games[0].Result != game.Win(game.P2, 2) || len(m.Notices) > 0 {
		t.Errorf("where the board tells, got %v with %q", m.Games[0].Result, m.Notices)
	}
	m = readOne(t, "Game 1\nAyşe : 0 Bora : 0\n; Set Pos=------O---------------c---/0\n1) 21: 6/3 21: 3/2 2/off\nWins 1 point\n")
	if m.Games[0].Result != game.Win(game.P2, 1) || len(m.Notices) != 1 || !strings.Contains(m.Notices[0], `taken to be "Bora"`) {
		t.Errorf("got %v with %q", m.Games[0].Result, m.Notices)
	}
}

func TestRealFilesReadTheSameInAnyEncodingSpacingAndLineEnding(t *testing.T) {
	paths := []string{"matches/illegal-play.mat", "cases/littlegolem-tzaar.txt", "cases/one-game.gam"}
	for _, name := range []string{"bare-question-marks", "concedes", "concedes-left", "half-play-then-resign", "losses-same-line", "mars-for-gnubg"} {
		paths = append(paths, "cases/"+name+".mat")
	}
	for _, row := range refdata.Rows(t, "matches/expected.tsv") {
		paths = append(paths, "matches/"+row[0])
	}
	for _, path := range paths {
		data, err := os.ReadFile(refdata.Path(t, path))
		if err != nil {
			t.Fatal(err)
		}
		text := strings.ReplaceAll(strings.TrimPrefix(string(data), "\ufeff"), "\r", "")
		variants, want := respaced(text), readOne(t, text)
		named := map[string]encoding.Encoding{"Windows-1254": charmap.Windows1254, "UTF-16BE": unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)}
		marked := map[string]encoding.Encoding{"marked": unicode.UTF8BOM, "UTF-16LE": unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)}
		for _, codecs := range []map[string]encoding.Encoding{named, marked} {
			for how, codec := range codecs {
				variants[how], _ = codec.NewEncoder().String(text)
			}
		}
		for how, variant := range variants {
			t.Run(path+" "+how, func(t *testing.T) {
				got := readOneWith(t, variant, Options{Encoding: named[how]})
				if sameEssence(t, got, want); len(got.Faults) != len(want.Faults) {
					t.Errorf("got the faults %q", got.Faults)
				}
			})
		}
	}
}

func TestARatingIsATagAndNoPartOfAName(t *testing.T) {
	for name, want := range map[string][2]string{
		"Ayşe,1512": {"Ayşe", "1512"}, "Ayşe Öz, 1512.35/204": {"Ayşe Öz", "1512.35/204"}, "Ayşe (1512)": {"Ayşe", "1512"}, "Ayşe,1512,35": {"Ayşe", "1512,35"},
		"Öz, Ayşe": {"Öz, Ayşe", ""}, "Ayşe (2)": {"Ayşe (2)", ""}, "ayse1512": {"ayse1512", ""}, "1512": {"1512", ""},
	} {
		for _, text := range []string{strings.Replace(header, "Ayşe", name, 1) + firstRow, "(;GM[6]PW[" + name + "];W[31hefe])"} {
			m := readOne(t, text)
			for _, m := range []*Match{m, readOne(t, written(t, WriteMAT, m))} {
				if got := [2]string{m.Players[0], m.Tag("Player 1 Elo")}; got != want {
					t.Errorf("%s gives %q, want %q", text, got, want)
				}
			}
		}
	}
	m := readOne(t, "; [Player 1 \"Bora\"]\n; [Player 2 \"Ayşe\"]\n; [Player 1 Elo \"1700\"]\n"+header+firstRow+" Game 2\n Bora,1701 : 0    Ayşe,1400 : 1\n"+firstRow)
	if m.Tag("Player 2 Elo") != "1700" || m.Games[1].Score != [2]int{1, 0} {
		t.Errorf("with the columns swapped, got %q and the score %v", m.Tags, m.Games[1].Score)
	}
}

func TestAGamFileIsOneGameForPoints(t *testing.T) {
	m := readOne(t, loneGame)
	if plays(m) != "p1 31:8/5,6/5 | p2 42:8/4,6/4" || m.Players != [2]string{"Ayşe Öz", "Bora"} || m.Games[0].Result != game.Win(game.P1, 1) || m.Rules.MatchLength != 0 {
		t.Errorf("got %s", essence(m))
	}
}

// golemGame is the fixed set-up as Little Golem writes it, and three turns.
func golemGame(t testing.TB) string {
	start, err := tzaarhex.Game{}.Start(game.Setup{})
	if err != nil {
		t.Fatal(err)
	}
	board, _, _ := strings.Cut(start.String(), " ")
	letters := strings.NewReplacer("/", "", "Z", "a", "A", "b", "T", "c", "z", "A", "a", "B", "t", "C").Replace(board)
	return "(;FF[TZAAR]VA[RANDOM]PB[Bora]PW[Ayşe]POS[" + letters + "];W[kskr];B[kqkr-kpko];W[lnlo-pass];B[resign])"
}

func TestALittleGolemGameIsTzaarOnTheHexagon(t *testing.T) {
	m := readOne(t, golemGame(t))
	if plays(m) != "p1 a5xa4 | p2 a3xa4,a2-a1 | p1 b1xb2,pass" || m.Games[0].Result != game.Win(game.P1, 1) || m.RulesName() != "tzaar-hex" || m.Players != [2]string{"Ayşe", "Bora"} {
		t.Errorf("got %s with %q", essence(m), m.Faults)
	}
	if m := readOne(t, strings.Replace(golemGame(t), "lnlo", "oozz", 1)); len(m.Faults) != 1 || !strings.Contains(m.Faults[0], "move 3") {
		t.Errorf("got the faults %q", m.Faults)
	}
	if _, err := readAll(strings.NewReader("(;FF[TZAAR]POS[abc])"), ""); err == nil || !strings.Contains(err.Error(), "60 letters") {
		t.Errorf("got %v", err)
	}
}

func TestAFormatThatIsNotReadIsNamed(t *testing.T) {
	_, err := readAll(strings.NewReader(`{"format":"BGF","version":"1.0","compress":true}`+"\n\x1f\x8b\x08\x00\x00\x00\x00\x00"), "")
	if err == nil || !strings.Contains(err.Error(), "from BGBlitz as .mat") || errors.Is(err, ErrUnknownFormat) {
		t.Errorf("got %v", err)
	}
	_, err = readAll(strings.NewReader("notes"), "")
	if named := nameFormat("a.SGG", err); !errors.Is(nameFormat("a.txt", err), ErrUnknownFormat) || !strings.Contains(named.Error(), "GridGammon") {
		t.Errorf("got %v and %v", err, named)
	}
}
