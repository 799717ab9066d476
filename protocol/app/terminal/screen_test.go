package terminal

import (
	"context"
	"fmt"
	"image"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/cryptotest"

	"github.com/gdamore/tcell/v2"

	"zar/ai"
	"zar/protocol/app/table"
	"zar/protocol/app/table/fair"
	"zar/protocol/app/terminal/internal/paint"
)

// session runs the app on a simulated screen until the keys are used up, and returns it as it then is.
// A key is a word of keyNames, a click like "@12,3", or letters to type.
func session(tb testing.TB, client Client, keys ...string) (*app, string) {
	screen := tcell.NewSimulationScreen("UTF-8")
	if err := screen.Init(); err != nil {
		tb.Fatal(err)
	}
	defer screen.Fini()
	screen.SetSize(paint.Width, paint.Height)
	a := client.newApp(context.Background(), screen)
	a.second, a.colour = 0, false
	// The app quits when it waits for a key and there is none left, and that page is the one to look at.
	var last string
	a.idle = func() {
		if len(keys) > 0 {
			a.pending, keys = inputsOf(keys[0]), keys[1:]
			return
		}
		a.paint()
		last = a.canvas.String()
		a.quit()
	}
	a.run()
	return a, last
}

func inputsOf(key string) []input {
	keyNames := map[string]tcell.Key{
		"Enter": tcell.KeyEnter, "Esc": tcell.KeyEscape, "Ctrl+Z": tcell.KeyCtrlZ, "Tab": tcell.KeyTab, "Backspace": tcell.KeyBackspace2,
		"Up": tcell.KeyUp, "Down": tcell.KeyDown, "Left": tcell.KeyLeft, "Right": tcell.KeyRight,
	}
	var at image.Point
	if named, ok := keyNames[key]; ok {
		return []input{{key: named}}
	} else if _, err := fmt.Sscanf(key, "@%d,%d", &at.X, &at.Y); err == nil {
		return []input{{click: &at}}
	}
	var inputs []input
	for _, letter := range key {
		inputs = append(inputs, input{key: tcell.KeyRune, letter: letter})
	}
	return inputs
}

// seated is a client at a two-player match whose dice are 6-2, 6-5, 4-5 and so on.
func seated(t *testing.T, game, start string) Client {
	return saved(t, fmt.Sprintf(`{"version":1,"on_table":"quick","quick":{"game":%q,"length":1,"start":%q,"games":[[]],
		"seats":[{"name":"Ali","level":"human"},{"name":"Ayşe","level":"human"}],"secret":"7","hash":%q}}`, game, start, fair.Hash("7")))
}

func saved(t *testing.T, profile string) Client {
	home := t.TempDir()
	t.Setenv("ZAR_HOME", home)
	if err := os.WriteFile(filepath.Join(home, "table.json"), []byte(profile), 0o600); err != nil {
		t.Fatal(err)
	}
	return Client{Table: table.New()}
}

func TestKeysClicksAndTypingPlayATurn(t *testing.T) {
	const chain = "za...t/....../.t.t../T...../.t.t../Z....A w - 0"
	for _, test := range []struct {
		game, start string
		keys        []string
		want        string
	}{
		{"tavla", "", []string{" "}, "Ali rolls 6-2, şeş dü."},
		{"tavla", "", []string{" ", "24/18", "Enter", "13 11", "Enter", " "}, "Ali plays 24/18 13/11."},
		{"tavla", "", []string{" ", "24/16", "Enter", "Enter"}, "Ali plays 24/16."},
		{"tavla", "", []string{" ", "8/2 6/4", "Enter"}, "Ali plays 8/2 6/4."},
		{"tavla", "", []string{" ", "@3,2", "@23,15", "@31,16", "@39,18", "@20,9"}, "Ali plays 13/7 6/4."},
		{"tavla", "", []string{" ", "13", "Enter", "Right", " ", "Right", "Left", " ", " ", " "}, "Ali plays 13/5."},
		{"tavla", "", []string{" ", "24/18", "Enter", "Ctrl+Z", "13/7", "Enter", "13/11", "Enter", " "}, "Ali plays 13/11 13/7."},
		{"tavla", "", []string{" ", "24/16", "Enter", " ", " ", "24/18", "Enter", "18/13", "Enter", " "}, "Ayşe plays 24/13."},
		{"tavla", "", []string{" ", "13/12", "Enter"}, "13/12: no die that is left moves a checker that far."},
		{"tavla", "", []string{" ", "9", "Enter"}, "You have no piece on 9."},
		{"tavla", "", []string{"Ctrl+Z"}, "No step is in hand"},
		{"tavla", "", []string{"?"}, "with the cube: double, take, drop"},
		{"tavla", "", []string{"r", "n"}, "Press Space to roll."},
		{"tavla", "", []string{" ", "r", "y", "v"}, "The secret has this hash, and gives"},
		{"tavla", "", []string{" ", "8/2 6/4", "Enter", "r", "y", "r"}, "Played      8/2 6/4"},
		{"tavla", "", []string{"q"}, "Resume                 Tavla, Ayşe, 0-0"},
		{"tzaar", "", []string{"d4", "Enter", "d3d4", "Enter", " "}, "Ali plays xd4 d3d4."},
		{"tzaar", chain, []string{"a3 c5", "Enter", " "}, "Ali plays a3c5."},
		{"tzaar", chain, []string{"a3 c5", "Enter", "Right", " ", " "}, "Ali plays a3c5e3."},
		{"tzaar", chain, []string{"a3 e3", "Enter"}, "go one step at a time"},
		{"tzaar-hex", "", []string{"b1 a1", "Enter", " ", "b2 c2", "Enter", "p", " "}, "Ayşe plays b2xc2 pass."},
	} {
		if _, screen := session(t, seated(t, test.game, test.start), test.keys...); !strings.Contains(screen, test.want) {
			t.Errorf("after %q the screen lacks %q:\n%s", test.keys, test.want, screen)
		}
	}
}

func TestTheMenusLeadToEveryKindOfGame(t *testing.T) {
	for _, test := range []struct {
		keys []string
		want string
	}{
		{[]string{"Enter", "Enter"}, "Kahveci Hüsnü"},
		{[]string{"Enter", "Down", "Enter"}, "match to 3, not yet"},
		{[]string{"Down", "Enter", "Down", "Down", "Right", "Down", "Right", "Right", "Enter"}, "Game 1, match to 5"},
		{[]string{"Down", "Down", "Enter", "Enter", "w", "tea time", "Enter"}, "Your words: tea time"},
		{[]string{"@20,10", "Down", "Right", "Right", "Enter"}, "Tzaar hex"},
		{[]string{"@20,11", "Enter"}, "Pips          360"},
		{[]string{"Up", "Up", "Up", "Enter"}, "You have one try."},
		{[]string{"Up", "Up", "Enter", "Enter", "Ayşe", "Enter", "Down", " ", "q", "Down", "Down", "Enter", "Enter"}, "(X) Ayşe"},
	} {
		if _, screen := session(t, Client{Table: table.NewGuest()}, test.keys...); !strings.Contains(screen, test.want) {
			t.Errorf("after %q the screen lacks %q:\n%s", test.keys, test.want, screen)
		}
	}
}

func TestAMatchInHandIsGivenUpOnlyWhenThePersonSaysSo(t *testing.T) {
	for answer, want := range map[string]string{"y": "tzaar", "n": "tavla"} {
		client := seated(t, "tavla", "")
		client.Opening = strings.Fields("new game tzaar level human")
		if a, screen := session(t, client, answer); a.state.Match.Game != want {
			t.Errorf("after %s the screen is\n%s", answer, screen)
		}
	}
}

func TestADamagedFileIsExplainedAndCanBeSetAside(t *testing.T) {
	if _, screen := session(t, saved(t, "{")); !strings.Contains(screen, "damaged") {
		t.Errorf("the screen is\n%s", screen)
	}
	if _, screen := session(t, saved(t, "{"), "Up", "Enter"); !strings.Contains(screen, "Coffeehouse") {
		t.Errorf("the screen is\n%s", screen)
	}
}

// FuzzKeys presses keys at a two-player table, where nothing searches for long.
func FuzzKeys(f *testing.F) {
	f.Add(uint8(0), []byte("  \x01 \x02 \x03u?q q  r y"))
	f.Add(uint8(1), []byte(" d4\x00d3 d4\x00 \x04\x05\x06\x07\x08\x90\xa3"))
	f.Add(uint8(3), []byte(" z c3\x00      \xf0\x85p"))
	f.Add(uint8(5), []byte("  \x00\x00\x00\x00 dyky"))
	f.Add(uint8(6), []byte("65\x0031\x00ky"))
	f.Fuzz(func(t *testing.T, kind uint8, presses []byte) {
		cryptotest.SetGlobalRandom(t, 1) // so that an input always meets the same dice
		opening := []string{"tavla", "tzaar", "tzaar-9x9", "tzaar-hex setup placement", "tzaar-hex", "tavla Cube on", "tavla dice entered"}[kind%7]
		named := []string{"Enter", "Left", "Right", "Up", "Down", "Esc", "Tab", "Ctrl+Z", "Backspace"}
		var keys []string
		for _, press := range presses[:min(len(presses), 200)] {
			switch {
			case int(press) < len(named):
				keys = append(keys, named[press])
			case press >= 0x80:
				keys = append(keys, fmt.Sprintf("@%d,%d", press%16*4+2, (press-0x80)/16*5/2+1))
			case !strings.ContainsRune("slm", rune(press)): // the first two can write a file, and the third thinks
				keys = append(keys, string(rune(press)))
			}
		}
		session(t, Client{Table: table.NewGuest(), Config: ai.Config{HashMB: 1}, Opening: strings.Fields("new level human game " + opening)}, keys...)
	})
}
