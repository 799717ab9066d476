package record

import (
	"slices"
	"strings"
	"testing"

	"zar/engine/game"
	"zar/engine/games"
	"zar/engine/tavla"
)

const header = " 5 point match\n Game 1\n Ayşe : 0                    Bora : 0\n"

const money = " 0 point match\n Game 1\n Ayşe : 0                    Bora : 0\n"

const opening = "p2 31:8/5,6/5 | p1 65:24/18,18/13 | p2 44:24/20,24/20,13/9,13/9"

func TestEveryDialectOfAnOpeningReadsTheSame(t *testing.T) {
	plain := header + "  1)                         31: 8/5 6/5\n  2) 65: 24/18 18/13         44: 24/20 24/20 13/9 13/9\n"
	for name, text := range map[string]string{
		"plain":           plain,
		"short steps":     header + "  1)                         13: 6/5 8/5\n  2) 56: 24/13               44: 24/20(2) 13/9(2)!\n",
		"squeezed spaces": header + "1) 31: 8/5 6/5\n2) 65: 24/13 44: 24/20(2) 13/9(2)\n",
		"tabs":            header + "1)\t\t\t31: 8/5 6/5\n2)\t6-5:24/13\t44: 24/20(2) 13/9(2)\n",
		"no row numbers":  header + "                    31: 8/5 6/5\n65: 24/13           44: 24/20(2) 13/9(2)\n",
		"no-break spaces": strings.ReplaceAll(plain, " ", "\u00a0"),
		"CR":              strings.ReplaceAll(plain, "\n", "\r"),
		"glued names":     strings.Replace(plain, "0                    Bora", "0Bora", 1),
		"a letter first":  "Dear Bora,\nhere is our match.\n\n" + plain,
		"SGF":             "(;FF[4]GM[6]MI[length:5][game:0]PW[Ayşe]PB[Bora]C[a \\] and ( ;];B[31qtst]\n;W[65xrrm]A[0][junk](;B[44aeaelplp])(;B[21lnab];W[21mkxw]))",
	} {
		t.Run(name, func(t *testing.T) {
			m := readOne(t, text)
			if got := plays(m); got != opening || m.Players != [2]string{"Ayşe", "Bora"} || m.Rules.MatchLength != 5 || len(m.Faults) > 0 {
				t.Errorf("got %s by %q to %d, with %q", got, m.Players, m.Rules.MatchLength, m.Faults)
			}
		})
	}
}

func TestAGameEndsAsItsLastCellsSay(t *testing.T) {
	const first = "  1) 31: 8/5 6/5             "
	for ending, want := range map[string]game.Result{
		"\n":                                     {},
		"\n      Wins 2 points\n":                game.Win(game.P1, 2),
		" Wins 1 point\n":                        game.Win(game.P2, 1),
		"\n                        Wins 1 point": game.Win(game.P2, 1),
		" Resigns\n":                             game.Win(game.P1, 1),
		"42: ????\n      Wins 1 point":           game.Win(game.P1, 1),
		"42:\n      Wins 1 point":                game.Win(game.P1, 1),
		" Doubles => 2\n  2)  Drops\n":           game.Win(game.P2, 1),
		" Doubles => 2\n  2)  Takes   Wins 2008": game.Win(game.P2, 2),
	} {
		if m := readOne(t, header+first+ending); m.Games[0].Result != want || len(m.Faults) > 0 {
			t.Errorf("after %q: got %v with %q, want %v", ending, m.Games[0].Result, m.Faults, want)
		}
	}
}

func TestAFaultNamesItsPlaceAndTheRestIsKept(t *testing.T) {
	const nextGame = " Game 2\n Ayşe : 1   Bora : 0\n  1) 61: 13/7 8/7\n"
	for _, c := range []struct{ rows, fault, plays string }{
		{"  7) 31: 8/4 6/5   21: 13/10\n  8) 21: 4/2 6/5\n", `game 1, move 7, line 4: illegal play by "Ayşe"`, "p1 illegal | p2 21:13/11,11/10 | p1 21:4/2,6/5"},
		{"  1) 31: 8/5 6/5   21: 12/9\n", "the rest of the game is skipped", "p1 31:8/5,6/5"},
		{"  1) 31: 9/6 6/5   21: 13/10\n", "unless 9/6 6/5 is miswritten", ""},
		{"  1) 31:           21: 13/10\n", "as many dice as possible", "p1 illegal | p2 21:13/11,11/10"},
		{"  1) 31: ???       21: 13/10\n", "does not say how", ""},
		{"  1) 31: 8/5 6/5   71: 13/5\n", `line 4: "71" is not a roll`, "p1 31:8/5,6/5"},
		{"  1) 31: 8/5 6/5   21: 13/10\n  2) 21: 13/10\n  3) 21: 13/10\n", "move 3, line 6: \"Ayşe\" moves twice", "p1 31:8/5,6/5 | p2 21:13/11,11/10 | p1 21:13/11,11/10 | p1 21:13/11,11/10"},
		{"  1) 31: Illegal play (5;0;0;0;1;Ayşe;Bora;0;0;0;1;0;0;-2;0;0;1;0;5;0;2;0;0;0;-5;5;0;0;0;-3;0;-5;0;0;0;0;2;0;0;0;)  21: 13/10\n  2) 21: 4/2 6/5\n",
			"marks the 31", "p1 illegal | p2 21:13/11,11/10 | p1 21:4/2,6/5"},
	} {
		m := readOne(t, header+c.rows+nextGame)
		if len(m.Faults) == 0 || !strings.Contains(m.Faults[0], c.fault) {
			t.Errorf("%sgot the faults %q, want %q", c.rows, m.Faults, c.fault)
		}
		if got, want := plays(m), c.plays+"\np1 61:13/7,8/7"; got != want {
			t.Errorf("%sgot\n%s\nwant\n%s", c.rows, got, want)
		}
	}
}

func TestTermsSettleOrAmendAFilesRules(t *testing.T) {
	for want, terms := range map[string]games.Terms{
		"tavla":                       {Game: tavla.Game{}, Settled: true},
		"backgammon+NoHitAndRun+Cube": {Game: tavla.Game{}, Rules: game.Rules{NoHitAndRun: true}, Fixed: game.Rules{NoHitAndRun: true}},
	} {
		for m, err := range Read(strings.NewReader(header+" 1) 31: 8/5 6/5  Doubles => 2"), Options{Terms: terms}) {
			if err != nil || m.RulesName() != want {
				t.Errorf("got %v (%v), want %s", m, err, want)
			}
		}
	}
}

func TestTheRulesAreStatedOrGuessed(t *testing.T) {
	const game2 = "\n Game 2\n Ayşe : 1   Bora : 0\n"
	const row = "  1) 31: 8/5 6/5             "
	for _, c := range []struct {
		text, named, want string
		judged            int
	}{
		{header + row, "", "tavla", 5},
		{header + row, "backgammon", "backgammon", 5},
		{header + row + " Doubles => 2", "", "backgammon+Cube", 5},
		{header + row + " Doubles => 2", "backgammon", "backgammon", 0},
		{header + row, "tavla+Cube", "tavla+Cube", 5},
		{`; [Variation "Tavla"]` + "\n" + header + row + " Doubles => 2", "", "tavla+Cube", 5},
		{`; [Crawford "Off"]` + "\n" + header + row + " Doubles => 2", "", "backgammon+Cube+NoCrawford", 5},
		{`; [Jacoby "On"]` + "\n" + header + row + " Doubles => 2", "", "backgammon+Cube", 5},
		{`; [Jacoby "On"]` + "\n" + money + row + " Doubles => 2", "", "backgammon+Cube+Jacoby", 0},
		{`; [Jacoby "On"]` + "\n" + money + row + " Doubles => 2", "backgammon", "backgammon", 0},
		{`; [CubeLimit "1024"]` + "\n" + strings.Replace(header, "5", "1", 1) + row, "", "backgammon+Cube", 1},
		{`; [Zar "1"]` + "\n" + `; [Rules "backgammon"]` + "\n" + `; [Cube "On"]` + "\n" + header + row, "", "backgammon+Cube", 5},
		{header + row + " Doubles => 2", "tavla", "tavla", 0},
		{`; [CubeLimit "64"]` + "\n" + header + row, "", "backgammon+Cube", 5},
		{`; [Variation "Backgammon"]` + "\n" + header + row, "", "backgammon", 5},
		{`; [Variation "Backgammon"]` + "\n" + header + "  1) 66: 24/18(2) 13/7(2)", "", "tavla", 5},
		{header + row + "\n  Wins 3 points", "", "backgammon", 5},
		{header + row + "\n  Wins 1 point" + game2 + row, "", "tavla", 5},
		{header + row + "\n  Wins 1 point" + game2 + "  1)                      31: 8/5 6/5", "", "backgammon", 5},
		{`; [Zar "1"]` + "\n" + `; [Rules "tavla+NoHitAndRun"]` + "\n" + header + row, "", "tavla+NoHitAndRun", 5},
		{strings.Replace(header, "5", "64", 1) + row, "", "tavla", 64},
	} {
		matches, err := readAll(strings.NewReader(c.text), c.named)
		if err != nil {
			t.Fatal(err)
		}
		rules := matches[0].Games[0].Turns[0].Position.(game.Scored).Rules()
		if got := games.RulesName(matches[0].Game, rules); got != c.want || rules.MatchLength != c.judged {
			t.Errorf("%s\nwith %q: got %s to %d, want %s to %d", c.text, c.named, got, rules.MatchLength, c.want, c.judged)
		}
	}
}

func TestPlayersKeepTheirSideWhenTheColumnsSwap(t *testing.T) {
	m := readOne(t, header+" 1) 31: 8/5 6/5\n Game 2\n Bora : 0  Ayşe : 2\n 1) 61: 13/7 8/7\n")
	if got := plays(m); got != "p1 31:8/5,6/5\np2 61:13/7,8/7" || m.Games[1].Score != [2]int{2, 0} || m.Games[0].Result != game.Win(game.P1, 2) {
		t.Errorf("got %s at %v after %v", got, m.Games[1].Score, m.Games[0].Result)
	}
}

func TestGamesCountOnThroughTheMatchesOfAFile(t *testing.T) {
	one := `; [Event "E"]` + "\n" + header + " 1) 31: 8/5 6/5\n"
	matches, err := readAll(strings.NewReader(one+strings.Replace(one, `"E"`, `"F"`, 1)), "")
	if err != nil || len(matches) != 2 || matches[1].Games[0].Number != 2 || matches[0].Tag("event") != "E" || matches[1].Tag("Event") != "F" {
		t.Fatalf("got %v, %v", matches, err)
	}
}

func TestASnowiePositionIsSeenByTheSideToMove(t *testing.T) {
	m := readOne(t, "5;0;0;0;1;Bora;Ayşe;0;3;1;1;0;-1;0;0;0;0;1;4;-1;3;0;0;0;-3;3;0;0;0;-2;-2;-2;-2;-2;0;1;0;2;4;3;\n")
	got := m.Games[0].Turns[0].Position.(game.Identified).XGID()
	if got != "XGID=a----ADaC---cC---bbbbb-A-B:0:0:1:43:3:1:0:5:10" || m.Players != [2]string{"Ayşe", "Bora"} {
		t.Errorf("got %s by %q", got, m.Players)
	}
}

func TestWhatCannotBeReadIsRefusedByName(t *testing.T) {
	for want, text := range map[string]string{
		"is empty":                      "",
		"not a match file":              "hello\n",
		"binary data":                   strings.Repeat("\x01\x00\x00\x02", 9)[1:],
		"holds no game":                 "7 point match\n",
		"get a newer zar":               `; [Zar "3"]` + "\n" + header,
		"not supported":                 `; [Variation "HyperGammon (3)"]` + "\n" + header,
		"not of backgammon":             "(;GM[1];B[aa])",
		"cut off":                       "(;GM[6];B[31qtst];W[6",
		"over 15 checkers":              "(;GM[6];AW" + strings.Repeat("[a]", 16) + ")",
		"deeper than the limit of 1000": strings.Repeat("(", 1_000_000),
		"limit of 1 MiB":                header + strings.Repeat("x", 1<<20+1),
		"limit of 10000 games":          strings.Repeat("Game 1\n", maxGames+1),
		"limit of 20000 moves":          header + strings.Repeat("1) Doubles Takes\n", maxGameTurns),
		"limit of 1000 lines":           header + strings.Repeat("noise\n", 2*maxComplaints),
		"limit of 128 MiB":              header + strings.Repeat(strings.Repeat(" ", 1<<16)+"\n", 1<<11),
		"limit of 5000000 nodes":        "(;GM[6](;)" + strings.Repeat(";", maxNodes),
		"limit of 100000 matches":       strings.Repeat("(;GM[6]MI[game:0])", maxMatches+1),
		"node is larger":                "(;GM[6]PW" + strings.Repeat("[]", 1<<19+1) + ")",
	} {
		if _, err := readAll(strings.NewReader(text), ""); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error with %q", err, want)
		}
	}
}

func TestAFileThatIsCutOffKeepsItsWholeMoves(t *testing.T) {
	matches, err := readAll(strings.NewReader("(;GM[6];B[31qtst];W[6"), "")
	if err == nil || len(matches) != 1 || plays(matches[0]) != "p2 31:8/5,6/5" {
		t.Fatalf("got %v, %v", matches, err)
	}
}

func TestAHistoryReachesBackAsFarAsRepetitionCan(t *testing.T) {
	m := randomMatch(t, "tzaar", game.Rules{}, 1, 3)
	g := &m.Games[0]
	for n, turn := range g.Turns {
		if h := g.History(n); h.Position() != turn.Position || h.Len() != turn.Position.(game.Repeatable).Quiet() {
			t.Fatalf("turn %d: got %d turns up to %s, want %s", n, h.Len(), h.Position(), turn.Position)
		}
	}
	if !slices.ContainsFunc(g.Turns, func(turn Turn) bool { return turn.Position.(game.Repeatable).Quiet() > 1 }) {
		t.Error("the game has no quiet turns, so it shows nothing")
	}
}
