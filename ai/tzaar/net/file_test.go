package net

import (
	"bytes"
	"compress/gzip"
	"io"
	"os"
	"slices"
	"strings"
	"testing"

	"zar/engine/game"
	"zar/engine/tzaar"
	"zar/engine/tzaarhex"
)

// sample is a file of version 1 that never changes. Weight i of row r is (7r + 3i) mod 41 - 15.
func sample(t testing.TB) []byte {
	t.Helper()
	file, err := os.Open("testdata/tzaar-v1.weights.gz")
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

func TestTheFrozenSampleKeepsItsMeaning(t *testing.T) {
	data := sample(t)
	network, err := Decode(data, "tzaar")
	if err != nil {
		t.Fatal(err)
	}
	if network.Header != (Header{Game: "tzaar", Seed: 9, Round: 2, Rounds: 5}) || !bytes.Equal(network.Encode(), data) {
		t.Errorf("the sample, with the header %v, is not written back as it was", network.Header)
	}
	position, _ := tzaar.Small.Parse("z.ATa+./.a+ZT../tA.z+A./ZAT.TT/.ZA..A/.Z.Z.Z b", game.Rules{})
	board := position.(tzaar.Position).Board()
	if features, _ := SquareFeatures(nil, &board); network.Score(features) != -158 {
		t.Errorf("the score is %d: features that change their meaning need a new name", network.Score(features))
	}
}

func TestABadFileIsRefusedWithItsCause(t *testing.T) {
	good := sample(t)
	changed := func(at int) []byte {
		data := slices.Clone(good)
		data[at]++
		return data
	}
	for want, data := range map[string][]byte{
		"not a Tzaar weights file": nil,
		"cut off in its header":    good[:20],
		"it has version 2":         changed(8),
		`for the game "uzaar"`:     changed(12),
		`the inputs "qieces-1"`:    changed(28),
		"bytes and has 5000":       good[:5000],
		"checksum":                 changed(5000),
	} {
		if _, err := Decode(data, "tzaar"); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestEveryFeatureHasARowInTheEmbeddedNetwork(t *testing.T) {
	for _, rules := range []game.Game{tzaar.Small, tzaar.Large, tzaarhex.Game{}} {
		network, err := Load(rules, "")
		if err != nil {
			t.Fatal(err)
		}
		var features []Feature
		if square, ok := rules.(tzaar.Game); ok {
			for _, board := range squareBoards(square, 10) {
				features, _ = SquareFeatures(features, &board)
			}
		} else {
			for _, board := range hexBoards(40) {
				features, _ = HexFeatures(features, &board)
			}
		}
		if highest := slices.Max(features); int(highest) >= len(network.Rows()) {
			t.Errorf("%s: feature %d of %d", rules.Name(), highest, len(network.Rows()))
		}
	}
}

func FuzzTzaarWeights(f *testing.F) {
	good := sample(f)
	// The fuzzer's bytes replace a part of a good file, since it could never find one by itself.
	f.Add(good[:80], uint32(0), uint32(len(good)))
	f.Add([]byte{2}, uint32(8), uint32(100))
	f.Fuzz(func(t *testing.T, patch []byte, at, length uint32) {
		data := slices.Clone(good[:min(uint64(length), uint64(len(good)))])
		copy(data[min(uint64(at), uint64(len(data))):], patch)
		if network, err := Decode(data, "tzaar"); err == nil && !bytes.Equal(network.Encode(), data) {
			t.Error("a file that is taken is not written back as it was")
		}
	})
}
