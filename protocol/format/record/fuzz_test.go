package record

import (
	"io"
	"os"
	"strings"
	"testing"
)

// fuzzRead holds that no text panics, and that whatever is read can be written and gives the same plays again.
func fuzzRead(f *testing.F, sample string, seeds ...string) {
	if text, err := os.ReadFile(sample); err == nil {
		f.Add(string(text))
	}
	for _, seed := range seeds {
		f.Add(seed)
	}
	f.Fuzz(checkRead)
}

func checkRead(t *testing.T, text string) {
	matches, _ := readAll(strings.NewReader(text), "")
	for _, m := range matches {
		m.remarksFor("mat")
		if err := writePositions(io.Discard, m, "file", true); err != nil {
			t.Fatal(err)
		}
		for format, write := range writers() {
			if format == "sgf" && !isTavla(m.Game) {
				continue
			}
			again := written(t, write, m)
			if got, want := legalPlays(readOne(t, again)), legalPlays(m); got != want && len(m.Faults) == 0 {
				t.Fatalf("got\n%s\nwant\n%s\nfrom\n%s", got, want, again)
			}
		}
	}
}

func legalPlays(m *Match) (text string) {
	for _, g := range m.Games {
		for _, turn := range g.Turns {
			if turn.Move != nil {
				text += turn.Position.String() + " " + turn.Move.String() + "\n"
			}
		}
	}
	return text
}

func FuzzMAT(f *testing.F) {
	tzaar, _ := os.ReadFile("testdata/version1-tzaar.mat")
	cube, _ := os.ReadFile("testdata/version2.mat")
	fuzzRead(f, "testdata/version1.mat", string(tzaar), string(cube), loneGame,
		header+"; Set Pos=aA------------------------/0\n 1) 21: 1/off  Doubles => 2\n",
		header+"; Set Pos=b-a-BBBBB---cC---cAda----A/0\n 1) 43: bar/21 13/10   31: Cannot Move\n 2) 21: 13/9(2)  Doubles => 2\n 3) Beavers Takes\n 4) 65: ????  Wins 4 points\n",
		header+" 1) 31: Illegal play (5;0;0;0;1;Ayşe;Bora;0;0;0;1;0;0;-2;0;0;1;0;5;0;2;0;0;0;-5;5;0;0;0;-3;0;-5;0;0;0;0;2;0;0;0;)\n 2) Resigns\n")
}

func FuzzSGF(f *testing.F) {
	fuzzRead(f, "testdata/version2.sgf", "(;GM[6]MI[length:3][ws:2]RU[Crawford]RE[W+2R];PL[B]DI[43];PL[B]AE[a:y]AW[a][b]AB[y][x];B[43yddg](;W[double];B[drop])(;W[21bzaz]))")
}

func FuzzLittleGolem(f *testing.F) { fuzzRead(f, "", golemGame(f)) }

// FuzzXG changes both the file and what is packed in it, which the checksums would else keep from the reader.
func FuzzXG(f *testing.F) {
	f.Add(xgSample().pack(), 0, []byte{}, `{\rtf1{\*\x y}a\'e0\u351?\par}`)
	f.Add("", 2*xgRecordBytes+12, []byte{1, 0, 0, 0, 1}, "")
	f.Add("", 3*xgRecordBytes+35, []byte{0, 0xfe}, "")
	f.Fuzz(func(t *testing.T, file string, at int, patch []byte, comments string) {
		sample := xgSample()
		sample.comments = comments
		copy(sample.records[uint(at)%uint(len(sample.records)):], patch)
		checkRead(t, sample.pack())
		checkRead(t, file)
	})
}

func FuzzSnowie(f *testing.F) {
	fuzzRead(f, "", "5;0;0;0;1;Bora;Ayşe;0;3;1;1;0;-1;0;0;0;0;1;4;-1;3;0;0;0;-3;3;0;0;0;-2;-2;-2;-2;-2;0;1;0;2;4;3;\n")
}

func FuzzTournamentRecord(f *testing.F) {
	const line = `{"format":"zar-match","version":1,"players":["a","b"],"pair":1,"leg":1,"round":1,"last":true,"result":"p1win","points":1,` +
		`"start":"4HPwATDgc/ABMA","moves":["31:8/5,6/5","66:24/18,24/18,13/7,13/7"],"run":{"game":"tavla","engines":[{"name":"a"},{"name":"b"}]}}` + "\n"
	fuzzRead(f, "", line+strings.Replace(line, `["a","b"],"pair":1,"leg":1`, `["b","a"],"pair":1,"leg":2`, 1),
		strings.NewReplacer("4HPwATDgc/ABMA", "zzzzzz/aaaaaa/tttttt/TTTTTT/AAAAAA/ZZZZZZ w x 0", "31:8/5,6/5", "xd4,d3d4", "tavla", "tzaar").Replace(line))
}
