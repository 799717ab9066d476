package net

import (
	"bytes"
	"compress/gzip"
	"encoding/binary"
	"hash/crc32"
	"io"
	"os"
	"slices"
	"strings"
	"testing"

	"zar/engine/game"
	"zar/engine/tzaar"
	"zar/engine/tzaarhex"
)

// sample returns a file that never changes. In version 1, weight i of row r is (7r + 3i) mod 41 - 15. The others are patterned.
func sample(t testing.TB, name string) []byte {
	t.Helper()
	file, err := os.Open("testdata/" + name + ".weights.gz")
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	reader, err := gzip.NewReader(file)
	if err != nil {
		t.Fatal(err)
	}
	data, err := io.ReadAll(reader)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

const squareSample = "z.ATa+./.a+ZT../tA.z+A./ZAT.TT/.ZA..A/.Z.Z.Z b"

func score(network *Network, position game.Position) int {
	if square, ok := position.(tzaar.Position); ok {
		return int(NewSquareEvaluator(network).Evaluate(new(square.Board())).Score)
	}
	return int(NewHexEvaluator(network).Evaluate(new(position.(tzaarhex.Position).Board())).Score)
}

func TestTheFrozenSamplesKeepTheirMeaning(t *testing.T) {
	for _, c := range []struct {
		file     string
		rules    game.Game
		position string
		seed     uint64
		score    int
	}{
		{"tzaar-v1", tzaar.Small, squareSample, 9, -157}, // -158 before it is widened
		{"tzaar-v2", tzaar.Small, squareSample, 1<<63 + 9, 378},
		{"tzaar-v2-pieces-3", tzaar.Small, squareSample, 1<<63 + 9, 425},
		{"tzaar-hex-v2", tzaarhex.Game{}, "t2...A/T3...../.....T4./z......./......tT2/....Aa3../Z....../.a2..../.aa4A2. w -", 1<<63 + 9, 287},
	} {
		network, err := Decode(sample(t, c.file), c.rules.Name())
		if err != nil {
			t.Fatal(err)
		}
		if network.Header != (Header{Game: c.rules.Name(), Seed: c.seed, Round: 2, Rounds: 5}) {
			t.Errorf("%s has the header %v", c.file, network.Header)
		}
		position, _ := c.rules.Parse(c.position, game.Rules{})
		if got := score(network, position); got != c.score {
			t.Errorf("%s scores %d: features that change their meaning need a new name", c.file, got)
		}
	}
	if !bytes.Equal(patterned("tzaar").Encode(), sample(t, "tzaar-v2-pieces-3")) {
		t.Error("a network is no longer written as the sample was")
	}
}

// narrowScore is what a file of version 1 means: its rows add up, and the squares of the clipped sums are weighed.
func narrowScore(t *testing.T, file []byte, game string, features []Feature) int {
	rows := make([]narrowRow, 1+inputsOf(game)[0].rows)
	if _, err := binary.Decode(file[binary.Size(narrowHeader{}):], binary.LittleEndian, rows); err != nil {
		t.Fatal(err)
	}
	output, rows := rows[0], rows[1:]
	var sums [narrowWidth]int
	for _, feature := range features {
		for i := 0; i < narrowWidth && int(feature) < len(rows); i++ {
			sums[i] += int(rows[feature][i])
		}
	}
	squares := 0
	for i, sum := range sums {
		clipped := min(max(sum, 0), narrowOne-1)
		squares += clipped * clipped >> 4 * int(output[i])
	}
	return min(max(squares>>14+sums[linear]/(narrowOne/Logit), -MaxScore), MaxScore)
}

func TestWideningKeepsTheScoresOfVersion1(t *testing.T) {
	square, _ := tzaar.Small.Parse(squareSample, game.Rules{})
	features, _ := SquareFeatures(nil, new(square.(tzaar.Position).Board()))
	if got := narrowScore(t, sample(t, "tzaar-v1"), "tzaar", features); got != -158 {
		t.Fatalf("version 1 scored the sample -158, not %d", got)
	}
	positions := map[string][]game.Position{}
	for _, board := range squareBoards(tzaar.Small, 3) {
		positions["tzaar"] = append(positions["tzaar"], board.Position())
	}
	for _, board := range hexBoards(3) {
		if position, whole := board.Position(); whole {
			positions["tzaar-hex"] = append(positions["tzaar-hex"], position)
		}
	}
	for name, all := range positions {
		file := sample(t, name+"-v1")
		wide, err := Decode(file, name)
		if err != nil {
			t.Fatal(err)
		}
		for _, position := range all {
			if hexagon, ok := position.(tzaarhex.Position); ok {
				features, _ = HexFeatures(nil, new(hexagon.Board()))
			} else {
				features, _ = SquareFeatures(nil, new(position.(tzaar.Position).Board()))
			}
			if want, got := narrowScore(t, file, name, features), score(wide, position); got < want-8 || got > want+8 {
				t.Fatalf("%s: the widened network gives %d for %d", position, got, want)
			}
		}
	}
}

func TestABadFileIsRefusedWithItsCause(t *testing.T) {
	old, good := sample(t, "tzaar-v1"), sample(t, "tzaar-v2")
	changed := func(data []byte, at int) []byte {
		data = slices.Clone(data)
		data[at]++
		return data
	}
	// A set of version 1 with its right number of rows, which follows the name.
	narrow := bytes.Replace(good, []byte("pieces-2"), []byte("pieces-1"), 1)
	binary.LittleEndian.PutUint64(narrow[bytes.Index(narrow, []byte("pieces-1"))+len("pieces-1"):], squareNarrowRows)
	for want, data := range map[string][]byte{
		`the inputs "pieces-1"`:    sealed(narrow),
		"not a Tzaar weights file": nil,
		"cut off in its header":    old[:20],
		"it has version 2":         changed(old, 8),
		`for the game "uzaar"`:     changed(old, 12),
		`the inputs "qieces-1"`:    changed(old, 28),
		"bytes and has 5000":       old[:5000],
		"checksum is wrong":        changed(old, 5000),
		"cut off or damaged":       good[:5000],
		"checksum does not match":  changed(good, 5000),
		"get a newer zar":          changed(good, bytes.IndexByte(good, '\n')-1),
		`for the game "tzaar-hex"`: sample(t, "tzaar-hex-v2"),
		`the inputs "qieces-2"`:    sealed(changed(good, bytes.Index(good, []byte("pieces-2")))),
	} {
		if _, err := Decode(data, "tzaar"); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

// sealed mends a file's checksum.
func sealed(data []byte) []byte {
	if end := len(data) - crc32.Size; end >= 0 {
		binary.LittleEndian.PutUint32(data[end:], crc32.ChecksumIEEE(data[:end]))
	}
	return data
}

func TestEveryFeatureHasARowAndTheirNumberIsEven(t *testing.T) {
	check := func(rules game.Game, features []Feature, eval Evaluation) {
		if highest := slices.Max(features); int(highest) >= presentInputs(rules.Name()).rows || len(features)%2 != 0 || eval.Head >= Heads {
			t.Fatalf("%s: the features %v, for head %d", rules.Name(), features, eval.Head)
		}
	}
	for _, rules := range []tzaar.Game{tzaar.Small, tzaar.Large} {
		for _, board := range squareBoards(rules, 10) {
			features, eval := SquareFeatures(nil, &board)
			check(rules, features, eval)
		}
	}
	for _, board := range hexBoards(40) {
		features, eval := HexFeatures(nil, &board)
		check(tzaarhex.Game{}, features, eval)
	}
}

func FuzzTzaarWeights(f *testing.F) {
	files := [2][]byte{sample(f, "tzaar-v1"), sample(f, "tzaar-v2")}
	position, _ := tzaar.Small.Parse(squareSample, game.Rules{})
	// The fuzzer's bytes replace a part of a good file, since it could never find one by itself.
	f.Add(uint8(1), files[1][:80], uint32(0), uint32(len(files[1])))
	f.Add(uint8(0), []byte{2}, uint32(8), uint32(100))
	f.Fuzz(func(t *testing.T, file uint8, patch []byte, at, length uint32) {
		good := files[file&1]
		data := slices.Clone(good[:min(uint64(length), uint64(len(good)))])
		copy(data[min(uint64(at), uint64(len(data))):], patch)
		if network, err := Decode(sealed(data), "tzaar"); err == nil {
			if got := score(network, position); got < -MaxScore || got > MaxScore {
				t.Errorf("the score is %d", got)
			}
		}
	})
}
