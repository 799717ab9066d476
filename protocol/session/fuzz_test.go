package session_test

// A session's coverage depends on timing, so the fuzzer cannot shrink its finds:
// run these targets with -fuzzminimizetime 0.

import (
	"regexp"
	"strings"
	"testing"
)

// outOfBounds finds input that could read the machine's files or ask for all its memory.
var outOfBounds = regexp.MustCompile(`(?i)file|hash|threads`)

func fuzzDialect(f *testing.F, greeting string, seeds ...string) {
	for _, seed := range seeds {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if outOfBounds.MatchString(strings.Join(strings.Fields(text), "")) {
			t.Skip()
		}
		input := greeting + "\n" + text + "\nstop\n"
		if err := checkSession(strings.NewReader(input), strings.Split(input, "\n")); err != nil {
			t.Fatal(err)
		}
	})
}

func FuzzUGI(f *testing.F) {
	fuzzDialect(f, "ugi",
		"position startpos turn p2 score 1 2 seed 7 moves 62:24/18,13/11 65\ngo depth 1 searchmoves 24/13 movetime 5",
		"position gnubgid 4HPwATDgc/ABMA:cAkHAAAAAAAE\ndice 3 1\ngo perft 1\nquery legal\nquery eval depth 1\nd",
		"position xgid XGID=-A-----------------o------:0:0:1:21:0:0:0:0:10 moves 21:1/off\ngo\nquery points\neval",
		"setoption name MatchLength value 5\nsetoption name Level value random\ngo p1time 9 p2inc 1 movestogo 2 rollout 1",
		"setoption name Cube value true\nposition startpos seed 7 moves 62:24/18,13/11 double\ngo cube truncated 2 truncate 1 noearlystop\nquery cube\ngo depth 1",
		"setoption name Game value tzaar\nposition fen zat.../....../....../....../....../ZAT... w moves a1a2\ngo nodes 9",
		"setoption name Game value tzaar-hex\nposition startpos placement moves Z@c3\ngo infinite\nisready\nsync x\nquit",
	)
}

func FuzzUBGI(f *testing.F) {
	fuzzDialect(f, "ubgi",
		"set engine.ply 1\nset game.variant backgammon\nisready\nnewgame\nposition gnubgid 4HPwATDgc/ABMA\ndice 6 1\ngo chequer",
		"setoption name Ply value 1\nposition xgid -A-----------------o------:0:0:1:21:0:0:0:3:10\nset game.matchlength 1\ngo role chequer",
		"newsession type match length 5 crawford on\nsetscore 1 2\nsetturn p1\nsetcube value 2 owner p1\ndice 3 1\ngo role turn depth 1 nodes 9 trials 1",
		"keys\nget engine.level\nset engine.level greedy\ngo cube",
	)
}

// FuzzSession lets the fuzzer choose the commands and their moments.
func FuzzSession(f *testing.F) {
	f.Add([]byte{8, 2, 0, 8, 13, 3, 2, 1, 1, 0, 0, 0, 10, 6, 4})
	f.Fuzz(func(t *testing.T, data []byte) {
		used := 0
		below := func(n int) int {
			if used++; len(data) == 0 {
				return 0
			}
			return int(data[(used-1)%len(data)]) % n
		}
		lines := (&choices{below: below}).script(min(len(data)/2, 32))
		if err := checkSession(&typist{lines, below}, lines); err != nil {
			t.Fatalf("%v\nits input:\n%s", err, strings.Join(lines, "\n"))
		}
	})
}
